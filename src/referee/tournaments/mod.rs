//! Events, the cup, the championship and the play-off, from their entries to their winners (K, H and E).

mod boards;
mod checks;
mod deadlines;
mod draw;
mod entries;
mod event;
mod follow_ups;
mod import;
mod irregular;
mod lists;
mod opening;
mod options;
mod pairing;
mod records;
mod round_dates;
mod rounds;
mod rulings;
mod starting;
mod teams;

pub use self::checks::check_eligible;
pub use self::deadlines::end_of_grace;
pub use self::draw::{DrawMethod, start_play_off};
pub use self::entries::{
    call_off, enter_all, enter_each, estimate, extend_entries, forget, withdraw,
};
pub use self::event::{EventStep, NextGame, Risk, TournamentEvent};
pub use self::import::import;
pub use self::irregular::{Irregularity, irregularities};
pub use self::opening::{Terms, open};
pub use self::options::EventOptions;
pub use self::pairing::{Occasion, review, review_all};
pub use self::records::{
    by_id, check_after_draw, deadlines_of, has_open_match, lapsed_matches, live, on_leave,
    open_matches, takes_entries, title_of, white_by_pairing,
};
pub use self::rounds::{
    follow_results, move_round, pair_round, refresh_proposal, review_round, set_away,
};
pub use self::rulings::{award, extend, make_room, move_end};
pub use self::starting::{draw, start};
pub use self::teams::{answer_match, waiting_for_guest};

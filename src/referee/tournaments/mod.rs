//! The cup, the championship and the play-off, from their entries to their winners (K1 to K8, H1, H2).

mod deadlines;
mod draw;
mod entries;
mod event;
mod pairing;
mod records;
mod rulings;

pub use self::deadlines::{DeadlineCheck, end_of_grace};
pub use self::draw::{DrawMethod, draw, start_play_off};
pub use self::entries::{
    Terms, call_off, check_eligible, enter_all, enter_each, estimate, extend_entries, forget, open,
    withdraw,
};
pub use self::event::{NextGame, Risk, TournamentEvent};
pub use self::pairing::{Occasion, advance, review, review_all};
pub use self::records::{
    by_id, check_after_draw, deadlines_of, has_open_match, lapsed_matches, live, open_matches,
    takes_entries, title_of, white_by_pairing,
};
pub use self::rulings::{award, extend, make_room};

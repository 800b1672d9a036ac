//! The cup, the championship and the play-off, from their entries to their winners (K1 to K8, H1, H2).

mod deadlines;
mod draw;
mod entries;
mod event;
mod pairing;
mod records;
mod rulings;

pub use self::deadlines::DeadlineCheck;
pub use self::draw::{DrawMethod, draw, start_play_off};
pub use self::entries::{
    Terms, call_off, enter_all, enter_each, estimate, extend_entries, forget, open, withdraw,
};
pub use self::event::{NextGame, Risk, TournamentEvent};
pub use self::pairing::{Occasion, advance, review, review_all};
pub use self::records::{by_id, deadlines_of, live, open_matches, takes_entries, title_of};
pub use self::rulings::{award, extend};

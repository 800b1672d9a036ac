//! The ladder: its seasons, its rungs and its challenges (L1 to L11).

mod challenges;
mod event;
mod records;
mod rungs;
mod seasons;

pub use self::challenges::{accept_challenge, arrange, challenge, close_challenges_between};
pub use self::event::LadderEvent;
pub use self::records::{by_id, field, order, refusal_with_targets, season};
pub use self::rungs::{backdate, enter, forget, pause, remove, restore};
pub use self::seasons::{
    SeasonPlan, SeasonStart, Seeding, close_club, review, set_play_off, start_season,
};

//! L12: how a result comes to count. The ladder and the tournaments share all of it.

mod claim;
mod decisions;
mod event;
mod records;
mod reports;
mod settling;

pub use self::claim::ResultClaim;
pub use self::decisions::{Resolution, decide, overrule};
pub use self::event::ResultEvent;
pub use self::records::{
    can_be_disputed, has_spoken_of, is_followed_by_rematch, named, recent, silence_ends,
};
pub use self::reports::{
    already_reported, confirm, dispute, forget_grounds, nothing_to_play, report,
};
pub use self::settling::{review, take_from_game, take_over};

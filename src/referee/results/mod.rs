//! L12: how a result comes to count. The ladder and the tournaments share all of it.

mod claim;
mod event;
mod records;
mod reports;
mod settling;

pub use self::claim::ResultClaim;
pub use self::event::ResultEvent;
pub use self::records::{can_be_disputed, is_followed_by_rematch, named, recent};
pub use self::reports::{
    Resolution, already_reported, confirm, decide, dispute, nothing_to_play, overrule, report,
};
pub use self::settling::{review, take_from_game};

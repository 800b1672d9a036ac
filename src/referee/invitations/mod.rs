//! Invitations to a friendly. A ladder challenge waits as one too, so that `accept` and `decline` answer both.

mod answers;
mod event;
mod records;

pub use self::answers::{answer, invite, withdraw, withdrawable};
pub use self::event::InvitationEvent;
pub use self::records::{awaiting, close, lapses_at, open, review, save, standing};

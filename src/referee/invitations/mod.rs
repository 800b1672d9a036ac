//! Invitations to a friendly. A ladder challenge waits as one too, so that `accept` and `decline` answer both.

mod answers;
mod event;
mod records;
mod seeking;

pub use self::answers::{answer, invite, review, withdraw, withdrawable};
pub use self::event::InvitationEvent;
pub use self::records::{awaiting, close, lapses_at, open, save, standing};
pub use self::seeking::seek;

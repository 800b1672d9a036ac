//! Times in which a member's clocks stand still: leave (V1 to V6), and suspension (V7).

mod booking;
mod event;
mod suspension;

pub use self::booking::{announce, book, book_automatically, cancel, come_back, end_absence};
pub use self::event::LeaveEvent;
pub use self::suspension::{Relief, Suspension, resume, suspend};

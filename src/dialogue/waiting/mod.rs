//! What happens to a question while it waits: it is repeated, its move plays itself, or its words are passed on.

mod announced;
mod keeping;

pub use self::announced::{may_announce, review, stop_and_ask, stop_announced};
pub use self::keeping::{close_confirmed, forward, forward_remarks, repeat, take_back_the_future};

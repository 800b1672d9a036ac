//! The words for organisers that mails, the desk and the command line share.

mod chores;
mod details;
mod facts;
mod history;

pub use self::chores::chore;
pub use self::details::member_sketch;
pub use self::facts::{facts, summary};
pub use self::history::{hide_lines, history, replace_lines, set_aside_cause, unreadable};

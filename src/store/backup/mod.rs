//! Backups: their file, how one is kept safely, and the daily ones.

mod archive;
mod daily;
mod draft;

pub use self::archive::{Archive, BackupError, Contents, check};
pub(super) use self::archive::{Item, read};
pub use self::daily::Daily;
pub use self::draft::Draft;

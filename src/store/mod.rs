//! Everything that the club remembers, in one sled tree.
//!
//! A [`Transaction`] is applied whole or not at all, and later reads see it at once. It is durable only after
//! [`Store::sync`], so nothing may be acknowledged or sent before that. After a storage fault the store
//! must be dropped and opened again: sled goes on showing writes that never reached the disk.

mod aside;
pub mod backup;
mod base;
mod batch;
mod compaction;
mod disk;
mod erase;
mod files;
mod folder;
mod format;
mod journal;
mod keys;
mod migration;
mod opening;
mod outbox;
mod prune;
mod reading;
mod ready;
mod records;
mod restore;
mod seal;
mod service;
mod shelf;
mod snapshot;
mod soundness;
mod tree;
mod verify;

pub use self::aside::{Kept, SetAside};
pub use self::base::{Store, Transaction};
use self::batch::{Writes, decode, failed};
pub use self::compaction::{Compacted, Compaction};
pub use self::disk::Unsynced;
pub use self::files::{create_private_folder, write_durably, write_durably_via};
pub use self::folder::{Folder, OpenError, check_owner, has_store};
#[cfg(test)]
pub use self::format::Stored;
pub use self::journal::Journal;
pub use self::opening::Birth;
pub use self::outbox::{Attempts, NextMailing, Outbox, Queued};
pub use self::prune::{Perishable, mark_age};
pub use self::reading::Attempt;
pub use self::restore::{Restored, Sources, restore};
pub use self::service::{Cursor, Mailbox, RatingRefresh, Unfetched};
pub use self::soundness::{ALTERED, WAY_BACK};
pub use self::verify::Inspection;

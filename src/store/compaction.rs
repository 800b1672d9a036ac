//! Gives back the space of records that have gone. sled keeps its file as large as it ever was.
//!
//! A backup is read into fresh records, which the journal then brings up to date. Their seal shows that they are the
//! same as the old ones, and the two folders are exchanged in one step. So a kill at any moment leaves whole records.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};

use super::backup::BackupError;
use super::files::{private_file, sync_parent};
use super::folder::{COMPACTING, wait_for_sled};
use super::{Folder, Journal, SetAside, Store, create_private_folder, failed};
use crate::club::Date;
use crate::referee::Fault;

/// The records and the journal may take this much more than [`MOST_TIMES`] what the records hold.
const SLACK_BYTES: u64 = 8 * 1024 * 1024;
const MOST_TIMES: u64 = 6;

/// The folder in which the work is done, which goes when this does.
pub struct Compaction {
    folder: PathBuf,
    journal: Journal,
}

/// Fresh records as of the backup.
pub struct Compacted {
    fresh: Store,
    backup_batch: u64,
    compaction: Compaction,
}

/// Fresh records that are up to date, durable and closed.
pub struct CaughtUp {
    backup_batch: u64,
    compaction: Compaction,
}

impl Store {
    pub fn wastes_space(&self, store: &Path) -> bool {
        let used = size_of(&store.join("records")) + size_of(Journal::of(store).path());
        used > SLACK_BYTES + MOST_TIMES * self.tree.bytes()
    }

    /// Begins a file of the journal, so that all before it can go once there is a backup from now.
    pub fn cut_journal(&mut self, journal: &Journal, today: Date) -> Result<(), Fault> {
        self.sync()?;
        let last_batch = self.tree.seal().batch;
        if journal.has_batches_in_last_log(last_batch) {
            let tail = journal.add_log(last_batch, today);
            self.tree
                .set_journal(tail.map_err(|error| self.tree.fail(failed(error)))?);
        }
        Ok(())
    }
}

/// sled removes files from threads of its own, so one that cannot be read counts for nothing.
fn size_of(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| size_of(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |file| file.len()),
    }
}

impl Compaction {
    /// Also gives the file that the backup is to be written to.
    pub fn begin(store: &Path) -> io::Result<(Self, File)> {
        let compaction = Self {
            folder: store.join(COMPACTING),
            journal: Journal::of(store),
        };
        create_private_folder(&compaction.records())?;
        let file = private_file().open(compaction.backup())?;
        Ok((compaction, file))
    }

    fn backup(&self) -> PathBuf {
        self.folder.join("backup")
    }

    fn records(&self) -> PathBuf {
        self.folder.join("records")
    }

    pub fn read_backup(self) -> Result<Compacted, BackupError> {
        File::open(self.backup())?.sync_all()?;
        let mut fresh = Store::at(&self.records(), SetAside::of(&self.folder))?;
        fresh.fill_from_backup(&self.backup())?;
        fresh.sync()?;
        Ok(Compacted {
            backup_batch: fresh.tree.seal().batch,
            fresh,
            compaction: self,
        })
    }
}

impl Drop for Compaction {
    fn drop(&mut self) {
        drop(fs::remove_dir_all(&self.folder));
    }
}

impl Compacted {
    /// Nothing may be written to the store after this.
    pub fn catch_up(self, store: &Store) -> Result<CaughtUp, Fault> {
        if store.is_being_copied() {
            return Err(Fault::Bug("a backup is being taken".to_owned()));
        }
        store.sync()?;
        let tree = &self.fresh.tree;
        let apply = |writes| tree.apply_again(writes).map_err(BackupError::from);
        self.compaction
            .journal
            .replay_last_log(self.backup_batch, apply)
            .map_err(failed)?;
        if tree.seal() != store.tree.seal() {
            return Err(Fault::Bug("the copy differs from the records".to_owned()));
        }
        self.fresh.sync()?;
        Ok(CaughtUp {
            backup_batch: self.backup_batch,
            compaction: self.compaction,
        })
    }
}

impl CaughtUp {
    /// The store must be closed. The backup becomes the journal's base.
    pub fn take_the_place(self, folder: &Folder) -> Result<(), Fault> {
        let (old, fresh) = (folder.records(), self.compaction.records());
        let exchange = || {
            if !(wait_for_sled(&old) && wait_for_sled(&fresh)) {
                return Err(io::Error::other("the records are still open"));
            }
            renameat_with(CWD, &fresh, CWD, &old, RenameFlags::EXCHANGE)?;
            sync_parent(&old)?;
            self.compaction
                .journal
                .rebase(&self.compaction.backup(), self.backup_batch)
        };
        exchange().map_err(failed)
    }
}

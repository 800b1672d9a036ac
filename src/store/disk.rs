//! Makes what sled has written survive a power cut.
//!
//! sled's `flush` only calls `sync_file_range`, which commits neither the file's metadata nor the disk's
//! cache, and it never syncs the `blobs/` files that hold its large pages. So after a flush we sync each new
//! blob, their folder, and the log. `syncfs` would do as well, but waits for every other program's writes.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::journal::Tail;
use super::{Writes, failed};
use crate::referee::Fault;

pub(super) struct Disk {
    db: sled::Db,
    /// How many batches have been applied.
    applied: AtomicU64,
    files: Mutex<Files>,
    /// None while a store is being made, migrated or restored. It is locked while a batch is applied.
    journal: Mutex<Option<Tail>>,
    /// The kernel reports a lost write only once, so after one failure no sync is believed.
    failure: OnceLock<Fault>,
}

struct Files {
    log: File,
    blobs: PathBuf,
    synced_blobs: HashSet<OsString>,
    /// How many batches are durable.
    synced: u64,
}

/// The transactions up to some instant, which another thread can make durable while more are applied.
pub struct Unsynced {
    disk: Arc<Disk>,
    count: u64,
}

impl Disk {
    /// Syncs everything once, since a process that was killed may have left writes that only the kernel holds.
    pub fn open(db: sled::Db, records: &Path) -> io::Result<Arc<Self>> {
        for entry in fs::read_dir(records)? {
            sync_if_there(&entry?.path())?;
        }
        File::open(records)?.sync_all()?;
        let mut files = Files {
            log: File::open(records.join("db"))?,
            blobs: records.join("blobs"),
            synced_blobs: HashSet::new(),
            synced: 0,
        };
        files.sync()?;
        Ok(Arc::new(Self {
            db,
            applied: AtomicU64::new(0),
            files: Mutex::new(files),
            journal: Mutex::default(),
            failure: OnceLock::new(),
        }))
    }

    /// If it fails, `failure` says so from then on.
    pub fn apply(&self, number: u64, writes: Writes) {
        let mut journal = self.journal();
        let noted = journal
            .as_mut()
            .map_or(Ok(()), |tail| tail.append(number, &writes));
        let mut batch = sled::Batch::default();
        for (key, value) in writes {
            match value {
                Some(value) => batch.insert(key.as_str(), value),
                None => batch.remove(key.as_str()),
            }
        }
        if let Err(fault) = noted
            .map_err(failed)
            .and_then(|()| self.db.apply_batch(batch).map_err(failed))
        {
            self.fail(fault);
        }
        self.count_batch();
    }

    pub fn count_batch(&self) {
        self.applied.fetch_add(1, Ordering::SeqCst);
    }

    pub fn fail(&self, fault: Fault) -> Fault {
        self.failure.get_or_init(|| fault).clone()
    }

    pub fn journal(&self) -> MutexGuard<'_, Option<Tail>> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn unsynced(self: &Arc<Self>) -> Unsynced {
        Unsynced {
            disk: self.clone(),
            count: self.applied.load(Ordering::SeqCst),
        }
    }

    pub fn failure(&self) -> Option<Fault> {
        self.failure.get().cloned()
    }
}

impl Unsynced {
    /// It takes along all that has been applied since, whose own sync then has nothing to do.
    pub fn sync(self) -> Result<(), Fault> {
        let Self { disk, count } = self;
        let fail = |fault| disk.fail(fault);
        let mut files = disk.files.lock().map_err(|error| fail(failed(error)))?;
        if files.synced < count {
            let (tail, applied) = {
                let journal = disk.journal();
                (journal.clone(), disk.applied.load(Ordering::SeqCst))
            };
            disk.failure().map_or(Ok(()), Err)?;
            disk.db.flush().map_err(|error| fail(failed(error)))?;
            let synced = files
                .sync()
                .and_then(|()| tail.map_or(Ok(()), |tail| tail.sync_and_mark()));
            synced.map_err(|error| fail(failed(error)))?;
            files.synced = applied;
        }
        Ok(())
    }
}

impl Files {
    fn sync(&mut self) -> io::Result<()> {
        let blobs = fs::read_dir(&self.blobs)?
            .map(|entry| Ok(entry?.file_name()))
            .collect::<io::Result<HashSet<_>>>()?;
        let new: Vec<&OsString> = blobs.difference(&self.synced_blobs).collect();
        for name in &new {
            sync_if_there(&self.blobs.join(name))?;
        }
        if !new.is_empty() {
            File::open(&self.blobs)?.sync_all()?;
        }
        self.synced_blobs = blobs;
        self.log.sync_data()
    }
}

/// sled removes old files from threads of its own.
fn sync_if_there(path: &Path) -> io::Result<()> {
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        file => file?.sync_all(),
    }
}

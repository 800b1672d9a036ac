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

pub(super) struct Disk {
    log: File,
    blobs: PathBuf,
    synced_blobs: HashSet<OsString>,
}

impl Disk {
    /// Syncs everything once, since a process that was killed may have left writes that only the kernel holds.
    pub fn open(records: &Path) -> io::Result<Self> {
        for entry in fs::read_dir(records)? {
            sync_if_there(&entry?.path())?;
        }
        File::open(records)?.sync_all()?;
        let mut disk =
            Self { log: File::open(records.join("db"))?, blobs: records.join("blobs"), synced_blobs: HashSet::new() };
        disk.sync()?;
        Ok(disk)
    }

    pub fn sync(&mut self) -> io::Result<()> {
        let blobs =
            fs::read_dir(&self.blobs)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<HashSet<_>>>()?;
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

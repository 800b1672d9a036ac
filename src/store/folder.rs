//! The store's folder: its format version, its lock, and what lies where.
//!
//! ```text
//! FORMAT        the format's version, read before sled touches anything
//! lock          held by whichever process has the store open
//! records/      sled
//! journal/      the latest writes once more
//! compacting/   fresh records, while they are being made
//! damaged-…/    the records and the journal that a restore has replaced
//! reading/      a mark for each mail that is being read
//! set-aside/    mail that could not be handled, whole
//! backups/      the backup from before each migration, and the daily ones unless they go elsewhere
//! control.sock  the running daemon's socket
//! ```

use std::fs::{self, File, TryLockError};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::files::{create_private_folder, private_file, write_durably};
use super::format::FORMAT;
use super::{Journal, SetAside};

pub(super) const COMPACTING: &str = "compacting";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the store in {} has format {found}, from a newer pawnpost; this one reads format {FORMAT}. It was left untouched.", .path.display())]
    Newer { path: PathBuf, found: u32 },
    #[error("the file FORMAT in {} is missing or damaged, so the store was left untouched", .0.display())]
    Unknown(PathBuf),
    #[error("the store in {} is in use by another pawnpost", .0.display())]
    Busy(PathBuf),
    #[error("the store in {} belongs to another user, who could not read what root would write. Run this as that user.", .0.display())]
    Foreign(PathBuf),
    #[error("cannot open the store in {}: {error}", .path.display())]
    Io { path: PathBuf, error: io::Error },
}

/// A folder that this process alone has open.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Whether this process can use the folder, and if so whether the store is still to be made. It changes nothing.
    pub fn check(path: &Path) -> Result<bool, OpenError> {
        check_owner(path)?;
        // A new store gets its FORMAT before its records, so in this order a race cannot look like damage.
        let has_records = path.join("records").exists();
        match fs::read_to_string(path.join("FORMAT")).map(|text| text.trim().parse::<u32>()) {
            Ok(Ok(1..=FORMAT)) => Ok(false),
            Ok(Ok(found)) if found > FORMAT => Err(OpenError::Newer {
                path: path.to_owned(),
                found,
            }),
            Err(error) if error.kind() == io::ErrorKind::NotFound && !has_records => Ok(true),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(OpenError::Io {
                path: path.to_owned(),
                error,
            }),
            _ => Err(OpenError::Unknown(path.to_owned())),
        }
    }

    /// Makes the folder if there is none.
    pub fn claim(path: &Path) -> Result<Self, OpenError> {
        let failed = |error| OpenError::Io {
            path: path.to_owned(),
            error,
        };
        let is_new = Self::check(path)?;
        create_private_folder(path).map_err(failed)?;
        let lock = private_file()
            .truncate(false)
            .open(path.join("lock"))
            .map_err(failed)?;
        let take = |file: &File| {
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => OpenError::Busy(path.to_owned()),
                TryLockError::Error(error) => failed(error),
            })
        };
        take(&lock)?;
        // sled has a lock of its own, which its threads can hold for a moment after the last owner let go of ours.
        if let Ok(log) = File::open(path.join("records/db")) {
            take(&log)?;
        }
        let folder = Self {
            path: path.to_owned(),
            _lock: lock,
        };
        if is_new {
            folder.note_format().map_err(failed)?;
        }
        create_private_folder(&folder.records()).map_err(failed)?;
        folder.remove_drafts().map_err(failed)?;
        // A kill may have left it.
        drop(fs::remove_dir_all(path.join(COMPACTING)));
        Ok(folder)
    }

    /// From now on no older program opens this store.
    pub(super) fn note_format(&self) -> io::Result<()> {
        write_durably(&self.path.join("FORMAT"), format!("{FORMAT}\n").as_bytes())
    }

    pub(super) fn journal(&self) -> Journal {
        Journal::of(&self.path)
    }

    pub(super) fn backups(&self) -> PathBuf {
        self.path.join("backups")
    }

    pub fn wait_for_sled(&self) {
        wait_for_sled(&self.records());
    }

    /// Must come before each opening of the records.
    ///
    /// sled writes a snapshot whenever it opens. If a full disk or a kill cuts that short, it takes the draft
    /// for its newest snapshot and never opens again, although the one before and the log are whole.
    pub fn remove_drafts(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.records())? {
            let path = entry?.path();
            if path
                .extension()
                .is_some_and(|extension| extension == "generating")
            {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    pub(super) fn records(&self) -> PathBuf {
        self.path.join("records")
    }

    pub(super) fn set_aside(&self) -> SetAside {
        SetAside::of(&self.path)
    }
}

/// Gives sled's threads a moment to let go of records that have just been closed, and says whether they have.
pub(super) fn wait_for_sled(records: &Path) -> bool {
    let is_held = || File::open(records.join("db")).is_ok_and(|log| log.try_lock().is_err());
    for _ in 0..500 {
        if !is_held() {
            return true;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    false
}

/// Whether records have ever been kept in this folder.
pub fn has_store(path: &Path) -> bool {
    let has_records = fs::read_dir(path.join("records")).map_or_else(
        |error| error.kind() != io::ErrorKind::NotFound,
        |mut files| files.next().is_some(),
    );
    has_records || Journal::of(path).exists()
}

/// One command under `sudo` would otherwise leave files that keep the daemon from starting.
pub fn check_owner(path: &Path) -> Result<(), OpenError> {
    if rustix::process::geteuid().is_root()
        && fs::metadata(path).is_ok_and(|folder| folder.uid() != 0)
    {
        return Err(OpenError::Foreign(path.to_owned()));
    }
    Ok(())
}

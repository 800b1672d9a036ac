//! A backup gets its name only once it has been read back whole, so a good one is never replaced by a bad one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::archive::{BackupError, Contents, Lines, check};
use crate::store::files::{parent, sync_parent};

/// Only its owner can read it, and it is removed unless it is kept.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    /// `path` may be an earlier backup, but no other file with anything in it.
    pub fn new(path: &Path) -> io::Result<Self> {
        let is_backup = || Lines::open(path).is_ok_and(|mut lines| lines.header().is_ok());
        if path
            .metadata()
            .is_ok_and(|file| !file.is_file() || file.len() > 0 && !is_backup())
        {
            return Err(io::Error::new(
                io::ErrorKind::AlreadyExists,
                "something other than a backup has that name",
            ));
        }
        Ok(Self {
            file: NamedTempFile::with_prefix_in(draft_prefix(path), parent(path))?,
            path: path.to_owned(),
        })
    }

    /// Also clears away the drafts for this path that a kill has left.
    pub fn in_place_of_any_left(path: &Path) -> io::Result<Self> {
        for entry in fs::read_dir(parent(path))? {
            let entry = entry?;
            if entry
                .file_name()
                .to_string_lossy()
                .starts_with(&draft_prefix(path))
            {
                fs::remove_file(entry.path())?;
            }
        }
        Self::new(path)
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn keep(self) -> Result<Contents, BackupError> {
        self.file().sync_all()?;
        let contents = check(self.file.path())?;
        if contents.is_altered {
            return Err(BackupError::Altered);
        }
        self.file.persist(&self.path).map_err(io::Error::from)?;
        sync_parent(&self.path)?;
        Ok(contents)
    }
}

fn draft_prefix(path: &Path) -> String {
    format!(".{}.", path.file_name().unwrap_or_default().display())
}

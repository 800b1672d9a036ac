//! A backup gets its name only once it has been read back whole, so a good one is never replaced by a bad one.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{BackupError, Contents, Lines, check};
use crate::store::folder::{parent, sync_parent};

/// Only its owner can read it, and it is removed unless it is kept.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    /// `path` may be an earlier backup, but no other file with anything in it.
    pub fn new(path: &Path) -> io::Result<Self> {
        let is_backup = || Lines::open(path).is_ok_and(|mut lines| lines.header().is_ok());
        if path.metadata().is_ok_and(|file| !file.is_file() || file.len() > 0 && !is_backup()) {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "something other than a backup has that name"));
        }
        let prefix = format!(".{}.", path.file_name().unwrap_or_default().display());
        Ok(Self { file: NamedTempFile::with_prefix_in(prefix, parent(path))?, path: path.to_owned() })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn keep(self) -> Result<Contents, BackupError> {
        self.file().sync_all()?;
        let contents = check(self.file.path())?;
        self.file.persist(&self.path).map_err(io::Error::from)?;
        sync_parent(&self.path)?;
        Ok(contents)
    }
}

//! Which mails are being read just now, kept in files so that it is still known if one of them kills the process.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::create_private_folder;

/// One attempt at reading a mail. Unless this is dropped, the attempt is counted as a death.
pub struct Attempt {
    file: PathBuf,
    pub earlier_deaths: u64,
}

impl Attempt {
    /// The file has a byte for each attempt. It is not synced, since a power cut is no mail's fault.
    pub fn begin(store: &Path, name: &str) -> io::Result<Self> {
        let folder = store.join("reading");
        // The doctor reads mail too, and must make no store.
        fs::metadata(store)?;
        create_private_folder(&folder)?;
        let path = folder.join(name);
        let mut file = OpenOptions::new().create(true).append(true).open(&path)?;
        let attempt = Self {
            file: path,
            earlier_deaths: file.metadata()?.len(),
        };
        file.write_all(b".")?;
        Ok(attempt)
    }
}

impl Drop for Attempt {
    fn drop(&mut self) {
        drop(fs::remove_file(&self.file));
    }
}

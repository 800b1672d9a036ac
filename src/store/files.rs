//! Files and folders that only their owner can read, written to survive a power cut.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;

pub(super) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true).mode(0o600);
    options
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    DirBuilder::new().recursive(true).mode(0o700).create(path)?;
    sync_parent(path)
}

/// Writes a file that only its owner can read. After a power cut it is there whole, or as it was before.
pub fn write_durably(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_durably_via(&path.with_added_extension("new"), path, contents)
}

pub fn write_durably_via(draft: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = private_file().open(draft)?;
    file.write_all(contents)?;
    file.sync_all()?;
    fs::rename(draft, path)?;
    sync_parent(path)
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub(super) fn sync_parent(path: &Path) -> io::Result<()> {
    File::open(parent(path))?.sync_all()
}

//! Files that an organiser names.

use std::path::Path;

use anyhow::{Context, Result, ensure};

/// `most` is a limit in bytes.
pub fn read(file: &Path, most: u64) -> Result<Vec<u8>> {
    let cannot = || format!("cannot read {}", file.display());
    ensure!(
        std::fs::metadata(file).with_context(cannot)?.len() <= most,
        "{} is larger than {} MB",
        file.display(),
        most >> 20
    );
    std::fs::read(file).with_context(cannot)
}

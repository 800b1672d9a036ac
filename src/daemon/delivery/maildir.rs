//! Delivery into a Maildir, for trying things out with no mail server.

use std::io;
use std::path::Path;

use crate::store::{self, Queued};

/// The file's name is the same on a retry, so that a letter is never there twice.
pub fn deliver(folder: &Path, queued: &Queued, message: &[u8]) -> io::Result<()> {
    for part in ["tmp", "new", "cur"] {
        store::create_private_folder(&folder.join(part))?;
    }
    let name = format!(
        "{}.{:010}.pawnpost",
        queued.letter.written_at.timestamp(),
        queued.serial
    );
    store::write_durably_via(
        &folder.join("tmp").join(&name),
        &folder.join("new").join(name),
        message,
    )
}

//! Checks the folders that the daemon writes in, and the files that hold its secrets.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result};

use super::findings::Doctor;
use super::fix;
use crate::config::{Destination, Secret};
use crate::store;

/// Whether a file can be made in the folder, or where the folder would be made.
pub fn try_writing(folder: &Path) -> Result<()> {
    let existing = folder
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(folder);
    tempfile::tempfile_in(existing)
        .with_context(|| format!("cannot write in {}", existing.display()))?;
    Ok(())
}

impl Doctor<'_> {
    pub fn folders(&mut self) {
        let config = self.config.clone();
        let path = &config.store;
        match store::Folder::check(path)
            .map_err(anyhow::Error::from)
            .and_then(|_| try_writing(path))
        {
            Ok(()) if store::has_store(path) => {
                self.pass("store", &format!("in {}", path.display()))
            }
            Ok(()) => self.pass("store", &format!("will be made in {}", path.display())),
            Err(error) => self.fail("store", &format!("{error:#}"), fix::STORE),
        }
        let folder = &config.backup.folder;
        match try_writing(folder) {
            _ if config.backup.keep == 0 => self.warn(
                "backups",
                "no daily backup is taken",
                "Remove keep = 0 from [backup].",
            ),
            Ok(()) => self.pass(
                "backups",
                &format!(
                    "the last {} are kept in {}",
                    config.backup.keep,
                    folder.display()
                ),
            ),
            Err(error) => self.fail(
                "backups",
                &format!("{error:#}"),
                "Set folder under [backup] to one that this user can write in.",
            ),
        }
    }

    pub fn secrets(&mut self) {
        let config = self.config.clone();
        let mut secrets: Vec<&Secret> = Vec::new();
        if let Some(imap) = &config.inbound.imap {
            secrets.extend(&imap.server().password);
        }
        if let Destination::Relay(server) = &config.outbound.url {
            secrets.extend(&server.password);
        }
        if let Some(oauth) = &config.oauth {
            secrets.extend(&oauth.client_secret);
        }
        secrets.dedup();
        for secret in secrets {
            if let Secret::File { file } = secret
                && fs::metadata(file).is_ok_and(|file| file.permissions().mode() & 0o004 != 0)
            {
                let file = file.display();
                self.warn(
                    "secrets",
                    &format!("every user can read {file}"),
                    &format!("Run `chmod 600 {file}`."),
                );
            }
        }
    }
}

//! The one chain of migrations, by which both an old store and an old backup reach the present format.
//!
//! Each step is one transaction, which also raises the record `club/format`. So after a kill the store is wholly in
//! one format, and the next opening goes on from there. Steps work on JSON, and so do not change with our types.

mod json;
mod rewrite;
mod standings;
mod to_format_2;

use std::path::Path;

use tracing::info;

use super::backup::{Archive, BackupError, Draft};
use super::files::parent;
use super::format::FORMAT;
use super::{Folder, Store, Transaction, create_private_folder, failed, keys};
use crate::club::Time;
use crate::referee::Fault;

type Migration = fn(&mut Transaction<'_>) -> Result<(), Fault>;

/// The first leads from format 1 to format 2. One is added whenever an older program could misread what is stored.
const MIGRATIONS: [Migration; FORMAT as usize - 1] = [to_format_2::migrate];

impl Store {
    /// Format 1 had no such record.
    pub(super) fn format(&self) -> Result<u32, Fault> {
        Ok(self.get(keys::FORMAT)?.unwrap_or(1))
    }

    /// Migrates a store in its folder, after a backup that the release which wrote it can restore.
    pub(super) fn upgrade(&mut self, folder: &Folder, now: Time) -> Result<(), Fault> {
        let format = self.format()?;
        if format >= FORMAT {
            return Ok(());
        }
        let path = folder.backups().join(format!("format-{format}.jsonl.gz"));
        self.back_up_whole(&path, now, format).map_err(|error| {
            failed(format!(
                "it was not upgraded, since no backup could be written to {}: {error}",
                path.display()
            ))
        })?;
        folder.note_format().map_err(failed)?;
        self.migrate()?;
        info!(from = format, to = FORMAT, backup = %path.display(), "the store was upgraded");
        Ok(())
    }

    pub(super) fn migrate(&mut self) -> Result<(), Fault> {
        let format = self.format()?;
        for (next, step) in (2..)
            .zip(MIGRATIONS)
            .filter(|&(next, _): &(u32, Migration)| next > format)
        {
            self.write(|transaction| {
                step(transaction)?;
                transaction.put(keys::FORMAT, &next)
            })?;
            self.sync()?;
        }
        Ok(())
    }

    pub(super) fn back_up_whole(
        &mut self,
        path: &Path,
        now: Time,
        format: u32,
    ) -> Result<(), BackupError> {
        create_private_folder(parent(path))?;
        let draft = Draft::in_place_of_any_left(path)?;
        let (mut archive, snapshot) = (
            Archive::begin_in_format(draft.file(), now, format)?,
            self.snapshot(),
        );
        loop {
            let slice = self.read_on(&snapshot)?;
            archive.add(&slice)?;
            if slice.is_last {
                break;
            }
        }
        archive.finish(&self.set_aside)?;
        draft.keep().map(drop)
    }
}

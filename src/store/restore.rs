//! Makes a store from a backup.
//!
//! The backup holds the last instant at which the club was known to work, so the daemon finds the whole gap as
//! one outage (C10), as it would after any stop.

use std::fs;
use std::path::Path;

use super::backup::{self, BackupError, Contents, Item};
use super::folder::sync_parent;
use super::{Folder, Store, failed, has_store};
use crate::club::{MemberId, Span, Time};

/// Serials go into Message-IDs, and mailboxes drop a mail whose id they have seen. So those that the lost store
/// may have used are skipped: more for each second of the gap than any club sends.
const SERIALS_A_SECOND: u64 = 1_000;
const SERIALS_AT_LEAST: u64 = 1_000_000;

/// Nothing is touched unless the backup is whole, and a restore that is cut short can simply be run again.
pub fn restore(file: &Path, store: &Path, now: Time) -> Result<Contents, BackupError> {
    let is_free = || if has_store(store) { Err(BackupError::Occupied(store.to_owned())) } else { Ok(()) };
    is_free()?;
    backup::check(file)?;
    let folder = Folder::claim(store)?;
    is_free()?;

    let draft = store.join("restoring");
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    let contents = Store::at(&draft, folder.set_aside())?.fill(file, now)?;
    folder.note_format()?;
    fs::rename(&draft, folder.records())?;
    sync_parent(&folder.records())?;
    Ok(contents)
}

impl Store {
    fn fill(mut self, file: &Path, now: Time) -> Result<Contents, BackupError> {
        // The mail whose parts are being gathered.
        let mut mail: Option<(String, Time, Vec<u8>)> = None;
        let keep = |mail: Option<(String, Time, Vec<u8>)>| {
            mail.map_or(Ok(()), |(id, arrived_at, bytes)| self.set_aside.keep(&id, &bytes, arrived_at).map(drop))
        };
        let contents = backup::read(file, |item| {
            match item {
                Item::Record(key, value) => drop(self.tree.settled()?.insert(key, value).map_err(failed)?),
                Item::MailPart { id, arrived_at, bytes } => {
                    keep(mail.take_if(|(gathered, ..)| gathered != id))?;
                    mail.get_or_insert_with(|| (id.to_owned(), arrived_at, Vec::new())).2.extend(bytes);
                }
            }
            Ok(())
        })?;
        keep(mail)?;

        self.secret()?;
        self.load_counts()?;
        self.migrate()?;
        let gap = u64::try_from(Span::between(contents.taken_at, now).0).unwrap_or(0);
        self.write(|transaction| {
            transaction.last_serial += SERIALS_AT_LEAST + gap * SERIALS_A_SECOND;
            transaction.set_restored(Some(MemberId(1)))
        })?;
        self.sync()?;
        Ok(contents)
    }
}

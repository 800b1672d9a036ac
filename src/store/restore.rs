//! Makes a store from a backup, and from the journal of what was written since.
//!
//! The records hold the last instant at which the club was known to work, so the daemon finds the whole gap as
//! one outage (C10), as it would after any stop.

use std::fs;
use std::path::{Path, PathBuf};

use super::backup::{self, BackupError, Contents, Item};
use super::files::sync_parent;
use super::soundness::{self, Unsound};
use super::{Folder, Journal, OpenError, Store, create_private_folder, failed, has_store, keys};
use crate::club::{MemberId, Span, Time};
use crate::notice::MailRecords;
use crate::referee::{Fault, Records, unless_unreadable};

/// Serials go into Message-IDs, and mailboxes drop a mail whose id they have seen. So those that the lost store
/// may have used are skipped: more for each second of the gap than any club sends.
const SERIALS_A_SECOND: u64 = 1_000;
const SERIALS_AT_LEAST: u64 = 1_000_000;

pub struct Sources<'a> {
    /// The backup that was asked for.
    pub file: Option<&'a Path>,
    /// Others to fall back on, the newest first.
    pub spares: Vec<PathBuf>,
    pub journal: Journal,
}

pub struct Restored {
    pub file: PathBuf,
    pub contents: Contents,
    /// How many writes came from the journal.
    pub replayed: u64,
    /// How many that the journal knows of could not be brought back; none if there is no journal.
    pub lost: Option<u64>,
    /// Where the damaged store's files are now.
    pub damaged: Option<PathBuf>,
}

/// Nothing is touched unless a backup is whole, and a restore that is cut short can simply be run again.
pub fn restore(sources: &Sources<'_>, store: &Path, now: Time) -> Result<Restored, BackupError> {
    if let Some(file) = sources.file.filter(|_| !has_store(store)) {
        backup::check(file)?;
    }
    let had_store = has_store(store);
    let folder = match Folder::claim(store) {
        Err(OpenError::Busy(_)) => return Err(BackupError::Occupied(store.to_owned())),
        claimed => claimed?,
    };
    if had_store || has_store(store) {
        match soundness::open(&folder) {
            Ok(_) => return Err(BackupError::Occupied(store.to_owned())),
            Err(Unsound::Fault(fault)) => return Err(fault.into()),
            Err(Unsound::Damaged(_)) => folder.wait_for_sled(),
        }
    }

    let draft = store.join("restoring");
    let (mut filled, mut restored) = fill_from_best(sources, &draft, &folder, now)?;
    filled.leave_the_past(restored.contents.taken_at, now)?;
    folder.note_format()?;
    let damaged = store.join(format!("damaged-{}", now.format("%Y%m%dT%H%M%S")));
    let put_away =
        |path: &Path| fs::rename(path, damaged.join(path.file_name().unwrap_or_default()));
    if had_store {
        create_private_folder(&damaged)?;
        put_away(&folder.records())?;
    }
    drop(filled);
    fs::rename(&draft, folder.records())?;
    // Until now the journal has made a store with no records show as damaged.
    if folder.journal().path().exists() && had_store {
        put_away(folder.journal().path())?;
    }
    sync_parent(&folder.records())?;
    folder.wait_for_sled();
    Store::of(
        soundness::open(&folder).map_err(Fault::from)?,
        folder.set_aside(),
    )?
    .begin_journal(&folder.journal(), now)?;
    restored.damaged = had_store.then_some(damaged);
    Ok(restored)
}

/// Takes the first backup that the whole journal can be replayed on, or else the one that gets furthest.
fn fill_from_best(
    sources: &Sources<'_>,
    draft: &Path,
    folder: &Folder,
    now: Time,
) -> Result<(Store, Restored), BackupError> {
    let fill = |file: &Path| {
        if draft.exists() {
            fs::remove_dir_all(draft)?;
        }
        backup::check(file)?;
        let mut store = Store::at(draft, folder.set_aside())?;
        let restored = store.fill(file, &sources.journal)?;
        Ok::<_, BackupError>((store, restored))
    };
    let base = sources.journal.base();
    let spares = sources.spares.iter().chain([&base]).map(PathBuf::as_path);
    // A backup that was named gives way only to one that loses less of what the journal knows of.
    let spares = spares.filter(|_| sources.file.is_none() || sources.journal.exists());
    let mut best: Option<(&Path, (u64, bool))> = None;
    for file in sources.file.into_iter().chain(spares) {
        let (store, restored) = match fill(file) {
            Ok(filled) => filled,
            Err(error) if Some(file) == sources.file => return Err(error),
            Err(_) => continue,
        };
        // One that is dated after today comes from a wrong clock.
        let shortfall = (
            restored.lost.unwrap_or(0),
            restored.contents.taken_at > now && Some(file) != sources.file,
        );
        if restored.lost == Some(0) || shortfall == (0, false) {
            return Ok((store, restored));
        }
        if best.is_none_or(|(_, least)| shortfall < least) {
            best = Some((file, shortfall));
        }
    }
    fill(best.ok_or(BackupError::NoBackup)?.0)
}

impl Store {
    pub(super) fn fill_from_backup(&mut self, file: &Path) -> Result<Contents, BackupError> {
        // The mail whose parts are being gathered.
        let mut mail: Option<(String, Time, Vec<u8>)> = None;
        let keep = |mail: Option<(String, Time, Vec<u8>)>| {
            mail.map_or(Ok(()), |(id, arrived_at, bytes)| {
                self.set_aside.keep(&id, &bytes, arrived_at).map(drop)
            })
        };
        let contents = backup::read(file, |item| {
            match item {
                Item::Record(key, value) => {
                    drop(self.tree.settled()?.insert(key, value).map_err(failed)?)
                }
                Item::MailPart {
                    id,
                    arrived_at,
                    bytes,
                } => {
                    keep(mail.take_if(|(gathered, ..)| gathered != id))?;
                    mail.get_or_insert_with(|| (id.to_owned(), arrived_at, Vec::new()))
                        .2
                        .extend(bytes);
                }
            }
            Ok(())
        })?;
        keep(mail)?;
        self.tree.check().map_err(failed)?;
        self.tree.note_direct_writes();
        Ok(contents)
    }

    fn fill(&mut self, file: &Path, journal: &Journal) -> Result<Restored, BackupError> {
        let contents = self.fill_from_backup(file)?;

        let first = self.tree.seal().batch;
        let last = journal.replay(first, |writes| {
            self.tree.apply_again(writes).map_err(BackupError::from)
        })?;
        let reached = self.tree.seal().batch;
        self.secret()?;
        self.load_counts()?;
        let lost = journal.exists().then(|| last.saturating_sub(reached));
        Ok(Restored {
            file: file.to_owned(),
            contents,
            replayed: reached - first,
            lost,
            damaged: None,
        })
    }

    /// Mail that the lost store sent is still out there. None of its numbers may come to mean something else.
    fn leave_the_past(&mut self, taken_at: Time, now: Time) -> Result<(), Fault> {
        self.migrate()?;
        let gap = u64::try_from(Span::between(taken_at, now).0).unwrap_or(0);
        // By the time, so that two restores of one backup differ too.
        let skipped_questions =
            u16::try_from(1_000 + now.timestamp().rem_euclid(30_000)).unwrap_or(1_000);
        let mut counters = self.counters()?;
        counters.first_key_generation =
            u32::try_from(now.timestamp() / Span::MINUTE.0).unwrap_or(0);
        self.write(|transaction| {
            for member in (1..=counters.member).map(MemberId) {
                let mut questions =
                    unless_unreadable(transaction.store.questions(member))?.unwrap_or_default();
                questions.last_number = questions.last_number.wrapping_add(skipped_questions);
                transaction.put(keys::open_questions(member), &questions)?;
            }
            transaction.put(keys::COUNTERS, &counters)?;
            transaction.last_serial += SERIALS_AT_LEAST + gap * SERIALS_A_SECOND;
            transaction.set_restored(Some(MemberId(1)))
        })?;
        self.sync()
    }
}

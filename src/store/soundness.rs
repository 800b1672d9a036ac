//! Opens the records only if they hold all that was acknowledged, and keeps the journal in step with them.

use std::io::{self, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};

use tracing::info;

use super::journal::Journal;
use super::tree::Tree;
use super::{Folder, Store, failed};
use crate::club::{Date, Time};
use crate::referee::Fault;

pub const WAY_BACK: &str = "Stop the daemon and run `pawnpost restore`. It brings back all that was acknowledged, from the last backup and the journal, and keeps the damaged files";
pub const ALTERED: &str = "some have changed or vanished since they were written";

pub(super) enum Unsound {
    /// With how it shows.
    Damaged(String),
    /// The records may be whole, but cannot be got at now.
    Fault(Fault),
}

impl From<Fault> for Unsound {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for Unsound {
    fn from(error: io::Error) -> Self {
        Self::Fault(failed(error))
    }
}

impl From<sled::Error> for Unsound {
    fn from(error: sled::Error) -> Self {
        let is_damage = |kind| {
            matches!(
                kind,
                ErrorKind::InvalidData | ErrorKind::UnexpectedEof | ErrorKind::NotFound
            )
        };
        match error {
            sled::Error::Io(error) if !is_damage(error.kind()) => error.into(),
            error => Self::Damaged(format!("they cannot be read ({error})")),
        }
    }
}

impl From<Unsound> for Fault {
    fn from(unsound: Unsound) -> Self {
        match unsound {
            Unsound::Damaged(sign) => failed(format!(
                "the club's records are damaged: {sign}. {WAY_BACK}"
            )),
            Unsound::Fault(fault) => fault,
        }
    }
}

/// The tree has no journal yet where there is none that it can go on from.
pub(super) fn open(folder: &Folder) -> Result<Tree, Unsound> {
    catch_unwind(AssertUnwindSafe(|| open_unguarded(folder)))
        .unwrap_or_else(|_| Err(Unsound::Damaged("they cannot be read".to_owned())))
}

fn open_unguarded(folder: &Folder) -> Result<Tree, Unsound> {
    let (tree, journal) = (Tree::open(&folder.records())?, folder.journal());
    let (kept, acknowledged) = (tree.seal().batch, journal.acknowledged());
    if kept < acknowledged {
        return Err(Unsound::Damaged(format!(
            "they have lost the last {} of {acknowledged} writes",
            acknowledged - kept
        )));
    }
    if tree.check()?.is_broken() {
        return Err(Unsound::Damaged(ALTERED.to_owned()));
    }
    let Some(mut unmarked) = journal
        .unmarked()?
        .filter(|unmarked| unmarked.last_batch() >= kept)
    else {
        return Ok(tree);
    };
    for (_, writes) in unmarked
        .batches
        .drain(..)
        .filter(|&(batch, _)| batch > kept)
    {
        if !tree.apply_again(writes)? {
            return Err(Unsound::Damaged("they do not fit the journal".to_owned()));
        }
    }
    tree.unsynced()?.sync()?;
    let tail = journal.resume(&unmarked)?;
    tail.sync_and_mark()?;
    tree.set_journal(tail);
    Ok(tree)
}

impl Store {
    /// Begins a journal, with a backup that it can be replayed on.
    pub(super) fn begin_journal(&mut self, journal: &Journal, now: Time) -> Result<(), Fault> {
        self.sync()?;
        journal.create().map_err(failed)?;
        if journal.exists() {
            info!("the journal does not reach the records, and is begun afresh");
        }
        self.back_up_whole(&journal.base(), now, super::format::FORMAT)
            .map_err(failed)?;
        let tail = journal
            .clear()
            .and_then(|()| journal.begin_log(self.tree.seal().batch, now.date_naive()));
        self.tree.set_journal(tail.map_err(failed)?);
        Ok(())
    }

    /// Begins the day's file of the journal, and lets the oldest go. A backup must have been taken first.
    pub fn turn_journal(&mut self, journal: &Journal, today: Date) -> Result<(), Fault> {
        self.sync()?;
        let last_batch = self.tree.seal().batch;
        if journal.is_due_for_new_log(last_batch, today) {
            let tail = journal
                .begin_log(last_batch, today)
                .map_err(|error| self.tree.fail(failed(error)))?;
            self.tree.set_journal(tail);
        }
        Ok(())
    }
}

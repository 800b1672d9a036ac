//! The store and its transactions, as far as keys and values.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Weak;

use sled::IVec;

use super::batch::decode;
use super::format::Stored;
use super::ready::Ready;
use super::shelf::Shelf;
use super::tree::Tree;
use super::{SetAside, Unsynced, Writes, failed, keys};
use crate::club::{GameResult, Ladder, Member, Tournament};
use crate::referee::Fault;

pub struct Store {
    pub(super) tree: Tree,
    /// Nearly every input reads its members several times, and a page may read them all.
    pub(super) members: Shelf<Member>,
    pub(super) ladders: Shelf<Ladder>,
    pub(super) tournaments: Shelf<Tournament>,
    pub(super) results: Shelf<GameResult>,
    pub(super) ready: Ready,
    pub(super) set_aside: SetAside,
    pub(super) snapshots: Vec<SnapshotReader>,
    pub(super) last_serial: u64,
    pub(super) running_games: usize,
    /// It was opened without its journal, so nothing shows whether its latest writes are there.
    pub has_lost_journal: bool,
}

/// How far one reader of a snapshot has come.
pub(super) struct SnapshotReader {
    pub reader: Weak<()>,
    /// The last key that has been read.
    pub after: Option<IVec>,
    /// What later keys held at the instant, if they have changed since. None for a key that was not there.
    pub earlier: BTreeMap<IVec, Option<IVec>>,
}

pub struct Transaction<'a> {
    pub(super) store: &'a mut Store,
    pub(super) writes: Writes,
    pub(super) last_serial: u64,
    pub(super) running_games: usize,
}

impl Store {
    /// With no check and no journal.
    pub(super) fn at(records: &Path, set_aside: SetAside) -> Result<Self, Fault> {
        Self::of(Tree::open(records).map_err(failed)?, set_aside)
    }

    pub(super) fn of(tree: Tree, set_aside: SetAside) -> Result<Self, Fault> {
        let mut store = Self {
            tree,
            set_aside,
            snapshots: Vec::new(),
            last_serial: 0,
            running_games: 0,
            has_lost_journal: false,
            members: Shelf::default(),
            ladders: Shelf::default(),
            tournaments: Shelf::default(),
            results: Shelf::default(),
            ready: Ready::default(),
        };
        store.load_counts()?;
        Ok(store)
    }

    pub(super) fn load_counts(&mut self) -> Result<(), Fault> {
        self.last_serial = self.get(keys::LAST_SERIAL)?.unwrap_or_default();
        // It is only a summary, so its loss must not keep the store shut.
        self.running_games = self
            .get(keys::RUNNING_GAMES)
            .ok()
            .flatten()
            .map_or_else(|| self.count_running_games(), Ok)?;
        Ok(())
    }

    /// Applies what `fill` writes, unless it fails. Reads inside it see the store as it was before.
    pub fn write<T>(
        &mut self,
        fill: impl FnOnce(&mut Transaction<'_>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut transaction = Transaction {
            last_serial: self.last_serial,
            running_games: self.running_games,
            writes: Writes::new(),
            store: self,
        };
        let value = fill(&mut transaction)?;
        let Transaction {
            last_serial,
            running_games,
            ..
        } = transaction;
        if last_serial != transaction.store.last_serial {
            transaction.put(keys::LAST_SERIAL, &last_serial)?;
        }
        if running_games != transaction.store.running_games {
            transaction.put(keys::RUNNING_GAMES, &running_games)?;
        }
        let writes = transaction.writes;
        self.preserve(&writes)?;
        self.members.follow(&writes);
        self.ladders.follow(&writes);
        self.tournaments.follow(&writes);
        self.results.follow(&writes);
        self.ready.follow(&writes);
        (self.last_serial, self.running_games) = (last_serial, running_games);
        self.tree.write(writes);
        Ok(value)
    }

    /// Makes every transaction so far survive a power cut.
    pub fn sync(&self) -> Result<(), Fault> {
        self.unsynced()?.sync()
    }

    pub fn unsynced(&self) -> Result<Unsynced, Fault> {
        self.tree.unsynced()
    }

    /// Why a write or a sync has failed, on whichever thread.
    pub fn failure(&self) -> Option<Fault> {
        self.tree.failure()
    }

    /// Every key and value, as text.
    #[cfg(test)]
    pub fn dump(&self) -> String {
        let line = |(key, value): (sled::IVec, sled::IVec)| {
            format!(
                "{} {}\n",
                String::from_utf8_lossy(&key),
                String::from_utf8_lossy(&value)
            )
        };
        self.tree
            .scan("")
            .map(|record| line(record.unwrap()))
            .collect()
    }

    /// Rises with every letter and history entry.
    pub fn last_serial(&self) -> u64 {
        self.last_serial
    }

    pub(super) fn get<T: Stored>(&self, key: impl AsRef<str>) -> Result<Option<T>, Fault> {
        let key = key.as_ref();
        self.tree
            .get(key)?
            .map(|value| decode(key.as_bytes(), &value))
            .transpose()
    }

    pub(super) fn require<T: Stored>(&self, key: impl AsRef<str>) -> Result<T, Fault> {
        self.get(&key)?
            .ok_or_else(|| Fault::Bug(format!("the record {} is missing", key.as_ref())))
    }

    pub(super) fn scan<T: Stored>(
        &self,
        prefix: &str,
    ) -> impl DoubleEndedIterator<Item = Result<T, Fault>> + use<T> {
        self.tree
            .scan(prefix)
            .map(|entry| entry.and_then(|(key, value)| decode(&key, &value)))
    }

    pub(super) fn count(&self, prefix: &str) -> Result<usize, Fault> {
        self.tree
            .scan(prefix)
            .try_fold(0, |count, entry| entry.map(|_| count + 1))
    }
}

impl Transaction<'_> {
    pub(super) fn put(&mut self, key: impl AsRef<str>, value: &impl Stored) -> Result<(), Fault> {
        let value = serde_json::to_vec(&value.to_record()).map_err(|error| {
            Fault::Bug(format!(
                "the record {} cannot be written: {error}",
                key.as_ref()
            ))
        })?;
        self.writes
            .insert(key.as_ref().to_owned(), Some(value.into()));
        Ok(())
    }

    pub(super) fn remove(&mut self, key: impl AsRef<str>) {
        self.writes.insert(key.as_ref().to_owned(), None);
    }

    /// Puts a value, or removes the key where there is none.
    pub(super) fn set(
        &mut self,
        key: impl AsRef<str>,
        value: Option<&impl Stored>,
    ) -> Result<(), Fault> {
        match value {
            Some(value) => self.put(key, value)?,
            None => self.remove(key),
        }
        Ok(())
    }

    pub(super) fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }
}

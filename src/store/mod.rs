//! Everything that the club remembers, in one sled tree.
//!
//! A [`Transaction`] is applied whole or not at all, and later reads see it at once. It is durable only after
//! [`Store::sync`], so nothing may be acknowledged or sent before that. After a [`Fault::Storage`] the store
//! must be dropped and opened again: sled goes on showing writes that never reached the disk.

mod aside;
pub mod backup;
mod disk;
mod erase;
mod folder;
mod journal;
mod keys;
mod migration;
mod outbox;
mod prune;
mod reading;
mod records;
mod restore;
mod seal;
mod service;
mod snapshot;
mod soundness;
mod tree;
mod verify;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::aside::{Kept, SetAside};
pub use self::disk::Unsynced;
pub use self::folder::{
    Folder, OpenError, check_owner, create_private_folder, has_store, write_durably,
    write_durably_via,
};
pub use self::journal::Journal;
pub use self::outbox::{Attempts, Outbox, Queued};
pub use self::prune::{Perishable, mark_age};
pub use self::reading::Attempt;
pub use self::restore::{Restored, Sources, restore};
pub use self::service::{Cursor, Mailbox, RatingRefresh, Unfetched};
pub use self::soundness::{ALTERED, WAY_BACK};
use self::tree::{Tree, Writes};
pub use self::verify::Inspection;
use crate::club::{Member, MemberId, Time};
use crate::referee::{Fault, is_readable, unless_unreadable};

pub struct Store {
    tree: Tree,
    /// Nearly every input reads its members several times, and a page may read them all.
    members: RefCell<HashMap<MemberId, Member>>,
    set_aside: SetAside,
    snapshots: Vec<snapshot::Progress>,
    last_serial: u64,
    running_games: usize,
    /// It was opened without its journal, so nothing shows whether its latest writes are there.
    pub has_lost_journal: bool,
}

pub struct Transaction<'a> {
    store: &'a mut Store,
    writes: Writes,
    last_serial: u64,
    running_games: usize,
}

/// What a store is made with. One that exists ignores it.
pub struct Birth {
    pub secret: [u8; 32],
    pub now: Time,
    pub rehearsal: Option<Time>,
}

fn failed(error: impl std::fmt::Display) -> Fault {
    Fault::Storage(error.to_string())
}

fn decode<T: DeserializeOwned>(key: &[u8], value: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(value).map_err(|error| {
        Fault::Bug(format!(
            "the record {} cannot be read: {error}",
            String::from_utf8_lossy(key)
        ))
    })
}

impl Store {
    pub fn open(folder: &Folder, birth: &Birth) -> Result<Self, Fault> {
        let mut store = Self::of(soundness::open(folder)?, folder.set_aside())?;
        store.has_lost_journal = store.format()? > 1 && !folder.journal().exists();
        if store.get::<[u8; 32]>(keys::SECRET)?.is_none() {
            folder.note_format().map_err(failed)?;
            store.write(|transaction| {
                transaction.put(keys::FORMAT, &migration::FORMAT)?;
                transaction.put(keys::SECRET, &birth.secret)?;
                transaction.set_working_at(birth.now)?;
                birth
                    .rehearsal
                    .map_or(Ok(()), |start| transaction.set_rehearsal_time(start))
            })?;
            store.sync()?;
        }
        store.upgrade(folder, birth.now)?;
        if !store.tree.has_journal() {
            store.begin_journal(&folder.journal(), birth.now)?;
        }
        Ok(store)
    }

    /// With no check and no journal.
    fn at(records: &Path, set_aside: SetAside) -> Result<Self, Fault> {
        Self::of(Tree::open(records).map_err(failed)?, set_aside)
    }

    fn of(tree: Tree, set_aside: SetAside) -> Result<Self, Fault> {
        let mut store = Self {
            tree,
            set_aside,
            snapshots: Vec::new(),
            last_serial: 0,
            running_games: 0,
            has_lost_journal: false,
            members: RefCell::default(),
        };
        store.load_counts()?;
        Ok(store)
    }

    fn load_counts(&mut self) -> Result<(), Fault> {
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
        if writes.keys().any(|key| key.starts_with(keys::MEMBERS)) {
            self.members.get_mut().clear();
        }
        self.preserve(&writes)?;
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

    fn get<T: DeserializeOwned>(&self, key: impl AsRef<str>) -> Result<Option<T>, Fault> {
        let key = key.as_ref();
        self.tree
            .get(key)?
            .map(|value| decode(key.as_bytes(), &value))
            .transpose()
    }

    fn require<T: DeserializeOwned>(&self, key: impl AsRef<str>) -> Result<T, Fault> {
        self.get(&key)?
            .ok_or_else(|| Fault::Bug(format!("the record {} is missing", key.as_ref())))
    }

    fn scan<T: DeserializeOwned>(
        &self,
        prefix: &str,
    ) -> impl DoubleEndedIterator<Item = Result<T, Fault>> + use<T> {
        self.tree
            .scan(prefix)
            .map(|entry| entry.and_then(|(key, value)| decode(&key, &value)))
    }

    fn count(&self, prefix: &str) -> Result<usize, Fault> {
        self.tree
            .scan(prefix)
            .try_fold(0, |count, entry| entry.map(|_| count + 1))
    }
}

impl Transaction<'_> {
    fn put(&mut self, key: impl AsRef<str>, value: &impl Serialize) -> Result<(), Fault> {
        let value = serde_json::to_vec(value).map_err(|error| {
            Fault::Bug(format!(
                "the record {} cannot be written: {error}",
                key.as_ref()
            ))
        })?;
        self.writes
            .insert(key.as_ref().to_owned(), Some(value.into()));
        Ok(())
    }

    fn remove(&mut self, key: impl AsRef<str>) {
        self.writes.insert(key.as_ref().to_owned(), None);
    }

    /// Puts a value, or removes the key where there is none.
    fn set(&mut self, key: impl AsRef<str>, value: Option<&impl Serialize>) -> Result<(), Fault> {
        match value {
            Some(value) => self.put(key, value)?,
            None => self.remove(key),
        }
        Ok(())
    }

    fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }
}

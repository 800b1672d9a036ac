//! sled's tree, with the latest writes held back so that several transactions share one batch.
//!
//! sled starts two new log buffers for each batch, which costs more than all that a move writes.

use std::cell::{Cell, RefCell};

use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use sled::IVec;

use super::batch::written_under;
use super::disk::{Disk, Unsynced};
use super::journal::Tail;
use super::seal::{Check, Seal};
use super::{Writes, failed, keys};
use crate::referee::Fault;

/// sled counts the bytes of keys and values, and takes several times as much memory.
const CACHE_BYTES: u64 = 2 * 1024 * 1024;

pub(super) struct Tree {
    db: sled::Db,
    disk: Arc<Disk>,
    held: RefCell<Writes>,
    /// As of the last batch.
    seal: Cell<Seal>,
    /// What the keys and values come to, once they have been checked.
    bytes: Cell<u64>,
}

fn length(key: &[u8], value: &[u8]) -> u64 {
    (key.len() + value.len()) as u64
}

impl Tree {
    pub fn open(records: &Path) -> Result<Self, sled::Error> {
        let db = sled::Config::new()
            .path(records)
            .cache_capacity(CACHE_BYTES)
            .flush_every_ms(None)
            .open()?;
        let seal = db
            .get(keys::SEAL)?
            .and_then(|seal| serde_json::from_slice(&seal).ok());
        Ok(Self {
            disk: Disk::open(db.clone(), records)?,
            seal: Cell::new(seal.unwrap_or_default()),
            db,
            held: RefCell::default(),
            bytes: Cell::new(0),
        })
    }

    pub fn seal(&self) -> Seal {
        self.seal.get()
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.get()
    }

    /// Makes the next sync cover what has been put into sled outside any batch.
    pub fn note_direct_writes(&self) {
        self.disk.count_batch();
    }

    /// Reads every record. The next batch is sealed with their true sum, whatever the last seal said.
    pub fn check(&self) -> Result<Check, sled::Error> {
        let mut check = Check::default();
        self.bytes.set(0);
        for record in self.db.iter() {
            let (key, value) = record?;

            check.add(&key, &value);
            self.bytes.update(|bytes| bytes + length(&key, &value));
        }
        self.seal.set(Seal {
            sum: check.sum,
            ..check.seal.unwrap_or_default()
        });
        Ok(check)
    }

    /// Applies a batch from the journal, if it gives the very records that it gave the first time.
    pub fn apply_again(&self, writes: Writes) -> Result<bool, Fault> {
        let seal = self.seal_after(&writes)?;
        let stated = writes
            .get(keys::SEAL)
            .cloned()
            .flatten()
            .and_then(|seal| serde_json::from_slice(&seal).ok());
        if stated == Some(seal) {
            self.apply(seal, writes);
        }
        self.failure().map_or(Ok(stated == Some(seal)), Err)
    }

    fn seal_after(&self, writes: &Writes) -> Result<Seal, Fault> {
        let Seal { batch, mut sum } = self.seal();
        for (key, value) in writes {
            if let Some(old) = self.db.get(key).map_err(failed)? {
                sum.remove(key.as_bytes(), &old);
                self.bytes
                    .update(|bytes| bytes.saturating_sub(length(key.as_bytes(), &old)));
            }
            if let Some(value) = value {
                sum.add(key.as_bytes(), value);
                self.bytes
                    .update(|bytes| bytes + length(key.as_bytes(), value));
            }
        }
        Ok(Seal {
            batch: batch + 1,
            sum,
        })
    }

    fn apply(&self, seal: Seal, writes: Writes) {
        self.seal.set(seal);
        self.disk.apply(seal.batch, writes);
    }

    /// From now on each batch goes there too.
    pub fn set_journal(&self, tail: Tail) {
        *self.disk.journal() = Some(tail);
    }

    pub fn has_journal(&self) -> bool {
        self.disk.journal().is_some()
    }

    /// Nothing more is written or synced until the store has been opened again.
    pub fn fail(&self, fault: Fault) -> Fault {
        self.disk.fail(fault)
    }

    pub fn write(&mut self, writes: Writes) {
        self.held.get_mut().extend(writes);
    }

    pub fn get(&self, key: &str) -> Result<Option<IVec>, Fault> {
        let held = self.held.borrow().get(key).cloned();
        held.map_or_else(|| self.db.get(key).map_err(failed), Ok)
    }

    /// The records that follow a key, or all of them.
    pub fn after(
        &self,
        key: Option<&[u8]>,
    ) -> Result<impl Iterator<Item = Result<(IVec, IVec), Fault>>, Fault> {
        let records = self.settled()?.range::<&[u8], _>((
            key.map_or(Bound::Unbounded, Bound::Excluded),
            Bound::Unbounded,
        ));
        Ok(records.map(|record| record.map_err(failed)))
    }

    pub fn scan(
        &self,
        prefix: &str,
    ) -> impl DoubleEndedIterator<Item = Result<(IVec, IVec), Fault>> + use<> {
        let is_held = written_under(&self.held.borrow(), prefix).next().is_some();
        let fault = is_held.then(|| self.settled().err()).flatten();
        let records = fault.is_none().then(|| self.db.scan_prefix(prefix));
        fault.map(Err).into_iter().chain(
            records
                .into_iter()
                .flatten()
                .map(|record| record.map_err(failed)),
        )
    }

    /// The tree with every write in it.
    pub fn settled(&self) -> Result<&sled::Db, Fault> {
        let mut held = self.held.take();
        if !held.is_empty() && self.failure().is_none() {
            let seal = self.seal_after(&held).map_err(|fault| self.fail(fault))?;
            let value = serde_json::to_vec(&seal).map_err(|error| self.fail(failed(error)))?;
            held.insert(keys::SEAL.to_owned(), Some(value.into()));
            self.apply(seal, held);
        }
        self.failure().map_or(Ok(&self.db), Err)
    }

    pub fn unsynced(&self) -> Result<Unsynced, Fault> {
        self.settled().map(|_| self.disk.unsynced())
    }

    pub fn failure(&self) -> Option<Fault> {
        self.disk.failure()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_see_the_writes_that_are_held_back() {
        let scratch = tempfile::tempdir().unwrap();
        let mut tree = Tree::open(scratch.path()).unwrap();
        let put = |key: &str| (key.to_owned(), Some(IVec::from(key)));
        let values = |tree: &Tree, prefix| {
            tree.scan(prefix)
                .map(|record| record.unwrap().1)
                .collect::<Vec<_>>()
        };
        tree.write([put("a/1"), put("b/1"), put("b/2")].into());
        tree.settled().unwrap();

        tree.write([("b/1".to_owned(), None), put("b/3")].into());
        assert_eq!(tree.get("b/1").unwrap(), None);
        assert_eq!(tree.get("b/3").unwrap().unwrap(), "b/3");
        assert_eq!(values(&tree, "a/"), ["a/1"]);
        assert!(
            tree.db.contains_key("b/1").unwrap(),
            "a scan of other keys applies nothing"
        );
        assert_eq!(values(&tree, "b/"), ["b/2", "b/3"]);
    }
}

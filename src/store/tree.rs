//! sled's tree, with the latest writes held back so that several transactions share one batch.
//!
//! sled starts two new log buffers for each batch, which costs more than all that a move writes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use sled::IVec;

use super::disk::{Disk, Unsynced};
use super::failed;
use crate::engine::Fault;

/// sled counts the bytes of keys and values, and takes several times as much memory.
const CACHE_BYTES: u64 = 2 * 1024 * 1024;

/// sled evicts nothing until some 16,000 pages have been used, and frees old pages only while it is busy.
const SWOLLEN_BYTES: usize = 4 * 1024 * 1024;

/// What sled holds for a record beside its value.
const RECORD_BYTES: usize = 200;

/// The new value of each key, or none for one that is removed.
pub(super) type Writes = BTreeMap<String, Option<IVec>>;

pub(super) struct Tree {
    db: sled::Db,
    disk: Arc<Disk>,
    held: RefCell<Writes>,
    /// Roughly how much has been read and written since it was opened.
    used_bytes: Cell<usize>,
}

impl Tree {
    pub fn open(records: &Path) -> Result<Self, Fault> {
        let config = sled::Config::new().path(records).cache_capacity(CACHE_BYTES).flush_every_ms(None);
        let db = config.open().map_err(failed)?;
        Ok(Self {
            disk: Disk::open(db.clone(), records).map_err(failed)?,
            db,
            held: RefCell::default(),
            used_bytes: Cell::new(0),
        })
    }

    pub fn write(&mut self, writes: Writes) {
        self.held.get_mut().extend(writes);
    }

    pub fn get(&self, key: &str) -> Result<Option<IVec>, Fault> {
        let held = self.held.borrow().get(key).cloned();
        held.map_or_else(|| self.db.get(key).map_err(failed), Ok).inspect(|value| self.note_use(value.as_ref()))
    }

    /// The records that follow a key, or all of them.
    pub fn after(&self, key: Option<&[u8]>) -> Result<impl Iterator<Item = Result<(IVec, IVec), Fault>>, Fault> {
        let records =
            self.settled()?.range::<&[u8], _>((key.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded));
        Ok(records.map(|record| record.map_err(failed).inspect(|(_, value)| self.note_use(Some(value)))))
    }

    pub fn scan(&self, prefix: &str) -> impl DoubleEndedIterator<Item = Result<(IVec, IVec), Fault>> + use<> {
        let from = (Bound::Included(prefix), Bound::Unbounded);
        let is_held = self.held.borrow().range::<str, _>(from).next().is_some_and(|(key, _)| key.starts_with(prefix));
        let fault = is_held.then(|| self.settled().err()).flatten();
        let records = fault.is_none().then(|| self.db.scan_prefix(prefix));
        fault.map(Err).into_iter().chain(records.into_iter().flatten().map(|record| record.map_err(failed)))
    }

    /// The tree with every write in it.
    pub fn settled(&self) -> Result<&sled::Db, Fault> {
        let held = self.held.take();
        if !held.is_empty() {
            let mut batch = sled::Batch::default();
            for (key, value) in held {
                self.note_use(value.as_ref());
                match value {
                    Some(value) => batch.insert(key.as_str(), value),
                    None => batch.remove(key.as_str()),
                }
            }
            self.disk.apply(batch);
        }
        self.failure().map_or(Ok(&self.db), Err)
    }

    fn note_use(&self, value: Option<&IVec>) {
        self.used_bytes.update(|used| used.saturating_add(RECORD_BYTES + value.map_or(0, |value| value.len())));
    }

    pub fn is_swollen(&self) -> bool {
        self.used_bytes.get() > SWOLLEN_BYTES
    }

    pub fn unsynced(&self) -> Result<Unsynced, Fault> {
        self.settled().map(|_| self.disk.unsynced())
    }

    pub fn failure(&self) -> Option<Fault> {
        self.disk.failure()
    }
}

/// Frees the pages and buffers that sled has left to be freed by its later work.
pub fn collect_garbage() {
    // Each flush frees a few bags of it.
    (0..1_000).for_each(|_| crossbeam_epoch::pin().flush());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_see_the_writes_that_are_held_back() {
        let scratch = tempfile::tempdir().unwrap();
        let mut tree = Tree::open(scratch.path()).unwrap();
        let put = |key: &str| (key.to_owned(), Some(IVec::from(key)));
        let values = |tree: &Tree, prefix| tree.scan(prefix).map(|record| record.unwrap().1).collect::<Vec<_>>();
        tree.write([put("a/1"), put("b/1"), put("b/2")].into());
        tree.settled().unwrap();

        tree.write([("b/1".to_owned(), None), put("b/3")].into());
        assert_eq!(tree.get("b/1").unwrap(), None);
        assert_eq!(tree.get("b/3").unwrap().unwrap(), "b/3");
        assert_eq!(values(&tree, "a/"), ["a/1"]);
        assert!(tree.db.contains_key("b/1").unwrap(), "a scan of other keys applies nothing");
        assert_eq!(values(&tree, "b/"), ["b/2", "b/3"]);
    }
}

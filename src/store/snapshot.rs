//! Reads the whole store as it was at one instant, a slice at a time, while writes go on between the slices.
//!
//! sled has no snapshots. So before a write changes a key that a reader has yet to reach, the old value is put
//! by for that reader. The memory needed is that of the writes made meanwhile, whatever the store's size.

use std::collections::BTreeMap;

use std::sync::Arc;

use sled::IVec;

use super::base::SnapshotReader;
use super::{Store, Writes, keys};
use crate::referee::Fault;

/// A slice ends at whichever of these comes first.
const SLICE_RECORDS: usize = 500;
const SLICE_BYTES: usize = 256 * 1024;

/// Old values are put by for as long as this lives.
#[derive(Clone)]
pub struct Snapshot(Arc<()>);

pub struct Slice {
    pub(super) records: BTreeMap<IVec, IVec>,
    pub is_last: bool,
}

impl Store {
    pub fn snapshot(&mut self) -> Snapshot {
        let snapshot = Snapshot(Arc::new(()));
        // The seal changes with each batch and in no transaction. A failure here shows at the first slice.
        let seal = self
            .tree
            .settled()
            .and_then(|_| self.tree.get(keys::SEAL))
            .ok()
            .flatten();
        let earlier = [(keys::SEAL.into(), seal)].into();
        self.snapshots.push(SnapshotReader {
            reader: Arc::downgrade(&snapshot.0),
            after: None,
            earlier,
        });
        snapshot
    }

    pub(super) fn is_being_copied(&self) -> bool {
        self.snapshots
            .iter()
            .any(|progress| progress.reader.strong_count() > 0)
    }

    /// Must come before the writes are made.
    pub(super) fn preserve(&mut self, writes: &Writes) -> Result<(), Fault> {
        self.snapshots
            .retain(|progress| progress.reader.strong_count() > 0);
        for SnapshotReader { after, earlier, .. } in &mut self.snapshots {
            for key in writes.keys() {
                if after.as_deref().is_none_or(|after| key.as_bytes() > after)
                    && !earlier.contains_key(key.as_bytes())
                {
                    earlier.insert(key.as_str().into(), self.tree.get(key)?);
                }
            }
        }
        Ok(())
    }

    pub fn read_on(&mut self, snapshot: &Snapshot) -> Result<Slice, Fault> {
        let own = self
            .snapshots
            .iter_mut()
            .find(|progress| progress.reader.ptr_eq(&Arc::downgrade(&snapshot.0)));
        let progress = own.ok_or_else(|| {
            Fault::Bug("the store was reopened while it was being copied".to_owned())
        })?;
        let (mut records, mut bytes, mut is_last) = (BTreeMap::new(), 0, true);
        let after = progress.after.clone();
        for record in self.tree.after(after.as_deref())? {
            let (key, value) = record?;
            bytes += value.len();
            progress.after = Some(key.clone());
            records.insert(key, value);
            if records.len() == SLICE_RECORDS || bytes >= SLICE_BYTES {
                is_last = false;
                break;
            }
        }
        while let Some(changed) = progress.earlier.first_entry()
            && (is_last || Some(changed.key()) <= progress.after.as_ref())
        {
            match changed.remove_entry() {
                (key, Some(value)) => records.insert(key, value),
                (key, None) => records.remove(&key),
            };
        }
        Ok(Slice { records, is_last })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::store::SetAside;

    #[test]
    fn no_write_between_slices_shows_in_a_snapshot() {
        let scratch = tempfile::tempdir().unwrap();
        let mut store = Store::at(scratch.path(), SetAside::of(scratch.path())).unwrap();
        let mut random = StdRng::seed_from_u64(1);
        let mut scramble = |store: &mut Store, writes| {
            let mut write = || {
                (
                    format!("{:04}", random.random_range(0..4_000)),
                    random.random_bool(0.6).then(|| random.random::<u8>()),
                )
            };
            let writes: Vec<_> = (0..writes).map(|_| write()).collect();
            store
                .write(|transaction| {
                    writes
                        .iter()
                        .try_for_each(|(key, value)| transaction.set(key, value.as_ref()))
                })
                .unwrap();
        };
        scramble(&mut store, 6_000);

        // The second reader begins while the first is under way.
        let mut readers = Vec::new();
        for round in 0.. {
            if round < 2 {
                let truth: Vec<_> = store.tree.scan("").map(Result::unwrap).collect();
                readers.push((store.snapshot(), truth, Vec::new()));
            }
            scramble(&mut store, 1_000);
            readers.retain_mut(|(snapshot, truth, read)| {
                let slice = store.read_on(snapshot).unwrap();
                read.extend(slice.records);
                assert!(!slice.is_last || round > 2 && read == truth);
                !slice.is_last
            });
            if readers.is_empty() {
                break;
            }
        }
        scramble(&mut store, 1);
        assert!(store.snapshots.is_empty());
    }
}

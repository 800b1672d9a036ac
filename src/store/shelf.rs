//! Records that are read again and again, kept decoded.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Bound;

use super::Writes;
use super::batch::decode;
use super::format::Stored;
use super::tree::Tree;
use crate::referee::Fault;

/// Whole ranges of one kind of record, by their prefixes. No range lies within another.
pub(super) struct Shelf<T>(RefCell<BTreeMap<String, Range<T>>>);

/// A record has no value from when it is written until it is next read.
type Range<T> = BTreeMap<String, Option<Result<T, Fault>>>;

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Stored + Clone> Shelf<T> {
    /// Every record of a range, in order.
    pub fn all(&self, tree: &Tree, prefix: &str) -> Result<Vec<Result<T, Fault>>, Fault> {
        self.with_range(tree, prefix, |range| {
            range
                .iter_mut()
                .map(|(key, slot)| read(tree, key, slot))
                .collect()
        })
    }

    pub fn one(&self, tree: &Tree, prefix: &str, key: &str) -> Result<Option<T>, Fault> {
        self.with_range(tree, prefix, |range| {
            range.get_mut(key).map(|slot| read(tree, key, slot))
        })?
        .transpose()
    }

    fn with_range<R>(
        &self,
        tree: &Tree,
        prefix: &str,
        work: impl FnOnce(&mut Range<T>) -> R,
    ) -> Result<R, Fault> {
        let mut ranges = self.0.borrow_mut();
        if let Some(range) = ranges.get_mut(prefix) {
            return Ok(work(range));
        }
        let mut range = Range::new();
        for record in tree.scan(prefix) {
            range.insert(String::from_utf8_lossy(&record?.0).into_owned(), None);
        }
        Ok(work(ranges.entry(prefix.to_owned()).or_insert(range)))
    }

    /// Must be told of every transaction.
    pub fn follow(&mut self, writes: &Writes) {
        for (prefix, range) in self.0.get_mut() {
            let from_prefix =
                writes.range::<str, _>((Bound::Included(prefix.as_str()), Bound::Unbounded));
            for (key, value) in from_prefix.take_while(|(key, _)| key.starts_with(prefix)) {
                match value {
                    Some(_) => range.insert(key.clone(), None),
                    None => range.remove(key),
                };
            }
        }
    }
}

fn read<T: Stored + Clone>(
    tree: &Tree,
    key: &str,
    slot: &mut Option<Result<T, Fault>>,
) -> Result<T, Fault> {
    if let Some(known) = slot {
        return known.clone();
    }
    let value = tree.get(key)?.unwrap_or_default();
    slot.insert(decode(key.as_bytes(), &value)).clone()
}

//! Records that are read again and again, kept decoded.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::Writes;
use super::batch::{decode, written_under};
use super::format::Stored;
use super::tree::Tree;
use crate::referee::{Fault, is_readable};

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
    pub fn all(&self, tree: &Tree, prefix: &str) -> Result<Vec<T>, Fault> {
        self.all_that(tree, prefix, |_| true)
    }

    /// The same, without those that cannot be read.
    pub fn all_readable(&self, tree: &Tree, prefix: &str) -> Result<Vec<T>, Fault> {
        self.all_that(tree, prefix, is_readable)
    }

    fn all_that(
        &self,
        tree: &Tree,
        prefix: &str,
        is_wanted: impl Fn(&Result<T, Fault>) -> bool,
    ) -> Result<Vec<T>, Fault> {
        self.with_range(tree, prefix, |range| {
            let mut records = Vec::with_capacity(range.len());
            for (key, slot) in range {
                let record = read(tree, key, slot)?;
                if is_wanted(record) {
                    records.push(record.as_ref().map_err(Fault::clone)?.clone());
                }
            }
            Ok(records)
        })?
    }

    pub fn one(&self, tree: &Tree, prefix: &str, key: &str) -> Result<Option<T>, Fault> {
        self.with_range(tree, prefix, |range| {
            range
                .get_mut(key)
                .map(|slot| read(tree, key, slot)?.clone())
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
            for (key, value) in written_under(writes, prefix) {
                match value {
                    Some(_) => range.insert(key.clone(), None),
                    None => range.remove(key),
                };
            }
        }
    }
}

/// The outer fault is the store's, and the inner one the record's own.
fn read<'s, T: Stored>(
    tree: &Tree,
    key: &str,
    slot: &'s mut Option<Result<T, Fault>>,
) -> Result<&'s Result<T, Fault>, Fault> {
    Ok(match slot {
        Some(known) => known,
        None => slot.insert(decode(key.as_bytes(), &tree.get(key)?.unwrap_or_default())),
    })
}

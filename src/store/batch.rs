//! What sled, the journal and the disk all deal in.

use std::collections::BTreeMap;
use std::ops::Bound;

use sled::IVec;

use super::format::{Stored, read};
use crate::referee::Fault;

/// The new value of each key, or none for one that is removed.
pub(super) type Writes = BTreeMap<String, Option<IVec>>;

/// The writes whose keys begin with a prefix.
pub(super) fn written_under<'a>(
    writes: &'a Writes,
    prefix: &'a str,
) -> impl Iterator<Item = (&'a String, &'a Option<IVec>)> {
    writes
        .range::<str, _>((Bound::Included(prefix), Bound::Unbounded))
        .take_while(move |(key, _)| key.starts_with(prefix))
}

pub(super) fn failed(error: impl std::fmt::Display) -> Fault {
    Fault::Storage(error.to_string())
}

pub(super) fn decode<T: Stored>(key: &[u8], value: &[u8]) -> Result<T, Fault> {
    read(value).map_err(|error| {
        Fault::Bug(format!(
            "the record {} cannot be read: {error}",
            String::from_utf8_lossy(key)
        ))
    })
}

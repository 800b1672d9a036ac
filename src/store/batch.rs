//! What sled, the journal and the disk all deal in.

use std::collections::BTreeMap;

use sled::IVec;

use super::format::{Stored, read};
use crate::referee::Fault;

/// The new value of each key, or none for one that is removed.
pub(super) type Writes = BTreeMap<String, Option<IVec>>;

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

//! What sled, the journal and the disk all deal in.

use std::collections::BTreeMap;

use sled::IVec;

use crate::referee::Fault;

/// The new value of each key, or none for one that is removed.
pub(super) type Writes = BTreeMap<String, Option<IVec>>;

pub(super) fn failed(error: impl std::fmt::Display) -> Fault {
    Fault::Storage(error.to_string())
}

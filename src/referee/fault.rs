//! Failures that are no fault of the person who asked.

use crate::chess::BadPosition;

/// Something that is no fault of the person who wrote.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// The disk failed. Nothing can be trusted until the store has been reopened, and a retry may then work.
    #[error("the store cannot be used: {0}")]
    Storage(String),
    /// This input cannot be handled, now or later.
    #[error("internal error: {0}")]
    Bug(String),
}

impl From<BadPosition> for Fault {
    fn from(error: BadPosition) -> Self {
        Self::Bug(format!("a stored game cannot be replayed: {error}"))
    }
}

/// A failing disk is not the record's fault, and must not be passed over.
pub fn is_readable<T>(record: &Result<T, Fault>) -> bool {
    !matches!(record, Err(Fault::Bug(_)))
}

pub fn unless_unreadable<T>(record: Result<T, Fault>) -> Result<Option<T>, Fault> {
    if is_readable(&record) {
        record.map(Some)
    } else {
        Ok(None)
    }
}

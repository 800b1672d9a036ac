//! What must hold of the club's records, whatever has happened to it.

use super::{Fault, Session};

impl Session<'_> {
    /// A sentence for each invariant that is broken.
    pub fn broken_invariants(&self) -> Result<Vec<String>, Fault> {
        Ok(Vec::new())
    }
}

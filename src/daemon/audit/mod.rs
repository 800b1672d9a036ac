//! What must hold of the club's records, whatever has happened to it.
//!
//! The records may be damaged, so nothing here trusts them: one that cannot be read is a finding, and the other
//! checks go on. Nothing is assumed of the order of instants, since a system clock can be set back.

mod club;
mod competition;
mod findings;
mod game;
mod schedule;

pub use self::findings::Auditor;

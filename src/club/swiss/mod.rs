//! E8: pairs a round by FIDE's Dutch system (C.04.3), as in force from 1 February 2026.
//!
//! FIDE describes a search through candidate pairings. We keep the set of all legal pairings of the whole field, and
//! narrow it by one criterion after another, each with a weighted matching, until one pairing of a bracket is left.

mod blossom;
mod bracket;
mod colours;
mod competitor;
mod matchings;
mod order;
mod round;
#[cfg(test)]
mod tests;

pub use self::round::{NoPairing, RoundToPair, SwissPairing};

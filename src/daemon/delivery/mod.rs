//! Empties the outbox. Every letter goes at least once, or ends in the visible state of having failed.
//!
//! While the fault may be the club's, no letter is given up, and the trouble stops the clocks (C10).

mod batch;
mod blame;
mod courier;
mod failure;
mod findings;
mod lanes;
mod maildir;
mod offer;
mod outcome;
mod pace;
mod put_off;
mod rehearsal;
pub(super) mod relay;
mod transport;
mod verdict;

#[cfg(test)]
pub use self::blame::{Blame, Evidence};
pub use self::courier::{Courier, try_outbox};
#[cfg(test)]
pub use self::failure::RelayRefusal;
pub use self::failure::SendFailure;

const BATCH: usize = 64;
/// A relay that refuses so many letters in a row is left alone for a while.
pub const REFUSALS_IN_A_ROW: usize = 3;

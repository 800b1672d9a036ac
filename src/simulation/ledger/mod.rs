//! An onlooker's own account of the club, against which its three promises are checked.
//!
//! [`actions`] checks that nothing that a player did not mean is done, and that nothing acknowledged is lost.
//! [`clocks`] checks that nobody loses on time through our fault or unwarned.

mod account;
mod actions;
mod clocks;
mod told;

pub use self::account::{Ledger, StepCause};

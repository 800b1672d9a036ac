//! Keeps a reader's mail in order while the relay puts off one letter for a moment.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::club::Address;
use crate::daemon::watch::Watch;

/// It covers four attempts. A longer wait would let one unwelcome letter keep back a warning.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// For each address, the first letter that was put off since one was taken, and when.
#[derive(Default)]
pub struct PutOff(HashMap<Address, (u64, Instant)>);

impl PutOff {
    pub fn note(&mut self, address: &Address, serial: u64) {
        let first = (serial, Instant::now());
        self.0.entry(address.clone()).or_insert(first);
    }

    pub fn forget(&mut self, address: &Address) {
        self.0.remove(address);
    }

    pub fn keeps_back(&self, address: &Address, serial: u64, watch: &Watch) -> bool {
        self.0.get(address).is_some_and(|&(first, since)| {
            first < serial && since.elapsed() < LONGEST_WAIT && !watch.has_advanced_since(since)
        })
    }
}

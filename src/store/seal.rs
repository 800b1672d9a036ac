//! A record that shows whether all the others are as they were written. sled itself opens a damaged file with no error.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::keys;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    /// How many batches have been written. The journal has the same numbers.
    pub batch: u64,
    pub sum: Sum,
}

/// The hashes of some records, added up. So it does not depend on their order, and can follow each change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum(u64);

impl Sum {
    /// Leaves room for the sum to be read as a number by any JSON reader.
    const MODULUS: u64 = 1 << 53;

    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.0 = self.0.wrapping_add(hash(key, value)) % Self::MODULUS;
    }

    pub fn remove(&mut self, key: &[u8], value: &[u8]) {
        self.0 = self.0.wrapping_sub(hash(key, value)) % Self::MODULUS;
    }
}

fn hash(key: &[u8], value: &[u8]) -> u64 {
    if key == keys::SEAL.as_bytes() {
        return 0;
    }
    let hash = Sha256::new_with_prefix(key)
        .chain_update([0])
        .chain_update(value)
        .finalize();
    hash.first_chunk()
        .map_or(0, |start| u64::from_be_bytes(*start))
}

/// Checks records, as they go by, against the seal that is among them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Check {
    pub sum: Sum,
    pub seal: Option<Seal>,
}

impl Check {
    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.sum.add(key, value);
        if key == keys::SEAL.as_bytes() {
            self.seal = Some(serde_json::from_slice(value).unwrap_or_default());
        }
    }

    /// Format 1 has no seal.
    pub fn is_broken(&self) -> bool {
        self.seal.is_some_and(|seal| seal.sum != self.sum)
    }
}

//! K8: the lot. It is a hash of a seed, so that anybody can check a draw with any version.

use sha2::{Digest, Sha256};

use crate::club::{MatchId, MemberId};

fn lot(seed: u64, of: u32) -> [u8; 32] {
    Sha256::digest(format!("{seed}/{of}")).into()
}

pub fn shuffled(mut players: Vec<MemberId>, seed: u64) -> Vec<MemberId> {
    players.sort_by_cached_key(|player| lot(seed, player.0));
    players
}

/// Picks one of a match's two players: 0 or 1.
pub fn toss(seed: u64, id: MatchId) -> usize {
    usize::from(lot(seed, id.0.try_into().unwrap_or(0))[0] % 2)
}

/// E6: the same for both games of a pair.
pub fn for_pair(seed: u64, [one, other]: [MemberId; 2]) -> u32 {
    let [a, b, c, d, ..] = lot(seed ^ (u64::from(one.min(other).0) << 32), one.max(other).0);
    u32::from_be_bytes([a, b, c, d])
}

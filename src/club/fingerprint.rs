//! Which position of which game a mail showed, in a form that stays true when the records go back to a backup.
//!
//! A revision alone does not: after a restore the same number is given to whatever is played next.

use sha2::{Digest, Sha256};

use super::revision::is_on_the_line;
use crate::chess::BySide;
use crate::club::{Game, MemberId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u16);

impl Fingerprint {
    pub fn of<'a>(
        players: BySide<MemberId>,
        revision: u16,
        moves: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut hash =
            Sha256::new_with_prefix(format!("{} {} {revision}", players.white, players.black));
        moves.for_each(|san| hash.update([" ", san].concat()));
        let hash = hash.finalize();
        Self(u16::from_be_bytes([hash[0], hash[1]]))
    }
}

impl Game {
    /// Stands for a position from before an undo, or one that a restore has lost.
    pub const UNKNOWN_REVISION: u16 = u16::MAX;

    pub fn revision_with(&self, fingerprint: Fingerprint) -> u16 {
        let positions = (self.undone_at..=self.revision)
            .rev()
            .zip((0..=self.plies.len()).rev());
        for (revision, plies) in positions {
            let moves = self.plies[..plies].iter().map(|ply| ply.san.as_str());
            if Fingerprint::of(self.players, revision, moves) == fingerprint {
                return revision;
            }
        }
        Self::UNKNOWN_REVISION
    }

    pub fn has_come_from(&self, seen: u16) -> bool {
        is_on_the_line(seen, self.undone_at, self.revision)
    }
}

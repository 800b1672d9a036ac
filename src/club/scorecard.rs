//! What one player has done in each round. It is all that tie-breaks and Swiss pairing look at.
//!
//! Players are known by their place in the list of cards, which is their pairing number less one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::points::HalfPoints;
use crate::chess::Side;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub rounds: Vec<RoundEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundEntry {
    Played {
        opponent: usize,
        side: Side,
        score: HalfPoints,
    },
    /// It was decided without a game. Both players may have lost it.
    Forfeit {
        opponent: usize,
        side: Side,
        score: HalfPoints,
    },
    /// It has no result yet.
    Pending { opponent: usize, side: Side },
    /// The pairing left the player over, which scores as a win.
    PairingBye,
    /// The player was not paired.
    Absent(HalfPoints),
}

impl RoundEntry {
    pub fn score(self) -> HalfPoints {
        match self {
            Self::Played { score, .. } | Self::Forfeit { score, .. } | Self::Absent(score) => score,
            Self::PairingBye => HalfPoints::WIN,
            Self::Pending { .. } => HalfPoints::LOSS,
        }
    }

    /// Whom the player was paired against, and with which colour.
    pub fn pairing(self) -> Option<(usize, Side)> {
        match self {
            Self::Played { opponent, side, .. }
            | Self::Forfeit { opponent, side, .. }
            | Self::Pending { opponent, side } => Some((opponent, side)),
            Self::PairingBye | Self::Absent(_) => None,
        }
    }

    /// The same, with its opponent known by another number.
    pub fn renumbered(mut self, number_of: impl FnOnce(usize) -> usize) -> Self {
        if let Self::Played { opponent, .. }
        | Self::Forfeit { opponent, .. }
        | Self::Pending { opponent, .. } = &mut self
        {
            *opponent = number_of(*opponent);
        }
        self
    }

    pub fn is_played(self) -> bool {
        matches!(self, Self::Played { .. })
    }

    pub fn is_pending(self) -> bool {
        matches!(self, Self::Pending { .. })
    }

    /// FIDE's “voluntary unplayed round”: a bye that was asked for, or a loss by forfeit.
    pub fn is_voluntarily_unplayed(self) -> bool {
        matches!(self, Self::Forfeit { .. } | Self::Absent(_)) && self.score() < HalfPoints::WIN
    }
}

impl Scorecard {
    pub fn points(&self) -> HalfPoints {
        self.rounds.iter().map(|entry| entry.score()).sum()
    }

    pub fn games(&self) -> usize {
        self.rounds.iter().filter(|entry| entry.is_played()).count()
    }

    /// What was scored against each player, for those against whom something has been decided.
    pub fn by_opponent(&self) -> BTreeMap<usize, HalfPoints> {
        let mut scores = BTreeMap::new();
        for entry in self.rounds.iter().filter(|entry| !entry.is_pending()) {
            if let Some((opponent, _)) = entry.pairing() {
                scores.entry(opponent).or_insert(HalfPoints::LOSS).0 += entry.score().0;
            }
        }
        scores
    }
}

//! What each round is worth to the tie-breaks that go by the opponents' scores, unplayed rounds included.

use crate::club::points::HalfPoints;
use crate::club::scorecard::{RoundEntry, Scorecard};

pub struct Opposition<'a> {
    pub cards: &'a [Scorecard],
    /// Where the pairings were known beforehand, a forfeit is a game like any other (article 15.2).
    pub is_swiss: bool,
    /// What each player is worth to their opponents.
    adjusted: Vec<HalfPoints>,
}

impl<'a> Opposition<'a> {
    pub fn new(cards: &'a [Scorecard], is_swiss: bool) -> Self {
        let adjusted = cards.iter().map(|card| {
            if is_swiss {
                adjusted_score(card)
            } else {
                card.points()
            }
        });
        Self {
            cards,
            is_swiss,
            adjusted: adjusted.collect(),
        }
    }

    /// Each round of a player's that counts, with the score of its opponent.
    pub(super) fn of(&self, player: usize) -> impl Iterator<Item = (RoundEntry, HalfPoints)> {
        let card = &self.cards[player];
        // Article 16.4: an unplayed round is one against a dummy who has the player's own score, up to a cap.
        let dummy = move |cap: HalfPoints| card.points().min(cap);
        let all_draws: HalfPoints = card.rounds.iter().map(|_| HalfPoints::DRAW).sum();
        card.rounds.iter().filter_map(move |&entry| {
            let worth = match entry {
                RoundEntry::Pending { .. } => return None,
                RoundEntry::Forfeit { opponent, .. } if self.is_swiss => {
                    dummy(self.adjusted[opponent])
                }
                RoundEntry::Played { opponent, .. } | RoundEntry::Forfeit { opponent, .. } => {
                    self.adjusted[opponent]
                }
                RoundEntry::PairingBye | RoundEntry::Absent(_) if self.is_swiss => dummy(all_draws),
                RoundEntry::PairingBye | RoundEntry::Absent(_) => return None,
            };
            Some((entry, worth))
        })
    }
}

/// Article 16.3: a bye after which the player never came back counts as a draw.
fn adjusted_score(card: &Scorecard) -> HalfPoints {
    let last_present = card
        .rounds
        .iter()
        .rposition(|entry| !entry.is_voluntarily_unplayed());
    let worth = |(round, entry): (usize, &RoundEntry)| match entry {
        RoundEntry::Absent(_) if Some(round) > last_present => HalfPoints::DRAW,
        _ => entry.score(),
    };
    card.rounds.iter().enumerate().map(worth).sum()
}

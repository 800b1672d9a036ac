//! Pairs a whole round, bracket by bracket from the top.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::bracket::Bracket;
use super::competitor::Competitor;
use super::matchings::Matchings;
use super::{colours, order};
use crate::chess::Side;
use crate::club::scorecard::{RoundEntry, Scorecard};

pub struct RoundToPair<'a> {
    /// Everybody's, in the order of their pairing numbers, each with an entry for every round so far.
    pub cards: &'a [Scorecard],
    /// The places of the cards of those who are to be paired.
    pub present: &'a BTreeSet<usize>,
    pub is_last: bool,
    /// The colour of the first player in the first round.
    pub first_colour: Side,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SwissPairing {
    /// From the top board down, White first.
    pub boards: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// Why there is no legal pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoPairing {
    /// C1: some two would have to meet again.
    Rematch,
    /// C2: the bye would have to go to somebody who has had a point without playing.
    Bye,
    /// C3: some two would have to meet who must both have the same colour.
    Colours,
    /// Fewer than two are there to play.
    TooFew,
}

impl RoundToPair<'_> {
    pub fn pair(&self) -> Result<SwissPairing, NoPairing> {
        let players = self.competitors();
        let bye = players.len();
        let mut pairings = legal_pairings(&players)?;
        // C5: the bye goes to the lowest score that it can.
        pairings.minimise(|higher, lower| {
            if lower == bye {
                players[higher].score
            } else {
                0
            }
        });

        let mut is_paired = vec![false; bye + 1];
        let group_end = |start: usize| {
            start
                + players[start..]
                    .iter()
                    .take_while(|own| own.score == players[start].score)
                    .count()
        };
        let mut start = 0;
        while start < players.len() {
            let end = group_end(start);
            let bracket = Bracket {
                players: &players,
                members: (0..end).filter(|&player| !is_paired[player]).collect(),
                residents: start..end,
                next_end: group_end(end),
                is_paired: &is_paired,
            };
            let mut best = pairings.clone();
            bracket.apply_criteria(&mut best);
            order::take_first(&bracket, &mut best);
            for player in bracket.members {
                is_paired[player] = best.mate(player) < end;
            }
            pairings.adopt(&best, |player| is_paired[player]);
            start = end;
        }
        Ok(self.publish(&players, &pairings))
    }

    /// In their order for pairing: by score, and then by pairing number.
    fn competitors(&self) -> Vec<Competitor> {
        let has_been_paired = |card: usize| {
            self.cards[card]
                .rounds
                .iter()
                .any(|entry| !matches!(entry, RoundEntry::Absent(_)))
        };
        let numbered = (0..self.cards.len())
            .filter(|&card| self.present.contains(&card) || has_been_paired(card))
            .zip(1..);
        let mut players: Vec<Competitor> = numbered
            .filter(|(card, _)| self.present.contains(card))
            .map(|(card, number)| Competitor::of(self.cards, card, number, self.is_last))
            .collect();
        players.sort_by_key(|player| Reverse(player.score));
        players
    }

    fn publish(&self, players: &[Competitor], pairings: &Matchings) -> SwissPairing {
        let (mut pairs, mut bye) = (Vec::new(), None);
        for (at, player) in players
            .iter()
            .enumerate()
            .filter(|&(at, _)| at < pairings.mate(at))
        {
            match players.get(pairings.mate(at)) {
                Some(opponent) => pairs.push((player, opponent)),
                None => bye = Some(player.card),
            }
        }
        pairs.sort_by_key(|(higher, lower)| Reverse((higher.score, lower.score)));
        let board = |(higher, lower): (&Competitor, &Competitor)| match colours::allocate(
            higher,
            lower,
            self.first_colour,
        ) {
            Side::White => [higher.card, lower.card],
            Side::Black => [lower.card, higher.card],
        };
        SwissPairing {
            boards: pairs.into_iter().map(board).collect(),
            bye,
        }
    }
}

/// Those that keep the absolute criteria, C1 to C3, and pair everybody, which is C4.
fn legal_pairings(players: &[Competitor]) -> Result<Matchings, NoPairing> {
    let keeping = |minds_bye: bool, minds_colours: bool| {
        Matchings::all(players.len().next_multiple_of(2), |higher, lower| {
            match (&players[higher], players.get(lower)) {
                (player, None) => player.may_have_bye || !minds_bye,
                (player, Some(other)) => {
                    !(player.has_played(other) || minds_colours && player.clashes_with(other))
                }
            }
        })
    };
    keeping(true, true).ok_or_else(|| match (keeping(false, false), keeping(true, false)) {
        (None, _) => NoPairing::Rematch,
        (_, None) => NoPairing::Bye,
        _ => NoPairing::Colours,
    })
}

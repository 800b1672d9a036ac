//! A tournament as FIDE's report file has it: its players in the order of their pairing numbers, each with a card.

use serde::{Deserialize, Serialize};

use super::points::HalfPoints;
use super::scorecard::{RoundEntry, Scorecard};
use super::table::{TableRow, rank};
use super::time::Date;
use crate::chess::Side;
use crate::club::swiss::{NoPairing, RoundToPair, SwissPairing};
use crate::club::tie_break::{Opposition, TieBreak};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentReport {
    pub name: String,
    /// How many rounds it is to have, if that is known.
    pub rounds: Option<usize>,
    pub first_colour: Option<Side>,
    /// All its pairings were known beforehand, so it is no Swiss.
    pub is_round_robin: bool,
    /// Those of its first rounds, as far as they are known.
    pub dates: Vec<Date>,
    pub players: Vec<ReportedPlayer>,
    /// One for each player. They may be of different lengths after the last round that has been paired.
    pub cards: Vec<Scorecard>,
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedPlayer {
    pub number: u16,
    /// “Surname, Forenames”.
    pub name: String,
    pub rating: Option<u16>,
}

impl TournamentReport {
    /// The rounds before the first that has no games.
    pub fn rounds_paired(&self) -> usize {
        let has_game = |round: &usize| {
            self.cards.iter().any(|card| {
                card.rounds
                    .get(*round)
                    .is_some_and(|entry| entry.pairing().is_some())
            })
        };
        (0..).take_while(has_game).count()
    }

    /// The cards up to that round.
    pub fn cards_so_far(&self) -> Vec<Scorecard> {
        let (mut cards, rounds) = (self.cards.clone(), self.rounds_paired());
        for card in &mut cards {
            card.rounds
                .resize(rounds, RoundEntry::Absent(HalfPoints::LOSS));
        }
        cards
    }

    /// Where the report does not say, the first round shows it.
    pub fn first_colour(&self) -> Side {
        let paired = self
            .cards
            .iter()
            .filter_map(|card| card.rounds.first())
            .filter(|entry| !matches!(entry, RoundEntry::Absent(_)));
        let shown = paired.enumerate().find_map(|(at, entry)| {
            entry
                .pairing()
                .map(|(_, side)| if at.is_multiple_of(2) { side } else { !side })
        });
        self.first_colour.or(shown).unwrap_or(Side::White)
    }

    pub fn pair_next_round(&self) -> Result<SwissPairing, NoPairing> {
        let round = self.rounds_paired();
        let is_present = |&player: &usize| {
            !matches!(
                self.cards[player].rounds.get(round),
                Some(RoundEntry::Absent(_))
            )
        };
        RoundToPair {
            cards: &self.cards_so_far(),
            present: &(0..self.cards.len()).filter(is_present).collect(),
            is_last: self.rounds == Some(round + 1),
            first_colour: self.first_colour(),
        }
        .pair()
    }

    pub fn table(&self, tie_breaks: &[TieBreak]) -> Vec<TableRow> {
        rank(
            &Opposition::new(&self.cards_so_far(), !self.is_round_robin),
            tie_breaks,
            |_| false,
        )
    }
}

//! What a tournament's matches add up to: its players' cards, its table, its score and its winners.

use std::collections::HashMap;

use super::id::MemberId;
use super::matches::{MatchOutcome, MatchState};
use super::points::HalfPoints;
use super::scorecard::{RoundEntry, Scorecard};
use super::table::{TableRow, rank};
use super::tournament::Tournament;
use crate::chess::Side;
use crate::club::tie_break::Opposition;

impl Tournament {
    /// One for each entrant, in their order, with an entry for every round that has been drawn.
    pub fn scorecards(&self, states: &[MatchState<'_>]) -> Vec<Scorecard> {
        let places: HashMap<MemberId, usize> = self.entrants.iter().copied().zip(0..).collect();
        let blank = Scorecard {
            rounds: vec![RoundEntry::Absent(HalfPoints::LOSS); self.rounds()],
        };
        let mut cards = vec![blank; self.entrants.len()];
        let mut note = |member: MemberId, round: usize, entry| {
            if let Some(own) = places
                .get(&member)
                .and_then(|&place| cards[place].rounds.get_mut(round))
            {
                *own = entry;
            }
        };
        for absence in self.setup.swiss.iter().flat_map(|swiss| &swiss.absences) {
            note(
                absence.member,
                absence.round,
                RoundEntry::Absent(absence.score),
            );
        }
        for state in states {
            let round = self[state.id].round;
            match (state.players(), state.outcome) {
                (Some([one, other]), _) => {
                    for (player, opponent) in [(one, other), (other, one)] {
                        if let Some(&opponent) = places.get(&opponent) {
                            note(player, round, self.entry(state, player, opponent));
                        }
                    }
                }
                (None, MatchOutcome::Won(alone)) => note(alone, round, RoundEntry::PairingBye),
                (None, _) => {}
            }
        }
        cards
    }

    fn entry(&self, state: &MatchState<'_>, player: MemberId, opponent: usize) -> RoundEntry {
        let reported = state
            .counted()
            .next()
            .and_then(|result| result.encounter.white);
        let white = reported.or(state.seats[self.white(state.id, 0)].player());
        let side = if white == Some(player) {
            Side::White
        } else {
            Side::Black
        };
        let score = match state.outcome {
            MatchOutcome::Undecided => return RoundEntry::Pending { opponent, side },
            MatchOutcome::Won(winner) if winner == player => HalfPoints::WIN,
            MatchOutcome::Drawn => HalfPoints::DRAW,
            MatchOutcome::Won(_) | MatchOutcome::Void => HalfPoints::LOSS,
        };
        match self[state.id]
            .pairing
            .as_ref()
            .and_then(|pairing| pairing.verdict)
        {
            Some(_) => RoundEntry::Forfeit {
                opponent,
                side,
                score,
            },
            None => RoundEntry::Played {
                opponent,
                side,
                score,
            },
        }
    }

    /// The table from the top. It is empty before the draw, and in a format that has none.
    pub fn table(&self, cards: &[Scorecard]) -> Vec<TableRow> {
        if !self.format.has_table() || !self.is_drawn() {
            return Vec::new();
        }
        let field = Opposition::new(cards, self.setup.swiss.is_some());
        rank(&field, self.tie_breaks(), |player| {
            self.withdrawn.contains(&self.entrants[player])
        })
    }

    /// E7: ours, and then the other club's.
    pub fn team_score(&self, cards: &[Scorecard]) -> Option<[HalfPoints; 2]> {
        let guests = &self.setup.teams.as_ref()?.guests;
        let of_team = |are_guests| {
            let team = self
                .entrants
                .iter()
                .zip(cards)
                .filter(|(player, _)| guests.contains(player) == are_guests);
            team.map(|(_, card)| card.points()).sum()
        };
        Some([of_team(false), of_team(true)])
    }

    /// The winners, once every match is over. One that was called off before its draw has none.
    pub fn decide_winners(&self, states: &[MatchState<'_>]) -> Option<Vec<MemberId>> {
        if !self.is_drawn() {
            return self.winners.as_ref().map(|_| Vec::new());
        }
        let has_rounds_left = self
            .setup
            .swiss
            .as_ref()
            .is_some_and(|swiss| self.rounds() < swiss.count);
        if has_rounds_left || !states.iter().all(MatchState::is_over) {
            return None;
        }
        // Nobody wins without a point.
        let table = self.table(&self.scorecards(states));
        let leaders = table
            .iter()
            .filter(|row| row.place == 1 && row.points > HalfPoints::LOSS);
        let mut winners = self.format.winners(
            states,
            leaders.map(|row| self.entrants[row.player]).collect(),
        );
        // Somebody who withdrew before the end cannot win by being the only one left.
        let announced = self.winners.as_deref().unwrap_or_default();
        winners.retain(|winner| !self.withdrawn.contains(winner) || announced.contains(winner));
        Some(winners)
    }
}

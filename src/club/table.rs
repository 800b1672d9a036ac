//! H2: the table of a tournament that is decided on points.

use crate::club::{HalfPoints, MatchOutcome, MatchState, MemberId, Scorecard, TieBreak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// Places are counted from 1. Players whom no tie-break parts share one.
    pub place: usize,
    pub card: Scorecard,
}

/// The rows from the top.
pub fn cross_table(
    entrants: &[MemberId],
    withdrawn: &[MemberId],
    matches: &[MatchState<'_>],
    tie_breaks: &[TieBreak],
) -> Vec<TableRow> {
    let mut cards = Vec::new();
    for &member in entrants {
        let scores: Vec<_> = matches
            .iter()
            .filter_map(|state| score(state, member))
            .collect();
        cards.push(Scorecard {
            member,
            has_withdrawn: withdrawn.contains(&member),
            points: scores.iter().map(|&(_, score)| score).sum(),
            scores,
            tie_breaks: Vec::new(),
        });
    }
    for tie_break in tie_breaks {
        let values: Vec<_> = cards
            .iter()
            .map(|card| tie_break.of(card, &cards))
            .collect();
        for (card, value) in cards.iter_mut().zip(values) {
            card.tie_breaks.push(value);
        }
    }
    let mut rows = Vec::new();
    for card in &cards {
        let above = cards.iter().filter(|other| other.merit() > card.merit());
        rows.push(TableRow {
            place: 1 + above.count(),
            card: card.clone(),
        });
    }
    rows.sort_by_key(|row| row.place);
    rows
}

/// A member's opponent and score in a match, if it is theirs and it is over.
fn score(state: &MatchState<'_>, member: MemberId) -> Option<(MemberId, HalfPoints)> {
    let opponent = match state.players()? {
        [one, other] if one == member => other,
        [one, other] if other == member => one,
        _ => return None,
    };
    let score = match state.outcome {
        MatchOutcome::Undecided => return None,
        MatchOutcome::Won(winner) if winner == member => HalfPoints::WIN,
        MatchOutcome::Drawn => HalfPoints::DRAW,
        MatchOutcome::Won(_) | MatchOutcome::Void => HalfPoints::LOSS,
    };
    Some((opponent, score))
}

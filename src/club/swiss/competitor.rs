//! What the pairing needs to know of a player (articles 1.2 to 1.8).

use crate::chess::Side;
use crate::club::points::HalfPoints;
use crate::club::scorecard::{RoundEntry, Scorecard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

pub struct Competitor {
    /// The place of their card.
    pub card: usize,
    /// Their pairing number among those who have been paired in some round, this one included, counted from 1.
    pub number: usize,
    /// In half points.
    pub score: usize,
    /// In the games that they have played, the latest last.
    pub colours: Vec<Side>,
    /// Those with White, less those with Black.
    pub colour_difference: i32,
    pub preference: Option<(Side, Strength)>,
    /// In the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
    pub opponents: Vec<usize>,
    pub unplayed_rounds: usize,
    /// C2.
    pub may_have_bye: bool,
    pub is_topscorer: bool,
}

/// A game that has no result yet counts as a draw.
fn as_settled(entry: RoundEntry) -> RoundEntry {
    match entry {
        RoundEntry::Pending { opponent, side } => RoundEntry::Played {
            opponent,
            side,
            score: HalfPoints::DRAW,
        },
        settled => settled,
    }
}

fn score_before(card: &Scorecard, round: usize) -> usize {
    card.rounds
        .iter()
        .take(round)
        .map(|&entry| as_settled(entry).score().0 as usize)
        .sum()
}

fn float(cards: &[Scorecard], card: usize, round: usize) -> Option<Float> {
    match as_settled(cards[card].rounds[round]) {
        RoundEntry::Played { opponent, .. } => {
            match score_before(&cards[card], round).cmp(&score_before(&cards[opponent], round)) {
                std::cmp::Ordering::Greater => Some(Float::Down),
                std::cmp::Ordering::Less => Some(Float::Up),
                std::cmp::Ordering::Equal => None,
            }
        }
        unplayed => (unplayed.score() > HalfPoints::LOSS).then_some(Float::Down),
    }
}

fn preference(colours: &[Side], difference: i32) -> Option<(Side, Strength)> {
    let lacking = if difference > 0 {
        Side::Black
    } else {
        Side::White
    };
    Some(match *colours {
        [] => return None,
        _ if difference.abs() > 1 => (lacking, Strength::Absolute),
        [.., before, last] if before == last => (!last, Strength::Absolute),
        _ if difference != 0 => (lacking, Strength::Strong),
        [.., last] => (!last, Strength::Mild),
    })
}

impl Competitor {
    pub fn of(cards: &[Scorecard], card: usize, number: usize, is_last_round: bool) -> Self {
        let entries = cards[card].rounds.iter().map(|&entry| as_settled(entry));
        let games = entries.clone().filter(|entry| entry.is_played());
        let (opponents, colours): (Vec<usize>, Vec<Side>) =
            games.filter_map(RoundEntry::pairing).unzip();
        let colour_difference = colours
            .iter()
            .map(|&side| if side == Side::White { 1 } else { -1 })
            .sum();
        let rounds = entries.len();
        let score = score_before(&cards[card], rounds);
        Self {
            card,
            number,
            score,
            preference: preference(&colours, colour_difference),
            floats: [1, 2].map(|back| float(cards, card, rounds.checked_sub(back)?)),
            unplayed_rounds: rounds - colours.len(),
            may_have_bye: entries
                .clone()
                .all(|entry| entry.is_played() || entry.score() < HalfPoints::WIN),
            is_topscorer: is_last_round && score > rounds,
            colours,
            colour_difference,
            opponents,
        }
    }

    /// C1.
    pub fn has_played(&self, other: &Self) -> bool {
        self.opponents.contains(&other.card)
    }

    /// C3: two who must have the same colour cannot meet, unless one is a topscorer.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.preference == other.preference
            && matches!(self.preference, Some((_, Strength::Absolute)))
            && !(self.is_topscorer || other.is_topscorer)
    }
}

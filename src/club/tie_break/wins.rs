//! The number of rounds that scored as a win, played or not.

use super::opposition::Opposition;
use crate::club::points::{HalfPoints, QuarterPoints};

pub(super) fn of(player: usize, field: &Opposition<'_>) -> QuarterPoints {
    let scores = field.cards[player].rounds.iter().map(|entry| entry.score());
    scores
        .filter(|&score| score == HalfPoints::WIN)
        .map(QuarterPoints::from)
        .sum()
}

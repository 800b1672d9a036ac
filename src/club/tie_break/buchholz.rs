//! Buchholz: the sum of the opponents' scores.

use super::opposition::Opposition;
use crate::club::points::QuarterPoints;

pub(super) fn of(player: usize, field: &Opposition<'_>) -> QuarterPoints {
    field
        .of(player)
        .map(|(_, worth)| QuarterPoints::from(worth))
        .sum()
}

/// Leaves out the lowest. A round that the player chose not to play goes before any other (article 16.5).
pub(super) fn cut_one(player: usize, field: &Opposition<'_>) -> QuarterPoints {
    let mut rounds: Vec<_> = field.of(player).collect();
    rounds.sort_by_key(|&(entry, worth)| {
        (!(field.is_swiss && entry.is_voluntarily_unplayed()), worth)
    });
    rounds
        .into_iter()
        .skip(1)
        .map(|(_, worth)| QuarterPoints::from(worth))
        .sum()
}

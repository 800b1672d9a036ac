//! Sonneborn-Berger: the points of each opponent who was beaten, and half the points of each who was held to a draw.

use super::opposition::Opposition;
use crate::club::points::QuarterPoints;

pub(super) fn of(player: usize, field: &Opposition<'_>) -> QuarterPoints {
    field
        .of(player)
        .map(|(entry, worth)| entry.score() * worth)
        .sum()
}

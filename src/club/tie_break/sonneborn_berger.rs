//! Sonneborn-Berger: the points of each opponent who was beaten, and half the points of each who was held to a draw.

use crate::club::{QuarterPoints, Scorecard};

pub(super) fn of(own: &Scorecard, all: &[Scorecard]) -> QuarterPoints {
    all.iter()
        .filter_map(|other| Some(own.against(other.member)? * other.points))
        .sum()
}

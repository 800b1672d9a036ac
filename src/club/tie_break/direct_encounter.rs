//! Direct encounter: the points scored against those who are still level with the player.

use crate::club::{HalfPoints, QuarterPoints, Scorecard};

pub(super) fn of(own: &Scorecard, all: &[Scorecard]) -> QuarterPoints {
    let level = all.iter().filter(|other| other.merit() == own.merit());
    let points: HalfPoints = level.filter_map(|other| own.against(other.member)).sum();
    points.into()
}

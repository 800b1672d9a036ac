//! Scores, counted in whole halves and quarters so that they add up exactly.

use std::iter::Sum;
use std::ops::Mul;

use serde::{Deserialize, Serialize};

/// What games have scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HalfPoints(pub u32);

/// What a tie-break gives, which may be one score multiplied by another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QuarterPoints(pub u32);

impl HalfPoints {
    pub const LOSS: Self = Self(0);
    pub const DRAW: Self = Self(1);
    pub const WIN: Self = Self(2);

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl QuarterPoints {
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 4.0
    }
}

impl From<HalfPoints> for QuarterPoints {
    fn from(points: HalfPoints) -> Self {
        Self(points.0 * 2)
    }
}

impl Mul for HalfPoints {
    type Output = QuarterPoints;

    fn mul(self, other: Self) -> QuarterPoints {
        QuarterPoints(self.0 * other.0)
    }
}

impl Sum for HalfPoints {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

impl Sum for QuarterPoints {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

//! One player's scores, which are all that a tie-break looks at.

use crate::club::{HalfPoints, MemberId, QuarterPoints};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub member: MemberId,
    pub has_withdrawn: bool,
    pub points: HalfPoints,
    /// What was scored against each opponent whose game is over.
    pub scores: Vec<(MemberId, HalfPoints)>,
    /// The values of the tie-breaks, in the order in which they apply.
    pub tie_breaks: Vec<QuarterPoints>,
}

impl Scorecard {
    /// The greater stands higher. Those who have withdrawn stand below all others.
    pub fn merit(&self) -> (bool, HalfPoints, &[QuarterPoints]) {
        (!self.has_withdrawn, self.points, &self.tie_breaks)
    }

    pub fn against(&self, opponent: MemberId) -> Option<HalfPoints> {
        let &(_, score) = self.scores.iter().find(|&&(other, _)| other == opponent)?;
        Some(score)
    }
}

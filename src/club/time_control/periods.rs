//! C1 and C3: so many days for each ten moves, and time that is not used is carried forward.

use super::quota::Quota;
use crate::club::{ClockRules, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Periods {
    pub days: u16,
}

impl Periods {
    pub(super) fn time_after(self, costs: &[Span], rules: ClockRules) -> Span {
        let quota = Quota {
            moves: rules.moves_per_period,
            days: self.days,
            double_after: None,
        };
        quota.time_after(costs)
    }
}

//! C1 and C3: so many days for each ten moves, and time that is not used is carried forward.

use crate::club::{ClockRules, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Periods {
    pub days: u16,
}

impl Periods {
    pub(super) fn allowance(self) -> Span {
        Span::days(self.days.into())
    }

    pub(super) fn time_after(self, costs: &[Span], rules: ClockRules) -> Span {
        let moves_made = costs.len().try_into().unwrap_or(i64::MAX);
        self.allowance() * period(moves_made, rules) - costs.iter().copied().sum()
    }

    pub(super) fn pgn_tag(self, rules: ClockRules) -> String {
        format!("{}/{}", rules.moves_per_period, self.allowance().0)
    }
}

/// The period in which a player's next move falls, counted from 1.
fn period(moves_made: i64, rules: ClockRules) -> i64 {
    1 + moves_made / i64::from(rules.moves_per_period)
}

pub(super) fn last_move_of_period(moves_made: i64, rules: ClockRules) -> i64 {
    period(moves_made, rules) * i64::from(rules.moves_per_period)
}

//! T4: a clock with a cap, days that the first moves earn, and a bank that fills the clock after each move.

use crate::club::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Triple {
    pub clock: u16,
    pub added: u16,
    pub bank: u16,
}

impl Triple {
    /// Later moves earn nothing.
    pub const EARNING_MOVES: u16 = 50;

    /// The clock and the bank together. No time is ever lost between them, so the clock holds as much of this as it can.
    fn in_hand(self, costs: &[Span]) -> Span {
        let earning = costs.iter().take(Self::EARNING_MOVES.into());
        let earned: Span = earning.map(|_| Span::days(self.added.into())).sum();
        Span::days(i64::from(self.clock) + i64::from(self.bank)) + earned
            - costs.iter().copied().sum()
    }

    pub(super) fn time_after(self, costs: &[Span]) -> Span {
        self.in_hand(costs).min(Span::days(self.clock.into()))
    }

    pub(super) fn bank_after(self, costs: &[Span]) -> Span {
        self.in_hand(costs) - self.time_after(costs)
    }

    /// All that a player could still use, with what they have yet to earn.
    pub(super) fn most_after(self, costs: &[Span]) -> Span {
        let earnings = i64::from(self.added) * i64::from(Self::EARNING_MOVES);
        Span::days(i64::from(self.clock) + i64::from(self.bank) + earnings)
            - costs.iter().copied().sum()
    }
}

//! T3: some days for each move. What a move takes beyond them comes out of a bank, which is never refilled.

use crate::club::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PerMove {
    pub days: u16,
    pub bank: u16,
}

impl PerMove {
    pub(super) fn time_after(self, costs: &[Span]) -> Span {
        let each = Span::days(self.days.into());
        let drawn = costs.iter().map(|&cost| (cost - each).max(Span::ZERO));
        each + Span::days(self.bank.into()) - drawn.sum()
    }
}

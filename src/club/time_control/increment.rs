//! T2: some days to begin with and more after each move, perhaps up to a cap.

use crate::club::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Increment {
    pub days: u16,
    pub added: u16,
    pub most: Option<u16>,
}

impl Increment {
    pub(super) fn time_after(self, costs: &[Span]) -> Span {
        let mut left = Span::days(self.days.into());
        for &cost in costs {
            left = left - cost + Span::days(self.added.into());
            left = self
                .most
                .map_or(left, |most| left.min(Span::days(most.into())));
        }
        left
    }
}

//! T1: so many days for so many moves, with no penalty. The days past some number on one move may count twice.

use crate::club::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quota {
    pub moves: u16,
    pub days: u16,
    pub double_after: Option<u16>,
}

impl Quota {
    pub(super) fn time_after(self, costs: &[Span]) -> Span {
        let periods = 1 + costs.len() / usize::from(self.moves.max(1));
        let allowance: Span = std::iter::repeat_n(Span::days(self.days.into()), periods).sum();
        allowance - costs.iter().copied().sum()
    }

    /// The part of a span that lies past the days which count once.
    fn excess(self, span: Span) -> Span {
        self.double_after.map_or(Span::ZERO, |days| {
            (span - Span::days(days.into())).max(Span::ZERO)
        })
    }

    pub(super) fn cost_of(self, thinking: Span) -> Span {
        thinking + self.excess(thinking)
    }

    pub(super) fn longest_move(self, time_left: Span) -> Span {
        let Span(excess) = self.excess(time_left);
        time_left - Span((excess + 1) / 2)
    }
}

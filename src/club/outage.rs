//! C10: time in which the club could not be reached, or could not write.

use serde::{Deserialize, Serialize};

use crate::club::{Pause, Span, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outage {
    pub from: Time,
    pub until: Time,
}

impl Outage {
    /// A gap up to this long is no outage.
    pub const TOLERATED: Span = Span(5 * 60);
    const LONGEST_GRACE: Span = Span::hours(4);
    const DEADLINE_GRACE: Span = Span::hours(24);

    pub fn new(from: Time, until: Time) -> Option<Self> {
        (Span::between(from, until) > Self::TOLERATED).then_some(Self { from, until })
    }

    /// Clocks stop for the outage and then for as long again, while senders retry.
    pub fn pause(self) -> Pause {
        Pause {
            from: self.from,
            until: self.until + Span::between(self.from, self.until).min(Self::LONGEST_GRACE),
        }
    }
}

/// Every outage so far. After a system clock was set back, they can overlap and be out of order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outages(pub Vec<Outage>);

impl Outages {
    /// Where a deadline that is not a chess clock's has moved to.
    pub fn postpone(&self, deadline: Time) -> Time {
        let moved = |deadline: &Time| {
            let mut reaches = self
                .0
                .iter()
                .map(|outage| outage.from..outage.until + Outage::DEADLINE_GRACE);
            reaches
                .find(|reach| reach.contains(deadline))
                .map(|reach| reach.end)
        };
        std::iter::successors(Some(deadline), moved)
            .last()
            .unwrap_or(deadline)
    }
}

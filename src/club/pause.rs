//! Stretches of time in which a clock stands still, and the arithmetic of thinking time around them.

use serde::{Deserialize, Serialize};

use crate::club::{Span, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pause {
    pub from: Time,
    pub until: Time,
}

impl Pause {
    /// The end of a pause whose end is not known yet.
    pub const OPEN: Time = Time::MAX_UTC;

    pub fn contains(self, time: Time) -> bool {
        (self.from..self.until).contains(&time)
    }
}

/// Pauses in order, with overlaps merged so that no second is counted twice.
#[derive(Clone, Debug, Default)]
pub struct Pauses(Vec<Pause>);

impl FromIterator<Pause> for Pauses {
    fn from_iter<I: IntoIterator<Item = Pause>>(pauses: I) -> Self {
        let mut pauses: Vec<Pause> = pauses
            .into_iter()
            .filter(|pause| pause.from < pause.until)
            .collect();
        pauses.sort();
        pauses.dedup_by(|later, earlier| {
            let touches = later.from <= earlier.until;
            if touches {
                earlier.until = earlier.until.max(later.until);
            }
            touches
        });
        Self(pauses)
    }
}

impl Pauses {
    pub fn with(&self, more: impl IntoIterator<Item = Pause>) -> Self {
        self.0.iter().copied().chain(more).collect()
    }

    /// The first instant after `time` at which a pause ends.
    pub fn end_after(&self, time: Time) -> Option<Time> {
        self.0
            .iter()
            .map(|pause| pause.until)
            .find(|&until| until > time)
            .filter(|&until| until != Pause::OPEN)
    }

    /// The thinking time between two instants.
    pub fn thinking(&self, from: Time, until: Time) -> Span {
        let overlap = |pause: &Pause| {
            Span::between(pause.from.max(from), pause.until.min(until)).max(Span::ZERO)
        };
        Span::between(from, until).max(Span::ZERO) - self.0.iter().map(overlap).sum()
    }

    /// The first instant at which `thinking` has been used since `from`; never, behind an open pause.
    pub fn reaches(&self, from: Time, thinking: Span) -> Option<Time> {
        let (mut at, mut left) = (from, thinking.max(Span::ZERO));
        for pause in self.0.iter().filter(|pause| pause.until > from) {
            let running = Span::between(at, pause.from).max(Span::ZERO);
            if left <= running {
                break;
            }
            if pause.until == Pause::OPEN {
                return None;
            }
            (at, left) = (pause.until, left - running);
        }
        Some(at + left)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn at(second: i64) -> Time {
        Time::UNIX_EPOCH + Span(second)
    }

    proptest! {
        #[test]
        fn agrees_with_counting_second_by_second(
            stretches in prop::collection::vec((0..60i64, 0..15i64), 0..5), from in 0..60i64, wanted in 1..40i64,
        ) {
            let pauses: Pauses = stretches.iter().map(|&(from, length)| Pause { from: at(from), until: at(from + length) }).collect();
            let runs = |second: &i64| !stretches.iter().any(|&(from, length)| (from..from + length).contains(second));
            let reached = 1 + (from..).filter(runs).nth(usize::try_from(wanted - 1).unwrap()).unwrap();
            prop_assert_eq!(pauses.reaches(at(from), Span(wanted)), Some(at(reached)));
            prop_assert_eq!(pauses.thinking(at(from), at(reached)), Span(wanted));
        }
    }
}

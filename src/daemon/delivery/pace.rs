//! Keeps sending within the provider's limits.

use std::num::NonZeroU32;

use crate::club::{Span, Time};
use crate::config::Outbound;

/// One second more than the period, since times are whole seconds.
const MINUTE: Span = Span(61);

pub struct Pace {
    per_minute: Option<NonZeroU32>,
    per_day: Option<NonZeroU32>,
    /// How many mails went at each time in the last day.
    pub sent: Vec<(Time, u32)>,
}

impl Pace {
    /// Returns `None` where no limit is set.
    pub fn new(outbound: &Outbound, sent: Vec<(Time, u32)>) -> Option<Self> {
        outbound.per_minute.or(outbound.per_day).map(|_| Self {
            per_minute: outbound.per_minute,
            per_day: outbound.per_day,
            sent,
        })
    }

    /// How many may go now. A tenth of each limit is kept for urgent mail.
    pub fn allowance(&self, is_urgent: bool, now: Time) -> usize {
        let left = |limit: Option<u32>, period: Span| {
            let used: u32 = self
                .sent
                .iter()
                .filter(|&&(at, _)| now - period < at && at <= now + period)
                .map(|(_, count)| count)
                .sum();
            limit.map_or(u32::MAX, |limit| limit.saturating_sub(used))
        };
        let share = |limit: NonZeroU32| limit.get() - if is_urgent { 0 } else { limit.get() / 10 };
        left(self.per_minute.map(share), MINUTE).min(left(self.per_day.map(share), Span::DAY))
            as usize
    }

    pub fn note(&mut self, now: Time) {
        let remembered = if self.per_day.is_some() {
            Span::DAY
        } else {
            MINUTE
        };
        self.sent.retain(|&(at, _)| now - remembered < at);
        match self.sent.last_mut() {
            Some((at, count)) if *at == now => *count += 1,
            _ => self.sent.push((now, 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_limits_hold_and_urgent_mail_has_a_reserve() {
        let mut pace = Pace {
            per_minute: NonZeroU32::new(30),
            per_day: NonZeroU32::new(50),
            sent: Vec::new(),
        };
        let start = Time::UNIX_EPOCH;
        assert_eq!(pace.allowance(false, start), 27);
        for _ in 0..30 {
            pace.note(start);
        }
        assert_eq!(pace.allowance(true, start + Span(60)), 0);
        assert_eq!(
            (
                pace.allowance(true, start + Span(61)),
                pace.allowance(false, start + Span(61))
            ),
            (20, 15)
        );
        assert_eq!(pace.allowance(false, start + Span::DAY), 27);
    }
}

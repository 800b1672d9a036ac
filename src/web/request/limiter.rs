//! Counts attempts by the hour, in memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};

use crate::club::{Address, Span, Time};

/// Beyond this many counts in an hour, every newcomer is turned away until the hour is over.
const MOST_COUNTS: usize = 20_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Counted {
    LinksTo(String),
    LinksBy(IpAddr),
    WrongPasswords(IpAddr),
    JoiningsBy(IpAddr),
}

#[derive(Default)]
pub struct Limiter(Mutex<Hour>);

#[derive(Default)]
struct Hour {
    began: Time,
    counts: HashMap<Counted, u32>,
}

impl Counted {
    pub fn links_to(address: &Address) -> Self {
        Self::LinksTo(address.to_string())
    }
}

impl Limiter {
    /// Adds `attempts`, and says whether the count was still under `most` before.
    pub fn admit(&self, what: Counted, attempts: u32, most: u32, now: Time) -> bool {
        let mut hour = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !(hour.began..hour.began + Span::HOUR).contains(&now) {
            *hour = Hour {
                began: now,
                counts: HashMap::new(),
            };
        }
        let count = hour.counts.get(&what).copied();
        let has_room = count.is_some() || hour.counts.len() < MOST_COUNTS;
        if has_room && attempts > 0 {
            hour.counts
                .insert(what, count.unwrap_or(0).saturating_add(attempts));
        }
        (has_room || attempts == 0) && count.unwrap_or(0) < most
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_its_own_and_starts_afresh_each_hour() {
        let (limiter, now) = (Limiter::default(), Time::UNIX_EPOCH + Span::DAY);
        let ask = |name: &str, at| limiter.admit(Counted::LinksTo(name.to_owned()), 1, 2, at);
        assert_eq!(
            [ask("a", now), ask("a", now), ask("a", now), ask("b", now)],
            [true, true, false, true]
        );
        assert_eq!(
            [
                ask("a", now + Span::HOUR - Span::SECOND),
                ask("a", now + Span::HOUR)
            ],
            [false, true]
        );
    }
}

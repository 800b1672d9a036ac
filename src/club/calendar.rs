//! When a deadline that is given as a date has passed.

use crate::club::{Date, Outages, Span, Time, Zone};

/// What turns a deadline's date into an instant.
#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    pub zone: Zone,
    pub outages: &'a Outages,
}

impl Calendar<'_> {
    /// The first instant that is too late, after any outage (C10).
    pub fn end_of(self, date: Date) -> Time {
        self.outages.postpone(self.zone.end_of(date))
    }

    pub fn is_in_time(self, played_on: Date, deadline: Option<Date>) -> bool {
        deadline.is_none_or(|deadline| {
            played_on <= deadline
                || played_on <= self.zone.date(self.end_of(deadline) - Span::SECOND)
        })
    }
}

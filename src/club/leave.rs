//! V1 to V6: a member's leave.

use std::collections::BTreeMap;

use chrono::{Datelike, TimeDelta};
use serde::{Deserialize, Serialize};

use crate::club::{Date, Dates, LeaveRules, Pause, Span, Time, Zone};

/// Beyond this, a date is taken for a slip in its year.
const FURTHEST: TimeDelta = TimeDelta::days(2 * 366);

/// Bookings in order of date. Those that adjoin make one period.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leave(pub Vec<Booking>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Booking {
    pub dates: Dates,
    /// The instants, kept beside the dates because leave can begin and end within a date.
    pub pause: Pause,
    /// It was ended early, so that nothing extends it.
    pub cut_short: bool,
    /// V8: it was booked by itself, just before a loss on time.
    pub is_automatic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeaveRefusal {
    Backwards(Dates),
    InThePast {
        first: Date,
    },
    TooShort {
        asked: Dates,
        shortest: u16,
    },
    Overlaps {
        asked: Dates,
        booked: Dates,
    },
    OverAllowance {
        asked: Dates,
        year: i32,
        wanted: i64,
        left: i64,
    },
    TooFarAhead(Date),
    NothingToCancel,
    AlreadyBegun(Dates),
    WhichToCancel(Vec<Dates>),
    NotOnLeave,
    TooSoonBack {
        shortest: u16,
        from: Date,
    },
}

/// What no booking could have led to, so that the record must be damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveFlaw {
    OutOfOrder,
    LongerThanItsDates,
    TooShort,
    OverAllowance,
}

fn adjoin(earlier: &Booking, later: &Booking) -> bool {
    !earlier.cut_short && earlier.dates.last.succ_opt() == Some(later.dates.first)
}

fn whole(run: &[Booking]) -> Option<Dates> {
    Some(Dates {
        first: run.first()?.dates.first,
        last: run.last()?.dates.last,
    })
}

impl Leave {
    pub fn periods(&self) -> impl Iterator<Item = Dates> {
        self.0.chunk_by(adjoin).filter_map(whole)
    }

    pub fn pauses(&self) -> impl Iterator<Item = Pause> {
        self.0.iter().map(|booking| booking.pause)
    }

    /// The periods that are not over.
    pub fn coming(&self, now: Time) -> impl Iterator<Item = Dates> {
        self.0
            .chunk_by(adjoin)
            .filter(move |run| run.iter().any(|booking| booking.pause.until > now))
            .filter_map(whole)
    }

    /// The period that is running.
    pub fn current(&self, now: Time) -> Option<Dates> {
        self.0
            .chunk_by(adjoin)
            .find(|run| run.iter().any(|booking| booking.pause.contains(now)))
            .and_then(whole)
    }

    fn taken(&self, year: i32) -> i64 {
        self.0
            .iter()
            .map(|booking| booking.dates.count_in(year))
            .sum()
    }

    /// V1: the dates left in a year.
    pub fn left(&self, year: i32, rules: LeaveRules) -> i64 {
        (i64::from(rules.dates_a_year) - self.taken(year)).max(0)
    }

    /// The dates left in this year, and in each later one that has leave booked.
    pub fn left_by_year(&self, today: Date, rules: LeaveRules) -> BTreeMap<i32, i64> {
        let booked = self
            .periods()
            .flat_map(Dates::years)
            .filter(|&year| year > today.year());
        booked
            .chain([today.year()])
            .map(|year| (year, self.left(year, rules)))
            .collect()
    }

    /// How it breaks V1 and V2, if it does. Earlier years are not held to numbers that may have changed since.
    pub fn flaws(&self, today: Date, rules: LeaveRules) -> impl Iterator<Item = LeaveFlaw> {
        let is_in_order = self
            .0
            .iter()
            .all(|booking| booking.dates.first <= booking.dates.last)
            && self
                .0
                .is_sorted_by(|earlier, later| earlier.dates.last < later.dates.first);
        // A date is longer than a day when the clocks go back.
        let fits = |booking: &Booking| {
            Span::between(booking.pause.from, booking.pause.until)
                < Span::days(booking.dates.count() + 1)
        };
        let is_long_enough = |run: &[Booking]| {
            run.iter().any(|booking| booking.cut_short)
                || whole(run).is_none_or(|period| {
                    period.last < today || period.count() >= rules.shortest.into()
                })
        };
        let mut years = self
            .periods()
            .flat_map(Dates::years)
            .filter(|&year| year >= today.year());
        let checks = [
            (is_in_order, LeaveFlaw::OutOfOrder),
            (self.0.iter().all(fits), LeaveFlaw::LongerThanItsDates),
            (
                self.0.chunk_by(adjoin).all(is_long_enough),
                LeaveFlaw::TooShort,
            ),
            (
                years.all(|year| self.taken(year) <= rules.dates_a_year.into()),
                LeaveFlaw::OverAllowance,
            ),
        ];
        checks
            .into_iter()
            .filter(|(holds, _)| !holds)
            .map(|(_, flaw)| flaw)
    }

    /// V1, V2. Returns the period that the dates have become part of.
    pub fn book(
        &mut self,
        asked: Dates,
        now: Time,
        zone: Zone,
        rules: LeaveRules,
    ) -> Result<Dates, LeaveRefusal> {
        if asked.last < asked.first {
            return Err(LeaveRefusal::Backwards(asked));
        }
        if asked.first < zone.date(now) {
            return Err(LeaveRefusal::InThePast { first: asked.first });
        }
        if let Some(booked) = self.periods().find(|booked| booked.overlaps(asked)) {
            return Err(LeaveRefusal::Overlaps { asked, booked });
        }
        if asked.last - zone.date(now) > FURTHEST {
            return Err(LeaveRefusal::TooFarAhead(asked.last));
        }
        let pause = Pause {
            from: zone.start_of(asked.first).max(now),
            until: zone.end_of(asked.last),
        };
        let mut with = self.clone();
        with.0.push(Booking {
            dates: asked,
            pause,
            cut_short: false,
            is_automatic: false,
        });
        with.0.sort_by_key(|booking| booking.dates.first);
        let period = with
            .periods()
            .find(|period| period.overlaps(asked))
            .unwrap_or(asked);
        if period.count() < rules.shortest.into() {
            return Err(LeaveRefusal::TooShort {
                asked,
                shortest: rules.shortest,
            });
        }
        for year in asked.years() {
            let (wanted, left) = (asked.count_in(year), self.left(year, rules));
            if wanted > left {
                return Err(LeaveRefusal::OverAllowance {
                    asked,
                    year,
                    wanted,
                    left,
                });
            }
        }
        *self = with;
        Ok(period)
    }

    /// V8: books the shortest leave from `at`. Returns the period that it has become part of.
    pub fn book_automatically(&mut self, at: Time, zone: Zone, rules: LeaveRules) -> Option<Dates> {
        let today = zone.date(at);
        // Leave that is booked already makes up the rest of the dates.
        let before_next = self
            .coming(at)
            .next()
            .and_then(|dates| dates.first.pred_opt());
        let last = today + TimeDelta::days(i64::from(rules.shortest) - 1);
        let last = before_next.map_or(last, |date| date.min(last));
        let (mut with, mut first) = (self.clone(), today);
        // A date is charged only once, so leave that was ended today is taken up again.
        if let Some(ended) = with
            .0
            .iter_mut()
            .find(|own| own.cut_short && own.dates.last == today)
        {
            (ended.cut_short, ended.pause.until) = (false, zone.end_of(today));
            first = today.succ_opt()?;
        }
        if first <= last {
            with.book(Dates { first, last }, at, zone, rules).ok()?;
        }
        let period = with.current(at)?;
        for booking in &mut with.0 {
            booking.is_automatic |= booking.dates.overlaps(Dates { first: today, last });
        }
        *self = with;
        Some(period)
    }

    /// V8: whether an instant is in leave that was booked by itself, and has not been ended.
    pub fn is_automatic(&self, at: Time) -> bool {
        self.0
            .iter()
            .any(|own| own.is_automatic && !own.cut_short && own.pause.contains(at))
    }

    /// V6: the period that a cancellation means, among those that `named` picks out.
    pub fn to_cancel(
        &self,
        named: impl Fn(Dates) -> bool,
        now: Time,
        zone: Zone,
    ) -> Result<Dates, LeaveRefusal> {
        let current = self.current(now).filter(|&period| named(period));
        let waiting: Vec<Dates> = self
            .coming(now)
            .filter(|&period| named(period) && Some(period) != current)
            .collect();
        match (waiting.as_slice(), current) {
            ([], None) => Err(LeaveRefusal::NothingToCancel),
            ([], Some(current)) if current.first == zone.date(now) => Ok(current),
            ([], Some(current)) => Err(LeaveRefusal::AlreadyBegun(current)),
            ([only], _) => Ok(*only),
            _ => Err(LeaveRefusal::WhichToCancel(waiting)),
        }
    }

    pub fn cancel(&mut self, period: Dates) {
        self.0.retain(|booking| !booking.dates.overlaps(period));
    }

    /// V4: whether `back` may end the running leave.
    pub fn check_back(&self, now: Time, zone: Zone, rules: LeaveRules) -> Result<(), LeaveRefusal> {
        let current = self.current(now).ok_or(LeaveRefusal::NotOnLeave)?;
        let from = current.first + TimeDelta::days(rules.shortest.into());
        if zone.date(now) < from {
            Err(LeaveRefusal::TooSoonBack {
                shortest: rules.shortest,
                from,
            })
        } else {
            Ok(())
        }
    }

    /// V4: ends the running leave, with yesterday or, to keep today, at this moment. Returns the dates kept.
    pub fn end(&mut self, now: Time, zone: Zone, keep_today: bool) -> Option<Dates> {
        let period = self.current(now)?;
        let today = zone.date(now);
        let (last, until) = if keep_today {
            (today, now)
        } else {
            (today.pred_opt()?, zone.start_of(today))
        };
        self.0
            .retain(|booking| !booking.dates.overlaps(period) || booking.dates.first <= last);
        let booking = self
            .0
            .iter_mut()
            .rfind(|booking| booking.dates.overlaps(period))?;
        booking.dates.last = booking.dates.last.min(last);
        booking.pause.until = booking.pause.until.min(until);
        booking.cut_short = true;
        Some(Dates {
            first: period.first,
            last: booking.dates.last,
        })
    }
}

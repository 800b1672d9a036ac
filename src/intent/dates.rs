//! Dates as people write them: often with no year, and with day and month either way round.

use chrono::{Datelike, TimeDelta};
use serde::{Deserialize, Serialize};

use crate::club::{Date, DateOrder, Dates};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseDate {
    pub day: Day,
    pub year: Option<i32>,
    /// Counted from Monday, which is 0.
    pub weekday: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Day {
    /// Days from today.
    Relative(i64),
    Named {
        day: u32,
        month: u32,
    },
    /// Two numbers, in the club's order.
    Numeric(u32, u32),
    /// Only the weekday is given.
    Weekday,
    /// "Last Tuesday", which is never today.
    LastWeekday,
    /// "The 20th", with no month.
    OfMonth(u32),
}

impl LooseDate {
    pub const TODAY: Self = Self {
        day: Day::Relative(0),
        year: None,
        weekday: None,
    };

    /// Every date within a few years of `today` that this may be, in order; just one if the year is given.
    fn candidates(self, today: Date, order: DateOrder) -> Vec<Date> {
        let (day, month) = match (self.day, order) {
            (Day::Relative(days), _) => return vec![today + TimeDelta::days(days)],
            (Day::Weekday | Day::LastWeekday, _) => {
                let last = if self.day == Day::Weekday { 370 } else { -1 };
                return (-7..=last)
                    .map(|days| today + TimeDelta::days(days))
                    .filter(|&date| self.agrees(date))
                    .collect();
            }
            (Day::OfMonth(day), _) => {
                return (-62..=370)
                    .map(|days| today + TimeDelta::days(days))
                    .filter(|date| date.day() == day)
                    .collect();
            }
            (Day::Named { day, month }, _)
            | (Day::Numeric(day, month), DateOrder::DayFirst)
            | (Day::Numeric(month, day), DateOrder::MonthFirst) => (day, month),
        };
        let years = self
            .year
            .map_or(today.year() - 1..=today.year() + 2, |year| year..=year);
        years
            .filter_map(|year| Date::from_ymd_opt(year, month, day))
            .collect()
    }

    /// The first such date from `from` on. One with a year is itself, wherever it lies.
    pub fn next(self, from: Date, today: Date, order: DateOrder) -> Option<Date> {
        let candidates = self.candidates(today, order);
        candidates
            .iter()
            .find(|&&date| date >= from)
            .or(candidates.last())
            .copied()
    }

    /// The last such date up to `until`. One with a year is itself, wherever it lies.
    pub fn previous(self, until: Date, today: Date, order: DateOrder) -> Option<Date> {
        let candidates = self.candidates(today, order);
        candidates
            .iter()
            .rfind(|&&date| date <= until)
            .or(candidates.first())
            .copied()
    }

    /// The date from `from` on, if that is surely the one meant: a slip in a date with no year makes it nearly
    /// a year away.
    pub fn ahead(self, from: Date, today: Date, order: DateOrder) -> Option<Date> {
        self.next(from, today, order)
            .filter(|&date| self.is_plausible(date, date - from))
    }

    /// The same, up to today.
    pub fn lately(self, today: Date, order: DateOrder) -> Option<Date> {
        self.previous(today, today, order)
            .filter(|&date| self.is_plausible(date, today - date))
    }

    fn is_plausible(self, date: Date, distance: TimeDelta) -> bool {
        const NEARLY_A_YEAR: TimeDelta = TimeDelta::days(300);
        self.agrees(date)
            && distance >= TimeDelta::zero()
            && (self.year.is_some() || distance < NEARLY_A_YEAR)
    }

    /// The end of a run of dates. With no year, one that would make the run last most of a year is a slip.
    pub fn ending(self, first: Date, today: Date, order: DateOrder) -> Option<Date> {
        let is_plausible = |&last: &Date| {
            // "3 June to 3 March" is likelier the wrong way round, and so is "5 January to 22 December".
            let longest = if last.year() > first.year() {
                365 / 2
            } else {
                365 - LooseDates::RECENT_DAYS
            };
            self.year.is_some() || (last - first).num_days() <= longest
        };
        self.next(first, today, order).filter(is_plausible)
    }

    /// The date that lies nearest to today.
    pub fn nearest(self, today: Date, order: DateOrder) -> Option<Date> {
        self.candidates(today, order)
            .into_iter()
            .min_by_key(|&date| (date - today).abs())
    }

    /// The date, if it names its year.
    pub fn exact(self, order: DateOrder) -> Option<Date> {
        self.year?;
        self.candidates(Date::default(), order).pop()
    }

    pub fn agrees(self, date: Date) -> bool {
        self.weekday
            .is_none_or(|weekday| weekday == date.weekday() as u8)
    }
}

/// A run of dates as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseDates {
    pub first: LooseDate,
    pub until: Until,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Until {
    Date(LooseDate),
    Count(u16),
}

impl LooseDates {
    /// A start up to this many days ago is taken as lately past, and not as nearly a year ahead.
    pub const RECENT_DAYS: i64 = 31;

    /// The dates meant, and whether the words leave room for doubt. A start with no year is the next such
    /// date, unless it lies in the last month.
    pub fn resolve(self, today: Date, order: DateOrder) -> Option<(Dates, bool)> {
        let has_no_month = |date: LooseDate| matches!(date.day, Day::Weekday | Day::OfMonth(_));
        let recent = if has_no_month(self.first) {
            today
        } else {
            today - TimeDelta::days(Self::RECENT_DAYS)
        };
        let (first, last, end) = match self.until {
            Until::Count(count) => {
                let first = self.first.next(recent, today, order)?;
                (
                    first,
                    first + TimeDelta::days(i64::from(count) - 1),
                    LooseDate::TODAY,
                )
            }
            Until::Date(end) if end.year.is_some() && !has_no_month(self.first) => {
                let last = end.exact(order)?;
                (self.first.previous(last, today, order)?, last, end)
            }
            Until::Date(end) => {
                let first = self.first.next(recent, today, order)?;
                let last = end.ending(first, today, order);
                (first, last.or(end.previous(first, today, order))?, end)
            }
        };
        let is_doubtful = [(self.first, first), (end, last)]
            .into_iter()
            .any(|(loose, date)| has_no_month(loose) || !loose.agrees(date));
        Some((Dates { first, last }, is_doubtful))
    }
}

//! Runs of dates, and the club's order of day and month.

use std::ops::RangeInclusive;

use chrono::{Datelike, TimeDelta};
use serde::{Deserialize, Serialize};

use crate::club::Date;

/// A run of dates, the first and the last included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    pub first: Date,
    pub last: Date,
}

/// So many dates at even steps after `first`, of which the last is `last` unless they need more room.
pub fn spread(first: Date, last: Date, count: usize) -> Vec<Date> {
    let count = i64::try_from(count).unwrap_or(i64::MAX);
    let days = (last - first).num_days().max(count);
    (1..=count)
        .map(|step| first + TimeDelta::days(days * step / count))
        .collect()
}

impl Dates {
    pub fn count(self) -> i64 {
        ((self.last - self.first).num_days() + 1).max(0)
    }

    pub fn years(self) -> RangeInclusive<i32> {
        self.first.year()..=self.last.year()
    }

    pub fn count_in(self, year: i32) -> i64 {
        let bounds = Date::from_ymd_opt(year, 1, 1).zip(Date::from_ymd_opt(year, 12, 31));
        bounds.map_or(0, |(first, last)| {
            Self {
                first: first.max(self.first),
                last: last.min(self.last),
            }
            .count()
        })
    }

    pub fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

/// How the club reads `3/5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    #[default]
    DayFirst,
    MonthFirst,
}

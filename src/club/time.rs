//! Instants, spans of time, and dates in the club's time zone. All count in whole seconds.

use std::collections::HashMap;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;
use std::sync::LazyLock;

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

pub type Time = DateTime<Utc>;
pub type Date = NaiveDate;

/// A length of time in seconds, which may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub i64);

impl Span {
    pub const ZERO: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self(3_600);
    pub const DAY: Self = Self(86_400);
    /// The longest span that can be typed, which keeps every sum far from the end of the calendar.
    const LONGEST: Self = Self::days(3_660);

    pub const fn days(days: i64) -> Self {
        Self(days * Self::DAY.0)
    }

    pub const fn hours(hours: i64) -> Self {
        Self(hours * Self::HOUR.0)
    }

    pub fn between(from: Time, until: Time) -> Self {
        Self((until - from).num_seconds())
    }

    /// Rounded down.
    pub const fn whole_days(self) -> i64 {
        self.0.div_euclid(Self::DAY.0)
    }
}

impl From<std::time::Duration> for Span {
    fn from(duration: std::time::Duration) -> Self {
        Self(duration.as_secs().try_into().unwrap_or(i64::MAX))
    }
}

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i64> for Span {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl Sum for Span {
    fn sum<I: Iterator<Item = Self>>(spans: I) -> Self {
        spans.fold(Self::ZERO, Add::add)
    }
}

impl Add<Span> for Time {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        self + TimeDelta::seconds(span.0)
    }
}

impl Sub<Span> for Time {
    type Output = Self;

    fn sub(self, span: Span) -> Self {
        self - TimeDelta::seconds(span.0)
    }
}

const UNITS: [(char, Span); 4] = [
    ('d', Span::DAY),
    ('h', Span::HOUR),
    ('m', Span::MINUTE),
    ('s', Span::SECOND),
];

#[derive(Debug, thiserror::Error)]
#[error("write a span of at most ten years with the units d, h, m and s, such as 16d, 25h or 9d1h")]
pub struct BadSpan;

/// Reads `16d`, `25h`, `9d1h` or `1s`.
impl FromStr for Span {
    type Err = BadSpan;

    fn from_str(text: &str) -> Result<Self, BadSpan> {
        let part = |part: &str| {
            let (unit, length) = UNITS.into_iter().find(|(unit, _)| part.ends_with(*unit))?;
            Some(length * i64::from(part.strip_suffix(unit)?.trim().parse::<u32>().ok()?))
        };
        let parts: Option<Vec<Self>> = text
            .trim()
            .split_inclusive(char::is_alphabetic)
            .map(part)
            .collect();
        let total = parts
            .filter(|parts| (1..=UNITS.len()).contains(&parts.len()))
            .map(|parts| parts.into_iter().sum());
        total.filter(|&total| total <= Self::LONGEST).ok_or(BadSpan)
    }
}

/// Writes what [`FromStr`] reads.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => return f.write_str("0s"),
            ..0 => f.write_str("-")?,
            _ => {}
        }
        let mut rest = self.0.abs();
        for (unit, Self(length)) in UNITS {
            if rest >= length {
                write!(f, "{}{unit}", rest / length)?;
                rest %= length;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(pub Tz);

impl Zone {
    /// By its name, or by its city alone, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        fn letters(name: &str) -> String {
            name.replace([' ', '_'], "").to_lowercase()
        }
        static ZONES: LazyLock<HashMap<String, Tz>> = LazyLock::new(|| {
            // In `Etc/GMT+1` the sign is the wrong way round, which nobody who writes "GMT+1" means.
            let city = |zone: Tz| {
                zone.name()
                    .rsplit_once('/')
                    .filter(|(area, _)| *area != "Etc")
                    .map(|(_, city)| city)
            };
            let cities = chrono_tz::TZ_VARIANTS
                .into_iter()
                .filter_map(|zone| Some((letters(city(zone)?), zone)));
            // A whole name replaces a city that is spelt the same.
            cities
                .chain(chrono_tz::TZ_VARIANTS.map(|zone| (letters(zone.name()), zone)))
                .collect()
        });
        ZONES
            .get(&letters(&deunicode::deunicode(text)))
            .copied()
            .map(Self)
    }

    pub fn local(self, time: Time) -> DateTime<Tz> {
        time.with_timezone(&self.0)
    }

    /// `2027-01-04 09:00` in this zone, or an instant as RFC 3339 writes it.
    pub fn read_time(self, text: &str) -> Option<Time> {
        let local = chrono::NaiveDateTime::parse_from_str(text.trim(), "%Y-%m-%d %H:%M").ok();
        local
            .map(|local| self.at(local.date(), local.time()))
            .or_else(|| text.trim().parse().ok())
    }

    pub fn date(self, time: Time) -> Date {
        self.local(time).date_naive()
    }

    /// The first instant at which the wall clock shows this or later; clocks that go forward skip some times.
    pub fn at(self, date: Date, time: NaiveTime) -> Time {
        let wall = date.and_time(time);
        let exists = |quarters: i64| {
            (wall + TimeDelta::minutes(15 * quarters))
                .and_local_timezone(self.0)
                .earliest()
        };
        (0..=96)
            .find_map(exists)
            .map_or(wall.and_utc(), |local| local.to_utc())
    }

    pub fn start_of(self, date: Date) -> Time {
        self.at(date, NaiveTime::MIN)
    }

    /// The first date of the month in which an instant lies.
    pub fn month(self, time: Time) -> Date {
        let date = self.date(time);
        date.with_day(1).unwrap_or(date)
    }

    /// The first instant of the next date.
    pub fn end_of(self, date: Date) -> Time {
        self.start_of(date + TimeDelta::days(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_are_read_and_written_alike() {
        for (text, seconds) in [
            ("16d", 1_382_400),
            ("9d1h", 781_200),
            ("1s", 1),
            ("1h30m", 5_400),
            ("0s", 0),
        ] {
            assert_eq!(text.parse::<Span>().unwrap(), Span(seconds));
            assert_eq!(Span(seconds).to_string(), text);
        }
        for text in ["", "5", "d", "-1d", "1w", "1.5d", "99999d", "1d2"] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_date_whose_midnight_is_skipped_starts_at_one() {
        let start = Zone(Tz::America__Santiago).start_of("2027-09-05".parse().unwrap());
        assert_eq!(start.to_rfc3339(), "2027-09-05T04:00:00+00:00");
    }
}

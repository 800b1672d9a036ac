//! Instants, dates and spans of time. All count in whole seconds.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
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

    fn unit(word: &str) -> Option<Self> {
        Some(match word {
            "w" | "week" | "weeks" => Self::days(7),
            "d" | "day" | "days" => Self::DAY,
            "h" | "hr" | "hrs" | "hour" | "hours" => Self::HOUR,
            "m" | "min" | "mins" | "minute" | "minutes" => Self::MINUTE,
            "s" | "second" | "seconds" => Self::SECOND,
            _ => return None,
        })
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
#[error("give a number and its unit, such as 5 days, 12 hours or 9d1h, and at most ten years")]
pub struct BadSpan;

/// Reads `16d`, `9d1h`, `5 days` or `1 week and 2 days`.
impl FromStr for Span {
    type Err = BadSpan;

    fn from_str(text: &str) -> Result<Self, BadSpan> {
        let text = text.to_lowercase().replace(" and ", " ").replace(", ", " ");
        let (mut rest, mut total) = (text.trim(), None);
        while !rest.is_empty() {
            let (count, after) = rest.split_at(rest.find(char::is_alphabetic).ok_or(BadSpan)?);
            let end = after.find(|letter: char| !letter.is_alphabetic());
            let (unit, after) = after.split_at(end.unwrap_or(after.len()));
            let count: u32 = count.trim().parse().map_err(|_| BadSpan)?;
            let sum = total.unwrap_or(Self::ZERO) + Self::unit(unit).ok_or(BadSpan)? * count.into();
            if sum > Self::LONGEST {
                return Err(BadSpan);
            }
            (rest, total) = (after, Some(sum));
        }
        total.ok_or(BadSpan)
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
        for (text, hours) in [
            ("5 days", 120),
            ("1 Week and 2 hours", 170),
            ("1d, 1 hr", 25),
        ] {
            assert_eq!(text.parse::<Span>().unwrap(), Span::hours(hours));
        }
        for text in [
            "", "5", "d", "-1d", "1 month", "1.5d", "1,5d", "99999d", "1d2",
        ] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }
}

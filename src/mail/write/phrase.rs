//! Times, dates and lists as a person says them.

use chrono::Datelike;

use crate::club::{ClockRules, Date, Dates, Rate, Span, Time, Zone};

pub fn count(number: i64, unit: &str) -> String {
    format!(
        "{number} {unit}{}",
        if number.abs() == 1 { "" } else { "s" }
    )
}

/// To the minute, rounded down, so that it is never later than the instant itself.
pub fn time(time: Time, zone: Zone) -> String {
    zone.local(time)
        .format("%A %-d %B %Y at %H:%M %Z")
        .to_string()
}

pub fn date(date: Date) -> String {
    date.format("%A %-d %B %Y").to_string()
}

pub fn dates(dates: Dates) -> String {
    let first = if dates.first.year() == dates.last.year() {
        dates.first.format("%A %-d %B").to_string()
    } else {
        date(dates.first)
    };
    if dates.first == dates.last {
        date(dates.last)
    } else {
        format!("{first} to {}", date(dates.last))
    }
}

/// Its two largest units, rounded down.
pub fn span(span: Span) -> String {
    let units = [
        (Span::DAY, "day"),
        (Span::HOUR, "hour"),
        (Span::MINUTE, "minute"),
    ];
    let Some(largest) = units.iter().position(|&(unit, _)| span >= unit) else {
        return if span > Span::ZERO {
            "less than a minute"
        } else {
            "no time"
        }
        .to_owned();
    };
    let mut rest = span.0;
    let parts = units
        .iter()
        .skip(largest)
        .take(2)
        .filter_map(|&(Span(length), unit)| {
            let number = rest / length;
            rest %= length;
            (number > 0).then(|| count(number, unit))
        });
    parts.collect::<Vec<_>>().join(" ")
}

pub fn rate(rate: Rate, rules: ClockRules) -> String {
    let blitz = if rate == Rate::BLITZ { " (Blitz)" } else { "" };
    format!(
        "{} in {}{blitz}",
        count(rules.moves_per_period.into(), "move"),
        count(rate.0.into(), "day")
    )
}

/// `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

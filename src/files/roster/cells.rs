//! Single cells, as people fill them in. An error is the cause, to follow the cell's text.

use chrono::{Datelike, Months, TimeDelta};
use regex::regex;

use crate::club::{Address, Date, DateOrder, Rating, Tier};
use crate::files::sheet::{plain, whole_number};
use crate::intent::LooseDate;

pub fn is_blank(cell: &str) -> bool {
    let is_dash = !cell.contains(char::is_alphanumeric) && !cell.contains(['✓', '✔']);
    is_dash
        || cell.contains('/') && plain(cell) == "na"
        || [
            "NA", "NULL", "null", "NaN", "tbc", "TBC", "unknown", "Unknown", "0/0/00", "00/00/00",
            "0/0/0000",
        ]
        .contains(&cell)
}

pub fn addresses(cell: &str) -> Result<Vec<Address>, &'static str> {
    if matches!(
        plain(cell).as_str(),
        "none" | "no" | "noemail" | "nil" | "nomail" | "post" | "bypost" | "keine" | "nein"
    ) {
        return Ok(Vec::new());
    }
    let words = cell
        .split([' ', ',', ';', '/', '<', '>', '(', ')'])
        .filter(|word| word.contains('@'));
    let address = |word: &str| {
        word.trim_start_matches("mailto:")
            .trim_end_matches('.')
            .parse()
            .ok()
            .filter(|address: &Address| address.domain().contains('.'))
    };
    // "ann smith@example.org" must not become smith@example.org.
    let has_stray_word = !cell.contains(['<', '('])
        && cell
            .split([' ', ',', ';', '/'])
            .any(|word| !word.contains('@') && !["", "or", "and", "&", ":::"].contains(&word));
    words
        .map(address)
        .collect::<Option<Vec<_>>>()
        .filter(|found| !found.is_empty() && !has_stray_word)
        .ok_or("is not an email address")
}

/// The value, and whether it is provisional; none for unrated.
pub fn rating(cell: &str) -> Result<Option<(u16, bool)>, &'static str> {
    if matches!(
        plain(cell).as_str(),
        "ug" | "ur"
            | "u"
            | "unr"
            | "unrated"
            | "ungraded"
            | "none"
            | "new"
            | "nr"
            | "notrated"
            | "keine"
            | "ohne"
            | "restp"
    ) {
        return Ok(None);
    }
    // A DWZ may be followed by the number of events that it rests on: "1650-45".
    let cell = regex!(r"^([0-9]{3,4}) ?- ?[0-9]{1,2}$|^([0-9]{4}) ?- ?[0-9]{3}$")
        .captures(cell)
        .and_then(|found| found.get(1).or(found.get(2)))
        .map_or(cell, |value| value.as_str());
    let number = cell.trim_end_matches(|c: char| !c.is_ascii_digit());
    let is_provisional = match plain(&cell[number.len()..]).as_str() {
        "" if cell.ends_with(['*', '?']) => true,
        "" | "a" | "k" => false,
        "p" | "prov" | "provisional" | "e" | "est" => true,
        _ => return Err("is not a rating such as 1650 or 1650P"),
    };
    match whole_number(number) {
        Some(0) => Ok(None),
        Some(..300) => Err(
            "looks like an old three-digit grade; as a rating it is 7.5 times the grade, plus 700",
        ),
        Some(value @ ..=Rating::HIGHEST) => Ok(Some((value, is_provisional))),
        _ => Err("is not a rating such as 1650 or 1650P"),
    }
}

/// Reads a membership's tier. It is `None` where the cell says only that there is some membership.
pub fn tier(cell: &str) -> Result<Option<Tier>, &'static str> {
    let text = plain(cell);
    let mut named = Tier::ALL
        .into_iter()
        .filter(|tier| text.contains(&plain(&tier.to_string())));
    match (named.next(), named.next(), text.as_str()) {
        _ if ["lapsed", "expired"].iter().any(|word| text.contains(word)) => Ok(Some(Tier::None)),
        (Some(tier), None, _) => Ok(Some(tier)),
        (None, _, "no" | "n" | "nein" | "nonmember" | "notamember") => Ok(Some(Tier::None)),
        (None, _, "yes" | "y" | "ja" | "junior") => Ok(None),
        _ => Err("is not a membership: write Bronze, Silver, Gold, Platinum, Supporter or None"),
    }
}

pub fn flag(cell: &str) -> Result<bool, &'static str> {
    match plain(cell).as_str() {
        _ if cell.contains(['✓', '✔']) => Ok(true),
        "yes" | "y" | "true" | "x" | "1" | "j" | "ja" | "wahr" | "junior" | "organiser" => Ok(true),
        "no" | "n" | "false" | "0" | "nein" | "falsch" | "adult" | "senior" => Ok(false),
        _ => Err("is neither yes nor no"),
    }
}

/// A date with its year. A month alone means its last day.
pub fn date(cell: &str, order: DateOrder) -> Option<Date> {
    let is_time = |word: &str| word.contains(':') || ["AM", "PM", "UTC", "GMT"].contains(&word);
    let cell = if cell.as_bytes().get(10) == Some(&b'T')
        && cell.starts_with(|c: char| c.is_ascii_digit())
    {
        &cell[..10]
    } else {
        cell
    };
    let text = cell
        .split(' ')
        .filter(|word| !is_time(word))
        .collect::<Vec<_>>()
        .join(" ");
    let exact = |text: &str| LooseDate::parse(text)?.exact(order);
    let month_end = || {
        let (month, year) = text.rsplit_once(['/', '-', ' ', '.'])?;
        let first = match (month.parse::<u32>(), year.parse::<i32>().ok()?) {
            (Ok(month @ ..=12), year @ 1900..) => Date::from_ymd_opt(year, month, 1),
            (Ok(year @ 1900..), month) => {
                Date::from_ymd_opt(year.try_into().ok()?, month.try_into().ok()?, 1)
            }
            (Ok(_), _) => None,
            // "Aug 31" could as well be a day with no year; spreadsheets write a month as "Aug-27".
            (Err(_), ..100) if text.contains(' ') => None,
            (Err(_), _) => exact(&format!("1 {month} {year}")),
        };
        first?.checked_add_months(Months::new(1))?.pred_opt()
    };
    // A spreadsheet that has lost a cell's format shows the days since the end of 1899.
    let serial = || {
        Some(
            Date::from_ymd_opt(1899, 12, 30)?
                + TimeDelta::days(
                    text.trim_end_matches(".0")
                        .parse()
                        .ok()
                        .filter(|days| (5_000..80_000).contains(days))?,
                ),
        )
    };
    let compact = || {
        Date::parse_from_str(&text, "%Y%m%d")
            .ok()
            .filter(|_| text.len() == 8)
    };
    exact(&text)
        .or_else(month_end)
        .or_else(serial)
        .or_else(compact)
        .filter(|date| (1900..2200).contains(&date.year()))
}

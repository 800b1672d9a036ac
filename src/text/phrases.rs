//! Times, dates, counts and lists as a person says them.

use chrono::{Datelike, NaiveTime, Timelike};

use super::catalogue::{Language, say};
use crate::club::{Date, Dates, Span, Time, Zone};

/// "3 days".
pub fn days(language: Language, count: i64) -> String {
    say!(language, "count-days", count)
}

/// The two largest units of a span, rounded down, as in "3 days 4 hours".
pub fn span(language: Language, span: Span) -> String {
    if span <= Span::ZERO {
        return say!(language, "span-none");
    }
    let days = span.0 / Span::DAY.0;
    let hours = span.0 % Span::DAY.0 / Span::HOUR.0;
    let minutes = span.0 % Span::HOUR.0 / Span::MINUTE.0;
    match (days, hours, minutes) {
        (0, 0, 0) => say!(language, "span-moment"),
        (0, 0, _) => say!(language, "span-minutes", minutes),
        (0, _, 0) => say!(language, "span-hours", hours),
        (0, _, _) => say!(language, "span-hours-minutes", hours, minutes),
        (_, 0, _) => say!(language, "count-days", count = days),
        _ => say!(language, "span-days-hours", days, hours),
    }
}

/// "Monday 4 January 2027 at 09:00 GMT". It is rounded down, so that it is never later than the instant itself.
pub fn time(language: Language, time: Time, zone: Zone) -> String {
    let local = zone.local(time);
    say!(
        language,
        "date-and-time",
        date = date(language, local.date_naive()),
        time = time_of_day(language, local.time()),
        zone = local.format("%Z").to_string()
    )
}

/// "09:00".
pub fn time_of_day(language: Language, time: NaiveTime) -> String {
    say!(
        language,
        "time-of-day",
        hour = format!("{:02}", time.hour()),
        minute = format!("{:02}", time.minute())
    )
}

/// "Monday 4 January 2027".
pub fn date(language: Language, date: Date) -> String {
    say!(
        language,
        "date-in-full",
        weekday = weekday(language, date),
        day = date.day(),
        month = month(language, date),
        year = date.year()
    )
}

/// "4 January 2027".
pub fn short_date(language: Language, date: Date) -> String {
    say!(
        language,
        "date-without-weekday",
        day = date.day(),
        month = month(language, date),
        year = date.year()
    )
}

/// "4 January".
pub fn day_and_month(language: Language, date: Date) -> String {
    say!(
        language,
        "date-day-and-month",
        day = date.day(),
        month = month(language, date)
    )
}

/// "January 2027".
pub fn month_and_year(language: Language, date: Date) -> String {
    say!(
        language,
        "date-month-and-year",
        month = month(language, date),
        year = date.year()
    )
}

/// "Monday 4 January to Friday 8 January 2027".
pub fn dates(language: Language, dates: Dates) -> String {
    let Dates { first, last } = dates;
    if first == last {
        return date(language, last);
    }
    let first = if first.year() == last.year() {
        say!(
            language,
            "date-without-year",
            weekday = weekday(language, first),
            day = first.day(),
            month = month(language, first)
        )
    } else {
        date(language, first)
    };
    say!(language, "date-range", first, last = date(language, last))
}

fn weekday(language: Language, date: Date) -> String {
    say!(
        language,
        "date-weekday",
        number = date.weekday().number_from_monday()
    )
}

fn month(language: Language, date: Date) -> String {
    say!(language, "date-month", number = date.month())
}

/// "A, B and C".
pub fn and_list(language: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    list(language, items, |items, item| {
        say!(language, "list-and", items, item)
    })
}

/// "A, B or C".
pub fn or_list(language: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    list(language, items, |items, item| {
        say!(language, "list-or", items, item)
    })
}

/// "A, B, C".
pub fn comma_list(language: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = items.into_iter().map(|item| item.to_string());
    items
        .reduce(|items, item| say!(language, "list-comma", items, item))
        .unwrap_or_default()
}

fn list(
    language: Language,
    items: impl IntoIterator<Item = impl ToString>,
    join_last: impl Fn(String, String) -> String,
) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => join_last(comma_list(language, items), last),
        last => last.unwrap_or_default(),
    }
}

/// Whole sentences as one paragraph. An empty one is left out.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<String> = sentences
        .into_iter()
        .filter(|sentence| !sentence.is_empty())
        .collect();
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_has_its_two_largest_units_rounded_down() {
        let words = |text: &str| span(Language::ENGLISH, text.parse().unwrap());
        assert_eq!(
            ["59s", "1m", "1h", "2h1m", "1d59m", "3d4h5m"].map(words),
            [
                "less than a minute",
                "1 minute",
                "1 hour",
                "2 hours 1 minute",
                "1 day",
                "3 days 4 hours"
            ]
        );
    }

    #[test]
    fn a_range_of_dates_names_each_year_once() {
        let words = |first: &str, last: &str| {
            let (first, last) = (first.parse().unwrap(), last.parse().unwrap());
            dates(Language::ENGLISH, Dates { first, last })
        };
        assert_eq!(words("2027-05-03", "2027-05-03"), "Monday 3 May 2027");
        assert_eq!(
            words("2027-05-03", "2027-06-01"),
            "Monday 3 May to Tuesday 1 June 2027"
        );
        assert_eq!(
            words("2027-12-31", "2028-01-01"),
            "Friday 31 December 2027 to Saturday 1 January 2028"
        );
    }

    #[test]
    fn only_the_last_item_of_a_list_follows_the_conjunction() {
        let words = |count: usize| or_list(Language::ENGLISH, &["A", "B", "C", "D"][..count]);
        assert_eq!([0, 1, 2, 4].map(words), ["", "A", "A or B", "A, B, C or D"]);
    }
}

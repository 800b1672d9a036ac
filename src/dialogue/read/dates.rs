//! Reads dates as people write them in English. Other languages' words are put into English first.

use std::sync::LazyLock;

use chrono::{Month, Weekday};
use regex::{Regex, regex};

use crate::intent::{Day, LooseDate, LooseDates, Until};

const MONTH: &str = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const WEEKDAY: &str = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";

fn pattern(source: &str) -> Regex {
    let source = source
        .replace("MONTH", MONTH)
        .replace("WEEKDAY", WEEKDAY)
        .replace("NTH", "(?:st|nd|rd|th)?");
    Regex::new(&format!("(?x)^(?:{source})$")).expect("the pattern is a constant")
}

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:(?<weekday>WEEKDAY)(?-u:\b)[.,\ ]*)?(?:the\ )?(?:
            (?<iso_year>[0-9]{4})[-/.](?<iso_month>[0-9]{1,2})[-/.](?<iso_day>[0-9]{1,2})
          | (?<a>[0-9]{1,2})[/.-](?<b>[0-9]{1,2})(?:[/.-](?<numeric_year>[0-9]{4}|[0-9]{2})|\.)?
          | (?<day>[0-9]{1,2})NTH[-.\ /]*(?:of\ )?(?<month>MONTH)\.?(?:,?\ ?(?<year>[0-9]{4})|[-/\ ]'?(?<short_year>[0-9]{2}))?
          | (?<month_before>MONTH)\.?\ ?(?:the\ )?(?<day_after>[0-9]{1,2})NTH(?:,?\ (?<year_after>[0-9]{4}))?
          | (?<ordinal>[0-9]{1,2})(?:st|nd|rd|th)
        )?",
    )
});

impl LooseDate {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        if let Some(weekday) = text
            .strip_prefix("last ")
            .and_then(|name| name.parse::<Weekday>().ok())
        {
            return Some(Self {
                day: Day::LastWeekday,
                year: None,
                weekday: Some(weekday as u8),
            });
        }
        let relative = [
            ("today", 0),
            ("now", 0),
            ("tonight", 0),
            ("this evening", 0),
            ("tomorrow", 1),
            ("yesterday", -1),
            ("the day before yesterday", -2),
            ("last night", -1),
        ];
        if let Some((_, days)) = relative.into_iter().find(|(word, _)| *word == text) {
            return Some(Self {
                day: Day::Relative(days),
                ..Self::TODAY
            });
        }
        let found = DATE.is_match(&text).then(|| DATE.captures(&text))??;
        let group = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| found.name(name))
                .map(|group| group.as_str())
        };
        let number = |names: &[&str]| group(names)?.parse::<u32>().ok();
        let month =
            group(&["month", "month_before"]).and_then(|name| name.get(..3)?.parse::<Month>().ok());
        let month = month
            .map(|month| month.number_from_month())
            .or(number(&["iso_month"]));
        let weekday = group(&["weekday"])
            .and_then(|name| name.get(..3)?.parse::<Weekday>().ok())
            .map(|day| day as u8);
        let day = match (
            number(&["iso_day", "day", "day_after"]).zip(month),
            number(&["a"]).zip(number(&["b"])),
        ) {
            (Some((day, month)), _) => Day::Named { day, month },
            // "1-0" is a score.
            (_, Some((0, _) | (_, 0))) => return None,
            (_, Some((a, b))) => Day::Numeric(a, b),
            _ => match number(&["ordinal"]) {
                // Without "the", "2nd" is likelier a board or a place.
                Some(day) => {
                    (text.contains("the ") || weekday.is_some()).then_some(Day::OfMonth(day))?
                }
                None => weekday.map(|_| Day::Weekday)?,
            },
        };
        let year = group(&[
            "iso_year",
            "numeric_year",
            "year",
            "short_year",
            "year_after",
        ])
        .and_then(|year| year.parse().ok());
        Some(Self {
            day,
            year: year.map(|year| if year < 100 { year + 2000 } else { year }),
            weekday,
        })
    }
}

impl std::str::FromStr for LooseDate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("write a date as in 2027-05-03 or \"3 May\"")
    }
}

static LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:(?:from\ )?(?<before>.+?),?\ for\ |for\ |of\ )?
          (?:(?:about|around|roughly|some|maybe|perhaps|at\ least|up\ to|the\ next)\ )?
          (?:(?<count>[0-9]{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|a\ couple\ of|a\ few|several)\ ?(?<unit>day|date|week|month)s?|a\ (?<fortnight>fortnight))
          (?:\ or\ so)?(?:,?\ (?:from|starting(?:\ on|\ from)?|beginning|on)\ (?:next\ |this\ )?(?<after>.+))?",
    )
});
static SAME_MONTH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:WEEKDAY(?-u:\b)[.,\ ]*)?(?:the\ )?[0-9]{1,2}NTH\.?"));
static MONTH_AND_YEAR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r".*?(?<month>MONTH).*?(?<year>\ [0-9]{4})?"));

impl LooseDates {
    /// Reads `3 May to 17 May`, `3/5 - 17/5`, `3-17 May`, `until 17 May`, `14 days`, `2 weeks from 3 May`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let text = text
            .trim_end_matches("inclusive")
            .trim_end_matches([' ', ',']);
        Self::parse_length(text).or_else(|| {
            let text = text
                .trim_start_matches("from ")
                .trim_start_matches("between ");
            let mut splits =
                regex!(r"(?-u:\b)(?:up to|to|until|till|til|through|thru|and)(?-u:\b)|-")
                    .find_iter(text)
                    .filter_map(|link| {
                        Self::parse_ends(text[..link.start()].trim(), text[link.end()..].trim())
                    });
            // `3-5-17-5` can be split in more than one way.
            splits.next().filter(|_| splits.next().is_none())
        })
    }

    fn parse_length(text: &str) -> Option<Self> {
        let found = LENGTH.captures(text)?;
        let words = [
            ("a", 1),
            ("an", 1),
            ("one", 1),
            ("two", 2),
            ("three", 3),
            ("four", 4),
            ("five", 5),
            ("six", 6),
            ("seven", 7),
            ("eight", 8),
            ("nine", 9),
            ("a couple of", 2),
            ("ten", 10),
            ("a few", 3),
            ("several", 4),
        ];
        let count = match found.name("count").map(|count| count.as_str()) {
            Some(count) => {
                let count = words
                    .into_iter()
                    .find(|(word, _)| *word == count)
                    .map(|(_, value)| value)
                    .or(count.parse().ok())?;
                count
                    * match &found["unit"] {
                        "month" => 30,
                        "week" => 7,
                        _ => 1,
                    }
            }
            None => 14,
        };
        let first = found.name("before").or(found.name("after"));
        let first = first.map_or(Some(LooseDate::TODAY), |first| {
            LooseDate::parse(first.as_str())
        })?;
        (count > 0).then_some(Self {
            first,
            until: Until::Count(count),
        })
    }

    fn parse_ends(first: &str, last: &str) -> Option<Self> {
        // `3 to 17 May` and `May 3 to 17` name the month once.
        let end = |own: &str, other: &str| match MONTH_AND_YEAR
            .captures(other)
            .filter(|_| SAME_MONTH.is_match(own))
        {
            Some(found) => LooseDate::parse(&format!(
                "{own} {}{}",
                &found["month"],
                found.name("year").map_or("", |year| year.as_str())
            )),
            None => LooseDate::parse(own),
        };
        let start = if first.is_empty() {
            LooseDate::TODAY
        } else {
            end(first, last)?
        };
        Some(Self {
            first: start,
            until: Until::Date(end(last, first)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::DateOrder;

    fn read(text: &str, order: DateOrder) -> Option<String> {
        let (dates, is_doubtful) =
            LooseDates::parse(text)?.resolve("2027-03-10".parse().unwrap(), order)?;
        Some(format!(
            "{} {}{}",
            dates.first,
            dates.last,
            if is_doubtful { "?" } else { "" }
        ))
    }

    #[test]
    fn the_same_fortnight_in_many_hands() {
        for text in [
            "3 May to 17 May",
            "3/5 - 17/5",
            "3/5-17/5",
            "3.5. - 17.5.",
            "from 3rd May until 17th May",
            "2027-05-03 to 2027-05-17",
            "2027-05-03 - 2027-05-17",
            "03/05/2027 to 17/05/27",
            "3-17 May",
            "3 to 17 May 2027",
            "May 3 to 17",
            "May 3rd - May 17th, 2027",
            "from the 3rd of May to the 17th of May inclusive",
            "Monday 3 May to Monday 17 May",
            "15 days from 3 May",
            "3 May for 15 days",
        ] {
            assert_eq!(
                read(text, DateOrder::DayFirst).as_deref(),
                Some("2027-05-03 2027-05-17"),
                "{text}"
            );
        }
        assert_eq!(
            read("5/3 - 5/17", DateOrder::MonthFirst).as_deref(),
            Some("2027-05-03 2027-05-17")
        );
    }

    #[test]
    fn missing_parts_are_filled_in() {
        for (text, dates) in [
            ("7 days", "2027-03-10 2027-03-16"),
            ("for two weeks", "2027-03-10 2027-03-23"),
            ("a fortnight from tomorrow", "2027-03-11 2027-03-24"),
            ("until 20 March", "2027-03-10 2027-03-20"),
            ("28 Dec to 10 Jan", "2027-12-28 2028-01-10"),
            ("28 Dec to 10 Jan 2028", "2027-12-28 2028-01-10"),
            ("3 Jan to 17 Jan", "2028-01-03 2028-01-17"),
            ("1 March to 21 March", "2027-03-01 2027-03-21"),
            ("Tuesday 3 May to 17 May", "2027-05-03 2027-05-17?"),
            ("Monday to 30 March", "2027-03-15 2027-03-30?"),
        ] {
            assert_eq!(
                read(text, DateOrder::DayFirst).as_deref(),
                Some(dates),
                "{text}"
            );
        }
    }

    #[test]
    fn a_slip_in_a_date_is_not_taken_for_another_year() {
        let (wednesday, order) = ("2027-03-10".parse().unwrap(), DateOrder::DayFirst);
        for (text, lately, ahead) in [
            ("9 March", "2027-03-09", ""),
            ("11 March", "", "2027-03-11"),
            ("9 March 2028", "", "2028-03-09"),
            ("Wednesday", "2027-03-10", "2027-03-10"),
            ("last Wednesday", "2027-03-03", ""),
            ("Monday 11 March", "", ""),
        ] {
            let date = LooseDate::parse(text).unwrap();
            let read = (
                date.lately(wednesday, order),
                date.ahead(wednesday, wednesday, order),
            );
            assert_eq!(read, (lately.parse().ok(), ahead.parse().ok()), "{text}");
        }
    }

    #[test]
    fn what_is_no_run_of_dates_is_not_read() {
        for text in [
            "",
            "3 May",
            "soon",
            "31 Feb to 9 March",
            "5/17 - 5/30",
            "0 days",
            "3 to 17",
            "it to me",
        ] {
            assert_eq!(read(text, DateOrder::DayFirst), None, "{text}");
        }
    }
}

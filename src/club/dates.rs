//! Runs of dates, and dates as people write them: often with no year, and with day and month either way round.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use chrono::{Datelike, Month, TimeDelta, Weekday};
use serde::{Deserialize, Serialize};

use super::Date;
use crate::pattern::{Pattern, compile};

/// A run of dates, the first and the last included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    pub first: Date,
    pub last: Date,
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
        bounds.map_or(0, |(first, last)| Self { first: first.max(self.first), last: last.min(self.last) }.count())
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseDate {
    day: Day,
    year: Option<i32>,
    weekday: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Day {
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
}

const MONTH: &str = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const WEEKDAY: &str = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";

fn pattern(source: &str) -> Pattern {
    let source = source.replace("MONTH", MONTH).replace("WEEKDAY", WEEKDAY).replace("NTH", "(?:st|nd|rd|th)?");
    compile(&format!("(?xi)^(?:{source})$"))
}

static DATE: LazyLock<Pattern> = LazyLock::new(|| {
    pattern(
        r"(?:(?<weekday>WEEKDAY)\b[.,\ ]*)?(?:the\ )?(?:
            (?<iso_year>[0-9]{4})[-/.](?<iso_month>[0-9]{1,2})[-/.](?<iso_day>[0-9]{1,2})
          | (?<a>[0-9]{1,2})[/.-](?<b>[0-9]{1,2})(?:[/.-](?<numeric_year>[0-9]{4}|[0-9]{2})|\.)?
          | (?<day>[0-9]{1,2})NTH[-.\ /]*(?:of\ )?(?<month>MONTH)\.?(?:,?\ ?(?<year>[0-9]{4})|[-/\ ]'?(?<short_year>[0-9]{2}))?
          | (?<month_before>MONTH)\.?\ ?(?:the\ )?(?<day_after>[0-9]{1,2})NTH(?:,?\ (?<year_after>[0-9]{4}))?
        )?",
    )
});

impl LooseDate {
    pub const TODAY: Self = Self { day: Day::Relative(0), year: None, weekday: None };

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        if let Some(weekday) = text.strip_prefix("last ").and_then(|name| name.parse::<Weekday>().ok()) {
            return Some(Self { day: Day::LastWeekday, year: None, weekday: Some(weekday as u8) });
        }
        let relative = [
            ("today", 0),
            ("now", 0),
            ("tonight", 0),
            ("this evening", 0),
            ("tomorrow", 1),
            ("yesterday", -1),
            ("last night", -1),
        ];
        if let Some((_, days)) = relative.into_iter().find(|(word, _)| *word == text) {
            return Some(Self { day: Day::Relative(days), ..Self::TODAY });
        }
        let found = DATE.captures(&text)?;
        let group = |names: &[&str]| names.iter().find_map(|name| found.name(name)).map(|group| group.as_str());
        let number = |names: &[&str]| group(names)?.parse::<u32>().ok();
        let month = group(&["month", "month_before"]).and_then(|name| name.get(..3)?.parse::<Month>().ok());
        let month = month.map(|month| month.number_from_month()).or(number(&["iso_month"]));
        let weekday = group(&["weekday"]).and_then(|name| name.get(..3)?.parse::<Weekday>().ok()).map(|day| day as u8);
        let day = match (number(&["iso_day", "day", "day_after"]).zip(month), number(&["a"]).zip(number(&["b"]))) {
            (Some((day, month)), _) => Day::Named { day, month },
            (_, Some((a, b))) => Day::Numeric(a, b),
            _ => weekday.map(|_| Day::Weekday)?,
        };
        let year =
            group(&["iso_year", "numeric_year", "year", "short_year", "year_after"]).and_then(|year| year.parse().ok());
        Some(Self { day, year: year.map(|year| if year < 100 { year + 2000 } else { year }), weekday })
    }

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
            (Day::Named { day, month }, _)
            | (Day::Numeric(day, month), DateOrder::DayFirst)
            | (Day::Numeric(month, day), DateOrder::MonthFirst) => (day, month),
        };
        let years = self.year.map_or(today.year() - 1..=today.year() + 2, |year| year..=year);
        years.filter_map(|year| Date::from_ymd_opt(year, month, day)).collect()
    }

    /// The first such date from `from` on. One with a year is itself, wherever it lies.
    pub fn next(self, from: Date, today: Date, order: DateOrder) -> Option<Date> {
        let candidates = self.candidates(today, order);
        candidates.iter().find(|&&date| date >= from).or(candidates.last()).copied()
    }

    /// The last such date up to `until`. One with a year is itself, wherever it lies.
    pub fn previous(self, until: Date, today: Date, order: DateOrder) -> Option<Date> {
        let candidates = self.candidates(today, order);
        candidates.iter().rfind(|&&date| date <= until).or(candidates.first()).copied()
    }

    /// The date from `from` on, if that is surely the one meant: a slip in a date with no year makes it nearly
    /// a year away.
    pub fn ahead(self, from: Date, today: Date, order: DateOrder) -> Option<Date> {
        self.next(from, today, order).filter(|&date| self.is_plausible(date, date - from))
    }

    /// The same, up to today.
    pub fn lately(self, today: Date, order: DateOrder) -> Option<Date> {
        self.previous(today, today, order).filter(|&date| self.is_plausible(date, today - date))
    }

    fn is_plausible(self, date: Date, distance: TimeDelta) -> bool {
        const NEARLY_A_YEAR: TimeDelta = TimeDelta::days(300);
        self.agrees(date) && distance >= TimeDelta::zero() && (self.year.is_some() || distance < NEARLY_A_YEAR)
    }

    /// The date that lies nearest to today.
    pub fn nearest(self, today: Date, order: DateOrder) -> Option<Date> {
        self.candidates(today, order).into_iter().min_by_key(|&date| (date - today).abs())
    }

    /// The date, if it names its year.
    pub fn exact(self, order: DateOrder) -> Option<Date> {
        self.year?;
        self.candidates(Date::default(), order).pop()
    }

    pub fn agrees(self, date: Date) -> bool {
        self.weekday.is_none_or(|weekday| weekday == date.weekday() as u8)
    }
}

impl std::str::FromStr for LooseDate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("write a date as in 2027-05-03 or \"3 May\"")
    }
}

/// A run of dates as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseDates {
    first: LooseDate,
    until: Until,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Until {
    Date(LooseDate),
    Count(u16),
}

static LENGTH: LazyLock<Pattern> = LazyLock::new(|| {
    pattern(
        r"(?:(?:from\ )?(?<before>.+?),?\ for\ |for\ |of\ )?
          (?:(?<count>[0-9]{1,3}|an?|one|two|three|four|five|six|seven|ten)\ ?(?<unit>day|date|week)s?|a\ (?<fortnight>fortnight))
          (?:,?\ (?:from|starting(?:\ on|\ from)?|beginning)\ (?<after>.+))?",
    )
});
static SAME_MONTH: LazyLock<Pattern> = LazyLock::new(|| pattern(r"(?:WEEKDAY\b[.,\ ]*)?(?:the\ )?[0-9]{1,2}NTH\.?"));
static MONTH_AND_YEAR: LazyLock<Pattern> = LazyLock::new(|| pattern(r".*?(?<month>MONTH).*?(?<year>\ [0-9]{4})?"));
static LINK: LazyLock<Pattern> = LazyLock::new(|| compile(r"(?i)\b(?:up to|to|until|till|til|through|thru|and)\b|-"));

impl LooseDates {
    /// A start up to this many days ago is taken as lately past, and not as nearly a year ahead.
    pub const RECENT_DAYS: i64 = 31;

    /// Reads `3 May to 17 May`, `3/5 - 17/5`, `3-17 May`, `until 17 May`, `14 days`, `2 weeks from 3 May`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let text = text.trim_end_matches("inclusive").trim_end_matches([' ', ',']);
        Self::parse_length(text).or_else(|| {
            let text = text.trim_start_matches("from ").trim_start_matches("between ");
            let mut splits = LINK
                .find_iter(text)
                .filter_map(|link| Self::parse_ends(text[..link.start()].trim(), text[link.end()..].trim()));
            // `3-5-17-5` can be split in more than one way.
            splits.next().filter(|_| splits.next().is_none())
        })
    }

    pub fn first(self) -> LooseDate {
        self.first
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
            ("ten", 10),
        ];
        let count = match found.name("count").map(|count| count.as_str()) {
            Some(count) => {
                let count = words
                    .into_iter()
                    .find(|(word, _)| *word == count)
                    .map(|(_, value)| value)
                    .or(count.parse().ok())?;
                count * if &found["unit"] == "week" { 7 } else { 1 }
            }
            None => 14,
        };
        let first = found.name("before").or(found.name("after"));
        let first = first.map_or(Some(LooseDate::TODAY), |first| LooseDate::parse(first.as_str()))?;
        (count > 0).then_some(Self { first, until: Until::Count(count) })
    }

    fn parse_ends(first: &str, last: &str) -> Option<Self> {
        // `3 to 17 May` and `May 3 to 17` name the month once.
        let end = |own: &str, other: &str| match MONTH_AND_YEAR.captures(other).filter(|_| SAME_MONTH.is_match(own)) {
            Some(found) => LooseDate::parse(&format!(
                "{own} {}{}",
                &found["month"],
                found.name("year").map_or("", |year| year.as_str())
            )),
            None => LooseDate::parse(own),
        };
        let start = if first.is_empty() { LooseDate::TODAY } else { end(first, last)? };
        Some(Self { first: start, until: Until::Date(end(last, first)?) })
    }

    /// The dates meant, and whether the words leave room for doubt. A start with no year is the next such
    /// date, unless it lies in the last month.
    pub fn resolve(self, today: Date, order: DateOrder) -> Option<(Dates, bool)> {
        let is_weekday = |date: LooseDate| date.day == Day::Weekday;
        let recent = if is_weekday(self.first) { today } else { today - TimeDelta::days(Self::RECENT_DAYS) };
        let (first, last, end) = match self.until {
            Until::Count(count) => {
                let first = self.first.next(recent, today, order)?;
                (first, first + TimeDelta::days(i64::from(count) - 1), LooseDate::TODAY)
            }
            Until::Date(end) if end.year.is_some() && !is_weekday(self.first) => {
                let last = end.exact(order)?;
                (self.first.previous(last, today, order)?, last, end)
            }
            Until::Date(end) => {
                let first = self.first.next(recent, today, order)?;
                (first, end.next(first, today, order)?, end)
            }
        };
        let is_doubtful = [(self.first, first), (end, last)]
            .into_iter()
            .any(|(loose, date)| is_weekday(loose) || !loose.agrees(date));
        Some((Dates { first, last }, is_doubtful))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, order: DateOrder) -> Option<String> {
        let (dates, is_doubtful) = LooseDates::parse(text)?.resolve("2027-03-10".parse().unwrap(), order)?;
        Some(format!("{} {}{}", dates.first, dates.last, if is_doubtful { "?" } else { "" }))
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
            assert_eq!(read(text, DateOrder::DayFirst).as_deref(), Some("2027-05-03 2027-05-17"), "{text}");
        }
        assert_eq!(read("5/3 - 5/17", DateOrder::MonthFirst).as_deref(), Some("2027-05-03 2027-05-17"));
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
            assert_eq!(read(text, DateOrder::DayFirst).as_deref(), Some(dates), "{text}");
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
            let read = (date.lately(wednesday, order), date.ahead(wednesday, wednesday, order));
            assert_eq!(read, (lately.parse().ok(), ahead.parse().ok()), "{text}");
        }
    }

    #[test]
    fn what_is_no_run_of_dates_is_not_read() {
        for text in ["", "3 May", "soon", "31 Feb to 9 March", "5/17 - 5/30", "0 days", "3 to 17", "it to me"] {
            assert_eq!(read(text, DateOrder::DayFirst), None, "{text}");
        }
    }
}

//! A time zone, and the dates and times of day in it.

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::{DateTime, Datelike, NaiveTime, TimeDelta};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use crate::club::{Date, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(pub Tz);

impl Zone {
    /// By its name, or by a city or a country in it, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        fn letters(name: &str) -> String {
            name.replace([' ', '_', '.'], "").to_lowercase()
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
                .chain(places().map(|(name, zone)| (letters(name), zone)))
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

/// The countries and cities that no zone is named after, each with its zone.
fn places() -> impl Iterator<Item = (&'static str, Tz)> {
    let lines = include_str!("places.txt").lines();
    lines
        .filter_map(|line| line.split_once(": "))
        .filter_map(|(zone, names)| Some((zone.parse().ok()?, names)))
        .flat_map(|(zone, names)| names.split(", ").map(move |name| (name, zone)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_by_any_place_in_it() {
        for (place, zone) in [
            ("Edinburgh", "Europe/London"),
            ("münchen", "Europe/Berlin"),
            ("Munich", "Europe/Berlin"),
            ("new york", "America/New_York"),
            ("St. Petersburg", "Europe/Moscow"),
            ("Europe/Paris", "Europe/Paris"),
        ] {
            assert_eq!(Zone::named(place).unwrap().0.name(), zone);
        }
        for place in ["Atlantis", "USA", "GMT+1", ""] {
            assert_eq!(Zone::named(place), None, "{place}");
        }
    }

    #[test]
    fn every_listed_place_has_its_zone() {
        let lines = include_str!("places.txt").lines();
        for line in lines.filter(|line| !line.starts_with('#')) {
            let (zone, names) = line.split_once(": ").unwrap();
            for name in names.split(", ") {
                assert_eq!(
                    Zone::named(name),
                    Some(Zone(zone.parse().unwrap())),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_date_whose_midnight_is_skipped_starts_at_one() {
        let start = Zone(Tz::America__Santiago).start_of("2027-09-05".parse().unwrap());
        assert_eq!(start.to_rfc3339(), "2027-09-05T04:00:00+00:00");
    }
}

//! The numbers in the rules that a club may change. This is the `[rules]` table of the configuration.

use chrono::{NaiveTime, TimeDelta, Weekday};
use serde::Deserialize;

use crate::club::{ClockRules, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub rates: Vec<TimeControl>,
    pub default_rate: TimeControl,
    pub invitation_days: u16,
    /// How long before a membership lapses its holder is reminded.
    pub renewal_reminder_days: u16,
    pub clock: ClockRules,
    pub leave: LeaveRules,
    /// L1, H1.
    pub needs_membership: bool,
    /// G4.
    pub take_back_in_competitions: bool,
    pub ladder: LadderRules,
    pub results: ResultRules,
    pub knockout: KnockoutRules,
    pub digest: DigestRules,
    /// E8: how many absences in a Swiss score half a point.
    pub half_point_byes: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LeaveRules {
    pub dates_a_year: u16,
    pub shortest: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            rates: [1, 10, 20, 30, 40].map(TimeControl::days).to_vec(),
            default_rate: TimeControl::days(30),
            invitation_days: 7,
            renewal_reminder_days: 30,
            clock: ClockRules::default(),
            leave: LeaveRules::default(),
            needs_membership: true,
            take_back_in_competitions: false,
            half_point_byes: 1,
            ladder: LadderRules::default(),
            results: ResultRules::default(),
            knockout: KnockoutRules::default(),
            digest: DigestRules::default(),
        }
    }
}

impl Default for LeaveRules {
    fn default() -> Self {
        Self {
            dates_a_year: 42,
            shortest: 7,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LadderRules {
    pub reach: u16,
    pub must_play_before: NaiveTime,
    pub challenge_days: u16,
    pub game_days: u16,
    pub idle_days: u16,
    pub play_off_games: u16,
}

impl Default for LadderRules {
    fn default() -> Self {
        Self {
            reach: 4,
            must_play_before: NaiveTime::MIN + TimeDelta::hours(20),
            challenge_days: 7,
            game_days: 14,
            idle_days: 28,
            play_off_games: 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ResultRules {
    pub confirm_hours: u16,
    pub dispute_days: u16,
}

impl Default for ResultRules {
    fn default() -> Self {
        Self {
            confirm_hours: 48,
            dispute_days: 8,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnockoutRules {
    pub warning_days: Vec<u16>,
    pub grace_days: u16,
}

impl Default for KnockoutRules {
    fn default() -> Self {
        Self {
            warning_days: vec![7, 2],
            grace_days: 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DigestRules {
    pub day: Weekday,
    pub hour: u16,
}

impl Default for DigestRules {
    fn default() -> Self {
        Self {
            day: Weekday::Sun,
            hour: 18,
        }
    }
}

impl Rules {
    /// K6: the rate so many steps faster. The fastest stays the fastest, and a control of T1 to T4 stays as it is.
    pub fn faster(&self, rate: TimeControl, steps: usize) -> TimeControl {
        let steps = if rate.period_days().is_some() {
            steps
        } else {
            0
        };
        (0..steps).fold(rate, |rate, _| {
            self.rates
                .iter()
                .copied()
                .filter(|&other| other < rate)
                .max()
                .unwrap_or(rate)
        })
    }

    /// Names the first setting that would break a promise, such as a warning that comes too late to act on.
    pub fn check(&self) -> Result<(), &'static str> {
        let clock = self.clock;
        let checks = [
            (
                self.rates.iter().all(|rate| {
                    rate.period_days()
                        .is_some_and(|days| (1..=365).contains(&days))
                }),
                "each of rules.rates must be 1 to 365 days",
            ),
            (
                self.rates.contains(&self.default_rate),
                "rules.default_rate must be one of rules.rates",
            ),
            (
                self.invitation_days > 0,
                "rules.invitation_days must be at least 1",
            ),
            (
                clock.moves_per_period > 0,
                "rules.clock.moves_per_period must be at least 1",
            ),
            (
                clock.notice_by_day <= clock.long_move_days,
                "rules.clock.notice_by_day must not be after long_move_days",
            ),
            (
                clock.early_warning_days < clock.notice_by_day,
                "rules.clock.early_warning_days must be before notice_by_day",
            ),
            (
                clock
                    .final_warning_hours
                    .min(clock.blitz_final_warning_hours)
                    >= 2,
                "the final warnings in rules.clock need at least 2 hours, since they are sent hourly",
            ),
            (
                self.leave.dates_a_year <= 366,
                "rules.leave.dates_a_year must be at most 366",
            ),
            (
                self.leave.shortest > 0,
                "rules.leave.shortest must be at least 1",
            ),
            (
                self.ladder.reach > 0,
                "rules.ladder.reach must be at least 1",
            ),
            (
                self.ladder.challenge_days.min(self.ladder.game_days) > 0,
                "the days in rules.ladder must be at least 1",
            ),
            (
                self.knockout
                    .warning_days
                    .is_sorted_by(|earlier, later| earlier > later)
                    && self.knockout.warning_days.last() > Some(&0),
                "rules.knockout.warning_days must be falling numbers above 0, such as [7, 2]",
            ),
            (self.digest.hour < 24, "rules.digest.hour must be 0 to 23"),
        ];
        checks
            .into_iter()
            .find(|(holds, _)| !holds)
            .map_or(Ok(()), |(_, problem)| Err(problem))
    }
}

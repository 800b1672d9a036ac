//! How much thinking time a game gives. Each kind has a module, and only this file tells them apart.

mod periods;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::club::{ClockRules, Span};

pub use self::periods::Periods;

/// The configuration and the JSON call it a rate, and give it as a number of days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u16", into = "u16")]
pub enum TimeControl {
    Periods(Periods),
}

impl TimeControl {
    pub const BLITZ: Self = Self::days(1);

    /// So many days for each period of moves (C1).
    pub const fn days(days: u16) -> Self {
        Self::Periods(Periods { days })
    }

    /// The time that a player begins with.
    pub fn first_allowance(self) -> Span {
        match self {
            Self::Periods(periods) => periods.allowance(),
        }
    }

    /// The time that a player has for the next move, given what each of their moves so far has cost.
    pub fn time_after(self, costs: &[Span], rules: ClockRules) -> Span {
        match self {
            Self::Periods(periods) => periods.time_after(costs, rules),
        }
    }

    /// The number of the move by which a player's present time has to last.
    pub fn next_control(self, moves_made: i64, rules: ClockRules) -> i64 {
        match self {
            Self::Periods(_) => periods::last_move_of_period(moves_made, rules),
        }
    }

    /// The value of PGN's `TimeControl` tag.
    pub fn pgn_tag(self, rules: ClockRules) -> String {
        match self {
            Self::Periods(periods) => periods.pgn_tag(rules),
        }
    }
}

impl From<u16> for TimeControl {
    fn from(days: u16) -> Self {
        Self::days(days)
    }
}

impl From<TimeControl> for u16 {
    fn from(rate: TimeControl) -> Self {
        match rate {
            TimeControl::Periods(periods) => periods.days,
        }
    }
}

/// Writes it as `--rate` takes it.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u16::from(*self).fmt(f)
    }
}

//! A time control of any kind.

use super::increment::Increment;
use super::per_move::PerMove;
use super::periods::Periods;
use super::quota::Quota;
use super::triple::Triple;
use crate::club::clock_rules::ClockRules;
use crate::club::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeControl {
    Periods(Periods),
    Quota(Quota),
    Increment(Increment),
    PerMove(PerMove),
    Triple(Triple),
}

impl TimeControl {
    pub const BLITZ: Self = Self::days(1);

    /// A player has gone silent after this long without a move in any game.
    pub const LONG_SILENCE: Span = Span::days(7);

    /// So many days for each period of moves (C1).
    pub const fn days(days: u16) -> Self {
        Self::Periods(Periods { days })
    }

    /// The days of a rate of C1. Any other control has none.
    pub fn period_days(self) -> Option<u16> {
        match self {
            Self::Periods(periods) => Some(periods.days),
            _ => None,
        }
    }

    /// The rate of C1 that it spells out, as `10/30` does, or else itself.
    pub fn simplified(self, rates: &[Self], rules: ClockRules) -> Self {
        match self {
            Self::Quota(Quota {
                moves,
                days,
                double_after: None,
            }) if moves == rules.moves_per_period && rates.contains(&Self::days(days)) => {
                Self::days(days)
            }
            other => other,
        }
    }

    /// As `--clock` takes it.
    pub fn notation(self, rules: ClockRules) -> String {
        match self.period_days() {
            Some(days) => format!("{}/{days}", rules.moves_per_period),
            None => self.to_string(),
        }
    }

    /// The time that a player begins with.
    pub fn first_allowance(self) -> Span {
        self.time_after(&[], ClockRules::default())
    }

    /// The silence that is long already, where a game could be lost before [`Self::LONG_SILENCE`] was noticed.
    /// Less than a day is no silence.
    pub fn shorter_silence(self) -> Option<Span> {
        Some(Span(self.first_allowance().0 * 3 / 4))
            .filter(|span| (Span::DAY..Self::LONG_SILENCE).contains(span))
    }

    /// The time that a player has for the next move, given what each of their moves so far has cost.
    pub fn time_after(self, costs: &[Span], rules: ClockRules) -> Span {
        match self {
            Self::Periods(periods) => periods.time_after(costs, rules),
            Self::Quota(quota) => quota.time_after(costs),
            Self::Increment(increment) => increment.time_after(costs),
            Self::PerMove(per_move) => per_move.time_after(costs),
            Self::Triple(triple) => triple.time_after(costs),
        }
    }

    /// What some thinking on one move takes off the clock.
    pub fn cost_of(self, thinking: Span) -> Span {
        match self {
            Self::Quota(quota) => quota.cost_of(thinking),
            _ => thinking,
        }
    }

    /// The most thinking on one move that the time on the clock pays for.
    pub fn longest_move(self, time_left: Span) -> Span {
        match self {
            Self::Quota(quota) => quota.longest_move(time_left),
            _ => time_left,
        }
    }

    /// T4: the time that is not on the clock yet.
    pub fn bank_after(self, costs: &[Span]) -> Option<Span> {
        match self {
            Self::Triple(triple) => Some(triple.bank_after(costs)),
            _ => None,
        }
    }

    /// T4: all the time that a player could still use, where that has an end.
    pub fn most_after(self, costs: &[Span]) -> Option<Span> {
        match self {
            Self::Triple(triple) => Some(triple.most_after(costs)),
            _ => None,
        }
    }

    /// C5 and C6.
    pub fn penalises_long_moves(self) -> bool {
        matches!(self, Self::Periods(_))
    }

    pub fn allows_leave(self) -> bool {
        !matches!(self, Self::Triple(_))
    }

    /// How many more moves a player must make to get a fresh allowance, where time comes that way.
    pub fn moves_to_control(self, moves_made: i64, rules: ClockRules) -> Option<i64> {
        let period = match self {
            Self::Periods(_) => rules.moves_per_period,
            Self::Quota(quota) => quota.moves,
            _ => return None,
        };
        Some(i64::from(period) - moves_made % i64::from(period))
    }

    /// The value of PGN's `TimeControl` tag, which has no way to say a cap, a bank or a doubling.
    pub fn pgn_tag(self, rules: ClockRules) -> String {
        let seconds = |days: u16| Span::days(days.into()).0;
        match self {
            Self::Periods(Periods { days }) => {
                format!("{}/{}", rules.moves_per_period, seconds(days))
            }
            Self::Quota(Quota { moves, days, .. }) => format!("{moves}/{}", seconds(days)),
            Self::Increment(Increment { days, added, .. })
            | Self::Triple(Triple {
                clock: days, added, ..
            }) => {
                format!("{}+{}", seconds(days), seconds(added))
            }
            Self::PerMove(PerMove { days, .. }) => format!("1/{}", seconds(days)),
        }
    }
}

//! How a time control is written: as the rules have it, or as people say it.

use std::fmt;
use std::str::FromStr;

use regex::regex;
use serde::{Deserialize, Serialize};

use super::control::TimeControl;
use super::increment::Increment;
use super::per_move::PerMove;
use super::periods::Periods;
use super::quota::Quota;
use super::triple::Triple;

/// No control gives more days than this in any of its parts.
const MOST_DAYS: u16 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTimeControl {
    #[error(
        "write a time control as in 10/30, 10/50 double 20, 30+3 max 60, 3/move bank 7 or triple 50+5 bank 75"
    )]
    Unreadable,
    #[error("no number in a time control can be above {MOST_DAYS}")]
    TooLong,
    #[error("a time control needs at least one day and one move, as in 3/move")]
    Zero,
    #[error("the max cannot be less than the days to begin with, as in 30+3 max 60")]
    LowCap,
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, word, number) = match *self {
            Self::Periods(Periods { days }) => return days.fmt(f),
            Self::Quota(Quota {
                moves,
                days,
                double_after,
            }) => (format!("{moves}/{days}"), "double", double_after),
            Self::Increment(Increment { days, added, most }) => {
                (format!("{days}+{added}"), "max", most)
            }
            Self::PerMove(PerMove { days, bank }) => (
                format!("{days}/move"),
                "bank",
                Some(bank).filter(|&bank| bank > 0),
            ),
            Self::Triple(Triple { clock, added, bank }) => {
                (format!("triple {clock}+{added}"), "bank", Some(bank))
            }
        };
        match number {
            Some(number) => write!(f, "{start} {word} {number}"),
            None => f.write_str(&start),
        }
    }
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let text = text.to_lowercase();
        let mut words = Vec::new();
        for word in regex!(r"[0-9]+|\p{Alphabetic}+|[^\s,]").find_iter(&text) {
            words.extend(plain_word(word.as_str()));
        }
        let is_too_long = |word: &&str| {
            word.parse::<u64>()
                .is_ok_and(|days| days > MOST_DAYS.into())
        };
        match read(&words) {
            Some(rate) if rate.is_playable() => Ok(rate),
            Some(Self::Increment(own)) if own.days > 0 => Err(BadTimeControl::LowCap),
            Some(_) => Err(BadTimeControl::Zero),
            None if words.iter().any(is_too_long) => Err(BadTimeControl::TooLong),
            None => Err(BadTimeControl::Unreadable),
        }
    }
}

/// The word of the rules' notation that a word stands for. There is none for one that only fills.
fn plain_word(word: &str) -> Option<&str> {
    match word {
        "d" | "day" | "days" | "after" | "with" | "of" | "block" => None,
        "a" | "per" | "each" | "in" => Some("/"),
        "plus" => Some("+"),
        "maximum" => Some("max"),
        "doubling" => Some("double"),
        other => Some(other),
    }
}

fn read(words: &[&str]) -> Option<TimeControl> {
    let number = |word: &str| word.parse().ok().filter(|&days: &u16| days <= MOST_DAYS);
    // A word that may end the control, with its number.
    let option = |rest: &[&str], name: &str| match *rest {
        [] => Some(None),
        [word, days] | ["/", word, days] if word == name => number(days).map(Some),
        _ => None,
    };
    Some(match words {
        ["blitz"] => TimeControl::BLITZ,
        [days] => TimeControl::days(number(days)?),
        ["triple", clock, "+", added, rest @ ..] => TimeControl::Triple(Triple {
            clock: number(clock)?,
            added: number(added)?,
            bank: option(rest, "bank")??,
        }),
        [days, "+", added, "/", "move", rest @ ..] | [days, "+", added, rest @ ..] => {
            TimeControl::Increment(Increment {
                days: number(days)?,
                added: number(added)?,
                most: option(rest, "max")?,
            })
        }
        [days, "/", "move", rest @ ..] => TimeControl::PerMove(PerMove {
            days: number(days)?,
            bank: option(rest, "bank")?.unwrap_or(0),
        }),
        [moves, "/", days, rest @ ..] | [moves, "moves", "/", days, rest @ ..] => {
            TimeControl::Quota(Quota {
                moves: number(moves)?,
                days: number(days)?,
                double_after: option(rest, "double")?,
            })
        }
        _ => return None,
    })
}

impl TimeControl {
    /// A rate of C1 is judged by the club's list.
    fn is_playable(self) -> bool {
        match self {
            Self::Periods(_) => true,
            Self::Quota(quota) => {
                quota.moves > 0 && quota.days > 0 && quota.double_after != Some(0)
            }
            Self::Increment(own) => own.days > 0 && own.most.is_none_or(|most| most >= own.days),
            Self::PerMove(own) => own.days > 0,
            Self::Triple(own) => own.clock > 0,
        }
    }
}

/// In the configuration and in JSON, a rate of C1 is its number of days, and any other control is text.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a number of days")]
enum Written {
    Days(u16),
    Text(String),
}

impl Serialize for TimeControl {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = self
            .period_days()
            .map_or_else(|| Written::Text(self.to_string()), Written::Days);
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Written::deserialize(deserializer)? {
            Written::Days(days) => Ok(Self::days(days)),
            Written::Text(text) => text.parse().map_err(serde::de::Error::custom),
        }
    }
}

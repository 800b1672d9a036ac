//! Values that format 1 kept as a bare number or string, and whose records therefore still are that, or may be.

use serde::{Deserialize, Serialize};

use super::stored::Stored;
use crate::club::{Increment, Mark, PerMove, Periods, Quota, RoundName, TimeControl, Triple};
use crate::intent::Worded;

/// A number is so many days for each period of moves.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum TimeControlRecord {
    Periods(u16),
    Quota {
        moves: u16,
        in_days: u16,
        double_after: Option<u16>,
    },
    Increment {
        first_days: u16,
        added: u16,
        most: Option<u16>,
    },
    PerMove {
        days_a_move: u16,
        bank: u16,
    },
    Triple {
        clock: u16,
        added: u16,
        bank: u16,
    },
}

impl Stored for TimeControl {
    type Record = TimeControlRecord;

    fn to_record(&self) -> Self::Record {
        match *self {
            Self::Periods(Periods { days }) => TimeControlRecord::Periods(days),
            Self::Quota(Quota {
                moves,
                days,
                double_after,
            }) => TimeControlRecord::Quota {
                moves,
                in_days: days,
                double_after,
            },
            Self::Increment(Increment { days, added, most }) => TimeControlRecord::Increment {
                first_days: days,
                added,
                most,
            },
            Self::PerMove(PerMove { days, bank }) => TimeControlRecord::PerMove {
                days_a_move: days,
                bank,
            },
            Self::Triple(Triple { clock, added, bank }) => {
                TimeControlRecord::Triple { clock, added, bank }
            }
        }
    }

    fn from_record(record: Self::Record) -> Self {
        match record {
            TimeControlRecord::Periods(days) => Self::days(days),
            TimeControlRecord::Quota {
                moves,
                in_days: days,
                double_after,
            } => Self::Quota(Quota {
                moves,
                days,
                double_after,
            }),
            TimeControlRecord::Increment {
                first_days: days,
                added,
                most,
            } => Self::Increment(Increment { days, added, most }),
            TimeControlRecord::PerMove {
                days_a_move: days,
                bank,
            } => Self::PerMove(PerMove { days, bank }),
            TimeControlRecord::Triple { clock, added, bank } => {
                Self::Triple(Triple { clock, added, bank })
            }
        }
    }

    #[cfg(test)]
    fn sample() -> Self {
        Self::days(30)
    }

    #[cfg(test)]
    fn samples() -> Vec<Self> {
        let texts = [
            "30",
            "10/50 double 20",
            "30+3 max 60",
            "3/move bank 7",
            "triple 50+5 bank 75",
        ];
        texts.map(|text| text.parse().unwrap()).to_vec()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum WordedRecord<T> {
    Verbatim(String),
    Typed { typed: T },
}

impl<T: Stored> Stored for Worded<T> {
    type Record = WordedRecord<T::Record>;

    fn to_record(&self) -> Self::Record {
        match self {
            Self::Typed(value) => WordedRecord::Typed {
                typed: value.to_record(),
            },
            Self::Verbatim(words) => WordedRecord::Verbatim(words.clone()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        match record {
            WordedRecord::Typed { typed } => Self::Typed(T::from_record(typed)),
            WordedRecord::Verbatim(words) => Self::Verbatim(words),
        }
    }

    #[cfg(test)]
    fn sample() -> Self {
        Self::Typed(T::sample())
    }

    #[cfg(test)]
    fn samples() -> Vec<Self> {
        vec![Self::sample(), Self::Verbatim(String::sample())]
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoundRecord(RoundName);

impl From<RoundRecord> for String {
    fn from(record: RoundRecord) -> Self {
        match record.0 {
            RoundName::Round(number) => format!("Round {number}"),
            RoundName::SemiFinal => "Semi-final".to_owned(),
            RoundName::Final => "Final".to_owned(),
        }
    }
}

impl TryFrom<String> for RoundRecord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = text
            .strip_prefix("Round ")
            .and_then(|number| number.parse().ok());
        match (text.as_str(), number) {
            ("Final", _) => Ok(Self(RoundName::Final)),
            ("Semi-final", _) => Ok(Self(RoundName::SemiFinal)),
            (_, Some(number)) => Ok(Self(RoundName::Round(number))),
            (_, None) => Err(format!("unknown round {text:?}")),
        }
    }
}

impl Stored for RoundName {
    type Record = RoundRecord;

    fn to_record(&self) -> RoundRecord {
        RoundRecord(*self)
    }

    fn from_record(record: RoundRecord) -> Self {
        record.0
    }

    #[cfg(test)]
    fn sample() -> Self {
        Self::Round(1)
    }

    #[cfg(test)]
    fn samples() -> Vec<Self> {
        vec![Self::sample(), Self::SemiFinal, Self::Final]
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MarkRecord(Mark);

impl From<MarkRecord> for String {
    fn from(record: MarkRecord) -> Self {
        match record.0 {
            Mark::Penalty { days, days_left } => format!("(TL:-{days}d={days_left}d)"),
            Mark::Reminded => "move reminded!".to_owned(),
        }
    }
}

fn penalty_mark(text: &str) -> Option<Mark> {
    let (days, days_left) = text
        .strip_prefix("(TL:-")?
        .strip_suffix("d)")?
        .split_once("d=")?;
    Some(Mark::Penalty {
        days: days.parse().ok()?,
        days_left: days_left.parse().ok()?,
    })
}

impl TryFrom<String> for MarkRecord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text == "move reminded!" {
            return Ok(Self(Mark::Reminded));
        }
        penalty_mark(&text)
            .map(Self)
            .ok_or_else(|| format!("unknown mark {text:?}"))
    }
}

impl Stored for Mark {
    type Record = MarkRecord;

    fn to_record(&self) -> MarkRecord {
        MarkRecord(*self)
    }

    fn from_record(record: MarkRecord) -> Self {
        record.0
    }

    #[cfg(test)]
    fn sample() -> Self {
        Self::Penalty {
            days: 5,
            days_left: -2,
        }
    }

    #[cfg(test)]
    fn samples() -> Vec<Self> {
        vec![Self::sample(), Self::Reminded]
    }
}

#[cfg(test)]
pub fn lines() -> Vec<String> {
    use super::stored::golden_lines;

    [
        golden_lines::<TimeControl>("TimeControl"),
        golden_lines::<Worded<u8>>("Worded"),
        golden_lines::<RoundName>("RoundName"),
        golden_lines::<Mark>("Mark"),
    ]
    .concat()
}

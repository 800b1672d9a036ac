//! E9: what parts players who are level on points, by FIDE's tie-break regulations (C.07). Each way has a module.

mod buchholz;
mod direct_encounter;
mod opposition;
mod sonneborn_berger;
mod wins;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::club::points::QuarterPoints;

pub use self::opposition::Opposition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TieBreak {
    DirectEncounter,
    Wins,
    SonnebornBerger,
    Buchholz,
    BuchholzCutOne,
}

impl TieBreak {
    pub const ALL: [Self; 5] = [
        Self::DirectEncounter,
        Self::Wins,
        Self::SonnebornBerger,
        Self::Buchholz,
        Self::BuchholzCutOne,
    ];

    /// FIDE's code for it.
    pub fn code(self) -> &'static str {
        match self {
            Self::DirectEncounter => "DE",
            Self::Wins => "WIN",
            Self::SonnebornBerger => "SB",
            Self::Buchholz => "BH",
            Self::BuchholzCutOne => "BH/C1",
        }
    }

    /// The value for each of some players who are still level.
    pub fn values(self, level: &[usize], field: &Opposition<'_>) -> Vec<QuarterPoints> {
        let of = match self {
            Self::DirectEncounter => return direct_encounter::places(level, field),
            Self::Wins => wins::of,
            Self::SonnebornBerger => sonneborn_berger::of,
            Self::Buchholz => buchholz::of,
            Self::BuchholzCutOne => buchholz::cut_one,
        };
        level.iter().map(|&player| of(player, field)).collect()
    }

    /// Puts the better of two values first. That of direct encounter is a place, so less is better.
    pub fn compare(self, one: QuarterPoints, other: QuarterPoints) -> std::cmp::Ordering {
        if self == Self::DirectEncounter {
            one.cmp(&other)
        } else {
            other.cmp(&one)
        }
    }
}

impl FromStr for TieBreak {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = text.trim().replace('-', "/");
        Self::ALL
            .into_iter()
            .find(|own| own.code().eq_ignore_ascii_case(&code))
            .ok_or("a tie-break is DE, WIN, SB, BH or BH/C1")
    }
}

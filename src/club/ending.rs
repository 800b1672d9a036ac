//! How a game ends.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::chess::{Claim, Natural, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Win(Side),
    Draw,
    /// Closed with no result.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Checkmate,
    Resignation,
    Time,
    Stalemate,
    InsufficientMaterial,
    FivefoldRepetition,
    SeventyFiveMoves,
    ThreefoldRepetition,
    FiftyMoves,
    Agreement,
    Ruling,
}

impl From<Natural> for Ending {
    fn from(natural: Natural) -> Self {
        match natural {
            Natural::Checkmate => Self::Checkmate,
            Natural::Stalemate => Self::Stalemate,
            Natural::InsufficientMaterial => Self::InsufficientMaterial,
            Natural::FivefoldRepetition => Self::FivefoldRepetition,
            Natural::SeventyFiveMoves => Self::SeventyFiveMoves,
        }
    }
}

impl From<Claim> for Ending {
    fn from(claim: Claim) -> Self {
        match claim {
            Claim::ThreefoldRepetition => Self::ThreefoldRepetition,
            Claim::FiftyMoves => Self::FiftyMoves,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Void => "*",
        })
    }
}

impl FromStr for Score {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "1-0" => Ok(Self::Win(Side::White)),
            "0-1" => Ok(Self::Win(Side::Black)),
            "1/2-1/2" | "½-½" | "draw" => Ok(Self::Draw),
            "*" | "void" => Ok(Self::Void),
            _ => Err("a result is 1-0, 0-1, 1/2-1/2 (or draw), or void"),
        }
    }
}

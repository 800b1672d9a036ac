//! What competitions and their rounds are called.
//!
//! `Display` gives the names that JSON and PGN have, in every language. Members are given the words of `text`.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Title {
    Ladder,
    PlayOff {
        season: u32,
    },
    /// The name under which an organiser opened it.
    Named(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundName {
    /// The number is counted from 1.
    Round(usize),
    SemiFinal,
    Final,
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ladder => f.write_str("Ladder"),
            Self::PlayOff { season } => write!(f, "Ladder play-off, season {season}"),
            Self::Named(name) => f.write_str(name),
        }
    }
}

impl fmt::Display for RoundName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round(number) => write!(f, "Round {number}"),
            Self::SemiFinal => f.write_str("Semi-final"),
            Self::Final => f.write_str("Final"),
        }
    }
}

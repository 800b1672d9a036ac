//! A part of the position that a player asks about.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use shakmaty::{File, Rank, Role, Square};

const NAMES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

/// It is written `knight`, `e4`, `4` or `e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Sought {
    Piece(Role),
    Square(Square),
    Rank(Rank),
    File(File),
}

impl FromStr for Sought {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let piece = Role::ALL
            .into_iter()
            .zip(NAMES)
            .find(|&(_, name)| name == text);
        let letter: Option<char> = text.parse().ok();
        piece
            .map(|(role, _)| Self::Piece(role))
            .or(text.parse().ok().map(Self::Square))
            .or(letter.and_then(Rank::from_char).map(Self::Rank))
            .or(letter.and_then(File::from_char).map(Self::File))
            .ok_or("this is no piece, square, rank or file")
    }
}

impl TryFrom<String> for Sought {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Sought> for String {
    fn from(sought: Sought) -> Self {
        match sought {
            Sought::Piece(role) => NAMES[role as usize - 1].to_owned(),
            Sought::Square(square) => square.to_string(),
            Sought::Rank(rank) => rank.to_string(),
            Sought::File(file) => file.to_string(),
        }
    }
}

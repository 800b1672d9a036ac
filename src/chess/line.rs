//! A sequence of moves from a start, which knows the endings that depend on history (G1).

use serde::{Deserialize, Serialize};
use shakmaty::{Move, Position as _, Square};

use super::position::squares;
use super::{BadPosition, Position, Side, Start};

#[derive(Clone, Debug)]
pub struct Line {
    played: Vec<Played>,
    position: Position,
}

#[derive(Clone, Debug)]
pub struct Played {
    pub before: Position,
    pub played: Move,
    pub san: String,
}

/// An ending that needs no claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Natural {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FivefoldRepetition,
    SeventyFiveMoves,
}

/// A draw that the player to move may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    ThreefoldRepetition,
    FiftyMoves,
}

impl Played {
    pub fn squares(&self) -> (Square, Square) {
        squares(self.played)
    }

    /// The move with its number: `12. Nf3` or `12... Nf6`.
    pub fn numbered(&self) -> String {
        self.before.numbered(&self.san)
    }
}

impl Position {
    /// Puts the number of the next move before its text.
    pub fn numbered(&self, text: &str) -> String {
        match self.turn() {
            Side::White => format!("{}. {text}", self.number()),
            Side::Black => format!("{}... {text}", self.number()),
        }
    }
}

impl Line {
    pub fn new(position: Position) -> Self {
        Self {
            played: Vec::new(),
            position,
        }
    }

    pub fn replay<'a>(
        start: &Start,
        sans: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, BadPosition> {
        let mut line = Self::new(start.position()?);
        for san in sans {
            line.push(san)?;
        }
        Ok(line)
    }

    /// Plays a move that [`Position::san`] wrote.
    pub fn push(&mut self, san: &str) -> Result<(), BadPosition> {
        let played = self.position.parse_san(san)?;
        let after = self.position.after(played);
        let before = std::mem::replace(&mut self.position, after);
        self.played.push(Played {
            before,
            played,
            san: san.to_owned(),
        });
        Ok(())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// How often the present position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        1 + self
            .played
            .iter()
            .filter(|earlier| earlier.before == self.position)
            .count()
    }

    /// The moves by each side since the last capture or pawn move.
    pub fn quiet_moves(&self) -> u32 {
        self.position.chess().halfmoves() / 2
    }

    pub fn natural_end(&self) -> Option<Natural> {
        if self.position.legal_moves().is_empty() {
            Some(if self.position.is_check() {
                Natural::Checkmate
            } else {
                Natural::Stalemate
            })
        } else if self.position.chess().is_insufficient_material() {
            Some(Natural::InsufficientMaterial)
        } else if self.repetitions() >= 5 {
            Some(Natural::FivefoldRepetition)
        } else {
            (self.quiet_moves() >= 75).then_some(Natural::SeventyFiveMoves)
        }
    }

    pub fn claim(&self) -> Option<Claim> {
        if self.repetitions() >= 3 {
            Some(Claim::ThreefoldRepetition)
        } else {
            (self.quiet_moves() >= 50).then_some(Claim::FiftyMoves)
        }
    }

    /// The moves as a score sheet has them, a full move an item: `1. e4 e5`, `2. Nf3`.
    pub fn score(&self) -> Vec<String> {
        let full_moves = self
            .played
            .chunk_by(|a, b| a.before.number() == b.before.number());
        let write = |plies: &[Played]| {
            let sans: Vec<&str> = plies.iter().map(|ply| ply.san.as_str()).collect();
            plies
                .first()
                .map(|first| first.before.numbered(&sans.join(" ")))
        };
        full_moves.filter_map(write).collect()
    }
}

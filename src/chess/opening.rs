//! E6: where all the games of an event begin.

use regex::regex;
use serde::{Deserialize, Serialize};

use super::line::Line;
use super::position::{BadPosition, Position, Start};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    #[default]
    Usual,
    /// In English SAN, from the usual position.
    Moves(Vec<String>),
    /// A FEN.
    Position(String),
    Chess960,
}

impl Opening {
    /// Reads `1. e4 e5 2. f4`, a FEN, or `960`.
    pub fn read(text: &str) -> Result<Self, BadPosition> {
        let text = text.trim();
        if regex!(r"(?i)^(chess ?)?960$|^fischer ?random$").is_match(text) {
            return Ok(Self::Chess960);
        }
        if text.contains('/') {
            let opening = Self::Position(text.to_owned());
            return opening.line().map(|_| opening);
        }
        let mut line = Line::new(Position::default());
        let bare = regex!(r"[0-9]+\s*[.…]+|\b[0-9]+\s|[,!?]")
            .replace_all(text, " ")
            .replace('0', "O");
        for written in bare.split_whitespace() {
            let position = line.position();
            let played = position
                .parse_san(written)
                .map_err(|_| BadPosition::Move(position.numbered(written)))?;
            line.push(&position.san(played))?;
        }
        let moves: Vec<String> = line.played().iter().map(|ply| ply.san.clone()).collect();
        if moves.is_empty() {
            Err(BadPosition::Move(text.to_owned()))
        } else {
            Ok(Self::Moves(moves))
        }
    }

    /// `lot` picks the position in Chess960.
    pub fn start(&self, lot: u32) -> Start {
        match self {
            Self::Usual | Self::Moves(_) => Start::default(),
            Self::Position(fen) => Start {
                fen: Some(fen.clone()),
                ..Start::default()
            },
            Self::Chess960 => Start {
                fen: Some(chess960(lot % 960)),
                is_chess960: true,
                ..Start::default()
            },
        }
    }

    pub fn moves(&self) -> &[String] {
        match self {
            Self::Moves(moves) => moves,
            _ => &[],
        }
    }

    pub fn line(&self) -> Result<Line, BadPosition> {
        Line::replay(&self.start(0), self.moves().iter().map(String::as_str))
    }
}

/// The FEN of a starting position, by Scharnagl's numbers.
fn chess960(number: u32) -> String {
    const KNIGHTS: [&str; 10] = [
        "nnrkr", "nrnkr", "nrknr", "nrkrn", "rnnkr", "rnknr", "rnkrn", "rknnr", "rknrn", "rkrnn",
    ];
    let number = number as usize;
    let mut bishops = [2 * (number % 4) + 1, 2 * (number / 4 % 4)];
    bishops.sort_unstable();
    let mut rank = KNIGHTS[number / 96].to_owned();
    rank.insert(number / 16 % 6, 'q');
    for file in bishops {
        rank.insert(file, 'b');
    }
    format!(
        "{rank}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1",
        rank.to_uppercase()
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn e6_there_are_960_positions_and_518_is_the_usual_one() {
        let fen = |lot| Opening::Chess960.start(lot).position().unwrap().fen();
        assert_eq!((0..960).map(fen).collect::<BTreeSet<_>>().len(), 960);
        assert_eq!(fen(518), Position::default().fen());
        assert!(fen(0).starts_with("bbqnnrkr/"));
    }

    #[test]
    fn e6_moves_are_read_with_or_without_their_numbers() {
        for text in [
            "1. e4 e5 2. f4",
            "1.e4 e5, 2.f4!",
            "e4 e5 f4",
            "1 e4 e5 2 f4",
        ] {
            assert_eq!(
                Opening::read(text).unwrap().moves(),
                ["e4", "e5", "f4"],
                "{text}"
            );
        }
        assert_eq!(
            Opening::read("e4 e4").unwrap_err().to_string(),
            "1... e4 cannot be played there"
        );
    }
}

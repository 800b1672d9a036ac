mod endings;
mod notation;
mod odds;
mod pgn;
mod round_trip;
mod sequence;

use super::{Letters, Line, Misfit, Position, Start, Written};

fn start(fen: &str) -> Start {
    Start {
        fen: Some(fen.to_owned()),
        ..Start::default()
    }
}

fn position(fen: &str) -> Position {
    start(fen).position().unwrap()
}

fn play(start: &Start, sans: &str) -> Line {
    Line::replay(start, sans.split_whitespace()).unwrap()
}

/// A move that is all of its line.
fn written(text: &str) -> Written {
    let (written, rest) =
        Written::scan(text, true).unwrap_or_else(|| panic!("{text} is not read as a move"));
    assert!(
        !rest.contains(char::is_alphanumeric),
        "{text} leaves {rest}"
    );
    written
}

/// The move in SAN, `ask` with the choices, or the obstacle.
fn outcome(position: &Position, text: &str, letters: Letters) -> String {
    match position.read(&written(text), letters) {
        Ok(found) => position.san(found),
        Err(Misfit::Doubtful(san)) => format!("ask {san}"),
        Err(Misfit::Ambiguous(mut sans)) => {
            sans.sort();
            format!("ask {}", sans.join(" "))
        }
        Err(Misfit::Illegal(illegal)) => format!("{:?}", illegal.obstacle)
            .split([' ', '('])
            .next()
            .unwrap()
            .to_owned(),
    }
}

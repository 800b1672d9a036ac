//! Moves and parts of the position in words, for a member who cannot see the board.

use regex::regex;
use shakmaty::{Board, Color, Square};

use super::catalogue::{Language, say};
use super::diagram::piece_group;
use super::phrases::{comma_list, paragraph};
use crate::chess::{Played, Side, Sought};

/// "knight takes on f3, check". It says where the piece stood only if the notation would.
pub fn spoken_move(language: Language, ply: &Played) -> String {
    let (from, to) = ply.squares();
    let (role, square) = (ply.played.role(), to.to_string());
    let names_origin = regex!("^[KQRBN]?[a-h1-8]{1,2}x?[a-h][1-8]").is_match(&ply.san);
    let takes = ply.played.is_capture();
    let mut words = if ply.san.starts_with("O-O") {
        say!(
            language,
            "spoken-castles",
            is_long = ply.san.starts_with("O-O-O")
        )
    } else if names_origin {
        say!(
            language,
            "spoken-move-from",
            role,
            from = from.to_string(),
            takes,
            square
        )
    } else {
        say!(language, "spoken-move", role, takes, square)
    };
    if ply.played.is_en_passant() {
        words = say!(language, "spoken-en-passant", words);
    }
    if let Some(role) = ply.played.promotion() {
        words = say!(language, "spoken-promotion", words, role);
    }
    if ply.san.ends_with(['+', '#']) {
        words = say!(
            language,
            "spoken-check",
            words,
            is_mate = ply.san.ends_with('#')
        );
    }
    words
}

/// The answer to `where`.
pub fn whereabouts(language: Language, board: &Board, sought: Sought) -> String {
    let along = |squares: [Square; 8]| {
        comma_list(
            language,
            squares
                .into_iter()
                .filter_map(|square| piece_on(language, board, square)),
        )
    };
    match sought {
        Sought::Piece(role) => paragraph([Color::White, Color::Black].into_iter().map(|color| {
            let (side, squares) = (side_of(color), board.by_piece(role.of(color)));
            if squares.is_empty() {
                say!(language, "where-no-piece", side, role)
            } else {
                say!(
                    language,
                    "where-pieces",
                    side,
                    pieces = piece_group(language, role, squares)
                )
            }
        })),
        Sought::Square(square) => match piece_on(language, board, square) {
            Some(piece) => say!(language, "where-square", piece),
            None => say!(language, "where-square-empty", square = square.to_string()),
        },
        Sought::Rank(rank) => {
            let pieces = along(shakmaty::File::ALL.map(|file| Square::from_coords(file, rank)));
            say!(
                language,
                "where-rank",
                rank = rank.to_string(),
                is_empty = pieces.is_empty(),
                pieces
            )
        }
        Sought::File(file) => {
            let pieces = along(shakmaty::Rank::ALL.map(|rank| Square::from_coords(file, rank)));
            say!(
                language,
                "where-file",
                file = file.to_string(),
                is_empty = pieces.is_empty(),
                pieces
            )
        }
    }
}

fn side_of(color: Color) -> Side {
    color.fold_wb(Side::White, Side::Black)
}

/// "a white knight on f3".
fn piece_on(language: Language, board: &Board, square: Square) -> Option<String> {
    let piece = board.piece_at(square)?;
    Some(say!(
        language,
        "where-piece-on",
        side = side_of(piece.color),
        role = piece.role,
        square = square.to_string()
    ))
}

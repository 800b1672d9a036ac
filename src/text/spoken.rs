//! Moves and parts of the position in words, for a member who cannot see the board.

use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{Board, Color, File, Rank, Square};

use super::catalogue::{Language, say};
use super::diagram::piece_group;
use super::phrases::{comma_list, paragraph};
use crate::chess::{Played, Side, Sought};

/// "knight takes on f3, check". It says where the piece stood only if the notation would.
pub fn spoken_move(language: Language, ply: &Played) -> String {
    in_words(language, &ply.san, Some(ply))
}

/// The same for a move whose position is not at hand, which may have its number. Of where the piece stood, it says
/// only as much as the notation does.
pub fn spoken_notation(language: Language, notation: &str) -> String {
    in_words(
        language,
        notation.rsplit(' ').next().unwrap_or(notation),
        None,
    )
}

fn in_words(language: Language, notation: &str, ply: Option<&Played>) -> String {
    let Ok(SanPlus { san, suffix }) = notation.parse() else {
        return notation.to_owned();
    };
    let mut words = match san {
        San::Castle(side) => say!(language, "spoken-castles", is_long = side.is_queen_side()),
        San::Normal {
            role,
            file,
            rank,
            capture: takes,
            to,
            promotion,
        } => {
            let square = to.to_string();
            let written: String = file
                .map(File::char)
                .into_iter()
                .chain(rank.map(Rank::char))
                .collect();
            let mut words = if written.is_empty() {
                say!(language, "spoken-move", role, takes, square)
            } else {
                let from = ply.map_or(written, |ply| ply.squares().0.to_string());
                say!(language, "spoken-move-from", role, from, takes, square)
            };
            if ply.is_some_and(|ply| ply.played.is_en_passant()) {
                words = say!(language, "spoken-en-passant", words);
            }
            if let Some(role) = promotion {
                words = say!(language, "spoken-promotion", words, role);
            }
            words
        }
        San::Put { .. } | San::Null => return notation.to_owned(),
    };
    if let Some(suffix) = suffix {
        words = say!(
            language,
            "spoken-check",
            words,
            is_mate = suffix == Suffix::Checkmate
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
            let pieces = along(File::ALL.map(|file| Square::from_coords(file, rank)));
            say!(
                language,
                "where-rank",
                rank = rank.to_string(),
                is_empty = pieces.is_empty(),
                pieces
            )
        }
        Sought::File(file) => {
            let pieces = along(Rank::ALL.map(|rank| Square::from_coords(file, rank)));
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

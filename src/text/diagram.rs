//! The board from a reader's side with the last move marked, as text and in words.

use shakmaty::{Board, Color, File, Piece, Rank, Role, Square};

use super::catalogue::{Language, say};
use super::phrases::comma_list;
use crate::chess::{Letters, Line, Side};

#[derive(Debug)]
pub struct Diagram {
    pub board: Board,
    /// The squares of the last move.
    pub marked: Vec<Square>,
    bottom: Side,
    letters: Letters,
    /// Tells this picture from every other in a thread.
    id: String,
}

impl Diagram {
    pub fn new(line: &Line, bottom: Side, letters: Letters, id: String) -> Self {
        let marked = line
            .played()
            .last()
            .map(|last| <[Square; 2]>::from(last.squares()).to_vec())
            .unwrap_or_default();
        Self {
            board: line.position().board().clone(),
            bottom,
            marked,
            letters,
            id,
        }
    }

    pub fn content_id(&self) -> &str {
        &self.id
    }

    /// The square in a column and row, counted from the reader's top left.
    pub fn square(&self, column: usize, row: usize) -> Square {
        let square = Square::from_coords(File::ALL[column], Rank::ALL[7 - row]);
        if self.bottom == Side::White {
            square
        } else {
            square.rotate_180()
        }
    }

    fn letter(&self, piece: Piece) -> char {
        // In Dutch, P is the knight.
        let letter = self
            .letters
            .letter(piece.role)
            .unwrap_or(if self.letters == Letters::Dutch {
                'O'
            } else {
                'P'
            });
        piece.color.fold_wb(letter, letter.to_ascii_lowercase())
    }

    pub fn lines(&self, language: Language) -> Vec<String> {
        let cell = |square| {
            let shown = self
                .board
                .piece_at(square)
                .map_or('.', |piece| self.letter(piece));
            if self.marked.contains(&square) {
                format!("[{shown}]")
            } else {
                format!(" {shown} ")
            }
        };
        let rank = |row| {
            format!(
                "{} {}",
                self.square(0, row).rank(),
                (0..8)
                    .map(|column| cell(self.square(column, row)))
                    .collect::<String>()
            )
        };
        let files: String = (0..8)
            .map(|column| format!(" {} ", self.square(column, 0).file()))
            .collect();

        (0..8)
            .map(rank)
            .chain([format!("  {files}"), self.legend(language)])
            .collect()
    }

    /// For a screen reader, or a client that shows no pictures.
    pub fn description(&self, language: Language) -> String {
        say!(
            language,
            "diagram-description",
            white = self.army(language, Color::White),
            black = self.army(language, Color::Black)
        )
    }

    /// One side's pieces, the king first.
    pub fn army(&self, language: Language, color: Color) -> String {
        let groups = Role::ALL.into_iter().rev().filter_map(|role| {
            let squares = self.board.by_piece(Piece { color, role });
            squares.any().then(|| piece_group(language, role, squares))
        });
        groups
            .reduce(|groups, group| say!(language, "diagram-groups", groups, group))
            .unwrap_or_default()
    }

    fn legend(&self, language: Language) -> String {
        if self.marked.is_empty() {
            say!(language, "diagram-legend")
        } else {
            say!(language, "diagram-legend-marked")
        }
    }
}

/// "knights on b1, f3".
pub fn piece_group(language: Language, role: Role, squares: shakmaty::Bitboard) -> String {
    let (count, squares) = (squares.count(), comma_list(language, squares));
    match role {
        Role::King => say!(language, "diagram-kings", count, squares),
        Role::Queen => say!(language, "diagram-queens", count, squares),
        Role::Rook => say!(language, "diagram-rooks", count, squares),
        Role::Bishop => say!(language, "diagram-bishops", count, squares),
        Role::Knight => say!(language, "diagram-knights", count, squares),
        Role::Pawn => say!(language, "diagram-pawns", count, squares),
    }
}

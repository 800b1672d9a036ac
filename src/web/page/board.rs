//! A board on a page. It is tapped with no script: each piece that can move is a radio button, and the style
//! sheet shows the links to the squares that the chosen one can reach.

use askama::Template;
use shakmaty::{Move, Piece, Role, Square};

use super::cell::Link;
use crate::chess::{Letters, Line, Played, Side, squares};
use crate::text::{Diagram, Language, say};

#[derive(Debug, Template)]
#[template(path = "web/board.html")]
pub struct Board {
    language: Language,
    description: String,
    is_small: bool,
    squares: Vec<Painted>,
    movers: Vec<Control>,
    /// From the middle of one square to that of another, in the picture's units.
    arrows: Vec<[(usize, usize); 2]>,
}

#[derive(Debug)]
struct Painted {
    name: Square,
    column: usize,
    row: usize,
    class: &'static str,
    is_marked: bool,
    is_in_check: bool,
    piece: Option<Piece>,
}

/// A piece to pick, or a square to send it to.
#[derive(Debug)]
struct Control {
    class: String,
    text: String,
    href: String,
    targets: Vec<Control>,
}

/// A game's moves, each a link to its position.
#[derive(Debug)]
pub struct MoveList {
    pub plies: Vec<Link>,
    /// How many of them the board shows.
    pub shown: usize,
}

impl MoveList {
    pub fn new(
        line: &Line,
        shown: usize,
        letters: Letters,
        href: impl Fn(usize) -> String,
    ) -> Self {
        let link = |(count, ply): (usize, &Played)| {
            let text = if count == 1 || ply.before.turn() == Side::White {
                ply.numbered()
            } else {
                ply.san.clone()
            };
            Link::new(letters.spell(&text), href(count))
        };
        Self {
            plies: (1..).zip(line.played()).map(link).collect(),
            shown,
        }
    }
}

impl Board {
    pub fn new(language: Language, line: &Line, bottom: Side) -> Self {
        let diagram = Diagram::new(line, bottom, Letters::English, String::new());
        let marked = line
            .played()
            .last()
            .map(|last| <[Square; 2]>::from(last.squares()));
        let checked_king = line.position().checked_king();

        let paint = |at: usize| {
            let (column, row) = (at % 8, at / 8);
            let name = diagram.square(column, row);
            let is_marked = marked.is_some_and(|marked| marked.contains(&name));
            let class = match (name.is_light(), is_marked) {
                (true, false) => "light",
                (false, false) => "dark",
                (true, true) => "light marked",
                (false, true) => "dark marked",
            };
            Painted {
                name,
                column,
                row,
                class,
                is_marked,
                is_in_check: checked_king == Some(name),
                piece: line.position().board().piece_at(name),
            }
        };
        Self {
            language,
            description: diagram.description(language),
            is_small: false,
            squares: (0..64).map(paint).collect(),
            movers: Vec::new(),
            arrows: Vec::new(),
        }
    }

    fn how_by_keyboard(&self) -> String {
        say!(self.language, "page-board-keys")
    }

    /// One of several on a page.
    pub fn small(self) -> Self {
        Self {
            is_small: true,
            ..self
        }
    }

    /// Draws moves as arrows, and leaves the pieces where they are.
    pub fn proposing(mut self, moves: &[Played]) -> Self {
        let middle = |name: Square| {
            let square = self.squares.iter().find(|square| square.name == name)?;
            Some((square.column * 100 + 50, square.row * 100 + 50))
        };
        let arrow = |played: &Played| {
            let (from, to) = played.squares();
            Some([middle(from)?, middle(to)?])
        };
        self.arrows = moves.iter().filter_map(arrow).collect();
        self
    }

    /// Lets the player to move pick a move. `href` gives the page that asks them to confirm it, from its SAN.
    pub fn playable(mut self, line: &Line, href: impl Fn(&str) -> String) -> Self {
        let language = self.language;
        let position = line.position();
        let place = |name: Square| {
            let found = self.squares.iter().find(|square| square.name == name);
            found
                .map(|square| format!("c{} r{}", square.column, square.row))
                .unwrap_or_default()
        };
        // The page that confirms a promotion offers the other pieces.
        let mut moves = position.legal_moves();
        moves.retain(|played| played.promotion().is_none_or(|role| role == Role::Queen));
        moves.sort_by_key(|&played| squares(played));
        let target = |&played: &Move| {
            let (to, role) = (position.target(played), played.role());
            let square = squares(played).1.to_string();
            let text = if played.is_castle() {
                say!(language, "page-board-castles", square)
            } else if played.is_capture() {
                say!(language, "page-board-takes", role, square)
            } else {
                say!(language, "page-board-goes", role, square)
            };
            let class = format!(
                "{}{}",
                place(to),
                if played.is_capture() { " takes" } else { "" }
            );
            Control {
                class,
                text,
                href: href(&position.san(played)),
                targets: Vec::new(),
            }
        };
        let mover = |own: &[Move]| {
            let (from, role) = (squares(*own.first()?).0, own.first()?.role());
            Some(Control {
                class: place(from),
                text: say!(language, "page-board-piece", role, from = from.to_string()),
                href: String::new(),
                targets: own.iter().map(target).collect(),
            })
        };
        self.movers = moves
            .chunk_by(|&a, &b| squares(a).0 == squares(b).0)
            .filter_map(mover)
            .collect();
        self
    }
}

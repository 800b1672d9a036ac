//! A knockout's draw, laid out round by round.

use askama::Template;

use super::cell::Cell;

#[derive(Debug, Template)]
#[template(path = "web/bracket.html")]
pub struct Bracket {
    /// For screen readers.
    pub caption: String,
    pub rounds: Vec<BracketRound>,
}

#[derive(Debug)]
pub struct BracketRound {
    pub name: Cell,
    pub class: &'static str,
    pub ties: Vec<BracketMatch>,
}

#[derive(Debug)]
pub struct BracketMatch {
    pub class: &'static str,
    pub seats: [Cell; 2],
    pub notes: Vec<Cell>,
}

//! A row of a CSV file or a spreadsheet, and what can go wrong in reading one.

use serde::{Deserialize, Serialize};

use crate::limits;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    /// The row's number, as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("it is empty")]
    Empty,
    #[error("the spreadsheet cannot be opened: {0}")]
    Spreadsheet(String),
    #[error(
        "it has more than {} rows or {} cells",
        limits::ROSTER_ROWS,
        limits::SHEET_CELLS
    )]
    TooLarge,
    #[error("row {0} has something beyond column {most}", most = limits::SHEET_COLUMNS)]
    TooWide(usize),
    #[error("a row is longer than {} MB", limits::ROW_BYTES >> 20)]
    RowTooLong,
    #[error("no row near its top is a header with {0}")]
    NoHeader(&'static str),
}

pub(super) fn tidy(cell: &str) -> String {
    cell.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}'], "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

//! A mail for a screen reader, in which lines of text take the place of boards and tables.

use shakmaty::Color;

use super::document::{Block, Document};
use crate::chess::Side;
use crate::text::catalogue::{Language, say};
use crate::text::phrases::comma_list;

pub(super) fn read_aloud(language: Language, mut document: Document) -> Document {
    let blocks = std::mem::take(&mut document.blocks);
    for block in blocks {
        match block {
            Block::Board(diagram) => {
                document.heading(say!(language, "spoken-position"));
                for (side, color) in [(Side::White, Color::White), (Side::Black, Color::Black)] {
                    document.text(say!(
                        language,
                        "where-pieces",
                        side,
                        pieces = diagram.army(language, color)
                    ));
                }
            }
            Block::Facts(rows) => {
                for (label, value) in rows {
                    document.text(say!(language, "mail-fact", label, value));
                }
            }
            Block::Table { heading, rows } => {
                let lines: Vec<String> = rows
                    .iter()
                    .map(|(is_own, cells)| row(language, &heading, *is_own, cells))
                    .collect();
                document.quote(lines.join("\n"));
            }
            other => {
                document.push(other);
            }
        }
    }
    document
}

/// Each cell comes with the heading of its column.
fn row(language: Language, heading: &[String], is_own: bool, cells: &[String]) -> String {
    let mut parts = Vec::new();
    for (column, cell) in cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty())
    {
        let value = if let Some(places) = cell.strip_prefix('▲') {
            say!(language, "spoken-up", places = places.trim())
        } else if let Some(places) = cell.strip_prefix('▼') {
            say!(language, "spoken-down", places = places.trim())
        } else {
            cell.clone()
        };
        parts.push(
            match heading.get(column).filter(|label| !label.is_empty()) {
                Some(label) => say!(language, "mail-fact", label, value),
                None => value,
            },
        );
    }
    parts.extend(is_own.then(|| say!(language, "mail-own-row")));
    say!(language, "spoken-row", cells = comma_list(language, parts))
}

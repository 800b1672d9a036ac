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
                // It says what the rows are, as "Players, White first" does.
                if let [title] | [_, title] = &heading[..] {
                    document.text(say!(language, "spoken-list", title));
                }
                let has_words = |cell: &String| cell.contains(char::is_alphanumeric);
                let items = rows
                    .iter()
                    .filter(|(_, cells)| cells.iter().any(has_words))
                    .map(|(is_own, cells)| row(language, &heading, *is_own, cells));
                document.push(Block::List(items.collect()));
            }
            other => {
                document.push(other);
            }
        }
    }
    document
}

/// "Board 1: Ann Archer v Bob Baker." or "Rung 7: Ann Archer (you), up 2, Games: 3."
fn row(language: Language, heading: &[String], is_own: bool, cells: &[String]) -> String {
    let parts = match (heading, cells) {
        ([label, _, labels @ ..], [number, subject, figures @ ..]) => {
            let label = if label.is_empty() {
                say!(language, "spoken-place")
            } else {
                label.clone()
            };
            // With no figures the subject is a game, which names the reader itself.
            let is_own = is_own && !figures.is_empty();
            let mut parts = vec![say!(
                language,
                "spoken-numbered",
                label,
                number,
                subject,
                is_own
            )];
            let filled = labels
                .iter()
                .zip(figures)
                .filter(|(_, cell)| !cell.is_empty());
            parts.extend(filled.map(|(label, cell)| figure(language, label, cell)));
            parts
        }
        _ => cells
            .iter()
            .filter(|cell| !cell.is_empty())
            .cloned()
            .collect(),
    };
    let cells = comma_list(language, parts);
    say!(
        language,
        "spoken-row",
        cells = cells.trim_end().trim_end_matches('.')
    )
}

fn figure(language: Language, label: &str, value: &str) -> String {
    if let Some(places) = value.strip_prefix('▲') {
        say!(language, "spoken-up", places = places.trim())
    } else if let Some(places) = value.strip_prefix('▼') {
        say!(language, "spoken-down", places = places.trim())
    } else if label.is_empty() {
        value.to_owned()
    } else {
        say!(language, "mail-fact", label, value)
    }
}

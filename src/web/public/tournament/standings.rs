//! A Swiss's table, with each player's rounds.

use super::viewer::Viewer;
use crate::club::{HalfPoints, RoundEntry, RoundName};
use crate::referee::{TableLine, TournamentView};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Cell, PageTable, own_if};

pub fn standings(view: &TournamentView, viewer: Viewer) -> PageTable {
    let language = viewer.language;
    let head = [
        (say!(language, "page-cross-table-number"), "rung"),
        (say!(language, "page-cross-table-player"), "name"),
        (say!(language, "page-cross-table-points"), "number"),
    ];
    let mut table = PageTable {
        class: "grid",
        ..PageTable::new(say!(language, "page-tournament-table"), &head)
    };
    let round = |(at, (name, _)): (usize, &(RoundName, _))| {
        Cell::new(say!(language, "page-standings-round", round = at + 1))
            .class("date")
            .spoken(text::round(language, *name))
    };
    table.head.extend(view.rounds.iter().enumerate().map(round));
    table.head.extend(
        view.terms
            .tie_breaks
            .iter()
            .map(|own| Cell::new(own.code()).class("number")),
    );
    let row = |(number, line): (usize, &TableLine)| {
        let shared = (line.place != number && line.points > HalfPoints::LOSS).then(|| {
            say!(
                language,
                "page-cross-table-shared-place",
                place = line.place
            )
        });
        let mut cells = vec![
            Cell::new(number),
            Cell::new(&line.member.name).detail(shared.unwrap_or_default()),
            Cell::new(text::points(line.points)).class("total"),
        ];
        cells.extend(line.rounds.iter().map(|&entry| cell(language, view, entry)));
        cells.extend(
            line.tie_breaks
                .iter()
                .map(|value| Cell::new(value.to_f64())),
        );
        (own_if(viewer.reader, [&line.member]), cells)
    };
    table.with((1..).zip(&view.table).map(row))
}

fn cell(language: Language, view: &TournamentView, entry: RoundEntry) -> Cell {
    let score = if entry.is_pending() {
        "…".to_owned()
    } else {
        text::points(entry.score())
    };
    match entry.pairing() {
        Some((opponent, side)) => Cell::new(say!(
            language,
            "page-standings-game",
            side,
            score,
            line = opponent + 1
        ))
        .spoken(say!(
            language,
            "page-standings-game-spoken",
            side,
            score,
            name = view.table[opponent].member.name
        )),
        None if entry.score() > HalfPoints::LOSS => {
            Cell::new(say!(language, "page-standings-bye", score))
        }
        None => Cell::new("–"),
    }
}

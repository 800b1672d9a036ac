//! An all-play-all's table.

use super::viewer::Viewer;
use crate::club::HalfPoints;
use crate::referee::{TableLine, TournamentView};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, PageTable, own_if};

pub fn cross_table(view: &TournamentView, viewer: Viewer) -> PageTable {
    let language = viewer.language;
    let mut table = PageTable::new(
        say!(language, "page-cross-table-caption"),
        &[
            (say!(language, "page-cross-table-number"), "rung"),
            (say!(language, "page-cross-table-player"), "name"),
            (say!(language, "page-cross-table-points"), "number"),
        ],
    );
    table
        .head
        .extend((1..).zip(&view.table).map(|(number, line)| {
            Cell::new(number).class("cross").spoken(say!(
                language,
                "page-cross-table-against",
                name = line.member.name
            ))
        }));
    table.head.extend(
        view.terms
            .tie_breaks
            .iter()
            .map(|own| Cell::new(own.code()).class("number")),
    );
    let row = |(at, line): (usize, &TableLine)| {
        let score = |(column, score): (usize, &Option<HalfPoints>)| {
            Cell::new(score.map(text::points).unwrap_or_default()).class(if column == at {
                "self"
            } else {
                ""
            })
        };
        let is_level = view
            .table
            .iter()
            .filter(|other| other.place == line.place)
            .count()
            > 1
            && line.points > HalfPoints::LOSS;
        let name = Cell::new(&line.member.name).detail(if is_level {
            say!(
                language,
                "page-cross-table-shared-place",
                place = line.place
            )
        } else {
            String::new()
        });
        let start = [
            Cell::new(at + 1),
            name,
            Cell::new(text::points(line.points)).class("total"),
        ];
        let cells = start
            .into_iter()
            .chain(line.scores.iter().enumerate().map(score))
            .chain(
                line.tie_breaks
                    .iter()
                    .map(|value| Cell::new(value.to_f64())),
            );
        (own_if(viewer.reader, [&line.member]), cells.collect())
    };
    PageTable {
        class: "grid",
        ..table
    }
    .with(view.table.iter().enumerate().map(row))
}

//! An all-play-all's table.

use super::viewer::Viewer;
use crate::mail::write::points;
use crate::referee::{TableLine, TournamentView};
use crate::web::page::{Cell, PageTable, own_if};

pub fn cross_table(view: &TournamentView, viewer: Viewer) -> PageTable {
    let mut table = PageTable::new(
        "The cross-table",
        &[("No.", "rung"), ("Player", "name"), ("Points", "number")],
    );
    table
        .head
        .extend((1..).zip(&view.table).map(|(number, line)| {
            Cell::new(number)
                .class("cross")
                .spoken(format!("against {}", line.member.name))
        }));
    table.head.push(Cell::new("Tie-break").class("number"));
    let row = |(at, line): (usize, &TableLine)| {
        let score = |(column, score): (usize, &Option<u32>)| {
            Cell::new(score.map(points).unwrap_or_default()).class(if column == at {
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
            && line.points > 0;
        let name = Cell::new(&line.member.name).detail(if is_level {
            format!("shares place {}", line.place)
        } else {
            String::new()
        });
        let start = [
            Cell::new(at + 1),
            name,
            Cell::new(points(line.points)).class("total"),
        ];
        let cells = start
            .into_iter()
            .chain(line.scores.iter().enumerate().map(score))
            .chain([Cell::new(f64::from(line.tie_break) / 4.0)]);
        (own_if(viewer.reader, [&line.member]), cells.collect())
    };
    PageTable {
        class: "grid",
        ..table
    }
    .with(view.table.iter().enumerate().map(row))
}

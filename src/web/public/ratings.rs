//! R1: the club's rating list, and one member's rating over time.

use crate::club::ClubRating;
use crate::referee::{RatingLine, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Cell, Graph, Page, PagePart, PageParts, PageTable, own_if};
use crate::web::request::{Answered, PublicVisitor};

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let lines = visitor
        .look(|exchange| views::ratings(exchange.tx()))
        .await?;
    let head = [
        (say!(language, "page-cross-table-number"), "rung"),
        (say!(language, "column-player"), "name"),
        (say!(language, "column-rating"), "number"),
        (say!(language, "page-ratings-deviation"), "number"),
        (say!(language, "column-games"), "number"),
    ];
    let row = |(place, line): (usize, &RatingLine)| {
        let name = Cell::new(&line.member.name).to(format!("members/{}", line.member.id));
        (
            own_if(visitor.id(), [&line.member]),
            vec![
                Cell::new(place),
                name,
                Cell::new(line.rating),
                Cell::new(line.deviation),
                Cell::new(line.games),
            ],
        )
    };
    let rows = (1..)
        .zip(lines.iter().filter(|line| line.games > 0))
        .map(row);
    let mut page =
        Page::new(say!(language, "ratings-title")).led_by(say!(language, "ratings-explained"));
    page.table(
        PageTable::new(say!(language, "ratings-title"), &head).with(rows),
        say!(language, "page-ratings-none"),
    );
    visitor.show(page)
}

/// For a member's page. `history` begins with the rating that they started at.
pub fn history(language: Language, history: &[ClubRating], parts: &mut PageParts) {
    let [first, .., last] = history else {
        return;
    };
    let month = |own: &ClubRating| text::month_and_year(language, own.month);
    let graph = Graph::new(
        say!(
            language,
            "page-member-graph",
            first = first.rating(),
            last = last.rating()
        ),
        &Vec::from_iter(history.iter().map(|own| own.rating())),
        [month(first), month(last)],
    );
    let row = |(at, own): (usize, &ClubRating)| {
        let when = if at == 0 {
            say!(language, "page-ratings-start")
        } else {
            month(own)
        };
        (
            "",
            vec![
                Cell::new(when),
                Cell::new(own.rating()),
                Cell::new(own.games),
            ],
        )
    };
    let head = [
        (say!(language, "page-ratings-month"), "name"),
        (say!(language, "column-rating"), "number"),
        (say!(language, "column-games"), "number"),
    ];
    parts
        .heading(say!(language, "page-member-rating"))
        .text(say!(
            language,
            "page-member-rating-now",
            rating = last.rating(),
            deviation = last.deviation(),
            games = last.games
        ))
        .push(PagePart::Graph(graph))
        .fold(say!(language, "page-member-months"), |fold| {
            fold.table(
                PageTable::new(say!(language, "page-member-months"), &head)
                    .with(history.iter().enumerate().rev().map(row)),
                "",
            );
        });
}

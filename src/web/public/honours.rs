//! The roll of honour, and each member's own page.

use axum::extract::Path;

use super::{games, ladder};
use crate::club::{MemberId, Outcome};
use crate::referee::{Honour, ResultView, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Cell, Link, Page, PageTable, own_if};
use crate::web::request::{Answered, PublicVisitor};

const LATEST_GAMES: usize = 20;

fn table(language: Language, honours: &[Honour], reader: Option<MemberId>) -> PageTable {
    let row = |honour: &Honour| {
        let page = match honour.season {
            Some(season) => format!("ladder?season={season}"),
            None => format!("competitions/{}", honour.id),
        };
        let winners = Cell::new(text::and_list(
            language,
            honour.winners.iter().map(|own| &own.name),
        ));
        let winners = match &honour.winners[..] {
            [only] => winners.to(format!("members/{}", only.id)),
            _ => winners,
        };
        let title = Cell::new(text::honour_title(language, honour)).to(page);
        (
            own_if(reader, &honour.winners),
            vec![Cell::new(honour.year), title, winners],
        )
    };
    let head = [
        (say!(language, "page-honours-year"), "number"),
        (say!(language, "page-honours-competition"), "name"),
        (say!(language, "page-honours-winner"), "name"),
    ];
    PageTable::new(say!(language, "honours-title"), &head).with(honours.iter().map(row))
}

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let honours = visitor
        .look(|exchange| views::honours(exchange.tx()))
        .await?;
    let mut page = Page::new(say!(language, "honours-title"));
    page.table(
        table(language, &honours, visitor.id()),
        say!(language, "honours-none"),
    );
    visitor.show(page)
}

pub async fn member(PublicVisitor(visitor): PublicVisitor, Path(id): Path<u32>) -> Answered {
    let (language, id) = (visitor.language, MemberId(id));
    let (career, games) = visitor
        .look(move |exchange| {
            let tx = exchange.tx();
            Ok((
                views::career(tx, id)?,
                views::latest_games(tx, Some(id), None, LATEST_GAMES)?,
            ))
        })
        .await?;
    let career = career.ok_or_else(|| visitor.not_found())?;
    let mut page = Page::new(&career.member.name);
    page.lead = career
        .rung
        .map(|rung| say!(language, "page-member-rung", rung));
    if !career.honours.is_empty() {
        page.heading(say!(language, "page-member-honours"))
            .table(table(language, &career.honours, None), "");
    }
    super::ratings::history(language, &career.ratings, &mut page);
    page.heading(say!(language, "page-member-results"));
    if !career.results.is_empty() {
        page.text(tally(language, id, &career.results));
    }
    page.table(
        results(language, &career.results),
        say!(language, "page-member-none"),
    );
    page.heading(say!(language, "page-member-games")).table(
        games::table(language, &games, None),
        say!(language, "page-member-none"),
    );
    page.links((!games.is_empty()).then(|| {
        Link::new(
            say!(language, "page-home-all-games"),
            format!("games?player={id}"),
        )
    }));
    visitor.show(page)
}

fn tally(language: Language, member: MemberId, results: &[ResultView]) -> String {
    let drawn = results
        .iter()
        .filter(|own| own.outcome == Outcome::Draw)
        .count();
    let won = results
        .iter()
        .filter(|own| own.outcome != Outcome::Draw && own.players[0].id == member)
        .count();
    say!(
        language,
        "page-member-tally",
        won,
        drawn,
        lost = results.len() - won - drawn
    )
}

/// As on the ladder's page, with what each was played for.
fn results(language: Language, results: &[ResultView]) -> PageTable {
    let mut table = ladder::results(language, results, None);
    for ((_, cells), result) in table.rows.iter_mut().zip(results) {
        cells[1].detail = Some(text::title(language, &result.competition));
    }
    table
}

//! The list of competitions, and the addresses that lead to one.

use axum::extract::Path;

use super::tournament::Viewer;
use super::{sheet, tournament};
use crate::club::{CompetitionId, Play, TournamentKind};
use crate::referee::{TournamentView, views};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, Link, Page, PageTable};
use crate::web::request::{Answered, EarlyResponse, PublicVisitor, Visitor};

async fn find(visitor: &Visitor, id: &str) -> Result<TournamentView, EarlyResponse> {
    let id = id
        .parse::<CompetitionId>()
        .map_err(|_| visitor.not_found())?;
    let found = visitor.look(move |exchange| {
        let tx = exchange.tx();
        tx.tournament_if_any(id)?
            .map(|own| views::tournament(tx, &own))
            .transpose()
    });
    found.await?.ok_or_else(|| visitor.not_found())
}

/// One round of a Swiss, which also prints as its sheet.
pub async fn round(
    PublicVisitor(visitor): PublicVisitor,
    Path((id, number)): Path<(String, usize)>,
) -> Answered {
    let (language, view) = (visitor.language, find(&visitor, &id).await?);
    let viewer = Viewer {
        language,
        reader: visitor.id(),
        has_links: true,
        rules: visitor.club().rules.clock,
    };
    let (heading, boards) = tournament::round(&view, number.wrapping_sub(1), viewer)
        .ok_or_else(|| visitor.not_found())?;
    let mut page = Page::new(text::title(language, &view.title)).led_by(heading);
    page.table(
        PageTable {
            class: "ruled",
            ..boards
        },
        "",
    );
    page.group("screen-only", |hint| {
        hint.note(say!(language, "page-sheet-how-to-print"))
            .links([Link::new(
                say!(language, "page-event-back"),
                format!("competitions/{}", view.id),
            )]);
    });
    visitor.show(page)
}

pub async fn show(PublicVisitor(visitor): PublicVisitor, Path(id): Path<String>) -> Answered {
    let (language, view) = (visitor.language, find(&visitor, &id).await?);
    let mut page = tournament::page(
        &view,
        Viewer {
            language,
            reader: visitor.id(),
            has_links: true,
            rules: visitor.club().rules.clock,
        },
    );
    page.links(
        (view.play == Play::Email && !view.rounds.is_empty()).then(|| {
            Link::new(
                say!(language, "page-tournament-pgn"),
                format!("games.pgn?competition=%23{}", view.id),
            )
        }),
    );
    page.links(sheet::link_for(language, [&view]));
    visitor.show(page)
}

pub async fn list(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let (all, live) = visitor
        .look(|exchange| {
            Ok((
                views::tournament_list(exchange.tx())?,
                views::tournaments(exchange.tx(), |tournament| tournament.winners.is_none())?,
            ))
        })
        .await?;
    let mut page = Page::new(say!(language, "page-competitions-title"));
    page.heading(say!(language, "page-competitions-under-way"));
    if live.is_empty() {
        page.note(say!(language, "page-competitions-none"));
    }
    page.group("cards", |cards| {
        for view in &live {
            cards.group("card", |card| {
                card.subheading(
                    Cell::new(text::title(language, &view.title))
                        .to(format!("competitions/{}", view.id)),
                )
                .text(tournament::state(language, view));
            });
        }
    });
    page.links(sheet::link_for(language, &live).into_iter().chain([
        Link::new(say!(language, "honours-title"), "honours").class("button quiet"),
        Link::new(say!(language, "page-ratings-link"), "ratings").class("button quiet"),
    ]));
    let past: Vec<Link> = all
        .iter()
        .filter(|past| past.winners.is_some())
        .map(|past| {
            let (name, year) = (&past.title, past.year().to_string());
            let words = match past.is_called_off() {
                true => say!(language, "page-competitions-called-off", name, year),
                false => say!(language, "page-competitions-past", name, year),
            };
            Link::new(words, format!("competitions/{}", past.id))
        })
        .collect();
    if !past.is_empty() {
        page.heading(say!(language, "page-competitions-finished"))
            .links(past);
    }
    visitor.show(page)
}

/// An address that stays the same from year to year.
async fn latest(visitor: &Visitor, kind: TournamentKind) -> Answered {
    let all = visitor.look(|exchange| exchange.tx().tournaments()).await?;
    let found = views::present_tournament(&all, kind);
    Ok(
        visitor.redirect(&found.map_or("competitions".to_owned(), |found| {
            format!("competitions/{}", found.id)
        })),
    )
}

pub async fn cup(PublicVisitor(visitor): PublicVisitor) -> Answered {
    latest(&visitor, TournamentKind::Cup).await
}

pub async fn championship(PublicVisitor(visitor): PublicVisitor) -> Answered {
    latest(&visitor, TournamentKind::Championship).await
}

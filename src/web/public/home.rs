//! The front page.

use super::{games, ladder, sheet, tournament};
use crate::referee::{unless_unreadable, views};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, Flash, Link, Page};
use crate::web::request::{Answered, PublicVisitor};

const RUNGS: usize = 10;
const RESULTS: usize = 6;
const TOURNAMENTS: usize = 8;
const GAMES: usize = 6;

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let (season, tournaments, games) = visitor
        .look(|exchange| {
            let live = unless_unreadable(views::latest_tournaments(exchange.tx(), TOURNAMENTS))?;
            let games = unless_unreadable(views::latest_games(exchange.tx(), None, None, GAMES))?;
            Ok((
                unless_unreadable(views::season(exchange.tx(), None, RESULTS))?,
                live,
                games,
            ))
        })
        .await?;
    let is_whole = season.is_some() && tournaments.is_some() && games.is_some();
    let (season, tournaments) = (season.flatten(), tournaments.unwrap_or_default());
    let club = visitor.club();
    let mut page = Page::new(&club.name).led_by(say!(language, "page-home-lead"));
    if !is_whole {
        page.callout(Flash::bad(say!(language, "page-home-incomplete")));
    }
    let ladder = season.as_ref().map(|season| &season.view);
    page.links(
        ladder
            .and_then(|view| sheet::link_for_ladder(language, view))
            .or(sheet::link_for(language, &tournaments)),
    );
    page.group("columns", |columns| {
        columns.group("column", |left| {
            if let Some(season) = &season {
                left.heading(say!(language, "page-home-ladder")).table(
                    ladder::rungs(language, season, visitor.id(), RUNGS, false, true),
                    "",
                );
                left.links([Link::new(
                    say!(language, "page-home-whole-ladder"),
                    "ladder",
                )]);
                left.heading(say!(language, "page-home-results")).table(
                    ladder::results(language, &season.results, visitor.id()),
                    say!(language, "page-home-no-results"),
                );
            }
        });
        columns.group("column", |right| {
            if !tournaments.is_empty() {
                right.heading(say!(language, "page-home-competitions"));
            }
            for view in &tournaments {
                right.group("card", |card| {
                    card.subheading(
                        Cell::new(text::title(language, &view.title))
                            .to(format!("competitions/{}", view.id)),
                    )
                    .text(tournament::state(language, view));
                });
            }
            let Some(games) = &games else { return };
            right.heading(say!(language, "page-home-games")).table(
                games::table(language, games, visitor.id()),
                say!(language, "page-home-no-games"),
            );
            right.links(
                (games.len() == GAMES)
                    .then(|| Link::new(say!(language, "page-home-all-games"), "games")),
            );
        });
    });
    visitor.show(page)
}

//! The front page.

use super::{games, ladder, tournament};
use crate::referee::unless_unreadable;
use crate::web::page::{Cell, Flash, Link, Page};
use crate::web::request::{Answered, PublicVisitor};

const RUNGS: usize = 10;
const RESULTS: usize = 6;
const GAMES: usize = 6;

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let (season, tournaments, games) = visitor
        .look(|session| {
            let live = unless_unreadable(
                session.tournament_views(|tournament| tournament.winners.is_none()),
            )?;
            let games = unless_unreadable(session.latest_games(None, None, GAMES))?;
            Ok((
                unless_unreadable(session.ladder_season(None, RESULTS))?,
                live,
                games,
            ))
        })
        .await?;
    let is_whole = season.is_some() && tournaments.is_some() && games.is_some();
    let (season, tournaments) = (season.flatten(), tournaments.unwrap_or_default());
    let club = visitor.club();
    let mut page = Page::new(&club.name)
        .led_by("The ladder, the competitions and our games by email, as they stand today.");
    if !is_whole {
        page.callout(Flash::bad(
            "Part of this page is missing, since one of the club's records cannot be read.",
        ));
    }
    page.group("columns", |columns| {
        columns.group("column", |left| {
            if let Some(season) = &season {
                left.heading("The ladder")
                    .table(ladder::rungs(season, visitor.id(), RUNGS, false), "");
                left.links([Link::new("The whole ladder", "ladder")]);
                left.heading("Latest results").table(
                    ladder::results(&season.results, visitor.id()),
                    "No game has been played yet.",
                );
            }
        });
        columns.group("column", |right| {
            if !tournaments.is_empty() {
                right.heading("Competitions");
            }
            for view in &tournaments {
                right.group("card", |card| {
                    card.subheading(Cell::new(&view.name).to(format!("competitions/{}", view.id)))
                        .text(tournament::state(view));
                });
            }
            let Some(games) = &games else { return };
            right
                .heading("Games by email")
                .table(games::table(games, visitor.id()), "No game has begun yet.");
            right.links((games.len() == GAMES).then(|| Link::new("All games", "games")));
        });
    });
    visitor.show(page)
}

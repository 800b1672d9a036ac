//! The game manager's front page: what waits for a member, their games, and the competitions.

mod cards;
mod forms;
mod input;
mod pending;

use self::cards::{competition, game_card, ladder};
use self::forms::more;
use self::input::read_form;
use super::game_status::absence;
use crate::referee::views;
use crate::text::say;
use crate::web::page::{Link, Page, PagePart, PageParts};
use crate::web::request::{Answered, Posted, Signed};

pub async fn show(signed: Signed) -> Answered {
    let language = signed.language;
    let id = signed.me.id;
    let (now, games, affairs) = signed
        .look(move |exchange| {
            Ok((
                exchange.tx().now(),
                views::own_games(exchange.tx(), id)?,
                views::affairs(exchange.tx(), id)?,
            ))
        })
        .await?;
    let today = signed.club().zone.date(now);
    let waiting = games.iter().filter(|view| view.waits_for(id)).count();
    let mut page = Page::new(say!(language, "page-manager-title")).led_by(say!(
        language,
        "page-manager-lead",
        name = signed.me.name,
        waiting
    ));
    page.0.extend(absence(&signed, now).map(PagePart::Callout));
    let cards = games
        .iter()
        .map(|view| game_card(&signed, view))
        .collect::<Result<Vec<_>, _>>()?;
    let waiting = PageParts::of(|parts| pending::cards(&signed, &affairs, parts));
    let competitions = PageParts::of(|cards| {
        cards.group("card", |card| ladder(&signed, &affairs, card));
        for view in &affairs.tournaments {
            cards.group("card", |card| {
                competition(
                    &signed,
                    view,
                    affairs.entered.contains(&view.id),
                    today,
                    card,
                )
            });
        }
    });
    for (title, class, parts) in [
        (
            say!(language, "page-manager-games"),
            "cards games",
            PageParts(cards),
        ),
        (say!(language, "page-manager-answers"), "cards", waiting),
        (
            say!(language, "page-manager-competitions"),
            "cards",
            competitions,
        ),
    ] {
        if !parts.0.is_empty() {
            page.heading(title).push(PagePart::Group(class, parts));
        }
    }
    page.heading(say!(language, "page-manager-more"));
    more(&signed, &affairs, today, &mut page);
    page.links([Link::new(
        say!(language, "page-manager-all-games"),
        format!("games?player={id}"),
    )]);
    signed.show(page)
}

pub async fn act(posted: Posted<Signed>) -> Answered {
    let language = posted.who.language;
    let tournaments = posted
        .who
        .look(|exchange| views::tournament_list(exchange.tx()))
        .await?;
    let live: Vec<_> = tournaments
        .into_iter()
        .filter(|tournament| tournament.winners.is_none())
        .map(|tournament| (tournament.id, tournament.title))
        .collect();
    posted
        .grant("me", read_form(language, &posted.values, &live))
        .await
}

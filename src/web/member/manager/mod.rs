//! The game manager's front page: what waits for a member, their games, and the competitions.

mod cards;
mod forms;
mod input;

use self::cards::{answers, competition, game_card, ladder};
use self::forms::more;
use self::input::read_form;
use super::game_status::absence;
use crate::web::page::{Link, Page, PagePart, PageParts};
use crate::web::request::{Answered, Posted, Signed};

pub async fn show(signed: Signed) -> Answered {
    let id = signed.me.id;
    let (now, games, affairs) = signed
        .look(move |session| Ok((session.now(), session.own_games(id)?, session.affairs(id)?)))
        .await?;
    let today = signed.club().zone.date(now);
    let mut page = Page::new("My games").led_by(
        match games.iter().filter(|view| view.waits_for(id)).count() {
            0 => format!(
                "Hello, {}. No game is waiting for your move.",
                signed.me.name
            ),
            1 => format!(
                "Hello, {}. One game is waiting for your move.",
                signed.me.name
            ),
            waiting => format!(
                "Hello, {}. {waiting} games are waiting for your move.",
                signed.me.name
            ),
        },
    );
    page.0.extend(absence(&signed, now).map(PagePart::Callout));
    let cards = games
        .iter()
        .map(|view| game_card(&signed, view))
        .collect::<Result<Vec<_>, _>>()?;
    let waiting = PageParts::of(|parts| answers(&signed, &affairs, parts));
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
        ("Games by email", "cards games", PageParts(cards)),
        ("Challenges and results", "cards", waiting),
        ("Competitions", "cards", competitions),
    ] {
        if !parts.0.is_empty() {
            page.heading(title).push(PagePart::Group(class, parts));
        }
    }
    page.heading("More");
    more(&signed, &affairs, today, &mut page);
    page.links([Link::new(
        "All my games, finished ones too",
        format!("games?player={id}"),
    )]);
    signed.show(page)
}

pub async fn act(posted: Posted<Signed>) -> Answered {
    let tournaments = posted.who.look(|session| session.tournament_list()).await?;
    let live: Vec<_> = tournaments
        .into_iter()
        .filter(|tournament| tournament.winners.is_none())
        .map(|tournament| (tournament.id, tournament.name))
        .collect();
    posted.grant("me", read_form(&posted.values, &live)).await
}

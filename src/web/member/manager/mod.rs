//! The game manager's front page: what needs a member, what waits for others, and the competitions.

mod agenda;
mod asking;
mod cards;
mod forms;
mod input;

use self::agenda::agenda;
use self::asking::question;
use self::forms::more;
use self::input::read_form;
use super::game_status::absence;
use crate::club::Span;
use crate::referee::views;
use crate::text::say;
use crate::web::page::{Link, Page, PagePart, PageParts};
use crate::web::request::{Answered, Posted, Signed};

/// A game stays on the page for this long after its end.
const JUST_ENDED: Span = Span::days(14);

pub async fn show(signed: Signed) -> Answered {
    let (language, id) = (signed.language, signed.me.id);
    let (now, games, ended, affairs) = signed
        .look(move |exchange| {
            let tx = exchange.tx();
            let ended = views::lately_ended(tx, id, JUST_ENDED)?;
            Ok((
                tx.now(),
                views::own_games(tx, id)?,
                ended,
                views::affairs(tx, id)?,
            ))
        })
        .await?;
    let [mut own_turn, mut waiting, mut just_ended, mut competitions] =
        [(); 4].map(|()| PageParts::default());
    for item in agenda(&signed, &games, &affairs)? {
        let section = if item.needs_member {
            &mut own_turn
        } else {
            &mut waiting
        };
        section.push(item.card);
    }
    for view in &ended {
        just_ended.group("card", |card| cards::ended(&signed, view, card));
    }
    competitions.group("card", |card| cards::ladder(&signed, &affairs, card));
    for view in &affairs.tournaments {
        let is_in = affairs.entered.contains(&view.id);
        competitions.group("card", |card| {
            cards::competition(&signed, view, is_in, card)
        });
    }

    let mut page = Page::new(say!(language, "page-manager-title")).led_by(say!(
        language,
        "page-manager-lead",
        name = signed.me.name,
        waiting = own_turn.0.len()
    ));
    page.0.extend(absence(&signed, now).map(PagePart::Callout));
    for (title, class, parts) in [
        (
            say!(language, "page-manager-own-turn"),
            "cards games",
            own_turn,
        ),
        (
            say!(language, "page-manager-waiting"),
            "cards games",
            waiting,
        ),
        (say!(language, "page-manager-ended"), "cards", just_ended),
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
    more(&signed, &affairs, signed.club().zone.date(now), &mut page);
    page.links([Link::new(
        say!(language, "page-manager-all-games"),
        format!("members/{id}"),
    )]);
    signed.show(page)
}

pub async fn act(posted: Posted<Signed>) -> Answered {
    let (language, id) = (posted.who.language, posted.who.me.id);
    let affairs = (posted.who)
        .look(move |exchange| views::affairs(exchange.tx(), id))
        .await?;
    let request = read_form(language, &posted.values, &affairs);
    let question = question(language, &posted.values, &affairs);
    posted.grant_after(question, "me", request).await
}

//! Writing to the members, changing the rules, and the mail from outside the club.

use super::access::Desk;
use super::action::offer;
use super::actions::club::{ADMIT, ANNOUNCE, DISMISS, RECOGNISE, RULES};
use super::page::{offer_names, page};
use crate::notice::Stranger;
use crate::text;
use crate::web::page::{Cell, PagePart, PageParts};
use crate::web::request::{Answered, Values};

pub async fn show(desk: Desk) -> Answered {
    let strangers = desk
        .look(|exchange| Ok(exchange.office()?.strangers))
        .await?;
    let mut page = page("The club");
    page.heading(ANNOUNCE.title).group("card", |card| {
        card.form(ANNOUNCE.form(&desk, &Values::default(), "Show it first"));
    });
    let numbers = desk.club().rules.numbers().into_iter();
    let numbers = numbers.fold(Values::default(), |values, (name, value)| {
        values.with(name, value)
    });
    offer(&mut page, &desk, &[&RULES], &numbers.remembered());
    page.heading("Mail from outside the club");
    if strangers.is_empty() {
        page.note("There has been none in the last month.");
    }
    for stranger in strangers.iter().rev() {
        page.group("card", |card| sender(&desk, stranger, card));
    }
    offer_names(&desk, &mut page).await?;
    desk.show(page)
}

fn sender(desk: &Desk, stranger: &Stranger, card: &mut PageParts) {
    let name = text::comma_list(desk.language, &stranger.name);
    let member = text::comma_list(desk.language, stranger.may_be.iter().map(|own| &own.name));
    card.subheading(
        Cell::new(format!("Sender {}", stranger.number)).detail(desk.time(stranger.wrote_at)),
    );
    card.facts([
        ("Name", name.clone()),
        ("Address", stranger.address.to_string()),
        ("May be", member.clone()),
    ]);
    if stranger.wants_to_join {
        card.text("They ask on the website to join the club.");
    }
    if !stranger.words.is_empty() {
        card.push(PagePart::Verbatim(stranger.words.clone()));
    }
    let values = Values::default()
        .with("sender", stranger.number)
        .with("name", name)
        .with("member", member);
    offer(card, desk, &[&ADMIT, &RECOGNISE], &values);
    card.buttons([DISMISS.button(desk, &values)]);
}

//! What needs an organiser today.

use super::access::Desk;
use super::actions::outbox::{DROP, RETRY};
use super::page::page;
use super::results;
use crate::daemon::{Reply, Request};
use crate::referee::views;
use crate::store::Outbox;
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, Flash, PagePart, PageParts};
use crate::web::request::{Answered, Values};

const AT_A_TIME: usize = 50;

async fn unsent_mail(desk: &Desk, parts: &mut PageParts) {
    let Reply::Outbox(Outbox {
        mut letters,
        unreadable,
    }) = desk.app.writer.handle(Request::Outbox).await
    else {
        return;
    };
    letters.retain(|queued| queued.attempts.is_some());
    parts.heading("Mail that has not gone");
    if letters.is_empty() && unreadable.is_empty() {
        parts.note("There is none.");
    }
    for serial in unreadable {
        parts.group("card", |card| {
            card.text(format!(
                "The record of mail {serial} cannot be read, so it can never go."
            ));
            card.buttons([DROP.button(desk, &Values::default().with("id", serial))]);
        });
    }
    for queued in letters.iter().take(AT_A_TIME) {
        let (to, values) = (
            &queued.letter.to,
            Values::default().with("id", queued.serial),
        );
        let state = if queued.has_failed() {
            "It has failed"
        } else {
            "It is being tried again"
        };
        parts.group("card", |card| {
            card.subheading(
                Cell::new(&to.name)
                    .to(format!("desk/members/{}", to.member))
                    .detail(format!("{} mail to {}", queued.letter.kind(), to.address)),
            );
            card.text(format!(
                "{state}: {}",
                queued
                    .attempts
                    .as_ref()
                    .map_or("", |attempts| &attempts.last_error)
            ));
            card.buttons([RETRY.button(desk, &values), DROP.button(desk, &values)]);
        });
    }
}

pub async fn show(desk: Desk) -> Answered {
    let language = desk.language;
    let Reply::Status(status) = desk.app.writer.handle(Request::Status).await else {
        return Err(desk.not_found());
    };
    let open = desk
        .look(|exchange| {
            views::open_results(exchange.tx(), |result| {
                result.is_disputed || result.is_pending()
            })
        })
        .await?;

    let mut page = page("The organiser's desk").led_by(say!(
        language,
        "page-desk-lead",
        members = status.members,
        games = status.games_running
    ));
    if let Some(since) = status.clocks_held_since {
        page.callout(Flash::bad(format!(
            "All clocks have stood still since {}: {}.",
            desk.time(since),
            status.troubles.join("; ")
        )));
    }
    page.heading("Needs your attention");
    let failing = status.failing_addresses.iter().map(|entry| {
        let games = text::and_list(
            language,
            entry
                .games_at_risk
                .iter()
                .map(|game| format!("game {}", game.id)),
        );
        let risk = if games.is_empty() {
            String::new()
        } else {
            format!(" That puts {games} at risk.")
        };
        format!(
            "Mail to {} at {} is failing: {}.{risk}",
            entry.member.name, entry.failing.address, entry.failing.reason
        )
    });
    let items: Vec<String> = failing.chain(status.attention.iter().cloned()).collect();
    if items.is_empty() {
        page.note("Nothing does.")
    } else {
        page.push(PagePart::List(items))
    };
    page.heading("Results that are not settled").table(
        results::table(language, open.iter().map(|(result, _)| result)),
        "There are none.",
    );
    unsent_mail(&desk, &mut page).await;
    desk.show(page)
}

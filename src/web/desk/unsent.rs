//! The mail that has not gone.

use super::access::Desk;
use super::actions::outbox::{DROP, RETRY};
use crate::daemon::{Reply, Request};
use crate::store::Queued;
use crate::text::say;
use crate::web::page::{Cell, Flash, PageParts};
use crate::web::request::Values;

const AT_A_TIME: usize = 50;

/// `troubles` are the daemon's, which may be why none of it goes.
pub async fn unsent_mail(desk: &Desk, troubles: &[String], parts: &mut PageParts) {
    parts.heading("Mail that has not gone");
    let Reply::Outbox(outbox) = desk.app.writer.handle(Request::Outbox).await else {
        parts.callout(Flash::bad("The outbox cannot be read."));
        return;
    };
    if outbox.letters.is_empty() && outbox.unreadable.is_empty() {
        parts.note("There is none.");
    }
    let (refused, untried): (Vec<_>, Vec<_>) = outbox
        .letters
        .iter()
        .partition(|queued| queued.attempts.is_some());
    if !untried.is_empty() {
        parts.text(say!(
            desk.language,
            "desk-mail-waiting",
            count = untried.len()
        ));
        if !troubles.is_empty() {
            parts.callout(Flash::bad(format!(
                "Something is wrong: {}.",
                troubles.join("; ")
            )));
        }
    }
    for serial in outbox.unreadable {
        parts.group("card", |card| {
            card.text(format!(
                "The record of mail {serial} cannot be read, so it can never go."
            ));
            card.buttons([DROP.button(desk, &Values::default().with("id", serial))]);
        });
    }
    for queued in refused.iter().take(AT_A_TIME) {
        parts.group("card", |card| refused_mail(desk, queued, card));
    }
    if refused.len() > AT_A_TIME {
        parts.note(format!(
            "These are the first {AT_A_TIME} of {}.",
            refused.len()
        ));
    }
}

fn refused_mail(desk: &Desk, queued: &Queued, card: &mut PageParts) {
    let (to, values) = (
        &queued.letter.to,
        Values::default().with("id", queued.serial),
    );
    let state = if queued.has_failed() {
        "It has failed"
    } else {
        "It is being tried again"
    };
    let error = queued.attempts.as_ref().map_or("", |own| &own.last_error);
    card.subheading(
        Cell::new(&to.name)
            .to(format!("desk/members/{}", to.member))
            .detail(format!("{} mail to {}", queued.letter.kind(), to.address)),
    );
    card.text(format!("{state}: {error}"));
    card.buttons([RETRY.button(desk, &values), DROP.button(desk, &values)]);
}

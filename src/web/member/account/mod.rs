//! “My data”: leave, mail preferences, and the passes for a calendar and a chess program.

mod input;

use self::input::read_form;
use super::details::member_facts;
use crate::chess::Letters;
use crate::club::{Purpose, Time};
use crate::mail::Pass;
use crate::mail::write::phrase;
use crate::referee::LeaveView;
use crate::web::page::{Flash, Form, FormField, Input, Link, Page, PagePart, PageParts};
use crate::web::request::{Answered, Posted, Signed};

const PATH: &str = "me/data";

fn form(signed: &Signed, button: &str, action: &str) -> Form {
    signed.form(PATH, button).hidden("do", action)
}

fn leave(signed: &Signed, view: &LeaveView, now: Time, parts: &mut PageParts) {
    let (rules, own) = (signed.club().rules.leave, &signed.me.leave);
    let left = view
        .left
        .iter()
        .map(|(year, &days)| format!("{} left in {year}", phrase::count(days, "day")));
    parts.heading("Leave").callout(Flash::good(format!(
        "You have {}.",
        phrase::list(left, "and")
    )));
    for dates in own.coming(now) {
        parts.group("card", |card| {
            card.text(format!(
                "{} ({})",
                phrase::dates(dates),
                phrase::count(dates.count(), "day")
            ));
            if own.current(now) == Some(dates) {
                card.note("You are on leave now. Any move ends it.")
                    .buttons([form(signed, "I am back", "back").quiet()]);
            } else {
                card.buttons([form(signed, "Cancel this leave", "cancel")
                    .hidden("first", dates.first)
                    .hidden("last", dates.last)
                    .quiet()]);
            }
        });
    }
    parts.group("card", |card| {
        let dates = [
            Input::Date.field("first", "First day away").required(),
            Input::Date.field("last", "Last day away").required(),
        ];
        card.note(format!(
            "Leave stops your clocks in all your games, and lasts at least {} days. Your opponents are told.",
            rules.shortest
        ));
        card.form(form(signed, "Book leave", "book").with(dates));
    });
}

fn preferences(signed: &Signed, parts: &mut PageParts) {
    let own = signed.me.preferences;
    let fields = [
        FormField::tick("digest", "Send me the weekly digest", !own.no_digest),
        FormField::tick(
            "receipts",
            "Send me a receipt for each of my moves",
            !own.no_receipts,
        ),
        FormField::tick(
            "daily",
            "Send one mail each morning in place of one for each move, where there is time to spare",
            own.daily_mail,
        ),
        FormField::tick(
            "confirm",
            "Ask me before playing a move that I send by mail",
            own.confirm_moves,
        ),
        FormField::tick(
            "chat",
            "When I write a letter around my move, play the move after an hour and pass the letter on",
            own.chat,
        ),
        FormField::tick(
            "plain",
            "Send plain text only, with no pictures",
            own.plain_text,
        ),
        Input::choice(Letters::ALL.map(|letters| (letters.name(), letters.name())))
            .field("letters", "Piece letters")
            .value(own.letters.name()),
        Input::Text
            .field(
                "zone",
                "Show times as in this city; empty for the club's time",
            )
            .value(own.zone.map(|zone| zone.0.name()).unwrap_or_default()),
    ];
    parts.heading("Mail").group("card", |card| {
        card.form(form(signed, "Save", "prefer").with(fields));
    });
}

fn passes(signed: &Signed, parts: &mut PageParts) {
    let (keyring, public_url, pass) = (&signed.app.keyring, &signed.club().site, |purpose| {
        Pass::of(&signed.me, purpose)
    });
    parts.heading("Other programs");
    parts.fold("Deadlines in your own calendar", |fold| {
        fold.text("In your calendar program, subscribe to this address. Keep it to yourself.");
        fold.push(PagePart::Verbatim(keyring.link(
            public_url,
            pass(Purpose::Calendar),
            None,
        )))
        .buttons([form(signed, "Replace the address", "calendar").quiet()]);
    });
    parts.fold("Playing from Scid or ChessBase (Xfcc)", |fold| {
        fold.facts([
            ("Address", format!("{public_url}/xfcc")),
            ("User name", signed.me.id.to_string()),
            ("Password", keyring.password(pass(Purpose::Xfcc))),
        ]);
        fold.buttons([form(signed, "Replace the password", "xfcc").quiet()]);
    });
    parts.links([Link::new(
        "All my games as PGN, with the time of each move",
        format!("games.pgn?player={}", signed.me.id),
    )]);
}

fn details(signed: &Signed, parts: &mut PageParts) {
    parts
        .heading("What the club has on you")
        .facts(member_facts(&signed.me));
    parts.note("To change any of this, reply to a mail from the club in ordinary words. That reaches the organisers.");
    parts.buttons([signed.form("logout", "Sign out everywhere").quiet()]);
}

pub async fn show(signed: Signed) -> Answered {
    let me = signed.me.clone();
    let (now, view) = signed
        .look(move |session| Ok((session.now(), session.leave_view(&me))))
        .await?;
    let mut page = Page::new("My data");
    page.group("columns", |columns| {
        columns.group("column", |left| {
            leave(&signed, &view, now, left);
            passes(&signed, left);
        });
        columns.group("column", |right| {
            preferences(&signed, right);
            details(&signed, right);
        });
    });
    signed.show(page)
}

pub async fn act(posted: Posted<Signed>) -> Answered {
    posted
        .grant(PATH, read_form(&posted.values, posted.who.me.preferences))
        .await
}

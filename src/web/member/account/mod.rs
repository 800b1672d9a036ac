//! “My data”: leave, mail preferences, and the passes for a calendar and a chess program.

mod asking;
mod input;

use self::asking::{deadline_warning, question};
use self::input::read_form;
use super::details::member_facts;
use crate::chess::Letters;
use crate::club::{Date, Purpose, Time, Title};
use crate::mail::Pass;
use crate::referee::{LeaveView, tournaments, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Flash, Form, FormField, Input, Link, Page, PagePart, PageParts};
use crate::web::request::{Answered, Posted, Signed, Values};

const PATH: &str = "me/data";

fn form(signed: &Signed, button: String, action: &str) -> Form {
    signed.form(PATH, button).hidden("do", action)
}

fn leave(
    signed: &Signed,
    view: &LeaveView,
    now: Time,
    deadlines: &[(Title, Date)],
    parts: &mut PageParts,
) {
    let language = signed.language;
    let (rules, own) = (signed.club().rules.leave, &signed.me.leave);
    let left = view
        .left
        .iter()
        .map(|(year, &days)| say!(language, "page-leave-left-in-year", days, year));
    parts
        .heading(say!(language, "page-leave-heading"))
        .callout(Flash::good(say!(
            language,
            "page-leave-left",
            years = text::and_list(language, left)
        )));
    for dates in own.coming(now) {
        parts.group("card", |card| {
            card.text(say!(
                language,
                "page-leave-period",
                dates = text::dates(language, dates),
                days = dates.count()
            ));
            if own.current(now) == Some(dates) && dates.first < signed.club().zone.date(now) {
                card.note(say!(language, "page-leave-now")).buttons([form(
                    signed,
                    say!(language, "page-leave-back"),
                    "back",
                )
                .quiet()]);
            } else {
                card.buttons([form(signed, say!(language, "page-leave-cancel"), "cancel")
                    .hidden("first", dates.first)
                    .hidden("last", dates.last)
                    .quiet()]);
            }
        });
    }
    parts.group("card", |card| {
        let dates = [
            Input::Date
                .field("first", say!(language, "page-leave-first"))
                .required(),
            Input::Date
                .field("last", say!(language, "page-leave-last"))
                .required(),
        ];
        card.note(say!(language, "page-leave-note", days = rules.shortest));
        card.form(form(signed, say!(language, "page-leave-book"), "book").with(dates));
        for next in deadlines.chunk_by(|one, other| one.0 == other.0) {
            card.note(deadline_warning(language, &next[0]));
        }
    });
}

fn preferences(signed: &Signed, parts: &mut PageParts) {
    let language = signed.language;
    let own = signed.me.preferences;
    let fields = [
        Input::choice(Language::all().map(|own| (own.code(), own.own_name())))
            .field("language", say!(language, "settings-language"))
            .value(language.code()),
        FormField::tick(
            "screen-reader",
            say!(language, "page-preferences-screen-reader"),
            own.screen_reader,
        ),
        FormField::tick(
            "digest",
            say!(language, "page-preferences-digest"),
            !own.no_digest,
        ),
        FormField::tick(
            "receipts",
            say!(language, "page-preferences-receipts"),
            !own.no_receipts,
        ),
        FormField::tick(
            "daily",
            say!(language, "page-preferences-daily"),
            own.daily_mail,
        ),
        FormField::tick(
            "confirm",
            say!(language, "page-preferences-confirm"),
            own.confirm_moves,
        ),
        FormField::tick("chat", say!(language, "page-preferences-chat"), own.chat),
        FormField::tick(
            "plain",
            say!(language, "page-preferences-plain"),
            own.plain_text,
        ),
        FormField::tick(
            "no-move-mails",
            say!(language, "page-preferences-no-move-mails"),
            own.no_move_mails,
        ),
        FormField::tick(
            "auto-leave",
            say!(language, "page-preferences-auto-leave"),
            own.auto_leave,
        ),
        FormField::tick(
            "share-address",
            say!(language, "page-preferences-share-address"),
            own.shares_address,
        ),
        FormField::tick(
            "share-phone",
            say!(language, "page-preferences-share-phone"),
            own.shares_phone,
        ),
        Input::Text
            .field("phone", say!(language, "page-preferences-phone"))
            .value(text::comma_list(language, &signed.me.phone)),
        Input::choice(
            Letters::ALL.map(|letters| (letters.name(), text::letters_name(language, letters))),
        )
        .field("letters", say!(language, "page-preferences-letters"))
        .value(signed.letters().name()),
        Input::Text
            .field("zone", say!(language, "page-preferences-zone"))
            .value(own.zone.map(|zone| zone.0.name()).unwrap_or_default()),
    ];
    let shown = fields
        .iter()
        .fold(Values::default(), |shown, field| {
            shown.with(&field.name, &field.value)
        })
        .remembered();
    let form = form(signed, say!(language, "page-preferences-save"), "prefer")
        .hidden(Values::BEFORE, shown.text(Values::BEFORE))
        .with(fields);
    parts
        .heading(say!(language, "page-preferences-heading"))
        .group("card", |card| {
            card.form(form);
        });
}

fn passes(signed: &Signed, parts: &mut PageParts) {
    let language = signed.language;
    let (keyring, public_url, pass) = (&signed.app.keyring, &signed.club().website, |purpose| {
        Pass::of(&signed.me, purpose)
    });
    parts.heading(say!(language, "page-programs-heading"));
    parts.fold(say!(language, "page-programs-calendar"), |fold| {
        fold.text(say!(language, "page-programs-calendar-how"));
        fold.push(PagePart::Verbatim(keyring.link(
            public_url,
            pass(Purpose::Calendar),
            None,
        )))
        .buttons([form(
            signed,
            say!(language, "page-programs-calendar-renew"),
            "calendar",
        )
        .quiet()]);
    });
    parts.fold(say!(language, "page-programs-xfcc"), |fold| {
        fold.facts([
            (
                say!(language, "page-programs-xfcc-address"),
                format!("{public_url}/xfcc"),
            ),
            (
                say!(language, "page-programs-xfcc-user"),
                signed.me.id.to_string(),
            ),
            (
                say!(language, "page-programs-xfcc-password"),
                keyring.password(pass(Purpose::Xfcc)),
            ),
        ]);
        fold.buttons([form(signed, say!(language, "page-programs-xfcc-renew"), "xfcc").quiet()]);
    });
    parts.links([Link::new(
        say!(language, "page-programs-pgn"),
        format!("games.pgn?player={}", signed.me.id),
    )]);
}

fn details(signed: &Signed, parts: &mut PageParts) {
    let language = signed.language;
    parts
        .heading(say!(language, "page-details-heading"))
        .facts(member_facts(language, &signed.me));
    parts.note(say!(language, "page-details-how-to-change"));
    parts.buttons([signed
        .form("logout", say!(language, "page-details-sign-out"))
        .quiet()]);
}

pub async fn show(signed: Signed) -> Answered {
    let language = signed.language;
    let me = signed.me.clone();
    let (now, view, deadlines) = signed
        .look(move |exchange| {
            let tx = exchange.tx();
            Ok((
                tx.now(),
                views::leave(tx, &me),
                tournaments::deadlines_of(tx, me.id)?,
            ))
        })
        .await?;
    let mut page = Page::new(say!(language, "page-account-title"));
    page.group("columns", |columns| {
        columns.group("column", |left| {
            leave(&signed, &view, now, &deadlines, left);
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
    let language = posted.who.language;
    let id = posted.who.me.id;
    let (deadlines, games) = (posted.who)
        .look(move |exchange| {
            let tx = exchange.tx();
            Ok((
                tournaments::deadlines_of(tx, id)?,
                views::game_lines(tx, id)?,
            ))
        })
        .await?;
    let question = question(language, &posted.values, &deadlines, &games);
    let request = read_form(&posted);
    posted.grant_after(question, PATH, request).await
}

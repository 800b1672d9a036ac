//! “My data”: leave, mail preferences, and the passes for a calendar and a chess program.

use super::Answered;
use super::form::{Field, Form, Input, Values};
use super::page::{Flash, Link, Page, Part, Parts};
use super::posted::{Posted, command, pressed};
use super::visitor::Signed;
use crate::chess::Letters;
use crate::club::{Date, Dates, LooseDate, Preferences, Purpose, Setting, Time, Zone};
use crate::daemon::visit::Wish;
use crate::dialogue::{Command, Order, Words};
use crate::mail::Pass;
use crate::referee::{About, Action, CompetitionCommand, LeaveView};
use crate::text::{self, Language};

const PATH: &str = "me/data";

fn form(signed: &Signed, button: &str, action: &str) -> Form {
    signed.form(PATH, button).hidden("do", action)
}

fn leave(signed: &Signed, view: &LeaveView, now: Time, parts: &mut Parts) {
    let (rules, own) = (signed.club().rules.leave, &signed.me.leave);
    let left = view
        .left
        .iter()
        .map(|(year, &days)| format!("{} left in {year}", text::days(Language::ENGLISH, days)));
    parts.heading("Leave").callout(Flash::good(format!(
        "You have {}.",
        text::and_list(Language::ENGLISH, left)
    )));
    for dates in own.coming(now) {
        parts.group("card", |card| {
            card.text(format!(
                "{} ({})",
                text::dates(Language::ENGLISH, dates),
                text::days(Language::ENGLISH, dates.count())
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

fn preferences(signed: &Signed, parts: &mut Parts) {
    let own = signed.me.preferences;
    let fields = [
        Field::tick("digest", "Send me the weekly digest", !own.no_digest),
        Field::tick(
            "receipts",
            "Send me a receipt for each of my moves",
            !own.no_receipts,
        ),
        Field::tick(
            "daily",
            "Send one mail each morning in place of one for each move, where there is time to spare",
            own.daily_mail,
        ),
        Field::tick(
            "confirm",
            "Ask me before playing a move that I send by mail",
            own.confirm_moves,
        ),
        Field::tick(
            "chat",
            "When I write a letter around my move, play the move after an hour and pass the letter on",
            own.chat,
        ),
        Field::tick(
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

fn passes(signed: &Signed, parts: &mut Parts) {
    let (keyring, site, pass) = (&signed.app.keyring, &signed.club().site, |purpose| {
        Pass::of(&signed.me, purpose)
    });
    parts.heading("Other programs");
    parts.fold("Deadlines in your own calendar", |fold| {
        fold.text("In your calendar program, subscribe to this address. Keep it to yourself.");
        fold.push(Part::Verbatim(keyring.link(
            site,
            pass(Purpose::Calendar),
            None,
        )))
        .buttons([form(signed, "Replace the address", "calendar").quiet()]);
    });
    parts.fold("Playing from Scid or ChessBase (Xfcc)", |fold| {
        fold.facts([
            ("Address", format!("{site}/xfcc")),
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

fn details(signed: &Signed, parts: &mut Parts) {
    parts
        .heading("What the club has on you")
        .facts(super::desk::member_facts(&signed.me));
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

fn changes(values: &Values, own: Preferences) -> Result<Wish, String> {
    let zone = |text: String| {
        Zone::named(&text).ok_or_else(|| {
            format!("We do not know a time zone “{text}”. Name a large city in it, such as Paris.")
        })
    };
    let settings = [
        Setting::Receipts(values.is_ticked("receipts")),
        Setting::DailyMail(values.is_ticked("daily")),
        Setting::ConfirmMoves(values.is_ticked("confirm")),
        Setting::PlainText(values.is_ticked("plain")),
        Setting::Chat(values.is_ticked("chat")),
        Setting::TimeZone(values.filled("zone").map(zone).transpose()?),
    ];
    // Letters that were only left as they stood have not been chosen.
    let letters = Letters::named(values.text("letters"))
        .filter(|&letters| letters != own.letters)
        .map(Setting::Pieces);
    let commands = settings.into_iter().chain(letters).map(Command::Set);
    let commands = commands.chain([Command::Competition(CompetitionCommand::Digest(
        values.is_ticked("digest"),
    ))]);
    let orders = commands.map(|command| Order::plain(command, "")).collect();
    Ok(Wish::Words(
        About::Club,
        Words::Form {
            orders,
            text: "The mail preferences were saved on the website".to_owned(),
        },
    ))
}

fn wish(values: &Values, own: Preferences) -> Result<Wish, String> {
    let dates = || {
        Ok::<_, String>(Dates {
            first: date(values, "first")?,
            last: date(values, "last")?,
        })
    };
    let renew = |purpose, typed| {
        Ok(command(
            About::Club,
            Command::Pass {
                purpose,
                renew: true,
            },
            typed,
        ))
    };
    match values.text("do") {
        "book" => dates().map(|dates| {
            pressed(
                Action::BookLeave(dates),
                &format!("leave {} to {}", dates.first, dates.last),
            )
        }),
        "cancel" => dates().map(|dates| {
            pressed(
                Action::CancelLeave(dates),
                &format!("leave cancel {}", dates.first),
            )
        }),
        "back" => Ok(pressed(Action::Back, "back")),
        "prefer" => changes(values, own),
        "calendar" => renew(Purpose::Calendar, "calendar renew"),
        "xfcc" => renew(Purpose::Xfcc, "xfcc renew"),
        _ => Err("The form was not understood.".to_owned()),
    }
}

/// Through the reader of dates in mail, which takes no year that the calendar's sums could not hold.
fn date(values: &Values, name: &str) -> Result<Date, String> {
    values
        .required::<LooseDate>(name)?
        .exact(Default::default())
        .ok_or_else(|| "Please give each date with its year.".to_owned())
}

pub async fn act(posted: Posted<Signed>) -> Answered {
    posted
        .grant(PATH, wish(&posted.values, posted.who.me.preferences))
        .await
}

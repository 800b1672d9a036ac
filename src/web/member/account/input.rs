//! Reading the forms of “My data”.

use crate::chess::Letters;
use crate::club::{Date, Dates, Purpose, Setting, Zone};
use crate::daemon::grant::MemberRequest;
use crate::dialogue::{Command, CompetitionCommand, Order, Words};
use crate::intent::LooseDate;
use crate::notice::About;
use crate::referee::Action;
use crate::text::{Language, say};
use crate::web::request::{BadForm, Posted, Signed, Values, command, pressed};

/// A box that was left alone does not undo what a mail has set since the page was shown.
fn changes(posted: &Posted<Signed>) -> Result<MemberRequest, BadForm> {
    let (language, values) = (posted.who.language, &posted.values);
    let zone = |text: String| {
        Zone::named(&text).ok_or_else(|| say!(language, "refusal-unknown-zone", text))
    };
    let tick =
        |name, setting: fn(bool) -> Setting| (name, Command::Set(setting(values.is_ticked(name))));
    let mut commands = vec![
        tick("receipts", Setting::Receipts),
        tick("daily", Setting::DailyMail),
        tick("confirm", Setting::ConfirmMoves),
        tick("plain", Setting::PlainText),
        tick("chat", Setting::Chat),
        tick("screen-reader", Setting::ScreenReader),
        tick("no-move-mails", |is_off| Setting::MoveMails(!is_off)),
        tick("auto-leave", Setting::AutoLeave),
        tick("share-address", Setting::ShareAddress),
        tick("share-phone", Setting::SharePhone),
        (
            "zone",
            Command::Set(Setting::TimeZone(
                values.filled("zone").map(zone).transpose()?,
            )),
        ),
        (
            "digest",
            Command::Competition(CompetitionCommand::Digest(values.is_ticked("digest"))),
        ),
    ];
    // Letters or a language that the member has already have not been chosen.
    let letters =
        Letters::named(values.text("letters")).filter(|&letters| letters != posted.who.letters());
    commands.extend(letters.map(|letters| ("letters", Command::Set(Setting::Pieces(letters)))));
    let other =
        Language::named(values.text("language")).filter(|other| other.code() != language.code());
    commands.extend(other.map(|other| ("language", Command::Set(Setting::Language(other.tag())))));
    if values.has("phone") {
        commands.push(("phone", Command::Phone(values.filled("phone"))));
    }
    let orders: Vec<Order> = commands
        .into_iter()
        .filter(|(name, _)| posted.is_meant(name))
        .map(|(_, command)| Order::plain(command, ""))
        .collect();
    if orders.is_empty() {
        return Err(say!(language, "page-preferences-unchanged").into());
    }
    Ok(MemberRequest::Words(
        About::Club,
        Words::Form {
            orders,
            text: say!(language, "page-preferences-saved"),
        },
    ))
}

pub fn read_form(posted: &Posted<Signed>) -> Result<MemberRequest, BadForm> {
    let (language, values) = (posted.who.language, &posted.values);
    let dates = || dates(language, values);
    let renew = |purpose, typed| {
        Ok(command(
            language,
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
                language,
                Action::BookLeave(dates),
                &format!("leave {} to {}", dates.first, dates.last),
            )
        }),
        "cancel" => dates().map(|dates| {
            pressed(
                language,
                Action::CancelLeave(dates),
                &format!("leave cancel {}", dates.first),
            )
        }),
        "back" => Ok(pressed(language, Action::Back, "back")),
        "prefer" => changes(posted),
        "calendar" => renew(Purpose::Calendar, "calendar renew"),
        "xfcc" => renew(Purpose::Xfcc, "xfcc renew"),
        _ => Err(say!(language, "page-form-not-understood").into()),
    }
}

pub fn dates(language: Language, values: &Values) -> Result<Dates, BadForm> {
    Ok(Dates {
        first: date(language, values, "first")?,
        last: date(language, values, "last")?,
    })
}

/// Through the reader of dates in mail, which takes no year that the calendar's sums could not hold.
fn date(language: Language, values: &Values, name: &str) -> Result<Date, BadForm> {
    values
        .required::<LooseDate>(name)?
        .exact(Default::default())
        .ok_or_else(|| say!(language, "page-leave-needs-year").into())
}

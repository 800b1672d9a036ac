//! Reading the forms of “My data”.

use crate::chess::Letters;
use crate::club::{Date, Dates, LooseDate, Preferences, Purpose, Setting, Zone};
use crate::daemon::visit::Wish;
use crate::dialogue::{Command, Order, Words};
use crate::referee::{About, Action, CompetitionCommand};
use crate::web::request::{Values, command, pressed};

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

pub fn read_form(values: &Values, own: Preferences) -> Result<Wish, String> {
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

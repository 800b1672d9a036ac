//! Reading the forms of “My data”.

use crate::chess::Letters;
use crate::club::{Date, Dates, Purpose, Setting, Zone};
use crate::daemon::grant::MemberRequest;
use crate::dialogue::{Command, CompetitionCommand, Order, Words};
use crate::intent::LooseDate;
use crate::notice::About;
use crate::referee::Action;
use crate::text::{Language, say};
use crate::web::request::{BadForm, Values, command, pressed};

fn changes(language: Language, values: &Values, own: Letters) -> Result<MemberRequest, BadForm> {
    let zone = |text: String| {
        Zone::named(&text).ok_or_else(|| say!(language, "refusal-unknown-zone", text))
    };
    let settings = [
        Setting::Receipts(values.is_ticked("receipts")),
        Setting::DailyMail(values.is_ticked("daily")),
        Setting::ConfirmMoves(values.is_ticked("confirm")),
        Setting::PlainText(values.is_ticked("plain")),
        Setting::Chat(values.is_ticked("chat")),
        Setting::ScreenReader(values.is_ticked("screen-reader")),
        Setting::MoveMails(!values.is_ticked("no-move-mails")),
        Setting::AutoLeave(values.is_ticked("auto-leave")),
        Setting::ShareAddress(values.is_ticked("share-address")),
        Setting::SharePhone(values.is_ticked("share-phone")),
        Setting::TimeZone(values.filled("zone").map(zone).transpose()?),
    ];
    // Letters or a language that were only left as they stood have not been chosen.
    let other = Language::named(values.text("language"))
        .filter(|other| other.code() != language.code())
        .map(|other| Setting::Language(other.tag()));
    let letters = Letters::named(values.text("letters"))
        .filter(|&letters| letters != own)
        .map(Setting::Pieces);
    let commands = settings
        .into_iter()
        .chain(letters)
        .chain(other)
        .map(Command::Set);
    let commands = commands.chain([Command::Competition(CompetitionCommand::Digest(
        values.is_ticked("digest"),
    ))]);
    let phone = values
        .has("phone")
        .then(|| Command::Phone(values.filled("phone")));
    let orders = commands
        .chain(phone)
        .map(|command| Order::plain(command, ""))
        .collect();
    Ok(MemberRequest::Words(
        About::Club,
        Words::Form {
            orders,
            text: say!(language, "page-preferences-saved"),
        },
    ))
}

pub fn read_form(
    language: Language,
    values: &Values,
    own: Letters,
) -> Result<MemberRequest, BadForm> {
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
        "prefer" => changes(language, values, own),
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

//! What a command for a member's own settings means.

use super::found::{Build, Found, plain};
use super::meaning::Meaning;
use crate::chess::Letters;
use crate::club::{Setting, Zone};
use crate::dialogue::order::Command;
use crate::text::Language;

pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "auto-leave" => |found| set(Setting::AutoLeave(found.is_on())),
        "phone" => phone,
        "move-mails" => |found| set(Setting::MoveMails(found.is_on())),
        "share-address" => |found| set(Setting::ShareAddress(found.is_on())),
        "share-phone" => |found| set(Setting::SharePhone(found.is_on())),
        "chat" => |found| set(Setting::Chat(found.is_on())),
        "pieces" => pieces,
        "language" => language,
        "screen-reader" => |found| set(Setting::ScreenReader(found.is_on())),
        "confirm-moves" => |found| set(Setting::ConfirmMoves(found.is_on())),
        "daily-mail" => |found| set(Setting::DailyMail(found.is_on())),
        "receipts" => |found| set(Setting::Receipts(found.is_on())),
        "plain-text" => |found| set(Setting::PlainText(found.is_on())),
        "timezone" => time_zone,
        _ => return None,
    })
}

fn set(setting: Setting) -> Option<Meaning> {
    plain(Command::Set(setting))
}

fn phone(found: &Found<'_>) -> Option<Meaning> {
    let digits = found.tokens("first").zip(found.tokens("last"));
    let number =
        digits.map(|(first, last)| found.slots.line.written(first.start..last.end).to_string());
    plain(Command::Phone(number))
}

fn pieces(found: &Found<'_>) -> Option<Meaning> {
    set(Setting::Pieces(Letters::named(
        &found.slots.in_english(found.tokens("word")?),
    )?))
}

/// A language that we cannot write may still have piece letters.
fn language(found: &Found<'_>) -> Option<Meaning> {
    match Language::named(&found.slots.in_english(found.tokens("word")?)) {
        Some(language) => set(Setting::Language(language.tag())),
        None => pieces(found),
    }
}

fn time_zone(found: &Found<'_>) -> Option<Meaning> {
    match found.text("words") {
        Some(name) => plain(
            Zone::named(&name).map_or(Command::UnknownZone(name), |zone| {
                Command::Set(Setting::TimeZone(Some(zone)))
            }),
        ),
        None => set(Setting::TimeZone(None)),
    }
}

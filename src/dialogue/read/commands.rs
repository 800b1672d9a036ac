//! What a member's other commands mean: answers, enquiries, leave and invitations.

use super::found::{Build, Found, plain};
use super::meaning::Meaning;
use super::phrase_slot::PhraseSlot;
use crate::club::{GameId, Purpose};
use crate::dialogue::order::{Command, GameRef};

pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "which-game" => which_game,
        "which-day" => occasion,
        "no-command" => |_| Some(Meaning::Unknown),
        "events" => |_| plain(Command::Events),
        "ratings" => |_| plain(Command::Ratings),
        "faulty-play" => faulty_play,
        "rules" => |_| plain(Command::Rules),
        "honours" => |_| plain(Command::Honours),
        "leave" => |found| {
            plain(Command::Leave(Some(
                found.slots.dates(found.tokens("dates")?)?,
            )))
        },
        "leave-without-dates" => |_| plain(Command::Leave(None)),
        "cancel-leave" => cancel_leave,
        "back" => |_| plain(Command::Back),
        "play" => play,
        "accept" => |found| plain(Command::Accept(found.name("name"))),
        "decline" => |found| plain(Command::Decline(found.name("name"))),
        "yes" => |found| answer(Command::Yes, found),
        "no" => |found| answer(Command::No, found),
        "choose" => choose,
        "games" => |_| plain(Command::Games),
        "help" => |_| plain(Command::Help),
        "login" => |found| pass(Purpose::Login, found),
        "calendar" => |found| pass(Purpose::Calendar, found),
        "xfcc" => |found| pass(Purpose::Xfcc, found),
        _ => return None,
    })
}

fn pass(purpose: Purpose, found: &Found<'_>) -> Option<Meaning> {
    plain(Command::Pass {
        purpose,
        renew: found.has("renew"),
    })
}

/// A name counts only if it is a member's, since "Note:" and "Caution:" look just the same.
fn which_game(found: &Found<'_>) -> Option<Meaning> {
    if found.has("number") {
        return Some(Meaning::Game(GameRef::Id(GameId(found.number("number")?))));
    }
    let (name, known) = (found.name("name")?, found.slots.known);
    let is_other_member =
        !known.assumes_members && known.is_member(&name) && !known.is_writer(&name);
    let is_name =
        name.contains(char::is_alphabetic) && (known.is_opponent(&name) || is_other_member);
    is_name.then_some(Meaning::Game(GameRef::Opponent(name)))
}

fn occasion(found: &Found<'_>) -> Option<Meaning> {
    let competition = found.competition("competition");
    let is_known = competition
        .as_ref()
        .is_none_or(|name| found.slots.known.is_competition(name));
    (is_known && !found.repeats("competition")).then(|| Meaning::Occasion {
        day: found.date("date"),
        competition,
    })
}

fn cancel_leave(found: &Found<'_>) -> Option<Meaning> {
    let period = found
        .tokens("dates")
        .and_then(|tokens| found.slots.dates(tokens));
    plain(Command::CancelLeave(
        found.date("date").or(period.map(|dates| dates.first)),
    ))
}

fn play(found: &Found<'_>) -> Option<Meaning> {
    let (rate, is_unrated) = (found.clock(), found.has("unrated"));
    plain(match found.name("name") {
        Some(opponent) => Command::Play {
            opponent,
            rate,
            is_unrated,
        },
        None => Command::Seek { rate, is_unrated },
    })
}

fn faulty_play(found: &Found<'_>) -> Option<Meaning> {
    let (start, line) = (found.tokens("control")?.start, found.slots.line);
    let is_readable = found
        .slots
        .ends(PhraseSlot::Clock, start)
        .last()
        .is_some_and(|&end| end > start + 1 && !line.is_word(end) || end == found.fit.end);
    (!is_readable).then(|| {
        Meaning::Command(Command::BadTimeControl(
            line.written(start..found.fit.end).to_owned(),
        ))
    })
}

/// "Go ahead" means yes only in a reply to a question.
fn answer(command: Command, found: &Found<'_>) -> Option<Meaning> {
    (found.slots.known.is_answering || !found.has("answering")).then_some(Meaning::Command(command))
}

fn choose(found: &Found<'_>) -> Option<Meaning> {
    let number = found
        .optional_number("number")?
        .unwrap_or(if found.has("second") { 2 } else { 1 });
    found
        .slots
        .known
        .is_choosing
        .then_some(Meaning::Command(Command::Choose(number)))
}

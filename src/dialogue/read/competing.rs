//! What a player's command for a competition or a result means.

use super::found::{Build, Found, plain};
use super::meaning::Meaning;
use super::slots::Slots;
use crate::chess::Side;
use crate::club::{Outcome, names};
use crate::dialogue::CompetitionCommand;
use crate::dialogue::order::Command;
use crate::intent::Said;

pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "away" => away,
        "enter" => enter,
        "enter-unnamed" => enter_unnamed,
        "choose-competition" => |found| {
            plain(Command::Choose(
                found
                    .slots
                    .known
                    .choice_called(&found.competition("competition")?)?,
            ))
        },
        "withdraw" => |found| {
            competition(CompetitionCommand::Withdraw(
                found.competition("competition")?,
            ))
        },
        "ladder" => |_| competition(CompetitionCommand::ShowLadder),
        "show" => show,
        "challenge" => |found| competition(CompetitionCommand::Challenge(found.name("name")?)),
        "withdraw-challenge" => {
            |found| competition(CompetitionCommand::WithdrawChallenge(found.name("name")))
        }
        "pause-ladder" => |found| competition(CompetitionCommand::PauseLadder(found.is_on())),
        "result" => |found| {
            let said = result(found)?;
            competition(if found.has("unplayed") {
                CompetitionCommand::NoGame
            } else {
                CompetitionCommand::Report(said)
            })
        },
        "vague-result" => |_| competition(CompetitionCommand::VagueResult),
        "confirm" => |found| competition(CompetitionCommand::Confirm(member_or_result(found))),
        "dispute" => |found| {
            competition(CompetitionCommand::Dispute {
                which: member_or_result(found),
                reason: found.text("reason"),
            })
        },
        "digest" => |found| competition(CompetitionCommand::Digest(found.is_on())),
        _ => return None,
    })
}

fn competition(command: CompetitionCommand) -> Option<Meaning> {
    plain(Command::Competition(command))
}

fn away(found: &Found<'_>) -> Option<Meaning> {
    if found.has("answering") && !found.slots.known.is_about_round {
        return None;
    }
    competition(CompetitionCommand::Away {
        event: found.competition("competition"),
        is_away: found.is_on(),
    })
}

fn enter(found: &Found<'_>) -> Option<Meaning> {
    let names: Vec<String> = ["competition", "second"]
        .iter()
        .filter_map(|label| found.competition(label))
        .collect();
    competition(CompetitionCommand::Enter(if found.has("both") {
        "both".to_owned()
    } else {
        names.join(" and ")
    }))
}

/// Most of these words mean entering only in a reply to the news that entries are open.
fn enter_unnamed(found: &Found<'_>) -> Option<Meaning> {
    let Slots { line, known, .. } = found.slots;
    let is_meant = match found.tokens("words") {
        Some(name) => {
            let is_named = (name.start + 1..=name.end)
                .any(|end| known.is_competition(&found.slots.in_english(name.start..end)));
            let is_slip = name.clone().any(|at| {
                known
                    .club
                    .tournaments
                    .iter()
                    .any(|word| line.key(at) != word && names::is_slip_for(line.key(at), word))
            });
            !is_named && (is_slip || known.is_about_entries)
        }
        None => known.is_about_entries || !found.has("answering"),
    };
    is_meant.then_some(Meaning::Command(Command::Competition(
        CompetitionCommand::EnterUnnamed,
    )))
}

fn show(found: &Found<'_>) -> Option<Meaning> {
    let kind = if found.has("cup") {
        "cup"
    } else {
        "championship"
    };
    competition(CompetitionCommand::ShowTournament(
        found
            .competition("competition")
            .unwrap_or_else(|| kind.to_owned()),
    ))
}

fn member_or_result(found: &Found<'_>) -> Option<String> {
    found
        .name("name")
        .map(|name| name.trim_start_matches('#').to_owned())
}

/// `I beat Bob with white on Tuesday`, `Ann drew with Bob`, `Ann 0-1 Bob`, `Bob declined Ann at 19:30`.
fn result(found: &Found<'_>) -> Option<Said> {
    // "Lost to Bob" is the writer's own game. In lower case it is the end of a line that was wrapped.
    if let Some(verb) = found.tokens("capital")
        && !found
            .slots
            .line
            .folded(verb.start..verb.start + 1)
            .starts_with(char::is_uppercase)
    {
        return None;
    }
    let (subject, object) = (found.name("subject"), found.name("object"));
    let is_twice = ["date", "competition", "white", "black"]
        .iter()
        .any(|label| found.repeats(label));
    if subject.is_none() && object.is_none() || is_twice || found.has("white") && found.has("black")
    {
        return None;
    }
    // "Ann D. Archer" is her signature.
    let is_writer = |name: &Option<String>| {
        name.as_ref()
            .is_some_and(|name| found.slots.known.is_writer(name))
    };
    if found.has("ambiguous") && is_writer(&subject) && is_writer(&object)
        || takes_name_for_verb(found)
    {
        return None;
    }
    let declined_at = found
        .tokens("time")
        .and_then(|tokens| found.slots.time(tokens));
    let (outcome, is_subject_first) = match declined_at {
        Some(_) => (Outcome::Forfeit, false),
        None if found.has("drew") => (Outcome::Draw, true),
        None => (Outcome::Win, !found.has("lost")),
    };
    let players = if is_subject_first {
        [subject, object]
    } else {
        [object, subject]
    };
    // "Bob beat me, I was white" gives the writer's colour, and "with white" that of whoever is named first.
    let writer = players
        .iter()
        .position(Option::is_none)
        .filter(|_| found.has("own_colour"));
    let side = [("white", Side::White), ("black", Side::Black)]
        .into_iter()
        .find(|(label, _)| found.has(label))
        .or(found.has("scored").then_some(("white", Side::White)));
    Some(Said {
        colour: side.map(|(_, side)| (writer.unwrap_or(usize::from(!is_subject_first)), side)),
        players,
        outcome,
        declined_at,
        date: found.date("date"),
        competition: found.competition("competition"),
        overriding: found.text("reason"),
        is_ambiguous: found.has("ambiguous"),
    })
}

/// In "Rob Drew drew Ray Todd" the verb is the second of the two, and in "Rob drew Drew Todd" the first.
fn takes_name_for_verb(found: &Found<'_>) -> bool {
    let line = found.slots.line;
    found.tokens("object").is_some_and(|object| {
        let first = object.start;
        let is_capital = |at: usize| line.written(at..at + 1).starts_with(char::is_uppercase);
        first > 0
            && object.len() > 1
            && line.key(first - 1) == line.key(first)
            && (is_capital(first - 1) || !is_capital(first))
    })
}

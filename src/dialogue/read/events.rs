//! What each of an organiser's commands for events means, given the words that its phrase took.

use super::found::{Build, Found};
use super::meaning::Meaning;
use super::organising::{admin, organise};
use super::particulars::{competition, read_hand_draw, terms};
use crate::club::Format;
use crate::dialogue::lookup;
use crate::dialogue::order::Organising;
use crate::intent::{EventInstruction, Instruction};
use crate::referee::EventOptions;

/// Finds the code for a command by the name that the files in `text/` give it.
pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "open-event" => open,
        "faulty-open-event" => |found| organise(Organising::UnknownChoice(found.text("unread")?)),
        "add-guests" => |found| {
            of_event(EventInstruction::AddGuests {
                event: competition(found),
                list: found.text("verbatim").unwrap_or_default(),
            })
        },
        "start-event" => start,
        "pair" => pair,
        _ => return None,
    })
}

fn of_event(instruction: EventInstruction) -> Option<Meaning> {
    admin(Instruction::Event(instruction))
}

fn open(found: &Found<'_>) -> Option<Meaning> {
    let is_named = |format: &Format| found.has(&format.name().replace('-', "_"));
    let (play, rate) = terms(found);
    let tie_breaks = found.text("codes").unwrap_or_default();
    let options = EventOptions {
        play,
        rate,
        is_double: found.has("double"),
        from: found.text("from"),
        tie_breaks: tie_breaks
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()
            .ok()?,
        hidden_moves: found.optional_number("hidden")?,
        span_days: found.optional_number("span")?,
        size: found.optional_number("size")?,
        class: found
            .text("class")
            .map(|class| class.parse())
            .transpose()
            .ok()?,
        against: found
            .text("club")
            .map(|club| club.parse())
            .transpose()
            .ok()?,
        rounds: found.optional_number("rounds")?,
        every_days: found.optional_number("every")?,
        half_point_byes: found.optional_number("byes")?,
        needs_approval: (found.has("approval") || found.has("unasked"))
            .then(|| found.has("approval")),
    };
    of_event(EventInstruction::Open {
        name: found.text("title")?.parse().ok()?,
        format: Format::ALL.iter().copied().find(is_named)?,
        closes: found.date("closes"),
        ends: found.date("ends"),
        captain: found.text("captain"),
        options: Box::new(options),
    })
}

fn start(found: &Found<'_>) -> Option<Meaning> {
    let event = competition(found);
    if lookup::is_ladder(&event) {
        return None;
    }
    of_event(EventInstruction::Start {
        event,
        dates: Vec::from_iter(found.date("date")),
        seed: None,
        by_hand: found.text("boards").as_deref().map(read_hand_draw),
    })
}

fn pair(found: &Found<'_>) -> Option<Meaning> {
    let by_hand = read_hand_draw(&found.text("boards").unwrap_or_default());
    match found.competition("competition") {
        Some(event) => of_event(EventInstruction::Pair {
            event,
            by_hand,
            approved: None,
        }),
        None => organise(Organising::Approve(by_hand)),
    }
}

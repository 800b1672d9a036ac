//! An organiser's instructions for events.

use regex::regex;

use super::tournament::{draw_method, groups_of, performed, undrawn};
use super::{guests, rounds, tournament};
use crate::club::{
    CompetitionId, Format, Name, Play, Setup, Title, Tournament, TournamentKind, TournamentReport,
};
use crate::dialogue::lookup;
use crate::intent::{EventInstruction, Fact, LooseDate, Performed, TournamentFact};
use crate::notice::Exchange;
use crate::referee::{
    CompetitionError, DrawMethod, Error, EventOptions, EventTerms, Terms, Tx, Unfit, members,
    tournaments,
};

pub fn carry_out(
    exchange: &mut Exchange<'_>,
    instruction: &EventInstruction,
) -> Result<Performed, Error> {
    match instruction {
        EventInstruction::Open {
            name,
            format,
            closes,
            ends,
            captain,
            options,
        } => {
            check_name(name)?;
            let captain = captain
                .as_deref()
                .zip(options.against.as_ref())
                .map(|(text, club)| guests::captain(exchange, text, club))
                .transpose()?;
            let tx = exchange.tx();
            let date = |date: &Option<LooseDate>| {
                date.map(|date| lookup::coming_date(tx, date)).transpose()
            };
            let setup = options.setup(tx, *format, date(ends)?, captain)?;
            let terms = Terms {
                closes: date(closes)?,
                ..terms(tx, name, *format, options, setup)
            };
            let mut performed = open(exchange, terms)?;
            if options.rate.is_some() && options.play(*format) == Play::Board {
                let title = Title::Named(name.to_string());
                performed
                    .facts
                    .push(Fact::Tournament(title, TournamentFact::NoClock));
            }
            Ok(performed)
        }
        EventInstruction::AddGuests { event, list } => guests::add(exchange, event, list),
        EventInstruction::Start {
            event,
            dates,
            seed,
            by_hand,
        } => {
            let tx = exchange.tx();
            let before = undrawn(tx, event)?;
            let (id, method) = (before.id, draw_method(tx, *seed, by_hand.as_deref())?);
            let known = lookup::successive_dates(tx, dates)?;
            if known.len() != dates.len() {
                return Err(CompetitionError::BadDeadlines {
                    rounds: dates.len(),
                }
                .into());
            }
            let started = exchange.act(|tx| tournaments::start(tx, id, &method, &known))?;
            let fact = TournamentFact::Started {
                players: started.entrants.len(),
                ends: started.last_date(),
            };
            let fixed = match method {
                DrawMethod::Hand(groups) => groups.concat(),
                DrawMethod::Lot { .. } => Vec::new(),
            };
            let mut facts = vec![fact];
            facts.extend(boards(exchange.tx(), &started)?);
            facts.extend(rounds::cautions(exchange.tx(), &before, &started, &fixed)?);
            facts.extend(rounds::too_many(&started));
            Ok(rounds::performed(&started, facts))
        }
        EventInstruction::Pair {
            event,
            by_hand,
            approved,
        } => {
            let by_hand = groups_of(exchange.tx(), by_hand)?;
            rounds::pair(exchange, event, &by_hand, *approved)
        }
        EventInstruction::Import {
            name,
            report,
            options,
        } => import(exchange, name.as_ref(), report, options),
    }
}

/// A match has no substitutes, so its boards are shown before it starts.
fn boards(tx: &Tx<'_>, started: &Tournament) -> Result<Option<TournamentFact>, Error> {
    if started.setup.teams.is_none() {
        return Ok(None);
    }
    let mut boards = Vec::new();
    for state in started.states(&[], tx.calendar()) {
        if let Some(players) = state.players() {
            let white = started.white(state.id, 0);
            let people = tx.people([players[white], players[1 - white]])?;
            boards.push(people.map(|person| person.name));
        }
    }
    Ok(Some(TournamentFact::Boards(boards)))
}

/// Without its comma, a choice would become part of the name and be left unmade.
fn check_name(name: &Name) -> Result<(), CompetitionError> {
    let choice = regex!(
        r"(?ix) \b(until|till|at\ the\ board|by\ email|days?\ (a|per)\ move)\b
        | \b(ends|ending|closes|closing|lasting|every|hiding|from|all\ games\ by)\ .*\b[0-9]{1,3}(st|nd|rd|th)?\b
        | \b[0-9]{1,2}(\ rounds|\ players|/move|[/+][0-9]{1,3}$)"
    );
    if choice.is_match(name.as_str()) {
        return Err(CompetitionError::ChoiceInName(name.to_string()));
    }
    Ok(())
}

fn terms(tx: &Tx<'_>, name: &Name, format: Format, options: &EventOptions, setup: Setup) -> Terms {
    Terms {
        title: Title::Named(name.to_string()),
        kind: TournamentKind::Event,
        format: Some(format),
        play: options.play(format),
        rate: options.rate.unwrap_or(tx.club().rules.default_rate),
        closes: None,
        setup,
    }
}

/// The organiser is shown all that was understood, and all that was assumed.
fn open(exchange: &mut Exchange<'_>, terms: Terms) -> Result<Performed, Error> {
    let mut performed = tournament::open(exchange, terms)?;
    let opened = tournaments::by_id(
        exchange.tx(),
        CompetitionId(performed.id.unwrap_or_default()),
    )?;
    let fact = TournamentFact::Terms {
        format: opened.format,
        play: opened.play,
        terms: Box::new(EventTerms::of(&opened)),
    };
    performed.facts.push(Fact::Tournament(opened.title, fact));
    Ok(performed)
}

fn import(
    exchange: &mut Exchange<'_>,
    name: Option<&Name>,
    report: &TournamentReport,
    options: &EventOptions,
) -> Result<Performed, Error> {
    let (tx, paired) = (exchange.tx(), report.rounds_paired());
    let names: Vec<String> = report
        .players
        .iter()
        .map(|player| player.name.clone())
        .collect();
    let mut strangers = names.clone();
    strangers.retain(|name| lookup::member(tx, name).is_err());
    if !strangers.is_empty() {
        return Err(CompetitionError::NotMembers(strangers).into());
    }
    let players = lookup::distinct_members(tx, &names)?;
    players
        .iter()
        .try_for_each(|player| members::check_can_play(tx, player, Play::Board))?;

    let rounds = options
        .rounds
        .or(report.rounds)
        .filter(|&rounds| paired > 0 && rounds >= paired && !report.is_round_robin);
    let name = name.cloned().or(report.name.parse().ok());
    let (rounds, name) = rounds
        .zip(name)
        .ok_or(CompetitionError::Unfit(Unfit::Report))?;
    let tie_breaks = if options.tie_breaks.is_empty() {
        &report.tie_breaks
    } else {
        &options.tie_breaks
    };
    let options = EventOptions {
        play: Some(Play::Board),
        rounds: Some(rounds),
        tie_breaks: tie_breaks.clone(),
        ..options.clone()
    };
    let terms = terms(
        tx,
        &name,
        Format::Swiss,
        &options,
        options.setup(tx, Format::Swiss, None, None)?,
    );
    let players = players.iter().map(|player| player.id).collect();
    let event = exchange.act(|tx| tournaments::import(tx, terms, report, players))?;
    Ok(performed(
        event.id,
        event.title,
        TournamentFact::TakenOver {
            players: names.len(),
            rounds: paired,
        },
    ))
}

//! An organiser's instructions for a cup or a championship.

use chrono::Datelike;

use super::rounds;
use crate::club::{Club, CompetitionId, Date, MemberId, Name, Title, Tournament, TournamentKind};
use crate::dialogue::lookup;
use crate::intent::{Fact, LooseDate, Performed, TournamentFact};
use crate::notice::Exchange;
use crate::referee::{DrawMethod, Error, Terms, Tx, tournaments};
use crate::text::{Language, say};

pub(super) fn performed(id: CompetitionId, title: Title, fact: TournamentFact) -> Performed {
    Performed {
        id: Some(id.0),
        facts: vec![Fact::Tournament(title, fact)],
    }
}

/// One that the organiser has not named is called after its kind and year.
pub fn title(club: &Club, name: Option<&Name>, kind: TournamentKind, closes: Date) -> Title {
    Title::Named(match name {
        Some(name) => name.to_string(),
        None => say!(
            Language::of_club(club),
            "title-default",
            kind,
            year = closes.year()
        ),
    })
}

pub fn open(exchange: &mut Exchange<'_>, terms: Terms) -> Result<Performed, Error> {
    let (title, closes) = (terms.title.clone(), terms.closes);
    let id = exchange.act(|tx| tournaments::open(tx, terms))?;
    Ok(performed(id, title, TournamentFact::Opened { closes }))
}

pub(super) fn undrawn(tx: &Tx<'_>, text: &str) -> Result<Tournament, Error> {
    lookup::suitable_tournament(tx, text, Tournament::awaits_draw)
}

pub fn enter(
    exchange: &mut Exchange<'_>,
    competition: &str,
    names: &[String],
) -> Result<Performed, Error> {
    let Tournament { id, title, .. } = undrawn(exchange.tx(), competition)?;
    let players = lookup::distinct_members(exchange.tx(), names)?;
    let (ids, names): (Vec<MemberId>, Vec<Name>) = players
        .into_iter()
        .map(|member| (member.id, member.name))
        .unzip();
    exchange.act(|tx| tournaments::enter_all(tx, id, &ids))?;
    Ok(performed(id, title, TournamentFact::Entered(names)))
}

pub fn withdraw(
    exchange: &mut Exchange<'_>,
    competition: &str,
    name: &str,
) -> Result<Performed, Error> {
    let Tournament { id, title, .. } = lookup::tournament(exchange.tx(), competition)?;
    let member = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| tournaments::withdraw(tx, id, member.id))?;
    Ok(performed(id, title, TournamentFact::Withdrawn(member.name)))
}

pub fn estimate(
    exchange: &mut Exchange<'_>,
    competition: &str,
    name: &str,
    rating: u16,
) -> Result<Performed, Error> {
    let found = lookup::tournament(exchange.tx(), competition)?;
    let member = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| tournaments::estimate(tx, found.clone(), member.id, rating))?;
    Ok(performed(
        found.id,
        found.title,
        TournamentFact::Estimated {
            name: member.name,
            rating,
        },
    ))
}

pub(super) fn groups_of(tx: &Tx<'_>, names: &[Vec<String>]) -> Result<Vec<Vec<MemberId>>, Error> {
    let mut players = lookup::distinct_members(tx, &names.concat())?
        .into_iter()
        .map(|member| member.id);
    Ok(names
        .iter()
        .map(|group| players.by_ref().take(group.len()).collect())
        .collect())
}

pub(super) fn draw_method(
    tx: &Tx<'_>,
    seed: Option<u64>,
    by_hand: Option<&[Vec<String>]>,
) -> Result<DrawMethod, Error> {
    Ok(match by_hand {
        None => DrawMethod::Lot { seed },
        Some(names) => DrawMethod::Hand(groups_of(tx, names)?),
    })
}

pub fn draw(
    exchange: &mut Exchange<'_>,
    competition: &str,
    deadlines: &[LooseDate],
    seed: Option<u64>,
    by_hand: Option<&[Vec<String>]>,
) -> Result<Performed, Error> {
    let id = undrawn(exchange.tx(), competition)?.id;
    let method = draw_method(exchange.tx(), seed, by_hand)?;
    let deadlines = lookup::successive_dates(exchange.tx(), deadlines)?;
    let drawn = exchange.act(|tx| tournaments::draw(tx, id, &method, &deadlines))?;
    Ok(performed(
        id,
        drawn.title,
        TournamentFact::Drawn {
            is_by_hand: by_hand.is_some(),
            players: drawn.entrants.len(),
            deadlines,
        },
    ))
}

pub fn call_off(exchange: &mut Exchange<'_>, competition: &str) -> Result<Performed, Error> {
    let found = undrawn(exchange.tx(), competition)?;
    exchange.act(|tx| tournaments::call_off(tx, found.clone()))?;
    Ok(performed(found.id, found.title, TournamentFact::CalledOff))
}

/// Before the draw, and with no match or round named, it is the closing date that is meant.
pub fn extend(
    exchange: &mut Exchange<'_>,
    competition: &str,
    name: Option<&str>,
    round: Option<usize>,
    until: LooseDate,
) -> Result<Performed, Error> {
    let found = lookup::tournament(exchange.tx(), competition)?;
    let (id, title) = (found.id, found.title.clone());
    let until = lookup::coming_date(exchange.tx(), until)?;
    if !found.is_drawn() && name.is_none() && round.is_none() {
        exchange.act(|tx| tournaments::extend_entries(tx, found, until))?;
        return Ok(performed(
            id,
            title,
            TournamentFact::EntriesExtended { closes: until },
        ));
    }
    if let Some(number) = round.filter(|_| found.setup.swiss.is_some() && name.is_none()) {
        return rounds::move_round(exchange, &found, number, until);
    }
    if found.format.has_one_end_date() && name.is_none() {
        exchange.act(|tx| tournaments::move_end(tx, found, until))?;
        return Ok(performed(id, title, TournamentFact::EndMoved(until)));
    }
    let member = name
        .map(|name| lookup::member(exchange.tx(), name))
        .transpose()?;
    let is_all_at_once = found.format.starts_at_once();
    let (round, later_rounds) = exchange.act(|tx| {
        tournaments::extend(
            tx,
            found,
            member.as_ref().map(|member| member.id),
            round,
            until,
        )
    })?;
    let fact = match member.map(|member| member.name) {
        Some(name) if is_all_at_once => TournamentFact::AllExtended { name, until },
        member => TournamentFact::Extended {
            round,
            member,
            until,
        },
    };
    let mut performed = performed(id, title.clone(), fact);
    for (round, until) in later_rounds {
        let fact = TournamentFact::Extended {
            round,
            member: None,
            until,
        };
        performed.facts.push(Fact::Tournament(title.clone(), fact));
    }
    Ok(performed)
}

pub fn award(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    competition: &str,
    winner: &str,
    opponent: Option<&str>,
    reason: &str,
) -> Result<Performed, Error> {
    let found = lookup::tournament(exchange.tx(), competition)?;
    let (id, title) = (found.id, found.title.clone());
    let winner = lookup::member(exchange.tx(), winner)?;
    let opponent = opponent
        .map(|name| lookup::member(exchange.tx(), name))
        .transpose()?;
    let round = exchange.act(|tx| {
        tournaments::award(
            tx,
            found,
            organiser,
            winner.id,
            opponent.map(|member| member.id),
            reason,
        )
    })?;
    let mut performed = performed(
        id,
        title,
        TournamentFact::Awarded {
            round,
            winner: winner.name,
        },
    );
    performed
        .facts
        .push(Fact::Because(reason.trim().to_owned()));
    Ok(performed)
}

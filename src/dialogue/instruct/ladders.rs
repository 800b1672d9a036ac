//! An organiser's instructions for the ladder.

use chrono::TimeDelta;

use crate::club::{Dates, Member};
use crate::dialogue::lookup;
use crate::intent::{Fact, FirstOrder, LadderFact, LooseDate, LooseDates, Performed};
use crate::notice::Exchange;
use crate::referee::{AdminError, Error, SeasonPlan, SeasonStart, Seeding, Tx, ladder, members};

fn performed(fact: LadderFact) -> Performed {
    Performed {
        id: None,
        facts: vec![Fact::Ladder(fact)],
    }
}

pub fn seeding(tx: &Tx<'_>, order: &FirstOrder) -> Result<Seeding, Error> {
    Ok(match order {
        FirstOrder::ByRating => Seeding::ByRating,
        FirstOrder::LastSeason => Seeding::LastSeason,
        FirstOrder::Given(names) => Seeding::Given(lookup::distinct_members(tx, names)?),
    })
}

pub fn start(exchange: &mut Exchange<'_>, plan: &SeasonPlan) -> Result<Performed, Error> {
    let SeasonStart {
        season,
        players,
        left_out,
    } = exchange.act(|tx| ladder::start_season(tx, plan))?;
    let mut performed = performed(LadderFact::Started {
        season,
        players: players.len(),
        top: players[0].name.clone(),
    });
    if !left_out.is_empty() {
        let names = left_out.into_iter().map(|member| member.name).collect();
        performed
            .facts
            .push(Fact::Ladder(LadderFact::LeftOut(names)));
    }
    let unknown = members::of_unknown_membership(exchange.tx(), &players);
    if !unknown.is_empty() {
        performed
            .facts
            .push(Fact::Ladder(LadderFact::MembershipUnknown(unknown)));
    }
    Ok(performed)
}

pub fn place(
    exchange: &mut Exchange<'_>,
    name: &str,
    rung: Option<usize>,
) -> Result<Performed, Error> {
    let Member { id, name, .. } = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| ladder::enter(tx, id, rung))?;
    Ok(performed(LadderFact::Placed { name, rung }))
}

pub fn remove(exchange: &mut Exchange<'_>, name: &str) -> Result<Performed, Error> {
    let Member { id, name, .. } = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| ladder::remove(tx, id))?;
    Ok(performed(LadderFact::Removed(name)))
}

pub fn pause(exchange: &mut Exchange<'_>, name: &str, is_paused: bool) -> Result<Performed, Error> {
    let Member { id, name, .. } = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| ladder::pause(tx, id, is_paused))?;
    Ok(performed(LadderFact::Paused { name, is_paused }))
}

pub fn close_club(
    exchange: &mut Exchange<'_>,
    first: LooseDate,
    last: Option<LooseDate>,
) -> Result<Performed, Error> {
    let (today, order) = (exchange.tx().today(), exchange.tx().club().date_order);
    let lately = today - TimeDelta::days(LooseDates::RECENT_DAYS);
    let first = first
        .next(lately, today, order)
        .ok_or(AdminError::BadDates)?;
    let last = match last {
        Some(last) => last
            .ending(first, today, order)
            .ok_or(AdminError::BadDates)?,
        None => first,
    };
    let dates = Dates { first, last };
    exchange.act(|tx| ladder::close_club(tx, dates))?;
    Ok(performed(LadderFact::ClubClosed(dates)))
}

pub fn set_play_off(exchange: &mut Exchange<'_>, date: LooseDate) -> Result<Performed, Error> {
    let date = lookup::coming_date(exchange.tx(), date)?;
    exchange.act(|tx| ladder::set_play_off(tx, date))?;
    Ok(performed(LadderFact::PlayOffSet(date)))
}

/// The challenger is named first.
pub fn arrange(
    exchange: &mut Exchange<'_>,
    names: [&String; 2],
    reason: &str,
) -> Result<Performed, Error> {
    let pair = lookup::distinct_members(exchange.tx(), &names.map(String::clone))?;
    exchange.act(|tx| ladder::arrange(tx, pair[0].id, pair[1].id, reason))?;
    let mut performed = performed(LadderFact::Arranged([
        pair[0].name.clone(),
        pair[1].name.clone(),
    ]));
    performed
        .facts
        .push(Fact::Because(reason.trim().to_owned()));
    Ok(performed)
}

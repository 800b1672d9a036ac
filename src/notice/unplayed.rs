//! K7 for organisers: one mail a week at most, with every match that is near its deadline or past it.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::contents::Notice;
use super::exchange::Exchange;
use super::office::Office;
use super::organiser_news::Unplayed;
use crate::club::Date;
use crate::referee::{Fault, Hitch, Person, Tx, tournaments, views};

const BETWEEN_MAILS: TimeDelta = TimeDelta::days(7);
/// The mail looks so far ahead that a match whose own warning falls in the week after it has been named already.
const HORIZON: TimeDelta = TimeDelta::days(14);

/// For when some match has come a step nearer to being lost.
pub(super) fn report(exchange: &mut Exchange<'_>) -> Result<(), Fault> {
    let (office, today) = (exchange.office()?, exchange.tx.today());
    if office
        .unplayed_told_on
        .is_some_and(|told| (told..told + BETWEEN_MAILS).contains(&today))
    {
        return Ok(());
    }
    let unplayed = gather(&exchange.tx)?;
    for organiser in exchange.organisers_but(None)? {
        // They are told of their own as players.
        let is_own = |players: &[Person; 2]| players.iter().any(|player| player.id == organiser);
        if !unplayed.iter().flat_map(|own| &own.matches).all(is_own) {
            exchange.send(organiser, Notice::Unplayed(unplayed.clone()))?;
        }
    }
    exchange.pending.effects.office = Some(Office {
        unplayed_told_on: Some(today),
        ..office
    });
    Ok(())
}

/// The earliest first.
fn gather(tx: &Tx<'_>) -> Result<Vec<Unplayed>, Fault> {
    let mut unplayed = Vec::new();
    for tournament in tournaments::live(tx)?
        .into_iter()
        .filter(|own| !own.adjudicates())
    {
        let mut by_deadline: BTreeMap<Date, Vec<[Person; 2]>> = BTreeMap::new();
        for own in views::tournament(tx, &tournament)?.matches() {
            let is_unplayed =
                own.is_under_way() && !matches!(own.hitch, Some(Hitch::Reported | Hitch::Referred));
            if let (Some(deadline), Some(players)) = (own.deadline, own.opponents())
                && is_unplayed
                && deadline <= tx.today() + HORIZON
            {
                by_deadline
                    .entry(deadline)
                    .or_default()
                    .push(players.map(Person::clone));
            }
        }
        unplayed.extend(by_deadline.into_iter().map(|(deadline, matches)| Unplayed {
            title: tournament.title.clone(),
            format: tournament.format,
            deadline,
            until: tournaments::end_of_grace(tx, deadline),
            matches,
        }));
    }
    unplayed.sort_by_key(|own| own.deadline);
    Ok(unplayed)
}

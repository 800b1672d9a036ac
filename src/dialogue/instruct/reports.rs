//! An organiser's instructions for results.

use crate::club::{Encounter, GameResult, MemberId, ResultId};
use crate::dialogue::lookup;
use crate::intent::{Decision, Fact, GameFact, Performed, ResultFact, Said};
use crate::notice::Exchange;
use crate::referee::{
    Action, CompetitionError, Error, Resolution, ResultClaim, Tx, apply, ladder, results,
    tournaments, views,
};

const MOST_LISTED: usize = 40;

fn performed(tx: &Tx<'_>, result: &GameResult, fact: ResultFact) -> Result<Performed, Error> {
    let mut facts = vec![Fact::Result(Box::new(views::result(tx, result)?), fact)];
    facts.extend(result.reason.clone().map(Fact::Because));
    if result.stands()
        && let Some(white) = tournaments::white_by_pairing(tx, result)?
    {
        facts.push(Fact::Game(GameFact::OtherColours(tx.person(white)?.name)));
    }
    Ok(Performed {
        id: Some(result.id.0),
        facts,
    })
}

/// An organiser's report. Of a game that waits already, it decides that one.
pub fn record(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    said: &Said,
) -> Result<Performed, Error> {
    let tx = exchange.tx();
    let told = lookup::encounter(tx, said, None)?;
    if let Some(player) = organiser.filter(|&organiser| told.involves(organiser)) {
        return record_own(exchange, player, said, told);
    }
    let result = match lookup::earlier_report(tx, told, said, None)? {
        Some(earlier) if earlier.is_pending() => {
            exchange.act(|tx| results::overrule(tx, earlier, told, said.overriding.clone()))?
        }
        Some(earlier)
            if earlier.encounter.has_outcome_of(told)
                && !lookup::may_be_replay(tx, &earlier, told)? =>
        {
            return Err(results::already_reported(tx, &earlier));
        }
        _ => match exchange.attempt(|exchange| report(exchange, said, told))? {
            Ok(result) => result,
            Err(_) if exchange.act(|tx| ladder::backdate(tx, told))? => {
                report(exchange, said, told)?
            }
            Err(refusal) => return Err(refusal.into()),
        },
    };
    performed(exchange.tx(), &result, ResultFact::Recorded)
}

/// L12: of their own game, an organiser's word is a player's like any other.
fn record_own(
    exchange: &mut Exchange<'_>,
    player: MemberId,
    said: &Said,
    told: Encounter,
) -> Result<Performed, Error> {
    if said.overriding.is_some() {
        return Err(CompetitionError::OwnGame.into());
    }
    let (action, _) = lookup::own_report(exchange.tx(), player, said, told)?;
    exchange.act(|tx| apply(tx, player, &Action::Competition(action), None))?;
    Ok(Performed {
        id: None,
        facts: Vec::new(),
    })
}

fn report(exchange: &mut Exchange<'_>, said: &Said, told: Encounter) -> Result<GameResult, Error> {
    let claim = lookup::claim(exchange.tx(), said, told)?;
    exchange.act(|tx| results::report(tx, &claim, None, said.overriding.as_deref()))
}

pub fn decide(
    exchange: &mut Exchange<'_>,
    id: ResultId,
    decision: &Decision,
    reason: &str,
) -> Result<Performed, Error> {
    let result = results::named(exchange.tx(), id)?;
    let (resolution, fact) = match decision {
        Decision::Uphold => (Resolution::Uphold, ResultFact::Upheld),
        Decision::Annul => (Resolution::Annul, ResultFact::Annulled),
        Decision::Correct(said) => return correct(exchange, result, said, reason),
    };
    let result = exchange.act(|tx| results::decide(tx, result, resolution, reason))?;
    performed(exchange.tx(), &result, fact)
}

/// A result that belongs to another competition is annulled, and recorded there.
fn correct(
    exchange: &mut Exchange<'_>,
    result: GameResult,
    said: &Said,
    reason: &str,
) -> Result<Performed, Error> {
    let mut encounter = lookup::encounter(exchange.tx(), said, None)?;
    if said.date.is_none() {
        encounter.date = result.encounter.date;
    }
    let is_moved = result.encounter.is_between(encounter.players)
        && !lookup::is_named(exchange.tx(), said, result.competition)?;
    if !is_moved {
        let resolution = Resolution::Correct {
            told: ResultClaim {
                competition: result.competition,
                encounter,
                declined_at: said.declined_at,
            },
            is_overriding: said.overriding.is_some(),
        };
        let result = exchange.act(|tx| results::decide(tx, result, resolution, reason))?;
        return performed(exchange.tx(), &result, ResultFact::Corrected);
    }
    let annulled = exchange.act(|tx| results::decide(tx, result, Resolution::Annul, reason))?;
    let mut facts = performed(exchange.tx(), &annulled, ResultFact::Annulled)?.facts;
    let moved = report(exchange, said, encounter)?;
    facts.extend(performed(exchange.tx(), &moved, ResultFact::Recorded)?.facts);
    Ok(Performed {
        id: Some(moved.id.0),
        facts,
    })
}

/// The latest results with their numbers, by which an organiser corrects them.
pub fn list(tx: &Tx<'_>) -> Result<Performed, Error> {
    let latest = views::results(tx, results::recent(tx)?.iter().rev().take(MOST_LISTED))?;
    let facts = latest
        .into_iter()
        .map(|view| Fact::Result(Box::new(view), ResultFact::Listed))
        .collect();
    Ok(Performed { id: None, facts })
}

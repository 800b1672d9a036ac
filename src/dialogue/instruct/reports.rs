//! An organiser's instructions for results.

use crate::club::{GameResult, ResultId};
use crate::dialogue::lookup;
use crate::intent::{Decision, Fact, Performed, ResultFact, Said};
use crate::notice::Exchange;
use crate::referee::{Error, Resolution, ResultClaim, Tx, results, views};

const MOST_LISTED: usize = 40;

fn performed(tx: &Tx<'_>, result: &GameResult, fact: ResultFact) -> Result<Performed, Error> {
    let mut facts = vec![Fact::Result(Box::new(views::result(tx, result)?), fact)];
    facts.extend(result.reason.clone().map(Fact::Because));
    Ok(Performed {
        id: Some(result.id.0),
        facts,
    })
}

/// An organiser's report. Of a game that waits already, it decides that one.
pub fn record(exchange: &mut Exchange<'_>, said: &Said) -> Result<Performed, Error> {
    let tx = exchange.tx();
    let told = lookup::encounter(tx, said, None)?;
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
        _ => {
            let claim = lookup::claim(tx, said, told)?;
            exchange.act(|tx| results::report(tx, &claim, None, said.overriding.as_deref()))?
        }
    };
    performed(exchange.tx(), &result, ResultFact::Recorded)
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
    let claim = lookup::claim(exchange.tx(), said, encounter)?;
    let moved = exchange.act(|tx| results::report(tx, &claim, None, said.overriding.as_deref()))?;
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

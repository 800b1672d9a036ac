//! An organiser's instructions for the rounds of a Swiss, and what they should know about each.

use crate::club::{Date, MatchId, MemberId, RoundName, Tournament};
use crate::dialogue::lookup;
use crate::intent::{Fact, Performed, TournamentFact};
use crate::notice::Exchange;
use crate::referee::{Error, Fault, Tx, tournaments};

pub(super) fn performed(event: &Tournament, facts: Vec<TournamentFact>) -> Performed {
    let of_event = |fact| Fact::Tournament(event.title.clone(), fact);
    Performed {
        id: Some(event.id.0),
        facts: facts.into_iter().map(of_event).collect(),
    }
}

pub(super) fn pair(
    exchange: &mut Exchange<'_>,
    event: &str,
    by_hand: &[Vec<MemberId>],
    approved: Option<u16>,
) -> Result<Performed, Error> {
    let before =
        lookup::suitable_tournament(exchange.tx(), event, |own| own.next_round().is_some())?;
    let Some(round) =
        exchange.act(|tx| tournaments::pair_round(tx, before.clone(), by_hand, approved))?
    else {
        return Ok(performed(&before, vec![TournamentFact::ProposedAgain]));
    };
    let tx = exchange.tx();
    let after = tournaments::by_id(tx, before.id)?;
    let mut facts = vec![TournamentFact::RoundPaired(RoundName::Round(round + 1))];
    facts.extend(cautions(tx, &before, &after, &by_hand.concat())?);
    for id in (before.matches.len()..after.matches.len()).map(MatchId) {
        if let Some([Some(white), Some(black)]) = after[id].drawn {
            facts.push(TournamentFact::Board {
                number: after.board_of(id),
                white: tx.member(white)?.name,
                black: tx.member(black)?.name,
            });
        }
    }
    Ok(performed(&after, facts))
}

/// What is irregular in the round that has just been paired, and who misses it.
pub(super) fn cautions(
    tx: &Tx<'_>,
    before: &Tournament,
    after: &Tournament,
    fixed: &[MemberId],
) -> Result<Vec<TournamentFact>, Fault> {
    let found = tournaments::irregularities(tx, before, after, fixed)?;
    let mut facts: Vec<TournamentFact> = found.into_iter().map(TournamentFact::Irregular).collect();
    let mut away = Vec::new();
    for absence in after.setup.swiss.iter().flat_map(|swiss| &swiss.absences) {
        if absence.round == before.rounds() {
            away.push(tx.member(absence.member)?.name);
        }
    }
    if !away.is_empty() {
        facts.push(TournamentFact::Away(away));
    }
    Ok(facts)
}

/// Nobody meets twice, so a Swiss cannot be longer than an all-play-all.
pub(super) fn too_many(event: &Tournament) -> Option<TournamentFact> {
    let players = event.entrants.len();
    let most = players.next_multiple_of(2).saturating_sub(1);
    (event.setup.swiss.as_ref()?.count > most)
        .then_some(TournamentFact::TooManyRounds { players, most })
}

/// `number` is counted from 1. The later rounds that have had to make way are named too.
pub(super) fn move_round(
    exchange: &mut Exchange<'_>,
    before: &Tournament,
    number: usize,
    date: Date,
) -> Result<Performed, Error> {
    exchange.act(|tx| tournaments::move_round(tx, before.clone(), number, date))?;
    let dates = |event: &Tournament| {
        event
            .setup
            .swiss
            .as_ref()
            .map(|swiss| swiss.dates.clone())
            .unwrap_or_default()
    };
    let after = tournaments::by_id(exchange.tx(), before.id)?;
    let moved = (1..)
        .zip(dates(before))
        .zip(dates(&after))
        .filter(|&((own, was), is)| own == number || was != is);
    let facts = moved.map(|((own, _), date)| TournamentFact::RoundMoved {
        round: RoundName::Round(own),
        date,
    });
    Ok(performed(&after, facts.collect()))
}

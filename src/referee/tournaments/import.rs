//! Takes over a Swiss that another program has run so far.

use chrono::TimeDelta;

use super::opening::{Terms, create};
use super::pairing::{Occasion, advance};
use super::records::by_id;
use super::round_dates::settle_dates;
use crate::chess::Side;
use crate::club::{
    Absence, Date, Encounter, HalfPoints, Match, MatchId, MemberId, Outcome, Pairing, RoundEntry,
    Tournament, TournamentReport, Verdict,
};
use crate::referee::fault::Fault;
use crate::referee::refusal::Error;
use crate::referee::results;
use crate::referee::tx::Tx;

/// `players` are the members that the report's players are, in its order. Nobody is written to about past rounds.
pub fn import(
    tx: &mut Tx<'_>,
    terms: Terms,
    report: &TournamentReport,
    players: Vec<MemberId>,
) -> Result<Tournament, Error> {
    let mut tournament = Tournament {
        entrants: players,
        drawn_on: Some(tx.today()),
        ..create(tx, terms)?
    };
    let (paired, today) = (report.rounds_paired(), tx.today());
    let date_of = |round: usize| {
        report
            .dates
            .get(round)
            .map_or(today, |&date| date.min(today))
    };
    let mut dates: Vec<Date> = (0..paired).map(date_of).collect();
    let mut absences = Vec::new();
    let count = tournament
        .setup
        .swiss
        .as_ref()
        .map_or(paired, |swiss| swiss.count);
    for (&member, card) in tournament.entrants.iter().zip(&report.cards) {
        // A file can show a withdrawal only as no points in every round to come. One such round may be an absence.
        let is_out = |round| card.rounds.get(round) == Some(&RoundEntry::Absent(HalfPoints::LOSS));
        if count > paired + 1 && (paired..count).all(is_out) {
            tournament.withdrawn.push(member);
        }
    }
    for round in 0..count {
        let mut byes = Vec::new();
        for (player, card) in report.cards.iter().enumerate() {
            let member = tournament.entrants[player];
            match card.rounds.get(round) {
                _ if round >= paired && tournament.withdrawn.contains(&member) => {}
                Some(&RoundEntry::Absent(score)) => absences.push(Absence {
                    member,
                    round,
                    score,
                }),
                Some(RoundEntry::PairingBye) if round < paired => byes.push([Some(member), None]),
                Some(&entry)
                    if let Some(&date) = dates.get(round)
                        && let Some((black, Side::White)) = entry.pairing() =>
                {
                    let entries = [entry, report.cards[black].rounds[round]];
                    let pair = [member, tournament.entrants[black]];
                    add_game(tx, &mut tournament, (round, date), pair, entries)?;
                }
                _ => {}
            }
        }
        for seats in byes {
            tournament.matches.push(Match {
                pairing: Some(Pairing {
                    seats,
                    ..Pairing::default()
                }),
                ..Match::new(round, Some(seats))
            });
        }
    }
    if let Some(swiss) = &mut tournament.setup.swiss {
        let next = report.dates.get(paired).copied().or(dates
            .last()
            .map(|&last| last + TimeDelta::days(swiss.every_days.into())));
        dates.extend(
            next.into_iter()
                .chain(report.dates.iter().skip(paired + 1).copied()),
        );
        dates.truncate(swiss.count);
        (swiss.dates, swiss.absences, swiss.first_colour) =
            (dates, absences, report.first_colour());
    }
    settle_dates(tx, &mut tournament, paired)?;
    for own in &mut tournament.matches {
        own.deadline = tournament.setup.ends;
    }
    let id = tournament.id;
    advance(tx, tournament, Occasion::Change)?;
    Ok(by_id(tx, id)?)
}

/// White is first in both `pair` and `entries`.
fn add_game(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    (round, date): (usize, Date),
    pair: [MemberId; 2],
    entries: [RoundEntry; 2],
) -> Result<(), Fault> {
    let winner = entries
        .iter()
        .position(|entry| entry.score() == HalfPoints::WIN);
    let is_lost_by_both = entries
        .iter()
        .all(|entry| entry.score() == HalfPoints::LOSS);
    let mut pairing = Pairing {
        seats: pair.map(Some),
        announced: 1,
        ..Pairing::default()
    };
    if entries[0].is_played() && !is_lost_by_both {
        let first = winner.unwrap_or(0);
        let outcome = winner.map_or(Outcome::Draw, |_| Outcome::Win);
        let encounter = Encounter {
            players: [pair[first], pair[1 - first]],
            outcome,
            white: Some(pair[0]),
            date,
        };
        results::take_over(
            tx,
            tournament.id,
            MatchId(tournament.matches.len()),
            encounter,
        )?;
    } else if !entries[0].is_pending() {
        pairing.verdict =
            Some(winner.map_or(Verdict::Unplayed, |winner| Verdict::Awarded(pair[winner])));
    }
    tournament.matches.push(Match {
        pairing: Some(pairing),
        ..Match::new(round, Some(pair.map(Some)))
    });
    Ok(())
}

//! Gathers the views of an event from the records.

use chrono::TimeDelta;

use super::event::{RoundProposal, SwissView, TeamsView};
use super::person::Person;
use crate::club::{
    HalfPoints, MemberId, Play, RatingUsed, ReportedPlayer, RoundEntry, RoundStage, Scorecard,
    Tournament, TournamentReport,
};
use crate::referee::fault::Fault;
use crate::referee::tournaments;
use crate::referee::tx::Tx;

pub(super) fn teams(
    tx: &Tx<'_>,
    tournament: &Tournament,
    cards: &[Scorecard],
) -> Result<Option<TeamsView>, Fault> {
    let Some((teams, score)) = tournament
        .setup
        .teams
        .as_ref()
        .zip(tournament.team_score(cards))
    else {
        return Ok(None);
    };
    let awaited = teams
        .guests
        .iter()
        .copied()
        .filter(|&guest| teams.waits_for(guest) && tournament.has_player(guest));
    Ok(Some(TeamsView {
        clubs: [tx.club().name.clone(), teams.against.to_string()],
        score,
        guests: teams.guests.clone(),
        awaited: tx.all_people(awaited)?,
    }))
}

pub(super) fn swiss(tx: &Tx<'_>, tournament: &Tournament) -> Result<Option<SwissView>, Fault> {
    let Some(swiss) = &tournament.setup.swiss else {
        return Ok(None);
    };
    let next_round = tournament.next_round();
    let away = swiss
        .absences
        .iter()
        .filter(|own| Some(own.round) == next_round)
        .map(|own| own.member);
    // A round at the board that has missed its date is on a later club night, and may push on those after it.
    let mut dates = swiss.dates.clone();
    if let Some(next) = next_round.filter(|_| tournament.play == Play::Board) {
        let mut earliest = tx.today();
        for (round, date) in dates.iter_mut().enumerate().skip(next) {
            *date = swiss.night_of(round, earliest);
            earliest = *date + TimeDelta::days(1);
        }
    }
    Ok(Some(SwissView {
        dates,
        next_round,
        away: tx.all_people(away)?,
    }))
}

pub fn round_proposal(
    tx: &Tx<'_>,
    tournament: &Tournament,
) -> Result<Option<RoundProposal>, Fault> {
    let (
        Some(rounds),
        Some(SwissView {
            next_round: Some(round),
            away,
            ..
        }),
    ) = (&tournament.setup.swiss, swiss(tx, tournament)?)
    else {
        return Ok(None);
    };
    let (boards, obstacle) = match &rounds.stage {
        RoundStage::Proposed(boards) => (&boards[..], None),
        RoundStage::Stuck(reason) => (&[][..], Some(*reason)),
        RoundStage::Waiting | RoundStage::Asked(_) => return Ok(None),
    };
    let in_full = |&id: &MemberId| Ok(Person::in_full(&tx.member(id)?));
    let boards = boards
        .iter()
        .map(|seats| seats.iter().flatten().map(in_full).collect())
        .collect::<Result<_, Fault>>()?;
    let date = (tournament.play == Play::Board).then(|| rounds.night_of(round, tx.today()));
    Ok(Some(RoundProposal {
        id: tournament.id,
        number: rounds.proposals,
        round,
        date,
        boards,
        obstacle,
        away,
        on_leave: tx.all_people(tournaments::on_leave(tx, tournament)?)?,
        is_reminder: false,
        is_replacement: false,
    }))
}

/// For organisers, since it has juniors' surnames.
pub fn report(tx: &Tx<'_>, tournament: &Tournament) -> Result<TournamentReport, Fault> {
    let results = tx.results(tournament.id)?;
    let mut cards = tournament.scorecards(&tournament.states(&results, tx.calendar()));
    let swiss = tournament.setup.swiss.as_ref();
    let mut players = Vec::new();
    for ((number, &id), card) in (1..).zip(&tournament.entrants).zip(&mut cards) {
        let member = tx.member(id)?;
        let name = match member.split_name() {
            ("", surname) => surname.to_owned(),
            (forenames, surname) => format!("{surname}, {forenames}"),
        };
        players.push(ReportedPlayer {
            number,
            name,
            rating: RatingUsed::of(&member, tournament.estimate(id)).map(|used| used.value),
        });
        if let Some((swiss, next)) = swiss.zip(tournament.next_round()) {
            let withdrawn = tournament
                .withdrawn
                .contains(&id)
                .then_some(HalfPoints::LOSS);
            let absence = |round| {
                let away = swiss
                    .absences
                    .iter()
                    .find(|own| (own.member, own.round) == (id, round));
                away.map(|own| own.score)
                    .or(withdrawn)
                    .map(RoundEntry::Absent)
            };
            card.rounds.extend((next..swiss.count).map_while(absence));
        }
    }
    Ok(TournamentReport {
        name: tournament.title.to_string(),
        rounds: Some(swiss.map_or(tournament.rounds(), |swiss| swiss.count)),
        first_colour: swiss.map(|swiss| swiss.first_colour),
        is_round_robin: swiss.is_none(),
        dates: swiss.map(|swiss| swiss.dates.clone()).unwrap_or_default(),
        players,
        cards,
        tie_breaks: tournament.tie_breaks().to_vec(),
    })
}

//! E8: the rounds of a Swiss, from asking who will be away to sending the pairings.

use super::boards::{fixed_boards, make_pairings};
use super::checks::{check_drawn, check_unfinished, rounds_of};
use super::draw::{are_in_order, check_entrants};
use super::event::EventStep;
use super::follow_ups::next_step_at;
use super::pairing::{Occasion, advance};
use super::records::{by_id, by_rating, on_leave, seeding};
use super::round_dates::settle_dates;
use crate::club::{
    Absence, CompetitionId, Date, Match, Member, MemberId, NoPairing, Play, RoundStage, Seats,
    Time, Tournament,
};
use crate::referee::event::Event;
use crate::referee::records::Task;
use crate::referee::refusal::{CompetitionError, CompetitionRefusal, Error};
use crate::referee::tx::Tx;

fn next_round(tournament: &mut Tournament) -> Result<usize, CompetitionError> {
    rounds_of(tournament)?;
    check_unfinished(tournament)?;
    tournament
        .next_round()
        .ok_or_else(|| CompetitionError::AllRoundsPaired(tournament.title.clone()))
}

/// Numbers the players by rating, and pairs the first round. `dates` are those of the first rounds.
pub(super) fn start(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    by_hand: &[Vec<MemberId>],
    dates: &[Date],
) -> Result<(), Error> {
    tournament.entrants = by_rating(tx, &tournament.entrants)?;
    check_entrants(tx, &tournament, &tournament.entrants)?;
    let swiss = rounds_of(&mut tournament)?;
    if dates.len() > swiss.count || !are_in_order(tx, dates) {
        return Err(CompetitionError::BadDeadlines {
            rounds: swiss.count,
        }
        .into());
    }
    swiss.dates = dates.to_vec();
    tournament.drawn_on = Some(tx.today());
    pair_round(tx, tournament, by_hand, None).map(drop)
}

/// Pairs the next round and sends it, and returns its number from 0. Each group of `by_hand` is a board or a bye.
///
/// `approved` is the number of the proposal that the organiser has seen, if they are answering one. If that has gone
/// out of date, they get a new one instead, and there is no number to return.
pub fn pair_round(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    by_hand: &[Vec<MemberId>],
    approved: Option<u16>,
) -> Result<Option<usize>, Error> {
    let round = next_round(&mut tournament)?;
    if tournament.drawn_on.is_none() {
        return Err(CompetitionError::NotDrawn(tournament.title).into());
    }
    let swiss = rounds_of(&mut tournament)?.clone();

    if approved.is_some_and(|seen| seen != swiss.proposals || !is_with_organisers(&tournament)) {
        return Err(CompetitionError::PairingsChanged.into());
    }
    let pairings = make_pairings(
        tx,
        &tournament,
        round,
        &fixed_boards(tx, &tournament, by_hand)?,
    )?;
    if approved.is_some() && by_hand.is_empty() && stage_of(pairings.clone()) != swiss.stage {
        return offer(tx, tournament, round, pairings).map(|()| None);
    }
    send(
        tx,
        tournament,
        round,
        pairings.map_err(CompetitionError::NoPairing)?,
    )?;
    Ok(Some(round))
}

fn send(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    round: usize,
    boards: Vec<Seats>,
) -> Result<(), Error> {
    let (id, on_leave) = (tournament.id, on_leave(tx, &tournament)?);
    let swiss = rounds_of(&mut tournament)?;
    swiss.stage = RoundStage::Waiting;
    swiss.attending.clear();
    for member in on_leave {
        if !boards.as_flattened().contains(&Some(member)) {
            let absence = Absence {
                member,
                round,
                score: swiss.score_of_absence(member),
            };
            tx.emit(Event::Tournament(
                id,
                EventStep::LeftOutOnLeave {
                    player: member,
                    round,
                    score: absence.score,
                }
                .into(),
            ));
            swiss.absences.push(absence);
        }
    }
    swiss
        .absences
        .retain(|own| own.round != round || !boards.as_flattened().contains(&Some(own.member)));
    settle_dates(tx, &mut tournament, round)?;
    let deadline = tournament.setup.ends;
    tournament
        .matches
        .extend(boards.into_iter().map(|seats| Match {
            deadline,
            ..Match::new(round, Some(seats))
        }));
    advance(tx, tournament, Occasion::Change)
}

/// Gives a round, counted from 1, another date.
pub fn move_round(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    number: usize,
    date: Date,
) -> Result<(), Error> {
    check_unfinished(&tournament)?;
    check_drawn(&tournament)?;
    let (round, paired) = (number.wrapping_sub(1), tournament.rounds());
    let swiss = rounds_of(&mut tournament)?;
    if round >= swiss.count || round + 1 < paired {
        return Err(CompetitionError::NoOpenMatch.into());
    }
    if let Some(&before) = round
        .checked_sub(1)
        .and_then(|earlier| swiss.dates.get(earlier))
        .filter(|&&before| date <= before)
    {
        return Err(CompetitionError::NotLater(before).into());
    }
    swiss.dates[round] = date;
    settle_dates(tx, &mut tournament, round)?;
    tx.emit(Event::Tournament(
        tournament.id,
        EventStep::RoundMoved(round).into(),
    ));
    follow_results(tx, tournament)
}

/// The hourly job's look at the next round.
pub fn review_round(tx: &mut Tx<'_>, id: CompetitionId, until: Time) -> Result<(), Error> {
    let mut tournament = by_id(tx, id)?;
    let results = tx.results(id)?;
    let due = next_step_at(tx, &tournament, &tournament.states(&results, tx.calendar()));
    if due.is_none_or(|due| until < due) {
        tx.set_due(Task::Round(id), due);
        return Ok(());
    }
    let (round, play) = (next_round(&mut tournament)?, tournament.play);
    if is_with_organisers(&tournament) {
        return remind(tx, tournament, round);
    }
    let swiss = rounds_of(&mut tournament)?;
    if swiss.stage != RoundStage::Waiting || play == Play::Email {
        return propose(tx, tournament, round);
    }
    swiss.stage = RoundStage::Asked(tx.now());
    settle_dates(tx, &mut tournament, round)?;
    tx.emit(Event::Tournament(id, EventStep::RoundNear(round).into()));
    advance(tx, tournament, Occasion::Change)
}

fn is_with_organisers(tournament: &Tournament) -> bool {
    let stage = tournament.setup.swiss.as_ref().map(|swiss| &swiss.stage);
    matches!(stage, Some(RoundStage::Proposed(_) | RoundStage::Stuck(_)))
}

fn stage_of(pairings: Result<Vec<Seats>, NoPairing>) -> RoundStage {
    pairings.map_or_else(RoundStage::Stuck, RoundStage::Proposed)
}

fn propose(tx: &mut Tx<'_>, tournament: Tournament, round: usize) -> Result<(), Error> {
    let pairings = make_pairings(tx, &tournament, round, &[])?;
    offer(tx, tournament, round, pairings)
}

/// Gives pairings to the organisers, or sends them if they need nobody's approval.
fn offer(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    round: usize,
    pairings: Result<Vec<Seats>, NoPairing>,
) -> Result<(), Error> {
    let is_replacement = is_with_organisers(&tournament);
    let swiss = rounds_of(&mut tournament)?;
    swiss.stage = match pairings {
        Ok(boards) if !swiss.needs_approval => return send(tx, tournament, round, boards),
        pairings => stage_of(pairings),
    };
    swiss.proposals = swiss.proposals.wrapping_add(1);
    swiss.told_at = Some(tx.now());
    tx.emit(Event::Tournament(
        tournament.id,
        EventStep::RoundProposed { is_replacement }.into(),
    ));
    advance(tx, tournament, Occasion::Change)
}

/// Writes to the organisers again about pairings that they have left waiting.
fn remind(tx: &mut Tx<'_>, mut tournament: Tournament, round: usize) -> Result<(), Error> {
    let pairings = make_pairings(tx, &tournament, round, &[])?;
    let swiss = rounds_of(&mut tournament)?;
    if swiss.stage != stage_of(pairings.clone()) {
        return offer(tx, tournament, round, pairings);
    }
    swiss.told_at = Some(tx.now());
    tx.emit(Event::Tournament(
        tournament.id,
        EventStep::RoundOverdue.into(),
    ));
    advance(tx, tournament, Occasion::Change)
}

/// For a tournament whose scores or dates have changed. Pairings that wait are made again, if they would now differ.
pub fn follow_results(tx: &mut Tx<'_>, tournament: Tournament) -> Result<(), Error> {
    let (id, is_waiting) = (tournament.id, is_with_organisers(&tournament));
    advance(tx, tournament, Occasion::Change)?;
    if is_waiting {
        refresh_proposal(tx, id)
    } else {
        Ok(())
    }
}

/// Makes any pairings that wait in a competition again, if they would now differ.
pub fn refresh_proposal(tx: &mut Tx<'_>, id: CompetitionId) -> Result<(), Error> {
    if let Some(mut tournament) = tx.tournament_if_any(id)?.filter(is_with_organisers)
        && let Some(round) = tournament.next_round()
    {
        let pairings = make_pairings(tx, &tournament, round, &[])?;
        if rounds_of(&mut tournament)?.stage != stage_of(pairings.clone()) {
            return offer(tx, tournament, round, pairings);
        }
    }
    Ok(())
}

/// For a tournament whose players have changed. Pairings that wait for approval are made again.
pub(super) fn advance_with_new_field(tx: &mut Tx<'_>, tournament: Tournament) -> Result<(), Error> {
    // A withdrawal decides the player's open games, and the new pairings must count those.
    let id = tournament.id;
    advance(tx, tournament, Occasion::Change)?;
    let tournament = by_id(tx, id)?;
    match tournament.next_round() {
        Some(round) if is_with_organisers(&tournament) => propose(tx, tournament, round),
        _ => Ok(()),
    }
}

/// They get the pairing number that their rating gives them, and nothing for the rounds that they have missed.
pub(super) fn add_late_entrant(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    member: &Member,
) -> Result<(), Error> {
    let mut place = 0;
    while let Some(&other) = tournament.entrants.get(place)
        && seeding(&tx.member(other)?) <= seeding(member)
    {
        place += 1;
    }
    tournament.entrants.insert(place, member.id);
    advance_with_new_field(tx, tournament)
}

/// A player says that they will miss the next round, or that they will play after all.
pub fn set_away(
    tx: &mut Tx<'_>,
    player: MemberId,
    id: CompetitionId,
    round: usize,
    is_away: bool,
) -> Result<(), Error> {
    let mut tournament = by_id(tx, id)?;
    if !tournament.has_player(player) {
        return Err(CompetitionRefusal::NoRoundToCome.into());
    }
    if tournament.next_round() != Some(round) {
        return Err(CompetitionRefusal::RoundPaired(tournament.title).into());
    }
    let is_on_leave = on_leave(tx, &tournament)?.contains(&player);
    let swiss = rounds_of(&mut tournament)?;
    let was_away = swiss.is_away(player, round) || is_on_leave;
    if was_away && !is_away {
        swiss.attending.push(player);
    }
    swiss
        .absences
        .retain(|own| (own.member, own.round) != (player, round));
    let score = is_away.then(|| swiss.score_of_absence(player));
    swiss.absences.extend(score.map(|score| Absence {
        member: player,
        round,
        score,
    }));
    tx.emit(Event::Tournament(
        id,
        EventStep::Away {
            player,
            round,
            score,
        }
        .into(),
    ));
    if was_away == is_away {
        tx.put_tournament(tournament);
        return Ok(());
    }
    advance_with_new_field(tx, tournament)
}

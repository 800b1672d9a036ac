//! K1, H1: entering a tournament, and withdrawing.

use super::checks::{check_eligible, check_undrawn, check_unfinished};
use super::event::EventStep;
use super::pairing::advance;
use super::records::{by_id, live, takes_entries};
use super::{lists, rounds};
use crate::club::{CompetitionId, Date, MemberId, Play, Tournament};
use crate::referee::{
    CompetitionError, CompetitionRefusal, Error, Event, Occasion, Omission, TournamentEvent, Tx,
};

/// A member's own entries. One that is refused does not hold up another.
pub fn enter_each(
    tx: &mut Tx<'_>,
    member: MemberId,
    ids: impl Iterator<Item = CompetitionId>,
) -> Result<(), Error> {
    let (mut refused, mut has_entered) = (Vec::new(), false);
    for id in ids {
        let tournament = by_id(tx, id)?;
        match check_own_entry(tx, &tournament, member) {
            Ok(()) => {
                admit(tx, tournament, member)?;
                has_entered = true;
            }
            Err(Error::Refused(refusal)) => refused.push((tournament.title, *refusal)),
            Err(fault) => return Err(fault),
        }
    }
    for (title, refusal) in refused {
        if !has_entered {
            return Err(refusal.into());
        }
        tx.emit(Event::LeftOut(Omission::Entry(title), refusal));
    }
    Ok(())
}

/// An organiser enters those who are not in yet, whatever the closing date.
pub fn enter_all(tx: &mut Tx<'_>, id: CompetitionId, players: &[MemberId]) -> Result<(), Error> {
    let tournament = by_id(tx, id)?;
    // E8: a Swiss takes late entrants.
    if tournament.next_round().is_none() {
        check_undrawn(&tournament)?;
    }
    for &player in players {
        let tournament = by_id(tx, id)?;
        if !tournament.entrants.contains(&player) {
            check_eligible(tx, &tournament, &tx.member(player)?)?;
            admit(tx, tournament, player)?;
        }
    }
    Ok(())
}

fn check_own_entry(tx: &Tx<'_>, tournament: &Tournament, id: MemberId) -> Result<(), Error> {
    let (member, competition) = (tx.member(id)?, tournament.title.clone());
    if tournament.is_drawn()
        && tournament.next_round().is_some()
        && !tournament.entrants.contains(&id)
    {
        return Err(CompetitionRefusal::SwissBegun(competition).into());
    }
    if !takes_entries(tx, tournament) {
        return Err(CompetitionRefusal::EntriesClosed {
            competition,
            closed: tournament
                .closes
                .into_iter()
                .chain(tournament.drawn_on)
                .fold(tx.today(), Date::min),
        }
        .into());
    }
    if tournament.entrants.contains(&id) {
        return Err(CompetitionRefusal::AlreadyIn {
            who: member.public_name(),
            competition,
        }
        .into());
    }
    check_eligible(tx, tournament, &member)?;
    lists::check_class(tx, tournament, &member)
}

fn admit(tx: &mut Tx<'_>, mut tournament: Tournament, id: MemberId) -> Result<(), Error> {
    let member = tx.member(id)?;
    let mut event = TournamentEvent::Entered(id);
    if let Some(teams) = tournament
        .setup
        .teams
        .as_mut()
        .filter(|_| member.is_guest())
    {
        teams.guests.push(id);
        match tournament.play {
            Play::Email => event = EventStep::GuestInvited(id).into(),
            Play::Board => teams.agreed.push(id),
        }
    }
    tx.emit(Event::Tournament(tournament.id, event));
    if tournament.is_drawn() {
        return rounds::add_late_entrant(tx, tournament, &member);
    }
    tournament.entrants.push(id);
    lists::start_section_if_full(tx, &mut tournament)?;
    advance(tx, tournament, Occasion::Change)
}

pub fn withdraw(tx: &mut Tx<'_>, id: CompetitionId, member: MemberId) -> Result<(), Error> {
    let mut tournament = by_id(tx, id)?;
    if !tournament.has_player(member) || tournament.winners.is_some() {
        return Err(CompetitionRefusal::NotIn {
            who: tx.person(member)?.name,
            competition: tournament.title,
        }
        .into());
    }
    if tournament.is_drawn() {
        tournament.withdrawn.push(member);
    } else {
        tournament.entrants.retain(|&entrant| entrant != member);
        if let Some(teams) = &mut tournament.setup.teams {
            teams.guests.retain(|&guest| guest != member);
            teams.agreed.retain(|&guest| guest != member);
        }
    }
    tx.emit(Event::Tournament(id, TournamentEvent::Withdrawn(member)));
    rounds::advance_with_new_field(tx, tournament)
}

/// Takes a member who has left the club out of every tournament.
pub fn forget(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Error> {
    for tournament in live(tx)? {
        if tournament.has_player(member) {
            withdraw(tx, tournament.id, member)?;
        }
    }
    Ok(())
}

/// K2: the estimate stands for as long as the member has no rating.
pub fn estimate(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    member: MemberId,
    rating: u16,
) -> Result<(), Error> {
    check_unfinished(&tournament)?;
    tournament.estimates.retain(|&(other, _)| other != member);
    tournament.estimates.push((member, rating));
    advance(tx, tournament, Occasion::Ratings)
}

pub fn extend_entries(tx: &mut Tx<'_>, tournament: Tournament, closes: Date) -> Result<(), Error> {
    check_undrawn(&tournament)?;
    if let Some(before) = tournament.closes.filter(|&before| closes <= before) {
        return Err(CompetitionError::NotLater(before).into());
    }
    advance(
        tx,
        Tournament {
            closes: Some(closes),
            ..tournament
        },
        Occasion::Change,
    )
}

pub fn call_off(tx: &mut Tx<'_>, tournament: Tournament) -> Result<(), Error> {
    check_undrawn(&tournament)?;
    tx.emit(Event::Tournament(tournament.id, TournamentEvent::CalledOff));
    tx.put_tournament(Tournament {
        winners: Some(Vec::new()),
        ended_on: Some(tx.today()),
        ..tournament
    });
    Ok(())
}

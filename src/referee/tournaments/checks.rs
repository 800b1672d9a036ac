//! What must hold of a tournament, or of a player, before something is done in it.

use crate::club::{Member, SwissRounds, Tournament, TournamentKind, names};
use crate::referee::members;
use crate::referee::refusal::{CompetitionError, Error};
use crate::referee::tx::Tx;

pub fn check_eligible(tx: &Tx<'_>, tournament: &Tournament, member: &Member) -> Result<(), Error> {
    let against = tournament
        .setup
        .teams
        .as_ref()
        .map(|teams| names::words(teams.against.as_str()));
    if against.is_some()
        && against
            == member
                .guest_from
                .as_ref()
                .map(|club| names::words(club.as_str()))
    {
        return members::check_is_reached(tx, member, tournament.play);
    }
    members::check_can_play(tx, member, tournament.play)?;
    if tournament.kind == TournamentKind::Championship {
        members::check_membership(tx, member)?;
    }
    Ok(())
}

pub(super) fn check_unfinished(tournament: &Tournament) -> Result<(), CompetitionError> {
    match tournament.winners {
        None => Ok(()),
        Some(_) => Err(CompetitionError::Over(tournament.title.clone())),
    }
}

pub(super) fn check_undrawn(tournament: &Tournament) -> Result<(), CompetitionError> {
    check_unfinished(tournament)?;
    if tournament.is_drawn() {
        return Err(CompetitionError::Drawn(tournament.title.clone()));
    }
    Ok(())
}

pub(super) fn check_drawn(tournament: &Tournament) -> Result<(), CompetitionError> {
    if tournament.is_drawn() {
        Ok(())
    } else {
        Err(CompetitionError::NotDrawn(tournament.title.clone()))
    }
}

pub(super) fn rounds_of(tournament: &mut Tournament) -> Result<&mut SwissRounds, CompetitionError> {
    let title = &tournament.title;
    tournament
        .setup
        .swiss
        .as_mut()
        .ok_or_else(|| CompetitionError::NotSwiss(title.clone()))
}

//! E7: a match against another club: its boards, and its guests' agreement.

use super::entries::withdraw;
use super::event::EventStep;
use super::pairing::{Occasion, advance};
use super::records::{by_rating, live};
use crate::club::{CompetitionId, MemberId, Tournament};
use crate::referee::event::Event;
use crate::referee::fault::Fault;
use crate::referee::refusal::{CompetitionError, Error, Refusal};
use crate::referee::tx::Tx;

/// Each board's players, ours first: as they are given, or else in the order of their ratings.
pub(super) fn boards(
    tx: &Tx<'_>,
    tournament: &Tournament,
    by_hand: &[Vec<MemberId>],
) -> Result<Vec<Vec<MemberId>>, Error> {
    let is_guest = |player: &MemberId| {
        tournament
            .setup
            .teams
            .as_ref()
            .is_some_and(|teams| teams.guests.contains(player))
    };
    let is_board = |group: &Vec<MemberId>| match &group[..] {
        [one, other] => is_guest(one) != is_guest(other),
        _ => true,
    };
    if !by_hand.iter().all(is_board) {
        return Err(CompetitionError::BadBoards.into());
    }
    let order = if by_hand.is_empty() {
        by_rating(tx, &tournament.entrants)?
    } else {
        by_hand.concat()
    };
    let (theirs, ours): (Vec<MemberId>, Vec<MemberId>) = order.into_iter().partition(is_guest);
    if ours.len() != theirs.len() {
        return Err(CompetitionError::UnequalTeams {
            ours: ours.len(),
            theirs: theirs.len(),
        }
        .into());
    }
    Ok(ours
        .into_iter()
        .zip(theirs)
        .map(|(own, guest)| vec![own, guest])
        .collect())
}

/// The matches that a guest has been entered for, and has not answered.
pub fn waiting_for_guest(tx: &Tx<'_>, guest: MemberId) -> Result<Vec<Tournament>, Fault> {
    let mut waiting = live(tx)?;
    waiting.retain(|own| {
        own.has_player(guest)
            && own
                .setup
                .teams
                .as_ref()
                .is_some_and(|teams| teams.waits_for(guest))
    });
    Ok(waiting)
}

pub fn answer_match(
    tx: &mut Tx<'_>,
    guest: MemberId,
    id: CompetitionId,
    has_agreed: bool,
) -> Result<(), Error> {
    let mut tournament = waiting_for_guest(tx, guest)?
        .into_iter()
        .find(|own| own.id == id)
        .ok_or(Refusal::InvitationGone)?;
    tx.emit(Event::Tournament(
        id,
        EventStep::GuestAnswered { guest, has_agreed }.into(),
    ));
    if !has_agreed {
        return withdraw(tx, id, guest);
    }
    if let Some(teams) = &mut tournament.setup.teams {
        teams.agreed.push(guest);
    }
    advance(tx, tournament, Occasion::Change)
}

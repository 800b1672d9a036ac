//! Making and answering invitations.

use super::records::{awaiting, close, open, standing};
use crate::chess::Start;
use crate::club::{Invitation, InvitationId, MemberId, TimeControl};
use crate::referee::{
    CompetitionRefusal, Error, Event, Fault, InvitationEvent, Refusal, Tx, games, ladder, members,
};

pub fn invite(
    tx: &mut Tx<'_>,
    from: MemberId,
    to: MemberId,
    rate: TimeControl,
) -> Result<(), Error> {
    members::check_pair(tx, [from, to])?;
    games::check_rate(tx, rate)?;
    for earlier in standing(tx)? {
        if earlier.ladder.is_none() && earlier.involves(from) && earlier.involves(to) {
            let other = tx.person(to)?;
            let refusal = if earlier.from == from {
                Refusal::AlreadyInvited(other)
            } else {
                Refusal::InvitedByThem(other)
            };
            return Err(refusal.into());
        }
    }
    let invitation = open(tx, from, to, Some(rate), None)?;
    tx.emit(Event::Invitation(invitation, InvitationEvent::Made));
    Ok(())
}

pub fn answer(
    tx: &mut Tx<'_>,
    member: MemberId,
    id: InvitationId,
    accept: bool,
) -> Result<(), Error> {
    let invitation = awaiting(tx, member)?
        .into_iter()
        .find(|invitation| invitation.id == id)
        .ok_or(Refusal::InvitationGone)?;
    if accept && invitation.ladder.is_some() {
        return ladder::accept_challenge(tx, invitation);
    }
    close(tx, id);
    if accept {
        let players = games::colours_by_lot(tx, invitation.from, invitation.to);
        let rate = invitation.rate.unwrap_or(tx.club().rules.default_rate);
        games::start(tx, players, Start::default(), rate, None)?;
    } else {
        tx.emit(Event::Invitation(invitation, InvitationEvent::Declined));
    }
    Ok(())
}

/// The invitations and challenges that a member has made, and the challenges that they have accepted.
pub fn withdrawable(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Invitation>, Fault> {
    let mut own = standing(tx)?;
    own.retain(|own| own.from == member || own.is_accepted && own.to == member);
    Ok(own)
}

pub fn withdraw(tx: &mut Tx<'_>, member: MemberId, id: InvitationId) -> Result<(), Error> {
    let invitation = withdrawable(tx, member)?
        .into_iter()
        .find(|own| own.id == id)
        .ok_or(CompetitionRefusal::NoChallenge)?;
    close(tx, id);
    tx.emit(Event::Invitation(
        invitation,
        InvitationEvent::Withdrawn { by: member },
    ));
    Ok(())
}

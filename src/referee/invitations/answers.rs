//! Making and answering invitations.

use super::records::{
    awaiting, close, lapses_at, open, save, schedule_lapse, standing, start_friendly,
};
use super::seeking::ask_next;
use crate::club::{Invitation, InvitationId, MemberId, Time, TimeControl};
use crate::referee::{
    CompetitionRefusal, Error, Event, Fault, InvitationEvent, Refusal, Tx, games, ladder, members,
};

pub fn invite(
    tx: &mut Tx<'_>,
    from: MemberId,
    to: MemberId,
    rate: TimeControl,
    is_unrated: bool,
) -> Result<(), Error> {
    members::check_pair(tx, [from, to])?;
    members::check_no_guests(tx, [from, to])?;
    let rate = games::check_rate(tx, rate)?;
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
    let invitation = Invitation {
        is_unrated,
        ..open(tx, from, to, Some(rate), None)?
    };
    save(tx, invitation)?;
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
        start_friendly(tx, &invitation)?;
    } else {
        tx.emit(Event::Invitation(invitation, InvitationEvent::Declined));
        ask_next(tx, &invitation)?;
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

/// The hourly job's look at an invitation.
pub fn review(tx: &mut Tx<'_>, id: InvitationId, until: Time) -> Result<(), Fault> {
    let Some(invitation) = tx
        .invitations()?
        .into_iter()
        .find(|invitation| invitation.id == id)
    else {
        close(tx, id);
        return Ok(());
    };
    if until <= lapses_at(tx, &invitation)? {
        return schedule_lapse(tx, &invitation);
    }
    let event = if invitation.is_accepted {
        InvitationEvent::Lapsed
    } else {
        InvitationEvent::Unanswered
    };
    tx.emit(Event::Invitation(invitation, event));
    close(tx, id);
    ask_next(tx, &invitation)
}

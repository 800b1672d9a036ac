//! A member leaves the club, comes back, or asks to be forgotten.

use super::access::revoke_passes;
use super::records::{active, addresses, save};
use crate::club::{Contact, Game, Member, Pause, Standing};
use crate::referee::{
    AdminError, Error, Event, InvitationEvent, LeaveEvent, MemberEvent, Suspension, Tx, games,
    invitations, ladder, leave, results, tournaments,
};

/// What a member's leaving gives the organisers to do.
#[derive(Debug, Default)]
pub struct Departure {
    /// These games stand still until an organiser settles them: a player who gets no mail cannot be warned.
    pub unsettled: Vec<Game>,
    /// The members whose contact they were, each with the suspension that protects their games, if one was needed.
    pub dependants: Vec<(Member, Option<Suspension>)>,
}

pub fn retire(tx: &mut Tx<'_>, mut member: Member) -> Result<Departure, Error> {
    if !member.is_active() {
        return Err(AdminError::HasLeft(member.name).into());
    }
    let id = member.id;
    let for_good = Pause {
        from: tx.now(),
        until: Pause::OPEN,
    };
    member.standing = Standing::Retired;
    member.suspensions.push(for_good);
    save(tx, member);
    revoke_passes(tx, id)?;
    ladder::forget(tx, id)?;
    tournaments::forget(tx, id)?;
    for invitation in tx.invitations()? {
        if invitation.involves(id) {
            invitations::close(tx, invitation.id);
            tx.emit(Event::Invitation(invitation, InvitationEvent::Lapsed));
        }
    }

    let mut departure = Departure::default();
    for mut game in games::running(tx, id)? {
        game.turn.stoppages.push(for_good);
        games::save(tx, &game)?;
        departure.unsettled.push(game);
    }
    for dependant in active(tx)? {
        if dependant.contact != Some(Contact::Member(id)) {
            continue;
        }
        let mut suspension = None;
        if addresses(tx, &dependant)?.is_empty() && !games::running(tx, dependant.id)?.is_empty() {
            suspension = Some(leave::suspend(
                tx,
                dependant.clone(),
                tx.today(),
                None,
                None,
            )?);
        }
        departure.dependants.push((dependant, suspension));
    }
    leave::announce(tx, id, LeaveEvent::Retired)?;
    Ok(departure)
}

/// Ends a suspension, or brings a retired member back to their games and their rung. A withdrawal stands, since
/// others have played on without them.
pub fn bring_back(tx: &mut Tx<'_>, member: &Member) -> Result<(), Error> {
    leave::resume(tx, member)?;
    match member.suspensions.last().filter(|_| !member.is_active()) {
        Some(retired) => ladder::restore(tx, member.id, tx.club().zone.date(retired.from)),
        None => Ok(()),
    }
}

/// Keeps nothing of a member but the id that their games refer to.
pub fn erase(tx: &mut Tx<'_>, member: Member) -> Result<Departure, Error> {
    let id = member.id;
    let nameless = Member {
        standing: member.standing,
        ..member.erased()
    };
    save(tx, nameless.clone());
    let departure = if member.is_active() {
        retire(tx, nameless)?
    } else {
        Departure::default()
    };
    save(
        tx,
        Member {
            standing: Standing::Erased,
            ..tx.member(id)?
        },
    );
    results::forget_grounds(tx, id)?;
    tx.emit(Event::Member(id, MemberEvent::Erased(Box::new(member))));
    Ok(departure)
}

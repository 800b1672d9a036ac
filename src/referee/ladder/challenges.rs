//! L4 to L6: challenges that are made in advance. They wait as invitations do.

use super::records::{check_on_ladder, field, refusal_with_targets, running};
use crate::club::{Invitation, Ladder, MemberId, Play};
use crate::referee::games::GameTerms;
use crate::referee::{
    CompetitionRefusal, Error, Event, Fault, InvitationEvent, Tx, games, invitations, members,
};

pub fn challenge(tx: &mut Tx<'_>, from: MemberId, to: MemberId) -> Result<(), Error> {
    let field = field(tx, running(tx)?)?;
    field
        .check_challenge([from, to])
        .map_err(|refusal| refusal_with_targets(&field, Some(from), refusal))?;
    for earlier in challenges(tx)? {
        if earlier.involves(from) && earlier.involves(to) {
            let other = tx.person(to)?.name;
            let refusal = if earlier.from == from {
                CompetitionRefusal::AlreadyChallenged(other)
            } else {
                CompetitionRefusal::ChallengedBy(other)
            };
            return Err(refusal.into());
        }
    }
    // Nobody could answer it otherwise. A challenge that is made at the club does not come here.
    members::check_pair(tx, [from, to])?;
    let challenge = new_challenge(tx, &field.ladder, from, to)?;
    tx.emit(Event::Invitation(challenge, InvitationEvent::Made));
    Ok(())
}

pub fn accept_challenge(tx: &mut Tx<'_>, challenge: Invitation) -> Result<(), Error> {
    let field = field(tx, running(tx)?)?;
    field
        .check_acceptance([challenge.from, challenge.to])
        .map_err(|refusal| refusal_with_targets(&field, Some(challenge.to), refusal))?;
    engage(tx, challenge)
}

/// An organiser arranges a game, whatever the rules on who may play whom say.
pub fn arrange(
    tx: &mut Tx<'_>,
    challenger: MemberId,
    opponent: MemberId,
    reason: &str,
) -> Result<(), Error> {
    let ladder = running(tx)?;
    games::given_reason(reason)?;
    check_on_ladder(tx, &ladder, challenger)?;
    check_on_ladder(tx, &ladder, opponent)?;
    let challenge = new_challenge(tx, &ladder, challenger, opponent)?;
    engage(tx, challenge)
}

fn new_challenge(
    tx: &mut Tx<'_>,
    ladder: &Ladder,
    from: MemberId,
    to: MemberId,
) -> Result<Invitation, Fault> {
    let rate = (ladder.play == Play::Email).then_some(ladder.rate);
    invitations::open(tx, from, to, rate, Some(ladder.id))
}

fn challenges(tx: &Tx<'_>) -> Result<Vec<Invitation>, Fault> {
    let mut challenges = invitations::standing(tx)?;
    challenges.retain(|invitation| invitation.ladder.is_some());
    Ok(challenges)
}

/// L5: the two players' other challenges lapse, and the game is on.
fn engage(tx: &mut Tx<'_>, challenge: Invitation) -> Result<(), Error> {
    let Invitation { id, from, to, .. } = challenge;
    lapse_challenges(tx, |other| {
        other.id != id && (other.involves(from) || other.involves(to))
    })?;
    if let Some(rate) = challenge.rate {
        invitations::close(tx, id);
        let players = games::colours_by_lot(tx, from, to);
        games::start(tx, players, GameTerms::plain(rate, challenge.ladder))?;
        return Ok(());
    }
    let accepted = Invitation {
        is_accepted: true,
        since: tx.now(),
        ..challenge
    };
    invitations::save(tx, accepted)?;
    tx.emit(Event::Invitation(accepted, InvitationEvent::Accepted));
    Ok(())
}

pub(super) fn lapse_challenges(
    tx: &mut Tx<'_>,
    lapses: impl Fn(&Invitation) -> bool,
) -> Result<(), Fault> {
    for challenge in challenges(tx)?.into_iter().filter(lapses) {
        invitations::close(tx, challenge.id);
        tx.emit(Event::Invitation(challenge, InvitationEvent::Lapsed));
    }
    Ok(())
}

/// A result ends whatever was arranged between its players.
pub fn close_challenges_between(tx: &mut Tx<'_>, [one, other]: [MemberId; 2]) -> Result<(), Fault> {
    for challenge in challenges(tx)? {
        if challenge.involves(one) && challenge.involves(other) {
            invitations::close(tx, challenge.id);
        }
    }
    Ok(())
}

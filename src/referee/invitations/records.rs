//! Keeping invitations until they are answered or lapse.

use crate::club::{
    CompetitionId, Invitation, InvitationId, MemberId, Pause, Pauses, Span, Time, TimeControl,
};
use crate::referee::games::GameTerms;
use crate::referee::refusal::Error;
use crate::referee::{Fault, Task, Tx, games};

/// The last instant at which it stands. For a challenge, dates on which the club is closed do not count (L5).
pub fn lapses_at(tx: &Tx<'_>, invitation: &Invitation) -> Result<Time, Fault> {
    let (rules, zone) = (&tx.club().rules, tx.club().zone);
    let days = match invitation.ladder {
        None => rules.invitation_days,
        Some(_) if invitation.is_accepted => rules.ladder.game_days,
        Some(_) => rules.ladder.challenge_days,
    };
    let mut closed = Vec::new();
    if let Some(id) = invitation.ladder
        && let Some(season) = tx.ladders()?.into_iter().find(|season| season.id == id)
    {
        closed = season.closed;
    }
    let closed: Pauses = closed
        .iter()
        .map(|dates| Pause {
            from: zone.start_of(dates.first),
            until: zone.end_of(dates.last),
        })
        .collect();
    let end = closed.reaches(invitation.since, Span::days(days.into()));
    Ok(tx.outages().postpone(end.unwrap_or(invitation.since)))
}

/// Those that have not lapsed.
pub fn standing(tx: &Tx<'_>) -> Result<Vec<Invitation>, Fault> {
    let mut standing = Vec::new();
    for invitation in tx.invitations()? {
        if tx.arrived() <= lapses_at(tx, &invitation)? {
            standing.push(invitation);
        }
    }
    Ok(standing)
}

/// Those that wait for this member's answer.
pub fn awaiting(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Invitation>, Fault> {
    let mut awaiting = standing(tx)?;
    awaiting.retain(|invitation| invitation.awaits(member));
    Ok(awaiting)
}

/// `rate` is for a game by email, and `season` for a challenge on the ladder.
pub fn open(
    tx: &mut Tx<'_>,
    from: MemberId,
    to: MemberId,
    rate: Option<TimeControl>,
    season: Option<CompetitionId>,
) -> Result<Invitation, Fault> {
    let id = InvitationId(tx.next_id(|counters| &mut counters.invitation)?);
    let invitation = Invitation {
        id,
        from,
        to,
        rate,
        ladder: season,
        is_accepted: false,
        is_unrated: false,
        passed_over: None,
        since: tx.now(),
    };
    save(tx, invitation)?;
    Ok(invitation)
}

pub fn save(tx: &mut Tx<'_>, invitation: Invitation) -> Result<(), Fault> {
    tx.put_invitation(invitation.id, Some(invitation));
    schedule_lapse(tx, &invitation)
}

pub(super) fn schedule_lapse(tx: &mut Tx<'_>, invitation: &Invitation) -> Result<(), Fault> {
    let at = lapses_at(tx, invitation)? + Span::SECOND;
    tx.set_due(Task::Invitation(invitation.id), Some(at));
    Ok(())
}

pub fn close(tx: &mut Tx<'_>, id: InvitationId) {
    tx.put_invitation(id, None);
    tx.set_due(Task::Invitation(id), None);
}

pub(super) fn start_friendly(tx: &mut Tx<'_>, invitation: &Invitation) -> Result<(), Error> {
    let players = games::colours_by_lot(tx, invitation.from, invitation.to);
    let rate = invitation.rate.unwrap_or(tx.club().rules.default_rate);
    let terms = GameTerms {
        is_unrated: invitation.is_unrated,
        ..GameTerms::plain(rate, None)
    };
    games::start(tx, players, terms).map(drop)
}

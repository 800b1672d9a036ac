//! Invitations to a friendly game.

use super::{Error, Fault, InvitationEvent, Notice, Refusal, Session, Task};
use crate::chess::{BySide, Start};
use crate::club::{Competition, Invitation, InvitationId, MemberId, Rate, Span, Time};

impl Session<'_> {
    /// Those that have not lapsed, with the time at which they now do.
    pub(super) fn open_invitations(&self) -> Result<Vec<Invitation>, Fault> {
        let postponed = |invitation: Invitation| Invitation {
            lapses_at: self.outages.postpone(invitation.lapses_at),
            ..invitation
        };
        Ok(self
            .invitations()?
            .into_iter()
            .map(postponed)
            .filter(|invitation| self.moment.arrived <= invitation.lapses_at)
            .collect())
    }

    pub(super) fn invitations_to(&self, member: MemberId) -> Result<Vec<Invitation>, Fault> {
        Ok(self.open_invitations()?.into_iter().filter(|invitation| invitation.to == member).collect())
    }

    pub(super) fn invite(&mut self, from: MemberId, to: MemberId, rate: Rate) -> Result<(), Error> {
        self.check_pair([from, to])?;
        self.check_rate(rate)?;
        if let Some(open) = self.open_invitations()?.iter().find(|open| open.involves(from) && open.involves(to)) {
            let other = self.person(to)?;
            return Err(
                if open.from == from { Refusal::AlreadyInvited(other) } else { Refusal::InvitedByThem(other) }.into()
            );
        }
        let id = InvitationId(self.next_id(|counters| &mut counters.invitation)?);
        let invitation = Invitation {
            id,
            from,
            to,
            rate,
            lapses_at: self.moment.now + Span::days(self.club.rules.invitation_days.into()),
        };
        self.changes.invitations.insert(id, Some(invitation));
        self.changes.due.insert(Task::Invitation(id), Some(invitation.lapses_at + Span::SECOND));
        self.tell_invitation(from, invitation, InvitationEvent::Made)?;
        Ok(self.tell_invitation(to, invitation, InvitationEvent::Made)?)
    }

    pub(super) fn answer_invitation(&mut self, member: MemberId, id: InvitationId, accept: bool) -> Result<(), Error> {
        let invitation = self
            .invitations_to(member)?
            .into_iter()
            .find(|invitation| invitation.id == id)
            .ok_or(Refusal::InvitationGone)?;
        self.close_invitation(id);
        if accept {
            self.start_game(
                self.colours_by_lot(invitation.from, invitation.to),
                Start::default(),
                invitation.rate,
                Competition::Friendly,
            )?;
        } else {
            self.tell_invitation(invitation.to, invitation, InvitationEvent::Declined)?;
            self.tell_invitation(invitation.from, invitation, InvitationEvent::Declined)?;
        }
        Ok(())
    }

    pub(super) fn colours_by_lot(&self, one: MemberId, other: MemberId) -> BySide<MemberId> {
        if self.moment.lot.is_multiple_of(2) {
            BySide { white: one, black: other }
        } else {
            BySide { white: other, black: one }
        }
    }

    pub(super) fn review_invitation(&mut self, id: InvitationId, until: Time) -> Result<(), Fault> {
        let Some(invitation) = self.invitations()?.into_iter().find(|invitation| invitation.id == id) else {
            self.close_invitation(id);
            return Ok(());
        };
        let lapses_at = self.outages.postpone(invitation.lapses_at);
        if until <= lapses_at {
            self.changes.due.insert(Task::Invitation(id), Some(lapses_at + Span::SECOND));
            return Ok(());
        }
        self.close_invitation(id);
        self.tell_invitation(invitation.from, invitation, InvitationEvent::Lapsed)
    }

    pub(super) fn close_invitation(&mut self, id: InvitationId) {
        self.changes.invitations.insert(id, None);
        self.changes.due.insert(Task::Invitation(id), None);
    }

    fn tell_invitation(
        &mut self,
        reader: MemberId,
        invitation: Invitation,
        event: InvitationEvent,
    ) -> Result<(), Fault> {
        let other = self.person(if reader == invitation.from { invitation.to } else { invitation.from })?;
        self.send(reader, Notice::Invitation { invitation, other, event })
    }
}

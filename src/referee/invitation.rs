//! Invitations: to a friendly, and the waiting and answering of ladder challenges too.

use super::{Error, Fault, InvitationEvent, Notice, Refusal, Session, Task};
use crate::chess::{BySide, Start};
use crate::club::{
    CompetitionId, Invitation, InvitationId, MemberId, Pause, Pauses, Rate, Span, Time,
};

impl Session<'_> {
    /// The last instant at which it stands. For a challenge, dates on which the club is closed do not count (L5).
    fn lapses_at(&self, invitation: &Invitation) -> Result<Time, Fault> {
        let (rules, zone) = (&self.club.rules, self.club.zone);
        let (days, closed) = match invitation.ladder {
            None => (rules.invitation_days, Vec::new()),
            Some(id) => {
                let closed = self
                    .ladders()?
                    .into_iter()
                    .find(|ladder| ladder.id == id)
                    .map(|ladder| ladder.closed)
                    .unwrap_or_default();
                (
                    if invitation.is_accepted {
                        rules.ladder.game_days
                    } else {
                        rules.ladder.challenge_days
                    },
                    closed,
                )
            }
        };
        let closed: Pauses = closed
            .iter()
            .map(|dates| Pause {
                from: zone.start_of(dates.first),
                until: zone.end_of(dates.last),
            })
            .collect();
        Ok(self.outages.postpone(
            closed
                .reaches(invitation.since, Span::days(days.into()))
                .unwrap_or(invitation.since),
        ))
    }

    /// Those that have not lapsed.
    pub(super) fn open_invitations(&self) -> Result<Vec<Invitation>, Fault> {
        let mut open = Vec::new();
        for invitation in self.invitations()? {
            open.extend(
                (self.moment.arrived <= self.lapses_at(&invitation)?).then_some(invitation),
            );
        }
        Ok(open)
    }

    /// Those that wait for this member's answer.
    pub fn invitations_to(&self, member: MemberId) -> Result<Vec<Invitation>, Fault> {
        Ok(self
            .open_invitations()?
            .into_iter()
            .filter(|invitation| invitation.to == member && !invitation.is_accepted)
            .collect())
    }

    pub(super) fn invite(&mut self, from: MemberId, to: MemberId, rate: Rate) -> Result<(), Error> {
        self.check_pair([from, to])?;
        self.check_rate(rate)?;
        if let Some(open) = self
            .open_invitations()?
            .iter()
            .find(|open| open.ladder.is_none() && open.involves(from) && open.involves(to))
        {
            let other = self.person(to)?;
            return Err(if open.from == from {
                Refusal::AlreadyInvited(other)
            } else {
                Refusal::InvitedByThem(other)
            }
            .into());
        }
        let invitation = self.open_invitation(from, to, Some(rate), None)?;
        Ok(self.tell_both_invited(invitation, InvitationEvent::Made)?)
    }

    pub(super) fn open_invitation(
        &mut self,
        from: MemberId,
        to: MemberId,
        rate: Option<Rate>,
        ladder: Option<CompetitionId>,
    ) -> Result<Invitation, Fault> {
        let id = InvitationId(self.next_id(|counters| &mut counters.invitation)?);
        let invitation = Invitation {
            id,
            from,
            to,
            rate,
            ladder,
            is_accepted: false,
            since: self.moment.now,
        };
        self.put_invitation(invitation).map(|()| invitation)
    }

    pub(super) fn put_invitation(&mut self, invitation: Invitation) -> Result<(), Fault> {
        self.changes
            .invitations
            .insert(invitation.id, Some(invitation));
        self.schedule_lapse(&invitation)
    }

    fn schedule_lapse(&mut self, invitation: &Invitation) -> Result<(), Fault> {
        self.changes.due.insert(
            Task::Invitation(invitation.id),
            Some(self.lapses_at(invitation)? + Span::SECOND),
        );
        Ok(())
    }

    pub(super) fn answer_invitation(
        &mut self,
        member: MemberId,
        id: InvitationId,
        accept: bool,
    ) -> Result<(), Error> {
        let invitation = self
            .invitations_to(member)?
            .into_iter()
            .find(|invitation| invitation.id == id)
            .ok_or(Refusal::InvitationGone)?;
        if accept && invitation.ladder.is_some() {
            return self.accept_challenge(invitation);
        }
        self.close_invitation(id);
        if accept {
            let rate = invitation.rate.unwrap_or(self.club.rules.default_rate);
            self.start_game(
                self.colours_by_lot(invitation.from, invitation.to),
                Start::default(),
                rate,
                None,
            )?;
        } else {
            self.tell_invited(invitation.to, invitation, InvitationEvent::Declined)?;
            self.tell_invited(invitation.from, invitation, InvitationEvent::Declined)?;
        }
        Ok(())
    }

    pub(super) fn colours_by_lot(&self, one: MemberId, other: MemberId) -> BySide<MemberId> {
        if self.moment.lot.is_multiple_of(2) {
            BySide {
                white: one,
                black: other,
            }
        } else {
            BySide {
                white: other,
                black: one,
            }
        }
    }

    pub(super) fn review_invitation(&mut self, id: InvitationId, until: Time) -> Result<(), Fault> {
        match self
            .invitations()?
            .into_iter()
            .find(|invitation| invitation.id == id)
        {
            Some(invitation) if until <= self.lapses_at(&invitation)? => {
                return self.schedule_lapse(&invitation);
            }
            Some(invitation) if invitation.is_accepted => {
                self.tell_both_invited(invitation, InvitationEvent::Lapsed)?
            }
            Some(invitation) => {
                self.tell_invited(invitation.from, invitation, InvitationEvent::Lapsed)?
            }
            None => {}
        }
        self.close_invitation(id);
        Ok(())
    }

    pub(super) fn close_invitation(&mut self, id: InvitationId) {
        self.changes.invitations.insert(id, None);
        self.changes.due.insert(Task::Invitation(id), None);
    }

    pub(super) fn tell_both_invited(
        &mut self,
        invitation: Invitation,
        event: InvitationEvent,
    ) -> Result<(), Fault> {
        [invitation.from, invitation.to]
            .into_iter()
            .try_for_each(|reader| self.tell_invited(reader, invitation, event))
    }

    fn tell_invited(
        &mut self,
        reader: MemberId,
        invitation: Invitation,
        event: InvitationEvent,
    ) -> Result<(), Fault> {
        let (other, lapses_at) = (
            self.person(invitation.other(reader))?,
            self.lapses_at(&invitation)?,
        );
        self.send(
            reader,
            Notice::Invitation {
                invitation,
                other,
                event,
                lapses_at,
            },
        )
    }
}

//! Challenges sent by mail (L4 to L6). They wait as invitations do, so that `accept` and `decline` answer both.

use super::{CompetitionAction, CompetitionRefusal};
use crate::chess::Start;
use crate::club::{Invitation, InvitationId, Ladder, MemberId, Play, names};
use crate::referee::{About, Error, Fault, InvitationEvent, Session};

impl Session<'_> {
    pub(super) fn challenge(&mut self, from: MemberId, to: MemberId) -> Result<(), Error> {
        let field = self.field(self.running_ladder()?)?;
        field
            .check_challenge([from, to])
            .map_err(|refusal| Self::ladder_refusal(&field, Some(from), refusal))?;
        if let Some(open) = self
            .challenges()?
            .into_iter()
            .find(|open| open.involves(from) && open.involves(to))
        {
            let other = self.person(to)?.name;
            return Err(if open.from == from {
                CompetitionRefusal::AlreadyChallenged(other)
            } else {
                CompetitionRefusal::ChallengedBy(other)
            }
            .into());
        }
        // Nobody could answer it. A challenge at the club needs no mail.
        self.check_pair([from, to])?;
        let challenge = self.new_challenge(&field.ladder, from, to)?;
        Ok(self.tell_both_invited(challenge, InvitationEvent::Made)?)
    }

    pub(super) fn new_challenge(
        &mut self,
        ladder: &Ladder,
        from: MemberId,
        to: MemberId,
    ) -> Result<Invitation, Fault> {
        self.open_invitation(
            from,
            to,
            (ladder.play == Play::Email).then_some(ladder.rate),
            Some(ladder.id),
        )
    }

    fn challenges(&self) -> Result<Vec<Invitation>, Fault> {
        Ok(self
            .open_invitations()?
            .into_iter()
            .filter(|invitation| invitation.ladder.is_some())
            .collect())
    }

    pub(in crate::referee) fn accept_challenge(
        &mut self,
        challenge: Invitation,
    ) -> Result<(), Error> {
        let field = self.field(self.running_ladder()?)?;
        field
            .check_acceptance([challenge.from, challenge.to])
            .map_err(|refusal| Self::ladder_refusal(&field, Some(challenge.to), refusal))?;
        self.engage(challenge)
    }

    /// L5: their other challenges lapse, and the game is on.
    pub(super) fn engage(&mut self, challenge: Invitation) -> Result<(), Error> {
        let Invitation {
            id,
            from,
            to,
            ladder,
            ..
        } = challenge;
        self.lapse_challenges(|other| {
            other.id != id && (other.involves(from) || other.involves(to))
        })?;
        if let Some(rate) = challenge.rate {
            self.close_invitation(id);
            return self
                .start_game(
                    self.colours_by_lot(from, to),
                    Start::default(),
                    rate,
                    ladder,
                )
                .map(drop);
        }
        let accepted = Invitation {
            is_accepted: true,
            since: self.moment.now,
            ..challenge
        };
        self.put_invitation(accepted)?;
        Ok(self.tell_both_invited(accepted, InvitationEvent::Accepted)?)
    }

    pub(super) fn lapse_challenges(
        &mut self,
        lapses: impl Fn(&Invitation) -> bool,
    ) -> Result<(), Fault> {
        for challenge in self.challenges()?.into_iter().filter(lapses) {
            self.close_invitation(challenge.id);
            self.tell_both_invited(challenge, InvitationEvent::Lapsed)?;
        }
        Ok(())
    }

    /// A result ends whatever was arranged between its players.
    pub(super) fn close_challenges_between(&mut self, pair: [MemberId; 2]) -> Result<(), Fault> {
        for challenge in self
            .challenges()?
            .iter()
            .filter(|challenge| pair.iter().all(|&member| challenge.involves(member)))
        {
            self.close_invitation(challenge.id);
        }
        Ok(())
    }

    fn withdrawable(&self, member: MemberId) -> Result<Vec<Invitation>, Fault> {
        Ok(self
            .challenges()?
            .into_iter()
            .filter(|challenge| {
                challenge.from == member || challenge.is_accepted && challenge.to == member
            })
            .collect())
    }

    pub(super) fn challenge_to_withdraw(
        &self,
        member: MemberId,
        name: Option<&str>,
        about: About,
    ) -> Result<CompetitionAction, Error> {
        let mut choices = Vec::new();
        for challenge in self.withdrawable(member)? {
            let other = self.member(challenge.other(member))?;
            if name.is_none_or(|name| !names::find(std::slice::from_ref(&other), name).is_empty()) {
                choices.push((challenge.id, other));
            }
        }
        if choices
            .iter()
            .any(|&(id, _)| about == About::Invitation(id))
        {
            choices.retain(|&(id, _)| about == About::Invitation(id));
        }
        match choices.as_slice() {
            [] => Err(CompetitionRefusal::NoChallenge.into()),
            [(id, other)] => Ok(CompetitionAction::WithdrawChallenge {
                id: *id,
                other: other.into(),
            }),
            _ => Err(CompetitionRefusal::WhichChallenge(
                choices
                    .iter()
                    .map(|(_, other)| other.public_name())
                    .collect(),
            )
            .into()),
        }
    }

    pub(super) fn withdraw_challenge(
        &mut self,
        member: MemberId,
        id: InvitationId,
    ) -> Result<(), Error> {
        let challenge = self
            .withdrawable(member)?
            .into_iter()
            .find(|challenge| challenge.id == id)
            .ok_or(CompetitionRefusal::NoChallenge)?;
        self.close_invitation(id);
        Ok(self.tell_both_invited(challenge, InvitationEvent::Withdrawn { by: member })?)
    }
}

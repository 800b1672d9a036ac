//! The members, their invitations, and the way through all the other checks.

use super::findings::{Auditor, Findings, are_distinct};
use crate::club::{Contact, GameId, Invitation, LeaveFlaw, Member, MemberId, Standing};
use crate::referee::{Counters, Fault};

impl Auditor<'_> {
    /// A sentence for each invariant that is broken.
    pub fn broken_invariants(&self) -> Result<Vec<String>, Fault> {
        let mut findings = Findings::default();
        findings.about("The club", |findings| {
            let games = (1..=self.tx.counters()?.game).map(GameId);
            findings.sentences = self.broken_with(games)?;
            Ok(())
        })?;
        Ok(findings.sentences)
    }

    /// The same with only these games replayed, which is most of the work.
    pub fn broken_with(
        &self,
        games: impl IntoIterator<Item = GameId>,
    ) -> Result<Vec<String>, Fault> {
        let (mut findings, counters) = (Findings::default(), self.tx.counters()?);
        findings.about("The roster", |findings| {
            let members = self.tx.members()?;
            let is_there = |id| {
                members
                    .binary_search_by_key(&MemberId(id), |member| member.id)
                    .is_ok()
            };
            findings.unless((1..=counters.member).all(is_there), "has lost a member");
            members.iter().try_for_each(|member| {
                findings.about(format_args!("Member {}", member.id), |findings| {
                    self.check_member(member, counters, findings)
                })
            })
        })?;
        findings.about("The list of invitations", |findings| {
            self.tx.invitations()?.iter().try_for_each(|invitation| {
                let subject = format_args!("Invitation {}", invitation.id);
                findings.about(subject, |findings| {
                    self.check_invitation(invitation, counters, findings)
                })
            })
        })?;
        for id in games {
            findings.about(format_args!("Game {id}"), |findings| {
                self.check_game(&self.tx.game(id)?, findings)
            })?;
        }
        findings.about("The list of competitions", |findings| {
            self.check_competitions(counters, findings)
        })?;
        Ok(findings.sentences)
    }

    fn check_member(
        &self,
        member: &Member,
        counters: Counters,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        findings.counted(member.id.0, counters.member);
        let last_game = self.records.games_of(member.id, false)?.pop();
        findings.unless(
            last_game.is_none_or(|id| id.0 <= counters.game),
            "has a game whose number has not been given out",
        );
        findings.unless(are_distinct(&member.addresses), "has an address twice");
        if let Some(Contact::Member(contact)) = member.contact {
            findings.unless(
                self.tx.member(contact)?.id != member.id,
                "is their own contact",
            );
        }
        if member.standing == Standing::Erased {
            let is_blank = member.name == member.erased().name && member.addresses.is_empty();
            findings.unless(is_blank, "is erased, but has a name or an address");
        }
        for flaw in member
            .leave
            .flaws(self.tx.today(), self.tx.club().rules.leave)
        {
            findings.note(match flaw {
                LeaveFlaw::OutOfOrder => "has leave that overlaps or is out of order (rule V2)",
                LeaveFlaw::LongerThanItsDates => {
                    "has leave that stops the clocks for longer than its dates (rule V3)"
                }
                LeaveFlaw::TooShort => "has leave that is too short (rule V2)",
                LeaveFlaw::OverAllowance => "has too much leave in a year (rule V1)",
            });
        }
        self.records.questions(member.id).map(drop)
    }

    fn check_invitation(
        &self,
        invitation: &Invitation,
        counters: Counters,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        findings.counted(invitation.id.0, counters.invitation);
        let pair = self.check_two([invitation.from, invitation.to], findings)?;
        findings.unless(
            pair.iter().all(Member::is_active),
            "involves somebody who has left",
        );
        match invitation.ladder {
            Some(id) => findings.unless(
                self.tx.ladders()?.iter().any(|ladder| ladder.id == id),
                "is for no known ladder",
            ),
            None => findings.unless(!invitation.is_accepted, "was accepted, but began no game"),
        }
        Ok(())
    }

    pub(super) fn check_two(
        &self,
        [one, other]: [MemberId; 2],
        findings: &mut Findings,
    ) -> Result<[Member; 2], Fault> {
        findings.unless(one != other, "has one member on both sides");
        Ok([self.tx.member(one)?, self.tx.member(other)?])
    }
}

//! What must hold of the club's records, whatever has happened to it.
//!
//! The records may be damaged, so nothing here trusts them: one that cannot be read is a finding, and the other
//! checks go on. Nothing is assumed of the order of instants, since a system clock can be set back.

mod competition;
mod game;
mod schedule;

use std::collections::BTreeSet;
use std::fmt::Display;

use super::{Counters, Error, Fault, Session};
use crate::club::{Contact, GameId, Invitation, Member, MemberId, Standing};

/// The sentences so far, and what the next ones are about.
#[derive(Default)]
struct Findings {
    subject: String,
    sentences: Vec<String>,
}

impl Findings {
    /// Runs the checks on one subject. Only a failing disk stops them all.
    fn about(
        &mut self,
        subject: impl Display,
        check: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.subject = subject.to_string();
        match check(self) {
            Err(Fault::Bug(problem)) => {
                self.note(format_args!("cannot be checked: {problem}"));
                Ok(())
            }
            other => other,
        }
    }

    fn note(&mut self, flaw: impl Display) {
        self.sentences.push(format!("{} {flaw}.", self.subject));
    }

    /// Notes the flaw unless the invariant holds.
    fn unless(&mut self, holds: bool, flaw: &str) {
        if !holds {
            self.note(flaw);
        }
    }

    fn counted(&mut self, id: u32, last: u32) {
        self.unless(
            (1..=last).contains(&id),
            "has a number that has not been given out",
        );
    }
}

fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

impl Session<'_> {
    /// A sentence for each invariant that is broken.
    pub fn broken_invariants(&self) -> Result<Vec<String>, Fault> {
        let mut findings = Findings::default();
        findings.about("The club", |findings| {
            let games = (1..=self.counters()?.game).map(GameId);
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
        let (mut findings, counters) = (Findings::default(), self.counters()?);
        findings.about("The roster", |findings| {
            let members = self.members()?;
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
            self.invitations()?.iter().try_for_each(|invitation| {
                let subject = format_args!("Invitation {}", invitation.id);
                findings.about(subject, |findings| {
                    self.check_invitation(invitation, counters, findings)
                })
            })
        })?;
        for id in games {
            findings.about(format_args!("Game {id}"), |findings| {
                self.check_game(&self.game(id).map_err(Error::into_fault)?, findings)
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
                self.member(contact)?.id != member.id,
                "is their own contact",
            );
        }
        if member.standing == Standing::Erased {
            let is_blank = member.name == member.erased().name && member.addresses.is_empty();
            findings.unless(is_blank, "is erased, but has a name or an address");
        }
        member
            .leave
            .flaws(self.today(), self.club.rules.leave)
            .for_each(|flaw| findings.note(flaw));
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
                self.ladders()?.iter().any(|ladder| ladder.id == id),
                "is for no known ladder",
            ),
            None => findings.unless(!invitation.is_accepted, "was accepted, but began no game"),
        }
        Ok(())
    }

    fn check_two(
        &self,
        [one, other]: [MemberId; 2],
        findings: &mut Findings,
    ) -> Result<[Member; 2], Fault> {
        findings.unless(one != other, "has one member on both sides");
        Ok([self.member(one)?, self.member(other)?])
    }
}

//! Members' commands for the competitions: what each means, and which code carries it out.

use super::pairing::Cause;
use super::{
    CompetitionAction, CompetitionCommand, CompetitionRefusal, LadderEvent, TournamentEvent,
};
use crate::club::{CompetitionId, Member, MemberId, Tournament, TournamentKind};
use crate::referee::{About, Action, Error, Fault, Notice, Session};

fn is_ladder(text: &str) -> bool {
    crate::club::names::words(text)
        .iter()
        .all(|word| ["the", "club", "ladder"].contains(&word.as_str()))
        && text.to_lowercase().contains("ladder")
}

impl Session<'_> {
    /// Finds the competitions, people and results that a command names. `about` is what the answered mail was about.
    pub fn resolve_competition(
        &self,
        member: &Member,
        command: &CompetitionCommand,
        about: About,
    ) -> Result<Action, Error> {
        let action = match command {
            CompetitionCommand::Enter(text) if is_ladder(text) => CompetitionAction::EnterLadder,
            CompetitionCommand::Withdraw(text) if is_ladder(text) => CompetitionAction::LeaveLadder,
            CompetitionCommand::Enter(text) => {
                let names = if text.eq_ignore_ascii_case("both") {
                    vec!["cup", "championship"]
                } else {
                    text.split(" and ").collect()
                };
                CompetitionAction::Enter(
                    names
                        .into_iter()
                        .map(|name| self.to_enter(name).map(|found| (found.id, found.name)))
                        .collect::<Result<_, _>>()?,
                )
            }
            CompetitionCommand::Withdraw(text) => {
                let mut own = self.live_tournaments()?;
                own.retain(|tournament| tournament.entrants.contains(&member.id));
                let found = if own.is_empty() {
                    self.find_tournament(text)
                } else {
                    Self::pick_tournament(own, text)
                }?;
                CompetitionAction::Withdraw(found.id, found.name)
            }
            CompetitionCommand::ShowLadder => CompetitionAction::ShowLadder,
            CompetitionCommand::ShowTournament(text) => {
                CompetitionAction::ShowTournament(self.find_tournament(text)?.id)
            }
            CompetitionCommand::PauseLadder(is_paused) => {
                CompetitionAction::PauseLadder(*is_paused)
            }
            CompetitionCommand::Challenge(text) => {
                CompetitionAction::Challenge((&self.find_other(member, text)?).into())
            }
            CompetitionCommand::WithdrawChallenge(name) => {
                self.challenge_to_withdraw(member.id, name.as_deref(), about)?
            }
            CompetitionCommand::Report(said) => {
                return self.resolve_report(member, said).map(|(action, _)| action);
            }
            CompetitionCommand::VagueResult => return Err(CompetitionRefusal::VagueResult.into()),
            CompetitionCommand::Confirm(text) => CompetitionAction::Confirm(
                self.result_to_answer(member.id, text.as_deref(), about, true)?,
            ),
            CompetitionCommand::Dispute(text) => CompetitionAction::Dispute(
                self.result_to_answer(member.id, text.as_deref(), about, false)?,
            ),
            CompetitionCommand::Digest(is_wanted) => CompetitionAction::Digest(*is_wanted),
        };
        Ok(Action::Competition(action))
    }

    /// One that is open for entries, if any fits.
    fn to_enter(&self, text: &str) -> Result<Tournament, Error> {
        let mut open = self.live_tournaments()?;
        open.retain(|tournament| self.takes_entries(tournament));
        match Self::pick_tournament(open, text) {
            Err(Error::Refused(refusal)) if !refusal.is_question() => self.find_tournament(text),
            found => found,
        }
    }

    fn takes_entries(&self, tournament: &Tournament) -> bool {
        tournament.awaits_draw() && self.moment.arrived < self.calendar().end_of(tournament.closes)
    }

    pub(in crate::referee) fn perform_competition(
        &mut self,
        member: MemberId,
        action: &CompetitionAction,
    ) -> Result<(), Error> {
        match action {
            CompetitionAction::EnterLadder => self.enter_ladder(member, None),
            CompetitionAction::LeaveLadder => self.place(member, None),
            CompetitionAction::PauseLadder(is_paused) => self.pause_ladder(member, *is_paused),
            CompetitionAction::ShowLadder => {
                let ladder = self.ladders()?.pop().ok_or(CompetitionRefusal::NoLadder)?;
                Ok(self.tell_ladder(&[member], ladder, LadderEvent::Shown)?)
            }
            CompetitionAction::Challenge(opponent) => self.challenge(member, opponent.id),
            CompetitionAction::WithdrawChallenge { id, .. } => self.withdraw_challenge(member, *id),
            CompetitionAction::Enter(named) => self.enter_each(member, named),
            CompetitionAction::Withdraw(id, _) => {
                self.withdraw(self.known_tournament(*id)?, member)
            }
            CompetitionAction::ShowTournament(id) => {
                let tournament = self.known_tournament(*id)?;
                Ok(self.tell_tournament(
                    &[member],
                    &tournament,
                    &TournamentEvent::Shown(Box::new(self.tournament_view(&tournament)?)),
                )?)
            }
            CompetitionAction::Report(claim) => {
                self.take_report(claim, Some(member), None).map(drop)
            }
            CompetitionAction::Confirm(result) => self.confirm(member, result.id),
            CompetitionAction::Dispute(result) => self.dispute(member, result.id),
            CompetitionAction::Digest(is_wanted) => {
                self.prefer(member, |preferences| preferences.no_digest = !is_wanted)
            }
        }
    }

    /// K1. An entry that is refused does not hold up another in the same line.
    fn enter_each(
        &mut self,
        member: MemberId,
        named: &[(CompetitionId, String)],
    ) -> Result<(), Error> {
        let mut reasons = Vec::new();
        for (id, name) in named {
            let outcome = self.attempt(|session| {
                let tournament = session.known_tournament(*id)?;
                if session.takes_entries(&tournament) {
                    return session.enter(tournament, member);
                }
                let closed = tournament.closes.min(session.today());
                Err(CompetitionRefusal::EntriesClosed {
                    closed,
                    competition: tournament.name,
                }
                .into())
            })?;
            reasons.extend(
                outcome
                    .err()
                    .map(|refusal| (format!("enter {name}"), refusal)),
            );
        }
        match reasons.len() {
            0 => Ok(()),
            refused if refused < named.len() => Ok(self.send(
                member,
                Notice::Refused {
                    reasons,
                    view: None,
                },
            )?),
            _ => Err(reasons.swap_remove(0).1.into()),
        }
    }

    /// L1, H1.
    pub(super) fn check_membership(&self, member: &Member) -> Result<(), CompetitionRefusal> {
        if member.may_be_rated(&self.club.rules, self.today()) {
            Ok(())
        } else {
            Err(CompetitionRefusal::NeedsMembership(member.public_name()))
        }
    }

    /// K1, H1.
    pub(super) fn enter(&mut self, mut tournament: Tournament, id: MemberId) -> Result<(), Error> {
        let member = self.member(id)?;
        if tournament.entrants.contains(&id) {
            return Err(CompetitionRefusal::AlreadyIn {
                who: member.public_name(),
                competition: tournament.name,
            }
            .into());
        }
        self.check_can_play(&member, tournament.play)?;
        if tournament.kind == TournamentKind::Championship {
            self.check_membership(&member)?;
        }
        tournament.entrants.push(id);
        self.tell_tournament(
            &[id],
            &tournament,
            &TournamentEvent::Entered {
                closes: tournament.closes,
            },
        )?;
        self.advance(tournament, Cause::Event)
    }

    pub(super) fn withdraw(
        &mut self,
        mut tournament: Tournament,
        member: MemberId,
    ) -> Result<(), Error> {
        if !tournament.entrants.contains(&member)
            || tournament.withdrawn.contains(&member)
            || tournament.winners.is_some()
        {
            return Err(CompetitionRefusal::NotIn {
                who: self.person(member)?.name,
                competition: tournament.name,
            }
            .into());
        }
        if tournament.is_drawn() {
            tournament.withdrawn.push(member);
        } else {
            tournament.entrants.retain(|&entrant| entrant != member);
        }
        self.tell_tournament(&[member], &tournament, &TournamentEvent::Withdrawn)?;
        self.advance(tournament, Cause::Event)
    }

    pub(super) fn tell_tournament(
        &mut self,
        readers: &[MemberId],
        tournament: &Tournament,
        event: &TournamentEvent,
    ) -> Result<(), Fault> {
        let notice = || Notice::Tournament {
            name: tournament.name.clone(),
            format: tournament.format,
            event: event.clone(),
        };
        readers
            .iter()
            .try_for_each(|&reader| self.send(reader, notice()))
    }
}

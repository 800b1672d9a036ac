//! Plans a member's commands for the competitions.

use super::competition_command::CompetitionCommand;
use super::lookup::Asker;
use super::message::Proof;
use super::planner::{Plan, Planner};
use crate::club::{CompetitionId, Grounds, InvitationId, Outcome, Play, Tournament};
use crate::dialogue::lookup;
use crate::intent::{CompetitionInstruction, Doubt, Enquiry, Instruction, Said};
use crate::notice::About;
use crate::referee::{
    CompetitionAction, CompetitionRefusal, Error, Person, invitations, tournaments,
};

impl Planner<'_> {
    /// `is_among_others` says that the mail has more orders than one.
    pub fn plan_competition(
        &self,
        command: &CompetitionCommand,
        is_among_others: bool,
    ) -> Result<Plan, Error> {
        let (tx, member) = (self.tx, &self.member);
        let result = |text: &Option<String>, is_confirming| {
            lookup::result_to_answer(tx, member, text.as_deref(), self.about, is_confirming)
        };
        let action = match command {
            CompetitionCommand::ShowLadder => return Ok(Plan::sure(Enquiry::Ladder)),
            CompetitionCommand::ShowTournament(text) => {
                return Ok(Plan::sure(Enquiry::Tournament(
                    lookup::tournament(tx, text)?.id,
                )));
            }
            CompetitionCommand::Report(said)
                if said.is_ambiguous && self.proof != Proof::Operator =>
            {
                return self.plan_win_or_draw(said, is_among_others);
            }
            CompetitionCommand::Report(said) => return self.plan_result(said, is_among_others),
            CompetitionCommand::UnreadResult(cause) => {
                return Err(CompetitionRefusal::UnreadResult(cause.clone()).into());
            }
            CompetitionCommand::EnterUnnamed => return self.likeliest_entry(),
            CompetitionCommand::VagueResult => return Err(CompetitionRefusal::VagueResult.into()),
            CompetitionCommand::NoGame => return Err(CompetitionRefusal::NoGame.into()),
            CompetitionCommand::Enter(text) if lookup::is_ladder(text) => {
                CompetitionAction::EnterLadder
            }
            CompetitionCommand::Withdraw(text) if lookup::is_ladder(text) => {
                CompetitionAction::LeaveLadder
            }
            CompetitionCommand::Enter(text) => self.entries(text)?,
            CompetitionCommand::Withdraw(text) => {
                let found =
                    lookup::suitable_tournament(tx, text, |own| own.entrants.contains(&member.id))?;
                CompetitionAction::Withdraw(found.id, found.title)
            }
            CompetitionCommand::PauseLadder(is_paused) => {
                CompetitionAction::PauseLadder(*is_paused)
            }
            CompetitionCommand::Challenge(text) => {
                CompetitionAction::Challenge((&lookup::other_member(tx, member, text)?).into())
            }
            CompetitionCommand::WithdrawChallenge(name) => {
                self.challenge_to_withdraw(name.as_deref())?
            }
            CompetitionCommand::Confirm(text) => CompetitionAction::Confirm(result(text, true)?),
            CompetitionCommand::Dispute { which, reason } => CompetitionAction::Dispute(
                result(which, false)?,
                reason.clone().map(Grounds::Words),
            ),
            CompetitionCommand::Away { event, is_away } => {
                return self.plan_absence(event.as_deref(), *is_away);
            }
            CompetitionCommand::Digest(is_wanted) => CompetitionAction::Digest(*is_wanted),
        };
        Ok(Plan::sure(action))
    }

    fn entries(&self, text: &str) -> Result<CompetitionAction, Error> {
        let names = if text.eq_ignore_ascii_case("both") {
            vec!["cup", "championship"]
        } else {
            text.split(" and ").collect()
        };
        let mut named = Vec::new();
        for name in names {
            let found = lookup::suitable_tournament(self.tx, name, |own| {
                tournaments::takes_entries(self.tx, own)
            })?;
            named.push((found.id, found.title));
        }
        Ok(CompetitionAction::Enter(named))
    }

    /// Proposes the event of the answered mail, or the only one that takes entries.
    fn likeliest_entry(&self) -> Result<Plan, Error> {
        let mut open = tournaments::live(self.tx)?;
        match self.about {
            About::Entries(id) if open.iter().any(|own| own.id == id) => {
                open.retain(|own| own.id == id)
            }
            _ => open.retain(|own| tournaments::takes_entries(self.tx, own)),
        }
        let [only] = &open[..] else {
            return Err(CompetitionRefusal::WhichToEnter(
                open.into_iter().map(|own| own.title).collect(),
            )
            .into());
        };
        Ok(Plan {
            intents: vec![CompetitionAction::Enter(vec![(only.id, only.title.clone())]).into()],
            doubt: Some(Doubt::Unclear),
        })
    }

    /// E8: for the Swiss that is named, the answered mail's, or the member's only one.
    fn plan_absence(&self, named: Option<&str>, is_away: bool) -> Result<Plan, Error> {
        let is_own =
            |own: &Tournament| own.has_player(self.member.id) && own.next_round().is_some();
        let mut choices = match (named, self.about) {
            (Some(text), _) => vec![lookup::suitable_tournament(self.tx, text, is_own)?],
            (None, About::Round { id, .. }) => vec![tournaments::by_id(self.tx, id)?],
            (None, _) => tournaments::live(self.tx)?,
        };
        choices.retain(is_own);
        if choices.len() > 1 {
            return Err(CompetitionRefusal::WhichCompetition(
                choices.into_iter().map(|own| own.title).collect(),
            )
            .into());
        }
        let found = choices.pop().ok_or(CompetitionRefusal::NoRoundToCome)?;
        // An answer about one round must not count for the next.
        let round = match self.about {
            About::Round { id, number } if id == found.id => usize::from(number).saturating_sub(1),
            _ => found.rounds(),
        };
        let is_doubtful =
            is_away && self.proof != Proof::Operator && self.may_mean_paired_round(&found)?;
        let action = CompetitionAction::Away {
            id: found.id,
            round,
            title: found.title,
            is_away,
        };
        Ok(Plan {
            intents: vec![action.into()],
            doubt: is_doubtful.then_some(Doubt::NextRound),
        })
    }

    /// Whether `away` may be about a game at the board that the member has been told to play.
    fn may_mean_paired_round(&self, swiss: &Tournament) -> Result<bool, Error> {
        if swiss.play == Play::Email || matches!(self.about, About::Round { .. }) {
            return Ok(false);
        }
        let is_to_come = |round: usize| {
            let date = swiss
                .setup
                .swiss
                .as_ref()
                .and_then(|own| own.dates.get(round));
            date.is_some_and(|&date| date >= self.tx.today())
        };
        let results = self.tx.results(swiss.id)?;
        let states = swiss.states(&results, self.tx.calendar());
        let has_game = states.iter().any(|state| {
            !state.is_over()
                && state.has_player(self.member.id)
                && is_to_come(swiss[state.id].round)
        });
        Ok(has_game || matches!(self.about, About::Opponent(_)))
    }

    fn challenge_to_withdraw(&self, name: Option<&str>) -> Result<CompetitionAction, Error> {
        let mut choices = Vec::new();
        for challenge in invitations::withdrawable(self.tx, self.member.id)? {
            let other = [self.tx.member(challenge.other(self.member.id))?];
            if name.is_none_or(|name| {
                !lookup::fitting(&other, name, Asker::Member(&self.member)).is_empty()
            }) {
                choices.push((challenge.id, Person::from(&other[0])));
            }
        }
        let is_answered = |&(id, _): &(InvitationId, Person)| self.about == About::Invitation(id);
        if choices.iter().any(is_answered) {
            choices.retain(is_answered);
        }
        if choices.len() > 1 {
            return Err(CompetitionRefusal::WhichChallenge(
                choices.into_iter().map(|(_, other)| other.name).collect(),
            )
            .into());
        }
        let (id, other) = choices.pop().ok_or(CompetitionRefusal::NoChallenge)?;
        Ok(CompetitionAction::WithdrawChallenge { id, other })
    }

    /// "Ann d. Bob" is a win to some and a draw to others, so it has a reading for each.
    fn plan_win_or_draw(&self, said: &Said, is_among_others: bool) -> Result<Plan, Error> {
        let mut intents = Vec::new();
        for outcome in [Outcome::Win, Outcome::Draw] {
            let said = Said {
                outcome,
                is_ambiguous: false,
                ..said.clone()
            };
            intents.extend(self.plan_result(&said, is_among_others)?.intents);
        }
        Ok(Plan {
            intents,
            doubt: Some(Doubt::Unclear),
        })
    }

    /// A result that could count in several competitions is for that of the answered pairing, or else has a reading for each.
    fn plan_result(&self, said: &Said, is_among_others: bool) -> Result<Plan, Error> {
        let told = lookup::encounter(self.tx, said, Some(&self.member))?;
        let reporter = Some(self.member.id).filter(|&id| told.involves(id));
        let mut rivals = lookup::rival_competitions(self.tx, said, told, reporter)?;
        if rivals.len() < 2 {
            return self.plan_report(said, is_among_others);
        }
        let plan_in = |id: CompetitionId| {
            self.plan_report(
                &Said {
                    competition: Some(format!("#{id}")),
                    ..said.clone()
                },
                is_among_others,
            )
        };
        if matches!(self.about, About::Pairing(other) if told.is_between([self.member.id, other])) {
            let seasons = self.tx.ladders()?;
            rivals.retain(|&id| seasons.iter().all(|season| season.id != id));
        }
        match rivals[..] {
            [only] => plan_in(only),
            // A question for each line of a sheet would be too many, so there the line is refused.
            _ if is_among_others || self.proof == Proof::Operator => {
                self.plan_report(said, is_among_others)
            }
            _ => {
                let mut intents = Vec::new();
                for id in rivals {
                    intents.extend(plan_in(id)?.intents);
                }
                Ok(Plan {
                    intents,
                    doubt: Some(Doubt::Unclear),
                })
            }
        }
    }

    fn plan_report(&self, said: &Said, is_among_others: bool) -> Result<Plan, Error> {
        let (tx, member) = (self.tx, &self.member);
        let told = lookup::encounter(tx, said, Some(member))?;
        if !told.involves(member.id) {
            if !member.organiser {
                return Err(CompetitionRefusal::NotYourResult.into());
            }
            let said = Said {
                players: told.players.map(|id| Some(id.to_string())),
                ..said.clone()
            };
            return Ok(Plan::sure(Instruction::Competition(
                CompetitionInstruction::Record(said),
            )));
        }
        let (action, may_be_another_game) = lookup::own_report(tx, member.id, said, told)?;
        // Nobody overrides a rule for their own game, and "because he never came" may mean that there was none.
        let may_be_no_game = said.overriding.is_some();
        // Beside a game by email, "I lost to Cy on Tuesday" is as likely small talk as a report.
        // And "Ann 0-1 Bob" may be a way of resigning it.
        let may_be_chat =
            self.about.game().is_some() && (is_among_others || !said.players.contains(&None));
        let is_doubtful =
            (may_be_another_game || may_be_no_game || may_be_chat) && self.proof != Proof::Operator;
        Ok(Plan {
            intents: vec![action.into()],
            doubt: is_doubtful.then_some(Doubt::Unclear),
        })
    }
}

//! E8: what is asked about in the mail around a round of a Swiss.

use super::ask::Held;
use super::competition_command::CompetitionCommand;
use super::conversation::Conversation;
use super::message::Proof;
use super::order::Prominence;
use super::perform::{Circumstances, perform};
use super::planner::Plan;
use super::read::reading::Read;
use crate::intent::{Doubt, Fact, TournamentFact};
use crate::notice::About;
use crate::referee::{Error, Fault, Refusal};
use crate::text;

impl Conversation<'_, '_> {
    /// A round waits for a `yes` if it is irregular, or if another line of its mail is held or has been refused.
    pub fn doubt_round(&mut self, plan: &mut Plan, follows_held: bool) -> Result<(), Fault> {
        if plan.doubt.is_some() || self.author.proof == Proof::Operator {
            return Ok(());
        }
        let member = self.author.member;
        let tried = self.exchange.try_out(|exchange| {
            exchange.attempt(|exchange| {
                perform(exchange, member, &plan.intents[0], Circumstances::default())
            })
        })?;
        let is_irregular =
            |fact: &Fact| matches!(fact, Fact::Tournament(_, TournamentFact::Irregular(_)));
        if follows_held
            || !self.hearing.refusals.is_empty()
            || tried.is_ok_and(|facts| facts.iter().any(is_irregular))
        {
            plan.doubt = Some(Doubt::Organiser);
        }
        Ok(())
    }

    /// In reply to “Can you play?”, words such as “half point bye please” likely mean `away`, so that is proposed.
    pub fn absence_in_prose(&mut self, read: &Read) -> Result<Option<Held>, Fault> {
        let absences = || text::vocabularies().iter().flat_map(|own| &own.absences);
        let mut words = read.text.split(|c: char| !c.is_alphabetic() && c != '\'');
        let is_meant = matches!(self.author.topic.about, About::Round { .. })
            && self.author.topic.question.is_none()
            && self
                .hearing
                .refusals
                .iter()
                .all(|own| own.refusal == Refusal::UnreadableDates)
            && words.any(|word| absences().any(|own| *own == word.to_lowercase()));
        if !is_meant {
            return Ok(None);
        }
        let away = CompetitionCommand::Away {
            event: None,
            is_away: true,
        };
        let plan = match self.planner()?.plan_competition(&away, false) {
            Ok(plan) => plan,
            Err(Error::Refused(_)) => return Ok(None),
            Err(Error::Fault(fault)) => return Err(fault),
        };
        self.hearing.refusals.clear();
        Ok(Some(Held {
            plan,
            typed: read.text.clone(),
            prominence: Prominence::InProse,
        }))
    }
}

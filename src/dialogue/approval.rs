//! The one way from the dialogue to the referee. An action takes it only with a reason to believe that it is meant.

use super::conversation::Conversation;
use super::perform::{Circumstances, perform, perform_answered};
use super::planner::Plan;
use super::read::reading::Exact;
use crate::dialogue::waiting;
use crate::intent::{Intent, Question, Worded};
use crate::referee::{Fault, GameAction, games};

pub struct Approved<'a> {
    intent: Intent,
    /// The question that it was confirmed in.
    question: Option<&'a Question>,
}

impl<'a> Approved<'a> {
    /// Every word was understood, and nothing in the plan is in doubt. The plan comes back if that is not so.
    ///
    /// An action that only writes to the member needs neither, since nobody is the worse for it.
    pub fn of_plan(mut plan: Plan, reading: Option<&Exact>) -> Result<Self, Plan> {
        match &plan.intents[..] {
            [only] if only.is_harmless() || reading.is_some() && plan.doubt.is_none() => Ok(Self {
                intent: plan.intents.remove(0),
                question: None,
            }),
            _ => Err(plan),
        }
    }

    /// One of a question's actions, counted from 0, after an answer that was wholly understood.
    pub fn of_answer(question: &'a Question, index: usize, _: &Exact) -> Self {
        Self {
            intent: question.intents[index].clone(),
            question: Some(question),
        }
    }

    /// A member who has signed in has pressed a button for it, or their program has sent it.
    pub fn of_button(intent: Intent) -> Self {
        Self {
            intent,
            question: None,
        }
    }
}

impl Conversation<'_, '_> {
    /// Says whether it was done. A refusal goes into the hearing.
    pub fn carry_out(&mut self, approved: &Approved<'_>, typed: &str) -> Result<bool, Fault> {
        let (member, Approved { intent, question }) = (self.author.member, approved);
        if let Some(game) = intent.game() {
            self.exchange.act(|tx| games::settle(tx, game))?;
        }
        let sent_move = intent
            .game_action()
            .filter(|action| question.is_none() && !action.moves.is_empty());
        let asked = match sent_move {
            Some(action) => self.question_with_move(action)?,
            None => None,
        };
        let circumstances = Circumstances {
            sent_at: asked.as_ref().and_then(|asked| asked.sent_at),
            has_other_words: asked.as_ref().is_some_and(|asked| asked.remarks.is_some()),
        };
        let outcome = self.exchange.attempt(|exchange| match question {
            Some(question) => perform_answered(exchange, member, question, intent),
            None => perform(exchange, member, intent, circumstances),
        })?;
        match outcome {
            Ok(facts) if facts.is_empty() => {}
            Ok(facts) => self.done.push(Worded::Typed(facts)),
            Err(refusal) => {
                self.refuse(intent.game(), typed, refusal);
                return Ok(false);
            }
        }
        if let Some(action) = intent.inner().game_action() {
            for (line, refusal) in &action.conditions.faulty {
                self.refuse(Some(action.game), line, refusal.clone());
            }
        }
        self.hearing.has_acted |= !intent.is_harmless();
        match asked {
            // Sending a move again is as good as a `yes` to it.
            Some(asked) if asked.is_choice || asked.intents.len() == 1 => {
                waiting::close_confirmed(self.exchange, member, &asked, true)?
            }
            None if sent_move.is_some()
                && !self
                    .exchange
                    .questions(member)?
                    .beside_last_moves
                    .is_empty() =>
            {
                self.exchange
                    .change_questions(member, |questions| questions.beside_last_moves.clear())?
            }
            _ => {}
        }
        Ok(true)
    }

    /// The open question that proposes this very move. One that may be forged comes after any other.
    pub fn question_with_move(&self, action: &GameAction) -> Result<Option<Question>, Fault> {
        let is_same = |other: &GameAction| {
            (other.game, other.revision, &other.moves)
                == (action.game, action.revision, &action.moves)
        };
        let open = self
            .exchange
            .questions(self.author.member)?
            .open
            .into_iter();
        Ok(open
            .filter(|question| question.game_actions().any(is_same))
            .max_by_key(|question| question.sent_at))
    }
}

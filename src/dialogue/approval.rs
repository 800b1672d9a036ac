//! The one way from the dialogue to the referee. An action takes it only with a reason to believe that it is meant.

use super::converse::Conversation;
use super::plan::Plan;
use super::reading::Exact;
use crate::referee::{Action, Circumstances, Fault, GameAction, Question};

pub struct Approved<'a> {
    action: Action,
    /// The question that it was confirmed in.
    question: Option<&'a Question>,
}

impl<'a> Approved<'a> {
    /// Every word was understood, and nothing in the plan is in doubt. The plan comes back if that is not so.
    ///
    /// An action that only writes to the member needs neither, since nobody is the worse for it.
    pub fn of_plan(mut plan: Plan, reading: Option<&Exact>) -> Result<Self, Plan> {
        match &plan.actions[..] {
            [only] if only.is_harmless() || reading.is_some() && plan.doubt.is_none() => Ok(Self {
                action: plan.actions.remove(0),
                question: None,
            }),
            _ => Err(plan),
        }
    }

    /// One of a question's actions, counted from 0, after an answer that was wholly understood.
    pub fn of_answer(question: &'a Question, index: usize, _: &Exact) -> Self {
        Self {
            action: question.actions[index].clone(),
            question: Some(question),
        }
    }

    /// A member who has signed in has pressed a button for it, or their program has sent it.
    pub fn of_button(action: Action) -> Self {
        Self {
            action,
            question: None,
        }
    }
}

impl Conversation<'_, '_> {
    /// Says whether it was done. A refusal goes into the verdict.
    pub fn carry_out(&mut self, approved: &Approved<'_>, typed: &str) -> Result<bool, Fault> {
        let (member, Approved { action, question }) = (self.author.member, approved);
        if let Some(game) = action.game() {
            self.session.settle(game)?;
        }
        let asked = match (question, action) {
            (None, Action::Game(action)) if !action.moves.is_empty() => {
                Some(self.question_with_move(action)?)
            }
            _ => None,
        };
        let circumstances =
            asked
                .iter()
                .flatten()
                .next()
                .map_or_else(Circumstances::default, |asked| Circumstances {
                    sent_at: asked.sent_at,
                    has_other_words: asked.remarks.is_some(),
                });
        let outcome = self.session.attempt(|session| match question {
            Some(question) => session.perform_answered(member, question, action),
            None => session.perform(member, action, circumstances),
        })?;
        if let Err(refusal) = outcome {
            self.refuse(action.game(), typed, refusal);
            return Ok(false);
        }
        self.verdict.has_acted |= !action.is_harmless();
        match asked {
            // Sending a move again is as good as a `yes` to it.
            Some(Some(asked)) if asked.is_choice || asked.actions.len() == 1 => {
                self.session.close_confirmed(member, &asked, true)?;
            }
            Some(None) if !self.session.questions(member)?.beside_last_moves.is_empty() => {
                self.session
                    .change_questions(member, |questions| questions.beside_last_moves.clear())?;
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
        let open = self.session.questions(self.author.member)?.open.into_iter();
        Ok(open
            .filter(|question| question.game_actions().any(is_same))
            .max_by_key(|question| question.sent_at))
    }
}

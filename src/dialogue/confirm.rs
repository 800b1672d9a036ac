//! Carries out what a `yes` agrees to, unless the question has gone out of date.

use super::approval::Approved;
use super::ask::Held;
use super::conversation::Conversation;
use super::order::Prominence;
use super::perform::is_as_shown;
use super::planner::Plan;
use super::read::fixed;
use super::read::reading::{Exact, Read};
use super::words::speaks_of_trouble;
use crate::dialogue::waiting;
use crate::intent::{Doubt, Intent, Question, UNANSWERED_AFTER, Worded};
use crate::referee::{Action, Fault, Refusal};

impl Conversation<'_, '_> {
    pub(super) fn confirm(
        &mut self,
        question: &Question,
        chosen: &[usize],
        exact: &Exact,
        read: &Read,
    ) -> Result<(), Fault> {
        let member = self.author.member;
        if let Some(held) = self.outdated(question)? {
            waiting::close_confirmed(self.exchange, member, question, false)?;
            return self.ask(held, read, false);
        }
        self.hearing.has_confirmed = true;
        for (typed, refusal) in &question.skipped {
            self.refuse(None, typed, refusal.clone());
        }
        if question.intents.iter().any(Intent::is_organising) {
            let fixed_text = self.exchange.questions(member)?.fixed_text;
            for line in question
                .left_out()
                .filter(|line| !fixed::without(line, &fixed_text).is_empty())
            {
                self.refuse(None, line, Refusal::LineUnread);
            }
        }
        let mut has_moved = false;
        for &index in chosen {
            let is_done = self.carry_out(
                &Approved::of_answer(question, index, exact),
                &question.typed[index],
            )?;
            has_moved |= is_done
                && matches!(&question.intents[index], Intent::Act(Action::Game(action)) if !action.moves.is_empty());
        }
        self.heed_trouble(question)?;
        waiting::close_confirmed(self.exchange, member, question, has_moved)
    }

    /// A `yes` keeps the words beside it from the organisers, unless they are of illness or the like.
    fn heed_trouble(&mut self, question: &Question) -> Result<(), Fault> {
        let member = self.author.member;
        let fixed_text = self.exchange.questions(member)?.fixed_text;
        let lines = question.remarks.iter().flat_map(|remarks| &remarks.lines);
        let troubled: Vec<&str> = lines
            .map(String::as_str)
            .filter(|line| speaks_of_trouble(&fixed::without(line, &fixed_text)))
            .collect();
        if !troubled.is_empty() && waiting::forward_remarks(self.exchange, member, question)? {
            let trouble = Refusal::Trouble { is_passed_on: true };
            self.refuse(None, &troubled.join("\n"), trouble);
        }
        Ok(())
    }

    /// A question does not lapse, but what it showed may no longer be what would happen. Then it is asked afresh.
    fn outdated(&mut self, question: &Question) -> Result<Option<Vec<Held>>, Fault> {
        if question.is_choice {
            return Ok(None);
        }
        let today = self.exchange.tx().today();
        let afresh = |(action, typed): (&Intent, &String)| {
            let (mut action, mut doubt) = (action.clone(), question.doubt);
            match &mut action {
                Intent::Act(Action::BookLeave(dates))
                    if dates.first < today && dates.contains(today) =>
                {
                    (dates.first, doubt) = (today, Doubt::FromToday);
                }
                Intent::Instruct { preview, .. } => *preview = None,
                _ => {}
            }
            Held {
                plan: Plan {
                    intents: vec![action],
                    doubt: Some(doubt),
                },
                typed: typed.clone(),
                prominence: Prominence::Alone,
            }
        };
        let held = || {
            question
                .intents
                .iter()
                .zip(&question.typed)
                .map(afresh)
                .collect::<Vec<Held>>()
        };
        let has_begun = |action: &Intent| matches!(action, Intent::Act(Action::BookLeave(dates)) if dates.first < today && dates.contains(today));
        if question.intents.iter().any(has_begun) {
            return Ok(Some(held()));
        }
        let is_old = self.exchange.tx().arrived() > question.asked_at + UNANSWERED_AFTER;
        if !is_old
            || !question
                .intents
                .iter()
                .any(|action| matches!(action, Intent::Instruct { .. }))
        {
            return Ok(None);
        }
        let refusals = self.hearing.refusals.len();
        let now: Vec<Intent> = self
            .possible(held())?
            .into_iter()
            .flat_map(|held| held.plan.intents)
            .collect();
        self.hearing.refusals.truncate(refusals);
        let is_same = now.len() == question.intents.len()
            && question
                .intents
                .iter()
                .zip(&now)
                .all(|(then, now)| would_do_the_same(then, now));
        Ok((!is_same).then(held))
    }
}

fn would_do_the_same(then: &Intent, now: &Intent) -> bool {
    match (then, now) {
        (
            Intent::Instruct { preview, .. },
            Intent::Instruct {
                preview: Some(Worded::Typed(facts)),
                ..
            },
        ) => is_as_shown(preview.as_ref(), facts),
        _ => then == now,
    }
}

//! Keeps a question among those that are open, and sends it.

use super::conversation::Conversation;
use super::message::Asked;
use crate::dialogue::waiting;
use crate::intent::{Question, Remarks, questions};
use crate::limits;
use crate::notice::{Notice, QuestionView, Repeat};
use crate::referee::{Fault, games};

impl Conversation<'_, '_> {
    /// Keeps a question and sends it. One that is open already keeps its number, so that either mail answers it.
    pub fn put(&mut self, mut question: Question) -> Result<(), Fault> {
        let member = self.author.member;
        let mut questions = self.exchange.questions(member)?;
        let is_same = |open: &Question| {
            (&open.intents, open.is_choice, open.sent_at.is_some())
                == (
                    &question.intents,
                    question.is_choice,
                    question.sent_at.is_some(),
                )
        };
        let earlier = questions
            .open
            .iter()
            .position(is_same)
            .map(|at| questions.open.remove(at));
        let is_new = earlier.is_none() && question.sent_at.is_some();
        let lines = question
            .remarks
            .as_ref()
            .map(|remarks| remarks.lines.clone())
            .unwrap_or_default();
        match earlier {
            Some(earlier) => {
                question.number = earlier.number;
                question.remarks = self.merge(earlier.remarks, question.remarks.take())?;
            }
            None => {
                questions.last_number = questions.last_number.checked_add(1).unwrap_or(1);
                question.number = questions.last_number;
            }
        }
        let (last_number, mut open) = (questions.last_number, self.still_wanted(questions.open)?);
        open.push(question.clone());
        self.exchange.change_questions(member, |questions| {
            (questions.last_number, questions.open) = (last_number, open)
        })?;
        if let Some(sent_at) = question.sent_at {
            for action in question.moves() {
                self.exchange
                    .act(|tx| games::wait_for_answer(tx, action.game, sent_at))?;
            }
        }
        self.send(&question, lines, None)?;
        if is_new && question.has_move() {
            self.hearing.asked = Some(Asked::NewMove);
        }
        Ok(())
    }

    /// Drops the questions whose positions have gone, and makes room for one more.
    fn still_wanted(&mut self, open: Vec<Question>) -> Result<Vec<Question>, Fault> {
        let (mut wanted, mut unproven) = (Vec::new(), 0);
        for question in open.into_iter().rev() {
            let unread = question
                .remarks
                .as_ref()
                .filter(|remarks| remarks.is_for_organisers);
            unproven += usize::from(question.sent_at.is_none());
            let has_room = wanted.len() + 1 < limits::OPEN_QUESTIONS
                && (question.sent_at.is_some() || unproven < limits::UNPROVEN_QUESTIONS);
            match unread {
                Some(remarks) if !has_room => {
                    waiting::forward(self.exchange, self.author.member, &remarks.words)?;
                }
                _ if has_room
                    && (unread.is_some() || questions::stands(self.exchange.tx(), &question)?) =>
                {
                    wanted.push(question)
                }
                _ => {}
            }
        }
        wanted.reverse();
        Ok(wanted)
    }

    /// The other words of two mails about one question. Where that would be too much to keep, the earlier go now.
    pub fn merge(
        &mut self,
        earlier: Option<Remarks>,
        later: Option<Remarks>,
    ) -> Result<Option<Remarks>, Fault> {
        let (earlier, mut later) = match (earlier, later) {
            (Some(earlier), Some(later)) => (earlier, later),
            (earlier, later) => return Ok(earlier.or(later)),
        };
        if earlier.beside.len().max(earlier.words.text.len()) > limits::OWN_CHARS {
            if earlier.is_for_organisers {
                waiting::forward(self.exchange, self.author.member, &earlier.words)?;
            }
            return Ok(Some(later));
        }
        let join = |first: &str, second: &str| {
            if first == second {
                first.to_owned()
            } else {
                format!("{first}\n\n{second}").trim().to_owned()
            }
        };
        later.beside = join(&earlier.beside, &later.beside);
        later.letter = join(&earlier.letter, &later.letter);
        if earlier.is_for_organisers && earlier.words.text != later.words.text {
            let offset = earlier.words.text.lines().count() + 1;
            let moved = later.words.secret_lines.iter().map(|line| line + offset);
            later.words.secret_lines = earlier
                .words
                .secret_lines
                .iter()
                .copied()
                .chain(moved)
                .collect();
            later.words.text = format!("{}\n\n{}", earlier.words.text, later.words.text);
            later.is_for_organisers = true;
        }
        Ok(Some(later))
    }

    /// Puts a question again if it still stands, and says whether it does. `unread` are this mail's lines.
    pub fn repeat(&mut self, number: u16, unread: Vec<String>) -> Result<bool, Fault> {
        match self.exchange.questions(self.author.member)?.find(number) {
            Some(question) if questions::stands(self.exchange.tx(), question)? => self
                .send(question, unread, Some(Repeat::Unanswered))
                .map(|()| true),
            _ => Ok(false),
        }
    }

    fn send(
        &mut self,
        question: &Question,
        unread: Vec<String>,
        repeat: Option<Repeat>,
    ) -> Result<(), Fault> {
        let ruled_out = self
            .ruled_out
            .iter()
            .filter(|(typed, _)| question.typed.contains(typed));
        let view = QuestionView {
            ruled_out: ruled_out.map(|(_, refusal)| refusal.clone()).collect(),
            unread,
            repeat,
            ..QuestionView::of(self.exchange.tx(), self.author.member, question)?
        };
        if question.has_move() || question.sent_at.is_some() {
            self.hearing.asked = self.hearing.asked.max(Some(Asked::Other));
        }
        self.asked.push(question.number);
        self.exchange
            .send(self.author.member, Notice::Question(Box::new(view)))
    }
}

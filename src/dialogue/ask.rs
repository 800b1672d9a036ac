//! Turns what cannot be done at once into questions (M2), or into an announced move (M4).

use super::converse::Conversation;
use super::message::{Asked, Proof};
use super::order::{Command, Prominence};
use super::plan::Plan;
use super::reading::Read;
use super::wish::Table;
use crate::club::Time;
use crate::config::limits;
use crate::referee::{
    Action, Circumstances, Doubt, Error, Fault, GameAction, Notice, Question, QuestionView,
    Refusal, Remarks, Repeat,
};

/// A plan that waits for a `yes`, with the words that asked for it.
pub struct Held {
    pub plan: Plan,
    pub typed: String,
    pub prominence: Prominence,
}

impl Conversation<'_, '_> {
    /// Asks one question about all that has one reading, and one more for each step that has several.
    pub fn ask(&mut self, held: Vec<Held>, read: &Read, may_announce: bool) -> Result<(), Fault> {
        let (choices, plain): (Vec<Held>, Vec<Held>) = self
            .possible(held)?
            .into_iter()
            .partition(|held| held.plan.actions.len() > 1);
        let may_announce = may_announce && choices.is_empty() && self.verdict.refusals.is_empty();
        for held in (!plain.is_empty())
            .then_some(plain)
            .into_iter()
            .chain(choices.into_iter().map(|held| vec![held]))
        {
            let is_clear = may_announce && matches!(&held[..], [only] if only.plan.doubt.is_none());
            let mut question = self.draft(held, read)?;
            question.is_announced = is_clear && self.can_be_announced(&question, read)?;
            self.put(question)?;
        }
        Ok(())
    }

    /// Tries each action out, and refuses at once those that could not be done.
    pub fn possible(&mut self, held: Vec<Held>) -> Result<Vec<Held>, Fault> {
        let mut circumstances = Vec::new();
        for held in &held {
            circumstances.push(Circumstances {
                sent_at: self.sent_at(&held.plan.actions)?,
                has_other_words: false,
            });
        }
        let (member, mut possible, mut refused) = (self.author.member, Vec::new(), Vec::new());
        self.session.rehearse(|session| {
            for (mut held, circumstances) in held.into_iter().zip(circumstances) {
                let (actions, mut reason) = (std::mem::take(&mut held.plan.actions), None);
                let is_choice = actions.len() > 1;
                for mut action in actions {
                    let try_out = |session: &mut crate::referee::Session<'_>| {
                        let outcome = session
                            .attempt(|session| session.perform(member, &action, circumstances))?;
                        Ok::<_, Fault>(outcome.map(|()| session.take_summaries().pop()))
                    };
                    match if is_choice {
                        session.rehearse(try_out)
                    } else {
                        try_out(session)
                    }? {
                        Ok(summary) => {
                            if let Action::Admin { preview, .. } = &mut action {
                                *preview = summary;
                            }
                            held.plan.actions.push(action);
                        }
                        Err(refusal) => reason = reason.or(Some((action.game(), refusal))),
                    }
                }
                match reason.filter(|_| held.plan.actions.is_empty()) {
                    Some(_) if held.prominence == Prominence::Mentioned => {}
                    Some((game, refusal)) => refused.push((game, held.typed, refusal)),
                    None => possible.push(held),
                }
            }
            Ok::<(), Fault>(())
        })?;
        if self.author.proof == Proof::Operator {
            refused.extend(possible.drain(..).map(|held| {
                (
                    held.plan.actions[0].game(),
                    held.typed,
                    held.plan.as_refusal(),
                )
            }));
        }
        for (game, typed, refusal) in refused {
            self.refuse(game, &typed, refusal);
        }
        Ok(possible)
    }

    /// M2: when these actions were first sent by a mail that was proven to be the member's.
    fn sent_at(&self, actions: &[Action]) -> Result<Option<Time>, Fault> {
        if !matches!(self.author.proof, Proof::Key | Proof::Provider) {
            return Ok(None);
        }
        let arrived = self.session.arrived();
        if let [Action::Game(action)] = actions
            && let Some(earlier) = self
                .question_with_move(action)?
                .and_then(|question| question.sent_at)
            && self.session.is_confirmed_in_time(action.game, earlier)?
        {
            return Ok(Some(earlier));
        }
        Ok(Some(arrived))
    }

    fn draft(&mut self, held: Vec<Held>, read: &Read) -> Result<Question, Fault> {
        let (doubt, is_choice) = (
            held[0].plan.doubt.unwrap_or(Doubt::Unclear),
            held[0].plan.actions.len() > 1,
        );
        let typed = held
            .iter()
            .flat_map(|held| vec![held.typed.clone(); held.plan.actions.len()])
            .collect();
        let actions: Vec<Action> = held
            .into_iter()
            .flat_map(|held| held.plan.actions)
            .collect();
        let is_organising = actions.iter().any(Action::is_organising);
        Ok(Question {
            number: 0,
            asked_at: self.session.now(),
            doubt,
            sent_at: self.sent_at(&actions)?,
            actions,
            typed,
            is_choice,
            skipped: if is_organising {
                self.verdict.take_gameless()
            } else {
                Vec::new()
            },
            is_announced: false,
            remarks: self.take_remarks(read),
        })
    }

    /// Of several questions about one mail, only the first has its words for the organisers.
    pub fn take_remarks(&mut self, read: &Read) -> Option<Remarks> {
        if read.rest.unsure_lines.is_empty() {
            return None;
        }
        let is_first = !std::mem::replace(&mut self.has_named_the_rest, true);
        Some(Remarks {
            words: self.for_organisers(read),
            lines: read.rest.unsure_lines.clone(),
            beside: read.rest.beside.clone(),
            letter: if read.rest.has_remarks {
                read.rest.letter.clone()
            } else {
                String::new()
            },
            is_for_organisers: is_first && read.rest.has_remarks,
        })
    }

    /// M4: whether the mail has one clear legal move among other words, and time enough for that.
    fn can_be_announced(&self, question: &Question, read: &Read) -> Result<bool, Fault> {
        let Some(action) = question
            .plain_move()
            .filter(|_| question.sent_at.is_some() && read.rest.games_named.is_empty())
        else {
            return Ok(false);
        };
        let (member, game) = (
            self.session.member(self.author.member)?,
            self.session.game(action.game).map_err(Error::into_fault)?,
        );
        let table = Table {
            line: &game.line()?,
            letters: member.preferences.letters,
            is_draw_offered: false,
        };
        let orders = read.reading.orders();
        let is_clear = orders
            .iter()
            .any(|order| order.command.is_move() && order.prominence == Prominence::Alone);
        let has_rival = orders.iter().any(|order| match &order.command {
            Command::Moves(written) => {
                order.prominence > Prominence::Alone
                    && table
                        .legal(written)
                        .iter()
                        .any(|san| !action.moves.contains(san))
            }
            Command::If(_) => true,
            Command::Attached(_) | Command::Say(_) => false,
            command => command.is_played() && order.prominence < Prominence::Mentioned,
        });
        Ok(is_clear
            && !has_rival
            // A mail that names a move which has been asked about may be saying not to play it.
            && self.question_with_move(action)?.is_none()
            && self.session.may_play_unanswered(&member, &game)
            && self.session.has_time_to_announce(&game)?)
    }

    /// Keeps a question and sends it. One that is open already keeps its number, so that either mail answers it.
    pub fn put(&mut self, mut question: Question) -> Result<(), Fault> {
        let member = self.author.member;
        let mut questions = self.session.questions(member)?;
        let is_same = |open: &Question| {
            (&open.actions, open.is_choice, open.sent_at.is_some())
                == (
                    &question.actions,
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
        self.session.change_questions(member, |questions| {
            (questions.last_number, questions.open) = (last_number, open)
        })?;
        self.session.wait_for_answer(&question)?;
        self.send(&question, lines, None)?;
        if is_new && question.has_move() {
            self.verdict.asked = Some(Asked::NewMove);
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
                    drop(self.session.forward(self.author.member, &remarks.words)?)
                }
                _ if has_room && (unread.is_some() || self.session.stands(&question)?) => {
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
                self.session.forward(self.author.member, &earlier.words)?;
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
        match self.session.questions(self.author.member)?.find(number) {
            Some(question) if self.session.stands(question)? => self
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
        let view = QuestionView {
            unread,
            repeat,
            ..self.session.question_view(self.author.member, question)?
        };
        if question.has_move() || question.sent_at.is_some() {
            self.verdict.asked = self.verdict.asked.max(Some(Asked::Other));
        }
        self.asked.push(question.number);
        self.session
            .send(self.author.member, Notice::Question(Box::new(view)))
    }
}

impl Plan {
    /// For a door that cannot ask.
    fn as_refusal(&self) -> Refusal {
        let san = |action: &Action| {
            if let Action::Game(GameAction { moves, .. }) = action {
                moves.last().cloned()
            } else {
                None
            }
        };
        match self
            .actions
            .iter()
            .map(san)
            .collect::<Option<Vec<String>>>()
        {
            Some(sans) if sans.len() > 1 => Refusal::WhichMove(sans),
            _ => Refusal::Unclear,
        }
    }
}

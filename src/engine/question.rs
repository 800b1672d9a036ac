//! Questions that wait for a typed `yes`.
//!
//! The `yes` must answer the question's own mail: that mail went only to the member's address, so whoever
//! holds some other key of theirs cannot confirm. The deeds count from the `yes`.

use serde::{Deserialize, Serialize};

use super::converse::{Held, is_answer};
use super::{
    About, Command, ContestCommand, Deed, Error, Fault, GameView, Message, Notice, Order, Proof, Refusal, Refused,
    Session, Verdict,
};
use crate::club::{MemberId, Span, Time};

const OPEN_FOR: Span = Span::hours(48);
/// Older questions give way, so that forged mail cannot fill the store.
const MOST_OPEN: usize = 30;
const QUOTED_WHOLE: usize = 600;

/// One member's open questions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Questions {
    last_number: u16,
    open: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Question {
    number: u16,
    lapses_at: Time,
    doubt: Doubt,
    /// The words for each deed.
    typed: Vec<String>,
    /// What the question quotes.
    quoted: String,
    deeds: Vec<Deed>,
    /// An organiser's lines that could not be done, which the summary repeats.
    skipped: Vec<(String, Refusal)>,
}

/// Why we ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    NoKey,
    OtherGame,
    OldMail,
    Unclear,
    /// Only about the conditional lines in the deed.
    Conditions,
    /// The leave asked for has a start in the past.
    FromToday,
    Preference,
    Organiser,
}

/// A deed as a question shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub deed: Deed,
    pub view: Option<Box<GameView>>,
}

impl Questions {
    /// Their numbers are not used again, so that an old key cannot answer a new question.
    pub fn close_all(&mut self) {
        self.open.clear();
    }
}

impl Session<'_> {
    pub(super) fn close_questions(&mut self, member: MemberId) -> Result<(), Fault> {
        let mut questions = self.questions(member)?;
        questions.close_all();
        self.changes.questions.insert(member, questions);
        Ok(())
    }

    /// Those that have not lapsed.
    fn questions(&self, member: MemberId) -> Result<Questions, Fault> {
        let mut questions =
            self.changes.questions.get(&member).cloned().map_or_else(|| self.records.questions(member), Ok)?;
        questions.open.retain(|question| self.moment.arrived <= self.outages.postpone(question.lapses_at));
        Ok(questions)
    }

    /// Asks one question about all the held deeds that could be done; the others are refused at once.
    pub(super) fn ask(&mut self, message: &Message, held: Vec<Held>, verdict: &mut Verdict) -> Result<(), Fault> {
        let mut possible = Vec::new();
        self.rehearse(|session| {
            for mut held in held {
                let refusal = match session.attempt(|session| session.perform(message.member, &held.deed, false))? {
                    Err(refusal) => refusal,
                    Ok(()) if message.proof == Proof::Operator => Refusal::Unclear,
                    Ok(()) => {
                        if let Deed::Admin { preview, .. } = &mut held.deed {
                            *preview = session.changes.done.last().cloned();
                        }
                        possible.push(held);
                        continue;
                    }
                };
                verdict.refusals.push(Refused { game: held.deed.game(), typed: held.typed, refusal });
            }
            Ok::<(), Fault>(())
        })?;
        let Some(first) = possible.first() else { return Ok(()) };

        let skipped =
            if possible.iter().any(|held| held.deed.is_organising()) { verdict.take_gameless() } else { Vec::new() };
        let mut questions = self.questions(message.member)?;
        questions.last_number = questions.last_number.checked_add(1).unwrap_or(1);
        let typed: Vec<String> = possible.iter().map(|held| held.typed.clone()).collect();
        // The doubt came from the words around the command, so they are shown too.
        let is_whole = matches!(first.doubt, Doubt::Unclear | Doubt::Conditions)
            && message.words.text.len() <= QUOTED_WHOLE
            && !message.words.text.is_empty();
        let question = Question {
            quoted: if is_whole { message.words.text.clone() } else { typed.join("\n") },
            number: questions.last_number,
            lapses_at: self.moment.now + OPEN_FOR,
            doubt: first.doubt,
            typed,
            deeds: possible.into_iter().map(|held| held.deed).collect(),
            skipped,
        };
        self.send_question(message.member, &question, false)?;
        questions.open.push(question);
        questions.open.drain(..questions.open.len().saturating_sub(MOST_OPEN));
        self.changes.questions.insert(message.member, questions);
        verdict.has_asked = true;
        Ok(())
    }

    fn send_question(&mut self, member: MemberId, question: &Question, is_repeated: bool) -> Result<(), Fault> {
        let propose = |deed: &Deed| {
            Ok(Proposal {
                deed: deed.clone(),
                view: self
                    .view_of(if let Deed::For { deed, .. } = deed { deed.game() } else { deed.game() }, member)?,
            })
        };
        let notice = Notice::Question {
            number: question.number,
            doubt: question.doubt,
            typed: question.quoted.clone(),
            proposals: question.deeds.iter().map(propose).collect::<Result<_, Fault>>()?,
            lapses_at: self.outages.postpone(question.lapses_at),
            is_repeated,
            skipped: question.skipped.clone(),
        };
        self.send(member, notice)
    }

    /// Whether the position that a question was asked in still stands.
    fn stands(&self, question: &Question) -> Result<bool, Fault> {
        for deed in &question.deeds {
            if let Deed::Game(deed) = deed
                && self.game(deed.game).map_err(Error::into_fault)?.revision != deed.revision
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Repeats a question, if it is still worth an answer.
    pub(super) fn ask_again(&mut self, member: MemberId, number: Option<u16>) -> Result<bool, Fault> {
        let question = self.questions(member)?.open.into_iter().find(|question| Some(question.number) == number);
        match question {
            Some(question) if self.stands(&question)? => self.send_question(member, &question, true).map(|()| true),
            _ => Ok(false),
        }
    }

    /// Deals with a `yes` or `no` in the message, and returns the orders that remain.
    pub(super) fn settle_question(&mut self, message: &Message, verdict: &mut Verdict) -> Result<Vec<Order>, Fault> {
        let (answers, mut others): (Vec<Order>, Vec<Order>) = message.words.orders.iter().cloned().partition(is_answer);
        let Some(answer) = answers.first() else { return Ok(others) };
        let is_yes = answer.command == Command::Yes;
        let is_clear = answers.iter().all(|other| other.command == answer.command && !other.is_doubtful);
        let mut questions = self.questions(message.member)?;
        let only = questions
            .open
            .first()
            .filter(|_| questions.open.len() == 1 && matches!(message.proof, Proof::Provider | Proof::Operator));
        let is_about_invitation = matches!(message.topic.about, About::Invitation(_) | About::Result(_));
        let number = message.topic.question.or(only.filter(|_| !is_about_invitation).map(|only| only.number));

        let Some(at) = questions.open.iter().position(|question| Some(question.number) == number) else {
            let latest = questions.open.last().map(|question| question.number);
            return self.stray_answer(
                message,
                Order { is_doubtful: !is_clear, ..answer.clone() },
                latest,
                others,
                verdict,
            );
        };
        let question = questions.open.remove(at);
        if !is_clear {
            verdict.has_asked = true;
            return self.send_question(message.member, &question, true).map(|()| Vec::new());
        }
        self.changes.questions.insert(message.member, questions);
        if !is_yes {
            if others.is_empty() {
                self.send(
                    message.member,
                    Notice::Dropped { view: self.view_of(question.deeds.iter().find_map(Deed::game), message.member)? },
                )?;
            }
            return Ok(others);
        }
        if !self.drop_repeats(message, &question, &mut others)? {
            // `yes` to one move, with another written beside it.
            others.iter_mut().for_each(|order| order.is_doubtful = true);
            return Ok(others);
        }
        verdict.has_confirmed = true;
        verdict.refusals.extend(question.skipped.iter().cloned().map(|(typed, refusal)| Refused {
            game: None,
            typed,
            refusal,
        }));
        for (deed, typed) in question.deeds.iter().zip(&question.typed) {
            if let Some(game) = deed.game() {
                self.settle(game)?;
            }
            let outcome = self.attempt(|session| session.perform(message.member, deed, false))?;
            verdict.refusals.extend(outcome.err().map(|refusal| Refused {
                game: deed.game(),
                typed: typed.clone(),
                refusal,
            }));
        }
        Ok(others)
    }

    /// Takes out the orders that only repeat the question. False if one of them goes against it.
    fn drop_repeats(&self, message: &Message, question: &Question, others: &mut Vec<Order>) -> Result<bool, Fault> {
        let member = self.member(message.member)?;
        let mut remaining = Vec::new();
        for step in self.steps(&member, message, others.clone())? {
            let is_asked_game = step.game.is_some() && question.deeds.iter().any(|deed| deed.game() == step.game);
            let is_weighty =
                step.orders.iter().any(|order| order.command.is_played() && !matches!(order.command, Command::Say(_)));
            match self.plan(&member, message, &step) {
                Err(Error::Fault(fault)) => return Err(fault),
                Ok(plan) if question.deeds.contains(&plan.deed) => {}
                _ if is_asked_game && is_weighty => return Ok(false),
                _ => remaining.extend(step.orders),
            }
        }
        *others = remaining;
        Ok(true)
    }

    /// A `yes` or `no` that answers no open question of ours.
    fn stray_answer(
        &mut self,
        message: &Message,
        answer: Order,
        latest: Option<u16>,
        mut others: Vec<Order>,
        verdict: &mut Verdict,
    ) -> Result<Vec<Order>, Fault> {
        let is_yes = answer.command == Command::Yes;
        let game = message.topic.about.game().map(|id| self.game(id)).transpose().map_err(Error::into_fault)?;
        let is_draw_offered =
            game.as_ref().is_some_and(|game| game.draw_offer.is_some_and(|side| game.players[side] != message.member));
        if !others.is_empty() {
            others.iter_mut().for_each(|order| {
                order.is_doubtful |= is_yes && is_draw_offered && order.command != Command::AcceptDraw
            });
            return Ok(others);
        }
        let is_fresh = message.topic.question.is_none();
        if is_fresh && matches!(message.topic.about, About::Result(_)) {
            let command =
                Command::Contest(if is_yes { ContestCommand::Confirm(None) } else { ContestCommand::Dispute(None) });
            return Ok(vec![Order { command, ..answer }]);
        }
        if is_fresh && (is_draw_offered || matches!(message.topic.about, About::Invitation(_))) {
            let command = if is_yes { Command::Accept(None) } else { Command::Decline(None) };
            return Ok(vec![Order { command, is_doubtful: answer.is_doubtful || is_yes && is_draw_offered, ..answer }]);
        }
        if is_fresh && message.proof != Proof::Operator && self.ask_again(message.member, latest)? {
            verdict.has_asked = true;
        } else {
            let refusal = if is_fresh { Refusal::NothingToConfirm } else { Refusal::QuestionGone };
            verdict.refusals.push(Refused { game: game.map(|game| game.id), typed: answer.typed, refusal });
        }
        Ok(Vec::new())
    }
}

//! Hears a member out: does what is exact, asks about what is not, and leaves no line unanswered (M5).

use super::approval::Approved;
use super::ask::Held;
use super::conversation::Conversation;
use super::lookup::Asker;
use super::message::{Author, Hearing, Message, Proof, Words};
use super::order::{Command, GameRef, Order, Prominence};
use super::plan::likeliest;
use super::read::known::Known;
use super::read::reading::{self, Exact, Read, Reading};
use super::words::OwnWords;
use crate::club::MemberId;
use crate::dialogue::{Refused, lookup, waiting};
use crate::intent::{Intent, Question};
use crate::notice::{About, Exchange, Notice, Repeat, Report, Topic};
use crate::referee::{Action, Error, Fault, Refusal, games};

pub fn hear(exchange: &mut Exchange<'_>, message: &Message) -> Result<Hearing, Fault> {
    let mut conversation = Conversation::begin(exchange, &message.author)?;
    let question = conversation.answered_question()?;
    let read = match &message.words {
        Words::Written(words) => conversation.read(words, question.as_ref())?,
        Words::Form { orders, text } => {
            let is_secret = orders.iter().any(Order::is_condition);
            Read::of_form(
                orders.clone(),
                text.clone(),
                (0..text.lines().count()).filter(|_| is_secret).collect(),
            )
        }
    };
    conversation
        .exchange
        .note_words(&read.text, &read.rest.secret_lines);
    conversation.hearing.is_from_organiser = message.author.proof != Proof::None
        && !read.reading.orders().is_empty()
        && conversation
            .exchange
            .tx()
            .member(message.author.member)?
            .organiser;
    let stopped = conversation.stop_announced_moves(&read)?;
    if let Words::Written(OwnWords {
        sealed: Some(cause),
        ..
    }) = &message.words
        && read.reading.orders().is_empty()
        && !read.rest.has_remarks
    {
        let view = conversation
            .exchange
            .view_for(message.author.topic.about.game(), message.author.member)?;
        conversation.exchange.send(
            message.author.member,
            Notice::Unopened {
                cause: *cause,
                view,
            },
        )?;
        conversation.hearing.is_unread = true;
    } else {
        conversation.respond(&read, question.map(|question| question.number))?;
    }
    conversation.end(&stopped)
}

/// Does what a button or a program asked for, which needs no interpreting. The history records `typed`.
pub fn press(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    intent: &Intent,
    typed: &str,
) -> Result<Hearing, Fault> {
    let author = Author::direct(member, Proof::Operator, Topic::default());
    let mut conversation = Conversation::begin(exchange, &author)?;
    conversation.exchange.note_words(typed, &[]);
    let stopped = waiting::stop_announced(conversation.exchange, member, |game| {
        Some(game) == intent.game()
    })?;
    conversation.carry_out(&Approved::of_button(intent.clone()), typed)?;
    conversation.end(&stopped)
}

impl Conversation<'_, '_> {
    fn read(&mut self, words: &OwnWords, question: Option<&Question>) -> Result<Read, Fault> {
        self.learn_from_last_moves()?;
        let member = self.exchange.tx().member(self.author.member)?;
        let mut known = Known {
            is_answering: question.is_some() && self.author.topic.question.is_some(),
            is_choosing: question.is_some_and(|own| own.is_choice),
            is_about_round: matches!(self.author.topic.about, About::Round { .. }),
            is_about_entries: matches!(self.author.topic.about, About::Entries(_)),
            choices: question
                .map(|own| lookup::words_to_choose_by(self.exchange.tx(), own))
                .transpose()?
                .unwrap_or_default(),
            ..Known::of_settings(self.exchange.tx().club(), &member)
        };
        // Most mail is a bare move, which needs nothing looked up.
        if words.lines.len() <= 1 && words.subject.is_none() {
            let read = reading::read(words, &known);
            let is_message = |order: &Order| matches!(order.command, Command::Say(_));
            let may_have_names =
                read.rest.has_courtesies || read.reading.orders().iter().any(is_message);
            if read.reading.exact().is_some() && !may_have_names {
                return Ok(read);
            }
        }
        known.add_names(self.exchange.tx(), &member, self.author.topic)?;
        known.fixed_text = self.exchange.questions(member.id)?.fixed_text;
        let read = reading::read(words, &known);
        match question {
            Some(question) if read.reading.exact().is_none() => {
                self.read_as_answer(words, known, question, read)
            }
            _ => Ok(read),
        }
    }

    /// M4: a move is not left to play itself once its player has written about that game again, or may have.
    fn stop_announced_moves(&mut self, read: &Read) -> Result<Vec<u16>, Fault> {
        let member = self.author.member;
        if !self
            .exchange
            .questions(member)?
            .open
            .iter()
            .any(|question| question.is_announced)
        {
            return Ok(Vec::new());
        }
        let (orders, answered) = (read.reading.orders(), self.author.topic.about.game());
        let is_for_any_game = |order: &Order| {
            order.game.is_none() && (order.command.takes_a_game() || order.command.is_answer())
        };
        let concerns_all = match read.reading {
            Reading::Prose => read.rest.has_remarks || answered.is_none(),
            Reading::Unsure(_) => {
                answered.is_none()
                    || orders
                        .iter()
                        .all(|order| order.prominence == Prominence::Mentioned)
            }
            Reading::Exact(_) => answered.is_none() && orders.iter().any(is_for_any_game),
        };
        let named: Vec<&GameRef> = orders
            .iter()
            .filter_map(|order| order.game.as_ref())
            .chain(&read.rest.games_named)
            .collect();
        let writer = self.exchange.tx().member(member)?;
        let mut concerned = Vec::new();
        for game in games::running(self.exchange.tx(), member)? {
            let opponent =
                games::opponents(self.exchange.tx(), member, std::slice::from_ref(&game))?;
            let is_named = named.iter().any(|named| match named {
                GameRef::Id(id) => *id == game.id,
                GameRef::Opponent(name) => {
                    !lookup::fitting(&opponent, name, Asker::Member(&writer)).is_empty()
                }
            });
            if concerns_all || is_named || answered == Some(game.id) {
                concerned.push(game.id);
            }
        }
        waiting::stop_announced(self.exchange, member, |game| concerned.contains(&game))
    }

    fn respond(&mut self, read: &Read, question: Option<u16>) -> Result<(), Fault> {
        if question.is_none() && self.answers_announcement(read) {
            return self.pass_on_answer(read);
        }
        let left = self.settle_answer(read, question)?;
        let exact = read.reading.exact().filter(|_| !left.is_in_doubt);
        let orders = if exact.is_some() {
            left.orders
        } else {
            likeliest(left.orders)
        };
        let (mut held, has_done_any) = self.obey(orders, exact)?;
        if !has_done_any && !left.has_answered && held.is_empty() {
            held.extend(self.absence_in_prose(read)?);
            held.extend(self.claim_in_prose(read)?);
        }
        let is_about_invitation = |held: &Held| {
            matches!(
                held.plan.intents[..],
                [Intent::Act(Action::AnswerInvitation { .. })]
            )
        };
        if !has_done_any
            && !left.has_answered
            && self.hearing.refusals.is_empty()
            && held.iter().all(is_about_invitation)
        {
            held.extend(self.words_for_opponent(read)?);
        }
        if has_done_any {
            self.heed_trouble_in_analysis(read)?;
        }
        self.refuse_omissions();
        self.ask(held, read, left.may_announce)?;

        let has_answered = left.has_answered
            || has_done_any
            || !self.asked.is_empty()
            || !self.hearing.refusals.is_empty();
        if !has_answered {
            self.answer_prose(read)
        } else if read.reading.exact().is_none() && !self.has_named_the_rest {
            self.name_the_rest(read)
        } else {
            Ok(())
        }
    }

    /// Returns what must be asked about, and whether anything was done.
    fn obey(
        &mut self,
        orders: Vec<Order>,
        exact: Option<&Exact>,
    ) -> Result<(Vec<Held>, bool), Fault> {
        let (mut held, mut has_done_any) = (Vec::new(), false);
        let is_among_others = orders.len() > 1;
        for step in self.planner()?.steps(orders)? {
            if let Some(game) = step.game {
                self.exchange.act(|tx| games::settle(tx, game))?;
            }
            let mut planned = self
                .planner()?
                .plan(&step, exact.is_some(), is_among_others);
            if let Ok(plan) = &mut planned
                && step.orders[0].command.sends_a_round()
            {
                self.doubt_round(plan, !held.is_empty())?;
            }
            match planned.map(|plan| Approved::of_plan(plan, exact)) {
                Ok(Ok(approved)) => has_done_any |= self.carry_out(&approved, &step.typed())?,
                Ok(Err(plan)) => held.push(Held {
                    plan,
                    typed: step.typed(),
                    prominence: step.prominence(),
                }),
                Err(Error::Refused(_)) if step.prominence() == Prominence::Mentioned => {}
                Err(Error::Refused(refusal)) => self.refuse(step.game, &step.typed(), *refusal),
                Err(Error::Fault(fault)) => return Err(fault),
            }
        }
        Ok((held, has_done_any))
    }

    /// `stopped` are the announced moves that this message has turned into questions.
    fn end(mut self, stopped: &[u16]) -> Result<Hearing, Fault> {
        let member = self.author.member;
        for &number in stopped.iter().filter(|number| !self.asked.contains(number)) {
            let mut questions = self.exchange.questions(member)?;
            let game = questions
                .find(number)
                .and_then(|question| Some(question.plain_move()?.game));
            let is_replaced = |question: &Question| {
                self.asked.contains(&question.number)
                    && game.is_some_and(|game| question.is_about(game))
            };
            if !questions.open.iter().any(is_replaced) {
                waiting::repeat(self.exchange, member, number, Repeat::Stopped)?;
            }
        }
        self.refuse_omissions();
        self.send_report()?;
        self.send_refusals()?;
        // C11. Anybody can put an address on a mail, so one with no proof shows nothing.
        if self.author.proof != Proof::None {
            self.exchange.act(|tx| games::release_all(tx, member))?;
        }
        Ok(self.hearing)
    }

    /// One summary of all that an organiser's mail did, with the lines that it could not do.
    fn send_report(&mut self) -> Result<(), Fault> {
        let done = std::mem::take(&mut self.done);
        if done.is_empty() {
            return Ok(());
        }
        let skipped = if self.author.proof == Proof::Operator {
            Vec::new()
        } else {
            self.hearing.take_gameless()
        };
        self.exchange.send(
            self.author.member,
            Notice::Report(Report {
                done,
                skipped,
                is_listing: false,
            }),
        )
    }

    /// One mail for each game, and one for everything else.
    fn send_refusals(&mut self) -> Result<(), Fault> {
        let (member, is_direct) = (self.author.member, self.author.proof == Proof::Operator);
        let is_for_mail = |refused: &&Refused| !is_direct || refused.refusal != Refusal::Unclear;
        let mut refusals: Vec<&Refused> =
            self.hearing.refusals.iter().filter(is_for_mail).collect();
        refusals.sort_by_key(|refused| refused.game);
        for together in refusals.chunk_by(|a, b| a.game == b.game) {
            let reasons = together
                .iter()
                .map(|refused| (refused.typed.clone(), refused.refusal.clone()))
                .collect();
            let view = self.exchange.view_for(together[0].game, member)?;
            self.exchange
                .send(member, Notice::Refused { reasons, view })?;
        }
        Ok(())
    }
}

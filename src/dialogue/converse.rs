//! Hears a member out: does what is exact, asks about what is not, and leaves no line unanswered (M5).

use super::approval::Approved;
use super::ask::Held;
use super::known::Known;
use super::message::{Author, Message, Proof, Verdict, Words};
use super::order::{GameRef, Order, Prominence};
use super::plan::{Planner, likeliest};
use super::reading::{self, Exact, Read, Reading};
use super::words::OwnWords;
use crate::club::{GameId, MemberId, names};
use crate::referee::{
    Action, Error, Fault, Forward, Notice, Question, Refusal, Refused, Repeat, Report, Session,
    Topic,
};

pub struct Conversation<'a, 's> {
    pub session: &'a mut Session<'s>,
    pub author: &'a Author,
    pub verdict: Verdict,
    /// The questions that this message has been answered with.
    pub asked: Vec<u16>,
    /// The lines that were not understood have been named in an answer, and their words are in good hands.
    pub has_named_the_rest: bool,
}

pub fn hear(session: &mut Session<'_>, message: &Message) -> Result<Verdict, Fault> {
    let mut conversation = Conversation::begin(session, &message.author)?;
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
        .session
        .note_words(&read.text, &read.rest.secret_lines);
    let stopped = conversation.stop_announced_moves(&read)?;
    if let Words::Written(OwnWords {
        sealed: Some(cause),
        ..
    }) = &message.words
        && read.reading.orders().is_empty()
        && !read.rest.has_remarks
    {
        let view = conversation
            .session
            .view_of(message.author.topic.about.game(), message.author.member)?;
        conversation.session.send(
            message.author.member,
            Notice::Unopened {
                cause: *cause,
                view,
            },
        )?;
        conversation.verdict.is_unread = true;
    } else {
        conversation.respond(&read, question.map(|question| question.number))?;
    }
    conversation.end(&stopped)
}

/// Does what a button or a program asked for, which needs no interpreting. The history records `typed`.
pub fn press(
    session: &mut Session<'_>,
    member: MemberId,
    action: &Action,
    typed: &str,
) -> Result<Verdict, Fault> {
    let author = Author::direct(member, Proof::Operator, Topic::default());
    let mut conversation = Conversation::begin(session, &author)?;
    conversation.session.note_words(typed, &[]);
    let stopped = conversation
        .session
        .stop_announced(member, |game| Some(game) == action.game())?;
    conversation.carry_out(&Approved::of_button(action.clone()), typed)?;
    conversation.end(&stopped)
}

impl<'a, 's> Conversation<'a, 's> {
    pub fn begin(session: &'a mut Session<'s>, author: &'a Author) -> Result<Self, Fault> {
        session.note_author(author.member, author.address.as_ref());
        if let Some(address) = author
            .address
            .as_ref()
            .filter(|_| author.proof != Proof::None)
        {
            session.note_working(author.member, address)?;
        }
        Ok(Self {
            session,
            author,
            verdict: Verdict::default(),
            asked: Vec::new(),
            has_named_the_rest: false,
        })
    }

    pub fn planner(&self) -> Result<Planner<'_>, Fault> {
        let Author {
            member,
            proof,
            topic,
            may_be_repeating,
            ..
        } = *self.author;
        Ok(Planner {
            session: self.session,
            member: self.session.member(member)?,
            proof,
            about: topic.about,
            may_be_repeating,
        })
    }

    pub fn refuse(&mut self, game: Option<GameId>, typed: &str, refusal: Refusal) {
        self.verdict.refusals.push(Refused {
            game,
            typed: typed.to_owned(),
            refusal,
        });
    }

    fn read(&mut self, words: &OwnWords, question: Option<&Question>) -> Result<Read, Fault> {
        self.learn_from_last_moves()?;
        let member = self.session.member(self.author.member)?;
        let mut known = Known {
            is_answering: question.is_some() && self.author.topic.question.is_some(),
            is_choosing: question.is_some_and(|own| own.is_choice),
            ..Known::of_settings(&member)
        };
        // Most mail is a bare move, which needs nothing looked up.
        if words.lines.len() <= 1 && words.subject.is_none() {
            let read = reading::read(words, &known);
            if read.reading.exact().is_some() && !read.rest.has_courtesies {
                return Ok(read);
            }
        }
        known.add_names(self.session, &member, self.author.topic)?;
        known.fixed_text = self.session.questions(member.id)?.fixed_text;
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
            .session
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
        let mut concerned = Vec::new();
        for game in self.session.running_games(member)? {
            let opponent = self
                .session
                .opponents(member, std::slice::from_ref(&game))?;
            let is_named = named.iter().any(|named| match named {
                GameRef::Id(id) => *id == game.id,
                GameRef::Opponent(name) => !names::find(&opponent, name).is_empty(),
            });
            if concerns_all || is_named || answered == Some(game.id) {
                concerned.push(game.id);
            }
        }
        self.session
            .stop_announced(member, |game| concerned.contains(&game))
    }

    fn respond(&mut self, read: &Read, question: Option<u16>) -> Result<(), Fault> {
        let left = self.settle_answer(read, question)?;
        let exact = read.reading.exact().filter(|_| !left.is_in_doubt);
        let orders = if exact.is_some() {
            left.orders
        } else {
            likeliest(left.orders)
        };
        let (held, has_done_any) = self.obey(orders, exact)?;
        self.verdict
            .refusals
            .append(&mut self.session.take_left_out());
        self.ask(held, read, left.may_announce)?;

        let has_answered = left.has_answered
            || has_done_any
            || !self.asked.is_empty()
            || !self.verdict.refusals.is_empty();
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
                self.session.settle(game)?;
            }
            let planned = self
                .planner()?
                .plan(&step, exact.is_some(), is_among_others);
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

    /// For a mail with nothing to do in it: it may need a person to read it, or be empty.
    fn answer_prose(&mut self, read: &Read) -> Result<(), Fault> {
        self.verdict.is_unread = true;
        if self.author.proof == Proof::Operator {
            return Ok(());
        }
        let (member, is_passed_on) = (self.author.member, self.pass_on(read)?);
        if let Some(number) = self.author.topic.question
            && self.repeat(number, read.rest.unsure_lines.clone())?
        {
            return Ok(());
        }
        let view = self
            .session
            .view_of(self.author.topic.about.game(), member)?;
        let words = read.rest.unsure_lines.join("\n");
        self.session.send(
            member,
            Notice::Unread {
                is_empty: read.text.is_empty(),
                is_passed_on,
                words,
                view,
            },
        )
    }

    /// M5: names the lines that no other answer has dealt with.
    fn name_the_rest(&mut self, read: &Read) -> Result<(), Fault> {
        if !read.rest.has_remarks {
            return Ok(());
        }
        if self.author.proof == Proof::Operator {
            if self.verdict.refusals.is_empty() {
                self.refuse(None, &read.text, Refusal::Unclear);
            }
            return Ok(());
        }
        let is_passed_on = self.pass_on(read)?;
        let game = self
            .verdict
            .refusals
            .first()
            .map_or(self.author.topic.about.game(), |refused| refused.game);
        self.refuse(
            game,
            &read.rest.unsure_lines.join("\n"),
            Refusal::NotUnderstood { is_passed_on },
        );
        Ok(())
    }

    pub fn for_organisers(&self, read: &Read) -> Forward {
        Forward {
            text: read.text.clone(),
            secret_lines: read.rest.secret_lines.clone(),
            address: self.author.address.clone(),
            is_proven: self.author.proof != Proof::None,
        }
    }

    /// Gives the organisers any remarks, and says whether somebody got them.
    pub fn pass_on(&mut self, read: &Read) -> Result<bool, Fault> {
        if !read.rest.has_remarks || self.author.proof == Proof::Operator {
            return Ok(false);
        }
        self.session
            .forward(self.author.member, &self.for_organisers(read))
    }

    /// `stopped` are the announced moves that this message has turned into questions.
    fn end(mut self, stopped: &[u16]) -> Result<Verdict, Fault> {
        let member = self.author.member;
        for &number in stopped.iter().filter(|number| !self.asked.contains(number)) {
            let mut questions = self.session.questions(member)?;
            let game = questions
                .find(number)
                .and_then(|question| Some(question.plain_move()?.game));
            let is_replaced = |question: &Question| {
                self.asked.contains(&question.number)
                    && game.is_some_and(|game| question.is_about(game))
            };
            if !questions.open.iter().any(is_replaced) {
                self.session
                    .repeat_question(member, number, Repeat::Stopped)?;
            }
        }
        self.verdict
            .refusals
            .append(&mut self.session.take_left_out());
        self.send_report()?;
        self.send_refusals()?;
        // C11. Anybody can put an address on a mail, so one with no proof shows nothing.
        if self.author.proof != Proof::None {
            self.session.release_games(member)?;
        }
        Ok(self.verdict)
    }

    /// One summary of all that an organiser's mail did, with the lines that it could not do.
    fn send_report(&mut self) -> Result<(), Fault> {
        let done = self.session.take_summaries();
        if done.is_empty() {
            return Ok(());
        }
        let skipped = if self.author.proof == Proof::Operator {
            Vec::new()
        } else {
            self.verdict.take_gameless()
        };
        self.session.send(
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
            self.verdict.refusals.iter().filter(is_for_mail).collect();
        refusals.sort_by_key(|refused| refused.game);
        for together in refusals.chunk_by(|a, b| a.game == b.game) {
            let reasons = together
                .iter()
                .map(|refused| (refused.typed.clone(), refused.refusal.clone()))
                .collect();
            let view = self.session.view_of(together[0].game, member)?;
            self.session
                .send(member, Notice::Refused { reasons, view })?;
        }
        Ok(())
    }
}

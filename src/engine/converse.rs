//! Hears a member out: does what is certain, asks about what is not, and answers everything.

use super::command::conceal;
use super::plan::Plan;
use super::wish::Table;
use super::{
    Command, ContestCommand, Deed, Doubt, Error, Fault, GameDeed, GameView, Notice, Order, Person, Refusal, Session,
    Topic, Words,
};
use crate::club::{Address, GameId, Member, MemberId};

#[derive(Clone, Debug)]
pub struct Message {
    pub member: MemberId,
    /// The member's address that it came from, if it came by mail.
    pub address: Option<Address>,
    pub proof: Proof,
    /// What the mail that it answers was about.
    pub topic: Topic,
    pub words: Words,
}

/// Why we believe that the member wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Only the From header says so.
    None,
    /// It carries a key that we sent to the member.
    Key,
    /// The club's mail provider has checked the sender.
    Provider,
    /// It came from the command line, or from a member who has signed in. No mail can ask about it.
    Operator,
}

/// How a message went.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub refusals: Vec<Refused>,
    pub has_asked: bool,
    /// It held no command.
    pub is_unread: bool,
    /// It said `yes` to a question.
    pub has_confirmed: bool,
}

#[derive(Clone, Debug)]
pub struct Refused {
    pub game: Option<GameId>,
    pub typed: String,
    pub refusal: Refusal,
}

impl Verdict {
    /// Takes out the refusals that are about no game, for a mail that gathers them.
    pub(super) fn take_gameless(&mut self) -> Vec<(String, Refusal)> {
        self.refusals
            .extract_if(.., |refused| refused.game.is_none())
            .map(|refused| (refused.typed, refused.refusal))
            .collect()
    }
}

/// A deed that waits for a `yes`, with the words that asked for it.
pub(super) struct Held {
    pub deed: Deed,
    pub doubt: Doubt,
    pub typed: String,
}

impl Session<'_> {
    pub fn hear(&mut self, message: &Message) -> Result<Verdict, Fault> {
        self.author = Some((message.member, message.address.clone()));
        self.summary = Some(message.words.text.clone());
        self.secret_lines = message.words.secret_lines();
        if let Some(address) = message.address.as_ref().filter(|_| message.proof != Proof::None) {
            self.note_working(message.member, address)?;
        }
        let mut verdict = Verdict::default();
        let mut held = Vec::new();
        if message.words.orders.is_empty() {
            self.hear_prose(message, &mut verdict, &mut held)?;
        } else {
            let orders = self.settle_question(message, &mut verdict)?;
            self.obey(message, orders, &mut verdict, &mut held)?;
        }
        // "Help! Dad is in hospital" wants a person more than the list of commands.
        if message.words.orders.iter().any(|order| order.command == Command::Help) && message.words.orders.len() == 1 {
            self.pass_on(message)?;
        }
        verdict.refusals.append(&mut self.changes.left_out);
        self.ask(message, held, &mut verdict)?;
        self.send_report(message, &mut verdict)?;
        self.send_refusals(message.member, &verdict.refusals)?;
        Ok(verdict)
    }

    /// Does what a button or a program asked for, which needs no interpreting. The history records `typed`.
    pub fn press(&mut self, member: MemberId, deed: &Deed, typed: &str) -> Result<Verdict, Fault> {
        (self.author, self.summary) = (Some((member, None)), Some(typed.to_owned()));
        deed.game().map_or(Ok(()), |game| self.settle(game))?;
        let refusal = self.attempt(|session| session.perform(member, deed, false))?.err();
        let refused = refusal.map(|refusal| Refused { game: deed.game(), typed: typed.to_owned(), refusal });
        let refusals: Vec<Refused> = self.changes.left_out.drain(..).chain(refused).collect();
        self.send_refusals(member, &refusals)?;
        Ok(Verdict { refusals, ..Verdict::default() })
    }

    fn obey(
        &mut self,
        message: &Message,
        orders: Vec<Order>,
        verdict: &mut Verdict,
        held: &mut Vec<Held>,
    ) -> Result<(), Fault> {
        for step in self.steps(&self.member(message.member)?, message, orders)? {
            if let Some(game) = step.game {
                self.settle(game)?;
            }
            let outcome = self.attempt(|session| {
                let Plan { deed, doubt } = session.plan(&session.member(message.member)?, message, &step)?;
                match (doubt, deed) {
                    (None, deed) => session.perform(message.member, &deed, message.words.has_prose)?,
                    // Doubt about the lines does not hold up the move above them.
                    (Some(doubt @ Doubt::Conditions), Deed::Game(mut deed)) => {
                        let lines = Deed::Game(deed.split_off_lines());
                        session.perform(message.member, &Deed::Game(deed), false)?;
                        held.push(Held { deed: lines, doubt, typed: step.typed() });
                    }
                    (Some(doubt), deed) => held.push(Held { deed, doubt, typed: step.typed() }),
                }
                Ok(())
            })?;
            // "Spurs beat Arsenal" under a move is small talk, and needs no refusal.
            let is_small_talk = |refusal: &Refusal| {
                let is_report = matches!(step.orders[0].command, Command::Contest(ContestCommand::Report(_)));
                is_report
                    && matches!(refusal, Refusal::NoSuchMember(_))
                    && message.words.orders.iter().any(|order| order.command.is_played())
            };
            verdict.refusals.extend(outcome.err().filter(|refusal| !is_small_talk(refusal)).map(|refusal| Refused {
                game: step.game,
                typed: step.typed(),
                refusal,
            }));
        }
        Ok(())
    }

    /// A mail with no command: it may name a move in passing, or need a person to read it, or be empty.
    fn hear_prose(&mut self, message: &Message, verdict: &mut Verdict, held: &mut Vec<Held>) -> Result<(), Fault> {
        let member = self.member(message.member)?;
        let game = message.topic.about.game();
        if let Some(game) = game {
            self.settle(game)?;
        }
        let typed = message.words.text.clone();
        match self.mentioned_move(&member, game, &message.words) {
            Ok(Some(deed)) => held.push(Held { deed, doubt: Doubt::Unclear, typed }),
            Err(Error::Refused(refusal)) => verdict.refusals.push(Refused { game, typed, refusal: *refusal }),
            Err(Error::Fault(fault)) => return Err(fault),
            Ok(None) => {
                verdict.is_unread = true;
                if message.proof == Proof::Operator {
                    return Ok(());
                }
                let (is_empty, is_passed_on) = (typed.is_empty(), self.pass_on(message)?);
                if !self.ask_again(member.id, message.topic.question)? {
                    self.send(
                        member.id,
                        Notice::Unread { is_empty, is_passed_on, view: self.view_of(game, member.id)? },
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Gives the organisers any prose in the message, and says whether somebody got it.
    fn pass_on(&mut self, message: &Message) -> Result<bool, Fault> {
        if !message.words.has_prose || message.proof == Proof::Operator {
            return Ok(false);
        }
        let (from, words) = (Person::in_full(&self.member(message.member)?), &message.words);
        let (games, secret_lines) = (self.running_games(message.member)?, words.secret_lines());
        self.tell_each_organiser(|organiser| {
            let is_opponent = games.iter().any(|game| game.side_of(organiser).is_some());
            Notice::Forwarded {
                from: from.clone(),
                address: message.address.clone(),
                is_proven: message.proof != Proof::None,
                words: conceal(&words.text, if is_opponent { &secret_lines } else { &[] }),
            }
        })
    }

    fn mentioned_move(&self, member: &Member, game: Option<GameId>, words: &Words) -> Result<Option<Deed>, Error> {
        let Some(game) = game.map(|id| self.game(id)).transpose()?.filter(|game| game.waits_for(member.id)) else {
            return Ok(None);
        };
        let table = Table { line: &game.line()?, letters: member.preferences.letters, is_draw_offered: false };
        let moves = table.legal(&words.mentions);
        match moves.len() {
            0 => Ok(None),
            1 => Ok(Some(Deed::Game(GameDeed { moves, ..GameDeed::blank(game.id, game.revision) }))),
            _ => Err(Refusal::WhichMove(moves).into()),
        }
    }

    /// One mail for each game, and one for everything else.
    fn send_refusals(&mut self, member: MemberId, refusals: &[Refused]) -> Result<(), Fault> {
        let mut refusals: Vec<&Refused> =
            refusals.iter().filter(|refused| refused.refusal != Refusal::Unclear).collect();
        refusals.sort_by_key(|refused| refused.game);
        for together in refusals.chunk_by(|a, b| a.game == b.game) {
            let reasons = together.iter().map(|refused| (refused.typed.clone(), refused.refusal.clone())).collect();
            self.send(member, Notice::Refused { reasons, view: self.view_of(together[0].game, member)? })?;
        }
        Ok(())
    }

    /// With the reader's own conditional moves, so that nobody takes a line for gone that still stands.
    pub(super) fn view_of(&self, game: Option<GameId>, reader: MemberId) -> Result<Option<Box<GameView>>, Fault> {
        let game = game.map(|id| self.game(id)).transpose().map_err(Error::into_fault)?;
        game.map(|game| Ok(self.view(&game)?.for_reader(&game, reader))).transpose()
    }
}

pub(super) fn is_answer(order: &Order) -> bool {
    matches!(order.command, Command::Yes | Command::No)
}

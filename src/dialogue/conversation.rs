//! One message while it is being heard.

use super::message::{Author, Hearing, Proof, Refused};
use super::planner::Planner;
use crate::club::GameId;
use crate::intent::{Fact, Worded};
use crate::notice::{Exchange, fates};
use crate::referee::{Declaration, Fault, Omission, Refusal};

pub struct Conversation<'a, 's> {
    pub exchange: &'a mut Exchange<'s>,
    pub author: &'a Author,
    pub hearing: Hearing,
    /// The questions that this message has been answered with.
    pub asked: Vec<u16>,
    /// The lines that were not understood have been named in an answer, and their words are in good hands.
    pub has_named_the_rest: bool,
    /// The words that had a reading which could not be done beside one that could, each with the reason.
    pub ruled_out: Vec<(String, Refusal)>,
    /// What an organiser's commands have done, for their one summary.
    pub done: Vec<Worded<Vec<Fact>>>,
}

impl<'a, 's> Conversation<'a, 's> {
    pub fn begin(exchange: &'a mut Exchange<'s>, author: &'a Author) -> Result<Self, Fault> {
        exchange.note_author(author.member, author.address.as_ref());
        if let Some(address) = author
            .address
            .as_ref()
            .filter(|_| author.proof != Proof::None)
        {
            fates::address_working(exchange, author.member, address)?;
        }
        Ok(Self {
            exchange,
            author,
            hearing: Hearing::default(),
            asked: Vec::new(),
            has_named_the_rest: false,
            ruled_out: Vec::new(),
            done: Vec::new(),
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
            tx: self.exchange.tx(),
            member: self.exchange.tx().member(member)?,
            proof,
            about: topic.about,
            may_be_repeating,
        })
    }

    pub fn refuse(&mut self, game: Option<GameId>, typed: &str, refusal: Refusal) {
        self.hearing.refusals.push(Refused {
            game,
            typed: typed.to_owned(),
            refusal,
        });
    }

    /// Notes the parts of actions that the referee has left out, while it did the rest.
    pub fn refuse_omissions(&mut self) {
        for (omission, refusal) in self.exchange.take_omissions() {
            match omission {
                Omission::DrawOffer(game) => {
                    self.refuse(Some(game), Declaration::OfferDraw.words(), refusal)
                }
                Omission::Notice(game) => {
                    self.refuse(None, &format!("game {game}: still thinking"), refusal)
                }
                Omission::Entry(title) => self.refuse(None, &format!("enter {title}"), refusal),
            }
        }
    }
}

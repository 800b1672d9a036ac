//! What a door hands to the dialogue, and what it gets back.

use super::order::Order;
use super::words::OwnWords;
use crate::club::{Address, GameId, MemberId};
use crate::notice::Topic;
use crate::referee::Refusal;

#[derive(Clone, Debug)]
pub struct Message {
    pub author: Author,
    pub words: Words,
}

#[derive(Clone, Debug)]
pub struct Author {
    pub member: MemberId,
    /// The member's address that it came from, if it came by mail.
    pub address: Option<Address>,
    pub proof: Proof,
    /// What the mail that it answers was about.
    pub topic: Topic,
    /// It may be a mail that was acted on before, so nothing but an answer is done without a question.
    pub may_be_repeating: bool,
}

#[derive(Clone, Debug)]
pub enum Words {
    Written(OwnWords),
    /// What the fields of a form ask for. The history records `text`.
    Form {
        orders: Vec<Order>,
        text: String,
    },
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
pub struct Hearing {
    pub refusals: Vec<Refused>,
    /// It held no command.
    pub is_unread: bool,
    /// It said `yes` to a question.
    pub has_confirmed: bool,
    /// Something was done that must not be done twice.
    pub has_acted: bool,
    pub asked: Option<Asked>,
    /// It held a command, and is proven to be from an organiser.
    pub is_from_organiser: bool,
}

/// A question about a move, or about a command that is proven to be the member's, which the caps on answers treat apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asked {
    Other,
    /// The first about a proven move. A position has only so many moves, so these cannot go on for ever.
    NewMove,
}

impl Author {
    /// One who writes through some other door than mail.
    pub fn direct(member: MemberId, proof: Proof, topic: Topic) -> Self {
        Self {
            member,
            address: None,
            proof,
            topic,
            may_be_repeating: false,
        }
    }
}

impl Words {
    pub fn of_button(order: Order) -> Self {
        Self::Form {
            text: order.typed.clone(),
            orders: vec![order],
        }
    }
}

impl Hearing {
    /// Takes out the refusals that are about no game, for a mail that gathers them.
    pub(super) fn take_gameless(&mut self) -> Vec<(String, Refusal)> {
        let gameless = self
            .refusals
            .extract_if(.., |refused| refused.game.is_none());
        gameless
            .map(|refused| (refused.typed, refused.refusal))
            .collect()
    }
}

/// A refusal, with the words and the game that it is about.
#[derive(Clone, Debug)]
pub struct Refused {
    pub game: Option<GameId>,
    pub typed: String,
    pub refusal: Refusal,
}

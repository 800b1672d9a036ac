//! From a member's words to what is done about them (rules M1 to M5).
//!
//! A mail is acted on only if every word of it is accounted for. Anything else is at most a proposal, which waits
//! for a `yes`. So a phrase that is missing from `text/` costs a question, and never a game.
//!
//! | Step | Files |
//! |---|---|
//! | Words to pieces | `fold`, `tokens`, `phrase`, `phrase_slot`, `slots`, `moves`, `found`, `grammar`, `pieces` |
//! | What a piece means | `meaning`, `commands`, `organising`, `member_edit`, `particulars` |
//! | Pieces to a reading | `fixed`, `sentences`, `structure`, `prominence`, `named_game`, `passage`, `reading` |
//! | Orders to intents | `steps`, `planner`, `plan`, `game_plan`, `conditional`, `competitions`, `lookup/` |
//! | Doing, asking and answering | `sender`, `conversation`, `converse`, `approval`, `ask`, `answer`, `stray`, `learning` |
//! | Carrying out | `perform`, `instruct/`, `queries` |
//! | Afterwards | `waiting/`, `unheard`, `caps` |

mod answer;
mod approval;
mod ask;
mod buttons;
pub mod caps;
mod commands;
mod competition_command;
mod competitions;
mod conditional;
mod conversation;
mod converse;
mod dates;
mod explain;
mod fixed;
mod fold;
mod found;
mod game_plan;
mod grammar;
mod instruct;
mod known;
mod learning;
pub mod lookup;
mod meaning;
mod member_edit;
mod message;
mod moves;
mod named_game;
mod order;
mod organising;
mod particulars;
mod passage;
mod perform;
mod phrase;
mod phrase_slot;
mod pieces;
mod plan;
mod planner;
mod prominence;
mod queries;
mod reading;
mod sender;
mod sentences;
mod slots;
mod steps;
mod stray;
mod structure;
#[cfg(test)]
pub mod tests;
mod tokens;
pub mod unheard;
pub mod waiting;
mod words;

pub use self::competition_command::CompetitionCommand;
pub use self::converse::{hear, press};
pub use self::explain::{Explanation, Stage, explain};
pub use self::fold::tidy;
pub use self::instruct::instruct;
use self::known::Known;
pub use self::message::{Author, Hearing, Message, Proof, Refused, Words};
pub use self::order::{Command, Order, Organising, Prominence};
pub use self::particulars::read_hand_draw;
pub use self::pieces::{read_result, reads_as_command};
pub use self::queries::{Answer, HistoryLine, Query, query};
pub use self::sender::{Incoming, receive};
pub use self::words::{LineKind, OwnLine, OwnWords, Subject, SubjectOrigin};

/// The commands that can be made out in some words with no club at hand, and whether there are other words too.
pub fn orders_in(words: &OwnWords) -> (Vec<Order>, bool) {
    let read = reading::read(words, &Known::anybody());
    (read.reading.orders().to_vec(), read.rest.has_remarks)
}

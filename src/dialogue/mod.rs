//! From a member's words to what is done about them (rules M1 to M5).
//!
//! A mail is acted on only if every word of it is accounted for. Anything else is at most a proposal, which waits
//! for a `yes`. So a phrase that is missing from `text/` costs a question, and never a game.
//!
//! | Step | Files |
//! |---|---|
//! | Words to orders | `read/` |
//! | Orders to intents | `steps`, `planner`, `plan`, `plan_play`, `game_plan`, `conditional`, `competitions`, `lookup/` |
//! | Doing, asking and answering | `sender`, `conversation`, `converse`, `approval`, `ask`, `put`, `answer`, `confirm`, `stray`, `learning` |
//! | Carrying out | `perform`, `instruct/`, `queries` |
//! | Afterwards | `waiting/`, `unheard`, `caps` |

mod addressee;
mod answer;
mod approval;
mod ask;
mod buttons;
pub mod caps;
mod competition_command;
mod competitions;
mod conditional;
mod confirm;
mod conversation;
mod converse;
mod explain;
mod game_plan;
mod instruct;
mod learning;
pub mod lookup;
mod message;
mod order;
pub mod outsiders;
mod perform;
mod plan;
mod plan_play;
mod planner;
mod prose;
mod put;
mod queries;
mod read;
mod rounds;
mod sender;
mod steps;
mod stray;
#[cfg(test)]
pub mod tests;
pub mod unheard;
pub mod waiting;
mod words;

pub use self::competition_command::CompetitionCommand;
pub use self::converse::{hear, press};
pub use self::explain::{Explanation, Stage, explain};
pub use self::instruct::instruct;
pub use self::message::{Author, Hearing, Message, Proof, Refused, Words};
pub use self::order::{Command, Order, Organising, Prominence};
pub use self::queries::{Answer, HistoryLine, Query, query};
pub use self::read::fold::tidy;
use self::read::known::Known;
pub use self::read::particulars::read_hand_draw;
pub use self::read::pieces::{read_result, reads_as_command};
pub use self::sender::{Incoming, receive};
pub use self::words::{LineKind, OwnLine, OwnWords, Subject, SubjectOrigin, tidy_lines};
use crate::text::Language;

/// The commands that can be made out in some words with no club at hand, and whether there are other words too.
pub fn orders_in(words: &OwnWords) -> (Vec<Order>, bool) {
    let read = read::reading::read(words, &Known::anybody());
    (read.reading.orders().to_vec(), read.rest.has_remarks)
}
#[cfg(test)]
pub use self::read::pieces::commands_in;

/// A time control or a span as it was typed into a form, in the English words that their readers take.
pub fn in_english(language: Language, text: &str) -> String {
    let Some(own) = crate::text::vocabulary(language).filter(|own| !own.is_english()) else {
        return text.to_owned();
    };
    let line = read::tokens::TokenLine::new(&tidy(text));
    read::tokens::translate(&line, 0..line.len(), &own.other_words)
}

//! From a member's words to what is done about them (rules M1 to M5).
//!
//! A mail is acted on only if every word of it is accounted for. Anything else is at most a proposal, which waits
//! for a `yes`. So a phrase that is missing from `text/` costs a question, and never a game.
//!
//! | Step | Files |
//! |---|---|
//! | Words to pieces | `fold`, `tokens`, `phrase`, `slots`, `grammar`, `pieces`; `commands` and `organising` give meanings |
//! | Pieces to a reading | `fixed`, `sentences`, `structure`, `prominence`, `passage`, `reading` |
//! | Orders to actions | `steps`, `plan`, `wish`, `conditional` |
//! | Doing, asking and answering | `sender`, `converse`, `approval`, `ask`, `answer`, `stray`, `learning` |

mod answer;
mod approval;
mod ask;
mod commands;
mod conditional;
mod converse;
mod dates;
mod explain;
mod fixed;
mod fold;
mod grammar;
mod known;
mod learning;
mod message;
mod moves;
mod order;
mod organising;
mod passage;
mod phrase;
mod pieces;
mod plan;
mod prominence;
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
mod wish;
mod words;

pub use self::converse::{hear, press};
pub use self::explain::{Explanation, Stage, explain};
pub use self::fold::tidy;
use self::known::Known;
pub use self::message::{Asked, Author, Message, Proof, Verdict, Words};
pub use self::order::{Command, Order, Organising, Prominence};
pub use self::organising::read_hand_draw;
pub use self::sender::{Incoming, receive};
use self::tokens::Line;
pub use self::words::{LineKind, OwnLine, OwnWords, Subject, SubjectOrigin};
use crate::referee::{CompetitionCommand, Said};

/// Whether a line would be taken for a command if it stood alone.
pub fn reads_as_command(line: &str) -> bool {
    !commands_in(line).is_empty()
}

/// None unless the whole line is understood.
fn commands_in(line: &str) -> Vec<Command> {
    let pieces =
        pieces::cut_exactly(&Line::new(&tidy(line)), &Known::anybody()).unwrap_or_default();
    pieces
        .iter()
        .filter_map(|piece| piece.command().cloned())
        .collect()
}

/// The commands that can be made out in some words with no club at hand, and whether there are other words too.
pub fn orders_in(words: &OwnWords) -> (Vec<Order>, bool) {
    let read = reading::read(words, &Known::anybody());
    (read.reading.orders().to_vec(), read.rest.has_remarks)
}

/// A board result that is the whole of a text, whoever is named in it.
pub fn read_result(text: &str) -> Option<Said> {
    match pieces::whole_command(&Line::new(&tidy(text)), &Known::anybody())? {
        Command::Competition(CompetitionCommand::Report(said)) => Some(said),
        _ => None,
    }
}

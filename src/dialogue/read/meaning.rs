//! What a phrase can mean, and how sure it is of that.

use super::known::Whose;
use crate::dialogue::order::{Command, GameRef};
use crate::intent::LooseDate;
use crate::text::Around;

/// What some words of a line are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Unknown,
    Around(Around),
    Name(Whose),
    /// "Game 17:", which says what the commands beside it are for.
    Game(GameRef),
    /// "Tuesday night:" or "Ladder results", above a list of results.
    Occasion {
        day: Option<LooseDate>,
        competition: Option<String>,
    },
    Command(Command),
}

/// How sure a phrase is of its meaning, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Exact,
    /// It is a command, but a name or a date in it is not understood.
    Faulty,
    Likely,
    Possible,
}

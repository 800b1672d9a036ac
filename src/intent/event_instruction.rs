//! An organiser's commands that only events have. Events share the rest with the cup and the championship.

use serde::{Deserialize, Serialize};

use super::dates::LooseDate;
use crate::club::{Format, Name, TournamentReport};
use crate::referee::EventOptions;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventInstruction {
    Open {
        name: Name,
        format: Format,
        closes: Option<LooseDate>,
        ends: Option<LooseDate>,
        /// A member, or `NAME <ADDRESS>`.
        captain: Option<String>,
        options: Box<EventOptions>,
    },
    /// A line for each of the other club's players, with a name, an address and perhaps a rating.
    AddGuests { event: String, list: String },
    /// `dates` are those of its rounds, or its one end date.
    Start {
        event: String,
        dates: Vec<LooseDate>,
        seed: Option<u64>,
        by_hand: Option<Vec<Vec<String>>>,
    },
    /// The next round of a Swiss. `approved` is the number of the proposal that is being answered.
    Pair {
        event: String,
        by_hand: Vec<Vec<String>>,
        approved: Option<u16>,
    },
    /// A Swiss that another program has run so far.
    Import {
        name: Option<Name>,
        report: Box<TournamentReport>,
        options: Box<EventOptions>,
    },
}

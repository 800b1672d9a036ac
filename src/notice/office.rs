//! What is kept for the organisers between one mail to them and the next.

use serde::{Deserialize, Serialize};

use crate::club::{Address, Date, Name, Time, junior};
use crate::referee::Person;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Office {
    /// Numbers are not used again, so that a reply to an old mail cannot admit somebody else.
    pub last_stranger: u32,
    pub strangers: Vec<Stranger>,
    /// The mails since the organisers were last told, for which there was no room.
    pub strangers_left_out: usize,
    pub strangers_told_at: Option<Time>,
    pub unplayed_told_on: Option<Date>,
}

/// Somebody who has written from an address that is no member's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stranger {
    pub number: u32,
    pub address: Address,
    /// What they call themselves.
    pub name: Option<Name>,
    pub words: String,
    pub wrote_at: Time,
    /// They have filled in the website's form for joining.
    pub wants_to_join: bool,
    /// The member whose key or name their mail had.
    pub may_be: Option<Person>,
    pub is_told: bool,
    /// They have ticked that on the form for joining.
    pub is_junior: bool,
}

/// What a player last said in a game, for an opponent who plays from a chess program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastWords {
    /// How many moves had been made.
    pub moves: usize,
    pub text: String,
}

impl Stranger {
    /// What suggests that they are a junior, or are writing for one.
    pub fn junior_hint(&self) -> Option<&str> {
        let name = self
            .name
            .as_ref()
            .map(Name::as_str)
            .filter(|name| junior::is_hinted(name));
        name.or_else(|| junior::hint_in_letter(&self.words))
    }
}

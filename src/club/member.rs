//! A member of the club.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Address, Leave, MemberId, Membership, Pause, Ratings, Time};
use crate::chess::Letters;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    /// Mail is taken from any of these. Notices go to the first, and answers to the one that wrote.
    pub addresses: Vec<Address>,
    pub organiser: bool,
    pub ratings: Ratings,
    pub membership: Membership,
    pub preferences: Preferences,
    pub leave: Leave,
    /// Raised to make every earlier key worthless.
    pub key_generation: u32,
    /// Addresses to which mail has failed, and from which nothing has come since.
    pub failing: Vec<Failing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub letters: Letters,
    /// Each move is shown and needs a `yes`.
    pub confirm_moves: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failing {
    pub address: Address,
    pub since: Time,
    pub reason: String,
}

impl Member {
    pub fn new(id: MemberId, name: Name) -> Self {
        Self {
            id,
            name,
            addresses: Vec::new(),
            organiser: false,
            ratings: Ratings::default(),
            membership: Membership::default(),
            preferences: Preferences::default(),
            leave: Leave::default(),
            key_generation: 0,
            failing: Vec::new(),
        }
    }

    /// V3: the times in which this member's clocks stand still.
    pub fn pauses(&self) -> impl Iterator<Item = Pause> {
        self.leave.pauses()
    }
}

/// A person's name: one line of visible text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, thiserror::Error)]
#[error("a name is one line of at most {} characters, with at least one letter", Name::LONGEST)]
pub struct BadName;

impl Name {
    const LONGEST: usize = 100;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let is_hidden = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_sound = !text.trim().contains(is_hidden)
            && name.contains(char::is_alphabetic)
            && name.chars().count() <= Self::LONGEST;
        if is_sound { Ok(Self(name)) } else { Err(BadName) }
    }
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

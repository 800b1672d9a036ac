//! What a person is called.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::club::MemberId;

/// A person's name: one line of visible text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(pub(super) String);

#[derive(Debug, thiserror::Error)]
#[error(
    "a name is one line of at most {} characters, with at least one letter",
    Name::LONGEST
)]
pub struct BadName;

impl Name {
    const LONGEST: usize = 100;

    pub fn unknown() -> Self {
        Self("Somebody".to_owned())
    }

    /// "Jo S (#12)". The name gives way if the whole would be too long.
    pub(super) fn numbered(name: &Self, id: MemberId) -> Self {
        let number = format!(" (#{id})");
        let name = name.0.chars().take(Self::LONGEST - number.len());
        Self(name.chain(number.chars()).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let is_hidden = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_sound = !text.trim().contains(is_hidden)
            && name.contains(char::is_alphabetic)
            && name.chars().count() <= Self::LONGEST;
        if is_sound {
            Ok(Self(name))
        } else {
            Err(BadName)
        }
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

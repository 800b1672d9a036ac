//! A telephone number, as its owner writes it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Phone(String);

#[derive(Debug, thiserror::Error)]
#[error("a phone number has 5 to 20 digits, and no letters")]
pub struct BadPhone;

impl FromStr for Phone {
    type Err = BadPhone;

    fn from_str(text: &str) -> Result<Self, BadPhone> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let digits = text.chars().filter(char::is_ascii_digit).count();
        let is_plain = text
            .chars()
            .all(|c| c.is_ascii_digit() || " +-()/.".contains(c));
        if is_plain && (5..=20).contains(&digits) && text.len() <= 2 * digits + 4 {
            Ok(Self(text))
        } else {
            Err(BadPhone)
        }
    }
}

impl TryFrom<String> for Phone {
    type Error = BadPhone;

    fn try_from(text: String) -> Result<Self, BadPhone> {
        text.parse()
    }
}

impl fmt::Display for Phone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

//! An email address that has been checked. Letter case is ignored, as every real mailbox ignores it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not an email address such as name@example.org")]
pub struct BadAddress(String);

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn local_part(&self) -> &str {
        self.0.rsplit_once('@').map_or("", |(local, _)| local)
    }

    pub fn domain(&self) -> &str {
        self.0.rsplit_once('@').map_or("", |(_, domain)| domain)
    }

    /// Splits `Ann Smith <ann@example.org>`, with or without the brackets or the name.
    pub fn with_name(text: &str) -> Option<(&str, Self)> {
        let text = text.trim().trim_end_matches(['>', ')']);
        let (name, address) = text.rsplit_once(['<', '(', ' ']).unwrap_or(("", text));
        Some((name.trim_matches([' ', '"', ',']), address.parse().ok()?))
    }

    /// Whether mail for `other` comes to this mailbox: it is this address, with or without a `+tag`.
    pub fn receives(&self, other: &str) -> bool {
        let other = other.to_ascii_lowercase();
        let Some((local, domain)) = other.rsplit_once('@') else {
            return false;
        };
        let (local, domain) = usual_spelling(local, domain);
        let (own_local, own_domain) = usual_spelling(self.local_part(), self.domain());
        let tag = local
            .strip_prefix(&own_local)
            .filter(|_| domain == own_domain);
        tag.is_some_and(|tag| {
            tag.is_empty() || tag.starts_with('+') && !tag.contains(['@', '%', '!'])
        })
    }
}

/// Gmail ignores dots, and has two domains.
fn usual_spelling<'a>(local: &str, domain: &'a str) -> (String, &'a str) {
    match domain {
        "gmail.com" | "googlemail.com" => (local.replace('.', ""), "gmail.com"),
        _ => (local.to_owned(), domain),
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let address = text.trim().to_ascii_lowercase();
        let is_plain = address
            .bytes()
            .all(|byte| byte.is_ascii_graphic() && !b"\"[]".contains(&byte));
        if is_plain && address.parse::<lettre::Address>().is_ok() {
            Ok(Self(address))
        } else {
            Err(BadAddress(text.to_owned()))
        }
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

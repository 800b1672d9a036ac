//! A member's ratings and ECF membership.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::club::Date;

/// In the order of K2's preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingKind {
    Standard,
    Provisional,
    Rapid,
    Online,
}

impl RatingKind {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Provisional, Self::Rapid, Self::Online];
}

impl fmt::Display for RatingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: u16,
    /// The first date of the month that it belongs to.
    pub month: Date,
}

impl Rating {
    pub const HIGHEST: u16 = 3_500;
}

pub type Ratings = BTreeMap<RatingKind, Rating>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    /// None where it is not known.
    pub tier: Option<Tier>,
    /// The last date on which it holds.
    pub expires: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    None,
    Supporter,
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Tier {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::Supporter,
        Self::Bronze,
        Self::Silver,
        Self::Gold,
        Self::Platinum,
    ];
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl FromStr for Tier {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tier = Self::ALL
            .into_iter()
            .find(|tier| text.trim().eq_ignore_ascii_case(&tier.to_string()));
        tier.ok_or("a membership is None, Supporter, Bronze, Silver, Gold or Platinum")
    }
}

/// A player's number in the ECF's rating list: six digits and a check letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EcfCode(String);

impl FromStr for EcfCode {
    type Err = &'static str;

    /// The letter may be left out, since the digits decide it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace([' ', '-'], "").to_ascii_uppercase();
        let (digits, letter) = text
            .split_at_checked(6)
            .ok_or("an ECF code is six digits and a letter")?;
        let weighted = digits
            .chars()
            .zip((2..=7).rev())
            .map(|(digit, weight)| Some(digit.to_digit(10)? * weight));
        let sum: u32 = weighted
            .sum::<Option<u32>>()
            .ok_or("an ECF code is six digits and a letter")?;
        let code = format!(
            "{digits}{}",
            char::from(b"ABCDEFGHJKL"[(sum % 11) as usize])
        );
        if letter.is_empty() || code == text {
            Ok(Self(code))
        } else {
            Err("the letter of this ECF code does not fit its digits")
        }
    }
}

impl fmt::Display for EcfCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

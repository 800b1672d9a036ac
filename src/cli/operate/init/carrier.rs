//! Who carries the club's mail.

use anyhow::Result;

use crate::config::providers::{self, KnownProvider};

#[derive(Clone, Copy)]
pub enum Carrier {
    Known(&'static KnownProvider),
    Other,
    Postfix,
    None,
}

impl Carrier {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let known = providers::ALL
            .iter()
            .map(|provider| (provider.name, Self::Known(provider)));
        known.chain([
            ("other", Self::Other),
            ("postfix", Self::Postfix),
            ("none", Self::None),
        ])
    }

    pub fn names() -> String {
        Self::all()
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn named(text: &str) -> Result<Self, String> {
        let found = Self::all().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found
            .map(|(_, carrier)| carrier)
            .ok_or_else(|| format!("choose one of {}", Self::names()))
    }
}

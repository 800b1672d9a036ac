//! What the configuration says of the club.

use super::language_tag::LanguageTag;
use super::rule_changes::RuleChanges;
use crate::club::{Address, DateOrder, Rules, Zone};

/// What all of the program needs to know of the club.
#[derive(Clone, Debug)]
pub struct Club {
    pub name: String,
    pub address: Address,
    pub zone: Zone,
    pub date_order: DateOrder,
    /// That of members who have chosen none.
    pub language: LanguageTag,
    /// What links to the pages begin with.
    pub website: String,
    /// Whether a link to the pages can be of use to a member who asks for one.
    pub has_website: bool,
    /// Whether members can reach the pages from their own homes, so that they are worth a mention unasked.
    pub has_public_website: bool,
    /// The rules that hold, with the organisers' changes.
    pub rules: Rules,
    /// The rules as the configuration has them.
    pub configured_rules: Rules,
}

impl Club {
    pub fn with(&self, changes: &RuleChanges) -> Self {
        Self {
            rules: changes.applied_to(&self.configured_rules),
            ..self.clone()
        }
    }

    /// One with the default rules, for a command that has no configuration.
    pub fn nameless() -> Self {
        Self {
            name: String::new(),
            address: "club@example.invalid"
                .parse()
                .expect("the address is a constant"),
            zone: Zone(chrono_tz::UTC),
            date_order: DateOrder::default(),
            language: LanguageTag::default(),
            website: String::new(),
            has_website: false,
            has_public_website: false,
            rules: Rules::default(),
            configured_rules: Rules::default(),
        }
    }
}

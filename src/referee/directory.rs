//! Finds the few members who have a name, an ECF code or an address, so that a long roster is not quadratic.

use std::collections::{BTreeSet, HashMap};

use crate::club::{Address, EcfCode, Member, MemberId, names};

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Identifier {
    /// The words of a full name, in whatever order.
    Name(BTreeSet<String>),
    Code(EcfCode),
    Address(Address),
}

impl Identifier {
    pub fn name(name: &str) -> Self {
        Self::Name(names::words(name).into_iter().collect())
    }
}

/// Nothing is ever taken out, so whoever is found may since have changed.
#[derive(Default)]
pub struct Directory(HashMap<Identifier, BTreeSet<MemberId>>);

impl Directory {
    pub fn of<'m>(members: impl IntoIterator<Item = &'m Member>) -> Self {
        let mut directory = Self::default();
        for member in members {
            directory.add(member);
        }
        directory
    }

    pub fn add(&mut self, member: &Member) {
        let mut identifiers = vec![
            Identifier::name(member.name.as_str()),
            Identifier::name(member.short_name().as_str()),
        ];
        identifiers.extend(member.ecf_code.clone().map(Identifier::Code));
        identifiers.extend(member.addresses.iter().cloned().map(Identifier::Address));
        for identifier in identifiers {
            self.0.entry(identifier).or_default().insert(member.id);
        }
    }

    /// Those who have any of the identifiers.
    pub fn find(&self, identifiers: impl IntoIterator<Item = Identifier>) -> BTreeSet<MemberId> {
        identifiers
            .into_iter()
            .filter_map(|identifier| self.0.get(&identifier))
            .flatten()
            .copied()
            .collect()
    }
}

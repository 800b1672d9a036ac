//! Finds the few members who have a name, an ECF code or an address, so that a long roster is not quadratic.

use std::collections::{BTreeSet, HashMap};

use crate::club::{Address, EcfCode, Member, MemberId, names};

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    /// The words of a full name, in whatever order.
    Name(BTreeSet<String>),
    Code(EcfCode),
    Address(Address),
}

impl Detail {
    pub fn name(name: &str) -> Self {
        Self::Name(names::words(name).into_iter().collect())
    }
}

/// Nothing is ever taken out, so whoever is found may since have changed.
#[derive(Default)]
pub(super) struct Directory(HashMap<Detail, BTreeSet<MemberId>>);

impl Directory {
    pub fn of(members: &[Member]) -> Self {
        let mut directory = Self::default();
        for member in members {
            directory.add(member);
        }
        directory
    }

    pub fn add(&mut self, member: &Member) {
        let mut details = vec![Detail::name(member.name.as_str())];
        details.extend(member.ecf_code.clone().map(Detail::Code));
        details.extend(member.addresses.iter().cloned().map(Detail::Address));
        for detail in details {
            self.0.entry(detail).or_default().insert(member.id);
        }
    }

    /// Those who have any of the details.
    pub fn find(&self, details: impl IntoIterator<Item = Detail>) -> BTreeSet<MemberId> {
        details
            .into_iter()
            .filter_map(|detail| self.0.get(&detail))
            .flatten()
            .copied()
            .collect()
    }
}

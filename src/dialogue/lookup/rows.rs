//! Works out which member each row of a roster is.

use std::collections::{BTreeMap, BTreeSet};

use crate::club::{Address, Member, MemberId, names};
use crate::intent::RosterRow;
use crate::referee::{Directory, Identifier, Person, RowCause};

impl RosterRow {
    pub fn has_name_of(&self, member: &Member) -> bool {
        Identifier::name(self.name.as_str()) == Identifier::name(member.name.as_str())
    }

    fn shares_a_word_with(&self, member: &Member) -> bool {
        let words = names::words(member.name.as_str());
        names::words(self.name.as_str())
            .iter()
            .any(|word| words.contains(word))
    }

    fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.details
            .address
            .iter()
            .chain(&self.details.add_addresses)
    }

    fn has_address_of(&self, member: &Member) -> bool {
        self.addresses()
            .any(|address| member.addresses.contains(address))
    }

    fn has_code_of(&self, member: &Member) -> bool {
        self.details.ecf_code.is_some() && self.details.ecf_code == member.ecf_code
    }

    fn has_other_code_than(&self, member: &Member) -> bool {
        self.details.ecf_code.is_some() && member.ecf_code.is_some() && !self.has_code_of(member)
    }

    /// Why a row that matches nobody may yet be this member, whom no row matches.
    fn doubt_about(&self, member: &Member) -> Option<RowCause> {
        if self.has_name_of(member) {
            return Some(RowCause::MayBe(Person::in_full(member)));
        }
        let is_family =
            member.junior || self.details.junior == Some(true) || self.details.guardian.is_some();
        (self.has_address_of(member) && !is_family)
            .then(|| RowCause::AddressOf(member.name.clone()))
    }
}

type Fits = fn(&RosterRow, &Member) -> bool;

/// How a row can fit a member, the surest first.
const FITS: [Fits; 3] = [
    |row, member| {
        row.has_code_of(member) && (row.has_address_of(member) || row.shares_a_word_with(member))
    },
    |row, member| row.has_address_of(member) && row.has_name_of(member),
    |row, member| row.has_name_of(member) && !row.has_other_code_than(member),
];

/// Which member each row is, or what is doubtful about it. A row and a member match if neither fits any other.
pub fn match_rows(
    rows: &[RosterRow],
    members: &BTreeMap<MemberId, Member>,
) -> Vec<Result<Option<MemberId>, RowCause>> {
    let directory = Directory::of(members.values());
    let with = |identifiers: Vec<Identifier>| {
        directory
            .find(identifiers)
            .into_iter()
            .filter_map(|id| members.get(&id))
    };
    let mut matched: Vec<Option<MemberId>> = vec![None; rows.len()];
    let mut taken: BTreeSet<MemberId> = BTreeSet::new();
    for fits in FITS {
        let mut rows_fitting: BTreeMap<MemberId, usize> = BTreeMap::new();
        let mut only_choices = Vec::new();
        for (at, row) in rows
            .iter()
            .enumerate()
            .filter(|&(at, _)| matched[at].is_none())
        {
            let code = row.details.ecf_code.clone().map(Identifier::Code);
            let alike = with(
                code.into_iter()
                    .chain([Identifier::name(row.name.as_str())])
                    .collect(),
            );
            let choices: Vec<&Member> = alike
                .filter(|member| !taken.contains(&member.id) && fits(row, member))
                .collect();
            for member in &choices {
                *rows_fitting.entry(member.id).or_default() += 1;
            }
            if let [only] = choices[..] {
                only_choices.push((at, only.id));
            }
        }
        for (at, id) in only_choices
            .into_iter()
            .filter(|(_, id)| rows_fitting[id] == 1)
        {
            matched[at] = Some(id);
            taken.insert(id);
        }
    }
    let doubt = |row: &RosterRow| {
        let addresses = row.addresses().cloned().map(Identifier::Address);
        let alike = with(
            addresses
                .chain([Identifier::name(row.name.as_str())])
                .collect(),
        );
        alike
            .filter(|member| !taken.contains(&member.id))
            .find_map(|member| row.doubt_about(member))
    };
    let outcome = |(row, id): (&RosterRow, Option<MemberId>)| match id {
        Some(id) => Ok(Some(id)),
        None => doubt(row).map_or(Ok(None), Err),
    };
    rows.iter().zip(matched).map(outcome).collect()
}

//! Brings the club's members into line with a roster. It adds and updates, all rows or none, and removes nobody.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::directory::{Detail, Directory};
use super::{AdminError, Done, Error, MemberEdit, NewMember, Refusal, Session};
use crate::club::{Address, Member, MemberId, Name, Standing, names};
use crate::config::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterRow {
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub name: Name,
    pub details: MemberEdit,
}

impl RosterRow {
    fn has_name_of(&self, member: &Member) -> bool {
        Detail::name(self.name.as_str()) == Detail::name(member.name.as_str())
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
    fn doubt_about(&self, member: &Member) -> Option<String> {
        let (id, name) = (member.id, &member.name);
        if self.has_name_of(member) {
            return Some(format!(
                "it may or may not be member {id}, {name}. Give the row that member's address or ECF code, or rename one of them."
            ));
        }
        let is_family =
            member.junior || self.details.junior == Some(true) || self.details.guardian.is_some();
        (self.has_address_of(member) && !is_family).then(|| {
            format!("its address belongs to {name}. If it is the same person, rename the member first; if they share it, put both in the file.")
        })
    }

    fn problem(&self, cause: impl std::fmt::Display) -> String {
        format!("Row {} ({}): {cause}", self.number, self.name)
    }
}

/// The members from before the import.
struct Known {
    members: BTreeMap<MemberId, Member>,
    directory: Directory,
}

impl Known {
    fn with(&self, details: impl IntoIterator<Item = Detail>) -> impl Iterator<Item = &Member> {
        self.directory
            .find(details)
            .into_iter()
            .filter_map(|id| self.members.get(&id))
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
fn match_rows(rows: &[RosterRow], known: &Known) -> Vec<Result<Option<MemberId>, String>> {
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
            let code = row.details.ecf_code.clone().map(Detail::Code);
            let alike = known.with(code.into_iter().chain([Detail::name(row.name.as_str())]));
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
        let addresses = row.addresses().cloned().map(Detail::Address);
        let alike = known.with(addresses.chain([Detail::name(row.name.as_str())]));
        alike
            .filter(|member| !taken.contains(&member.id))
            .find_map(|member| row.doubt_about(member))
    };
    let outcome = |(row, id): (&RosterRow, Option<MemberId>)| match id {
        Some(id) => Ok(Some(id)),
        None => doubt(row).map_or(Ok(None), |cause| Err(row.problem(cause))),
    };
    rows.iter().zip(matched).map(outcome).collect()
}

/// The first row whose name too many before it have.
fn beyond_namesakes(rows: &[RosterRow]) -> Option<&RosterRow> {
    let mut counts: HashMap<Detail, usize> = HashMap::new();
    rows.iter().find(|row| {
        let count = counts.entry(Detail::name(row.name.as_str())).or_default();
        *count += 1;
        *count > limits::ROSTER_NAMESAKES
    })
}

impl Session<'_> {
    pub(super) fn import_roster(
        &mut self,
        rows: &[RosterRow],
        welcome: bool,
    ) -> Result<Done, Error> {
        if let Some(row) = beyond_namesakes(rows) {
            let cause = format!(
                "more than {} rows have this name.",
                limits::ROSTER_NAMESAKES
            );
            return Err(AdminError::BadRoster(vec![row.problem(cause)]).into());
        }
        let mut members = self.members()?;
        members.retain(|member| member.standing != Standing::Erased);
        let before = Known {
            directory: Directory::of(&members),
            members: members
                .into_iter()
                .map(|member| (member.id, member))
                .collect(),
        };
        let (mut problems, mut imported) = (Vec::new(), Vec::new());
        let letters_before = self.changes.letters.len();
        for (row, matched) in rows.iter().zip(match_rows(rows, &before)) {
            match matched.map(|id| self.import_row(row, id)) {
                Ok(Ok(id)) => imported.push((row, id)),
                Ok(Err(error)) => problems.push(row.problem(cause(error)?)),
                Err(problem) => problems.push(problem),
            }
        }
        // A contact may stand further down the file.
        for &(row, id) in imported
            .iter()
            .filter(|(row, _)| row.details.contact.is_some())
        {
            let edit = MemberEdit {
                contact: row.details.contact.clone(),
                ..MemberEdit::default()
            };
            if let Err(error) = self.edit_member(&self.member(id)?, &edit, false) {
                problems.push(row.problem(cause(error)?));
            }
        }
        if !problems.is_empty() {
            return Err(AdminError::BadRoster(problems).into());
        }
        self.changes.letters.truncate(letters_before);
        self.announce_import(before.members, &imported, welcome)
    }

    fn import_row(&mut self, row: &RosterRow, id: Option<MemberId>) -> Result<MemberId, Error> {
        let details = MemberEdit {
            contact: None,
            ..row.details.clone()
        };
        let done = match id.map(|id| self.member(id)).transpose()? {
            Some(member) if !member.is_active() => return Ok(member.id),
            Some(member) => {
                let name = Some(row.name.clone()).filter(|_| !row.has_name_of(&member));
                self.edit_member(&member, &MemberEdit { name, ..details }, false)?
            }
            None => self.add_member(
                &NewMember {
                    name: row.name.clone(),
                    details,
                },
                false,
            )?,
        };
        Ok(MemberId(done.id.unwrap_or_default()))
    }

    /// Writes to those whose mail now goes somewhere new, and sums up.
    fn announce_import(
        &mut self,
        mut before: BTreeMap<MemberId, Member>,
        imported: &[(&RosterRow, MemberId)],
        welcome: bool,
    ) -> Result<Done, Error> {
        let (mut lines, mut added, mut changed) = (Vec::new(), 0, 0);
        for &(_, id) in imported {
            let (was, member) = (before.remove(&id), self.member(id)?);
            let was = was.as_ref();
            let differences = super::members::differences(
                &was.cloned()
                    .unwrap_or_else(|| Member::new(id, member.name.clone())),
                &member,
            )
            .join(", ");
            match was {
                None => {
                    added += 1;
                    lines.push(
                        format!("Add {}: {differences}", member.name)
                            .trim_end_matches([':', ' '])
                            .to_owned(),
                    );
                }
                Some(_) if !member.is_active() => {
                    lines.push(format!("Leave {} retired", member.name))
                }
                Some(_) if differences.is_empty() => {}
                Some(was) => {
                    changed += 1;
                    lines.push(format!("Change {}: {differences}", was.name));
                }
            }
            let was_reached = was
                .map(|was| self.senders(was))
                .transpose()?
                .unwrap_or_default();
            self.announce_address(&member, &was_reached, welcome)?;
        }
        let absent: Vec<&str> = before
            .values()
            .filter(|member| member.is_active())
            .map(|member| member.name.as_str())
            .collect();
        if !absent.is_empty() {
            lines.push(format!(
                "Not in the file, and left as they are: {}",
                absent.join(", ")
            ));
        }
        lines.push(format!(
            "{added} new, {changed} changed, {} unchanged.",
            imported.len() - added - changed
        ));
        Ok(Done {
            id: None,
            summary: lines.join("\n"),
        })
    }
}

fn cause(error: Error) -> Result<String, Error> {
    let Error::Refused(refusal) = error else {
        return Err(error);
    };
    Ok(match *refusal {
        Refusal::Admin(AdminError::NameTaken(_)) => {
            "another row or member has this name, and nothing tells them apart.".to_owned()
        }
        Refusal::Admin(error) => error.to_string(),
        _ => "more than one member fits its contact.".to_owned(),
    })
}

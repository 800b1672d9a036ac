//! Brings the club's members into line with a roster. It adds and updates, all rows or none, and removes nobody.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{AdminError, Done, Error, MemberEdit, NewMember, Refusal, Session};
use crate::club::{Member, MemberId, Name, Standing, names};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterRow {
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub name: Name,
    pub details: MemberEdit,
}

impl RosterRow {
    fn has_name_of(&self, member: &Member) -> bool {
        let sorted = |name: &Name| names::words(name.as_str()).into_iter().collect::<BTreeSet<_>>();
        sorted(&self.name) == sorted(&member.name)
    }

    fn has_address_of(&self, member: &Member) -> bool {
        self.details.address.iter().chain(&self.details.add_addresses).any(|address| member.addresses.contains(address))
    }

    fn has_code_of(&self, member: &Member) -> bool {
        self.details.ecf_code.is_some() && self.details.ecf_code == member.ecf_code
    }

    fn problem(&self, cause: impl std::fmt::Display) -> String {
        format!("Row {} ({}): {cause}", self.number, self.name)
    }
}

/// Which member each row is, or what is doubtful about it.
fn match_rows(rows: &[RosterRow], members: &[Member]) -> Vec<Result<Option<MemberId>, String>> {
    let mut matched: Vec<Option<MemberId>> = vec![None; rows.len()];
    let has_other_code = |row: &RosterRow, member: &Member| {
        row.details.ecf_code.is_some() && member.ecf_code.is_some() && !row.has_code_of(member)
    };
    let shares_a_word = |row: &RosterRow, member: &Member| {
        names::words(row.name.as_str()).iter().any(|word| names::words(member.name.as_str()).contains(word))
    };
    type Fits<'a> = &'a dyn Fn(&RosterRow, &Member) -> bool;
    let passes: [Fits<'_>; 3] = [
        &|row, member| row.has_code_of(member) && (row.has_address_of(member) || shares_a_word(row, member)),
        &|row, member| row.has_address_of(member) && row.has_name_of(member),
        &|row, member| row.has_name_of(member) && !has_other_code(row, member),
    ];
    for fits in passes {
        for member in members {
            let mut fitting = (0..rows.len()).filter(|&at| matched[at].is_none() && fits(&rows[at], member));
            let is_only_member = |at: &usize| {
                !members
                    .iter()
                    .any(|other| other.id != member.id && !matched.contains(&Some(other.id)) && fits(&rows[*at], other))
            };
            if let Some(at) = fitting
                .next()
                .filter(|_| fitting.next().is_none() && !matched.contains(&Some(member.id)))
                .filter(is_only_member)
            {
                matched[at] = Some(member.id);
            }
        }
    }
    let doubt = |row: &RosterRow| {
        let mut unmatched = members.iter().filter(|member| !matched.contains(&Some(member.id)));
        unmatched.find_map(|member| {
            let name = &member.name;
            if row.has_name_of(member) {
                Some(format!("it may or may not be member {}, {name}. Give the row that member's address or ECF code, or rename one of them.", member.id))
            } else {
                let is_family = member.junior || row.details.junior == Some(true) || row.details.guardian.is_some();
                (row.has_address_of(member) && !is_family).then(|| {
                    format!("its address belongs to {name}. If it is the same person, rename the member first; if they share it, put both in the file.")
                })
            }
        })
    };
    rows.iter()
        .zip(&matched)
        .map(
            |(row, &id)| {
                if id.is_some() { Ok(id) } else { doubt(row).map_or(Ok(None), |cause| Err(row.problem(cause))) }
            },
        )
        .collect()
}

impl Session<'_> {
    pub(super) fn import_roster(&mut self, rows: &[RosterRow], welcome: bool) -> Result<Done, Error> {
        let mut before = self.members()?;
        before.retain(|member| member.standing != Standing::Erased);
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
        for &(row, id) in imported.iter().filter(|(row, _)| row.details.contact.is_some()) {
            let edit = MemberEdit { contact: row.details.contact.clone(), ..MemberEdit::default() };
            if let Err(error) = self.edit_member(&self.member(id)?, &edit, false) {
                problems.push(row.problem(cause(error)?));
            }
        }
        if !problems.is_empty() {
            return Err(AdminError::BadRoster(problems).into());
        }
        self.changes.letters.truncate(letters_before);
        self.announce_import(&before, &imported, welcome)
    }

    fn import_row(&mut self, row: &RosterRow, id: Option<MemberId>) -> Result<MemberId, Error> {
        let details = MemberEdit { contact: None, ..row.details.clone() };
        let done = match id.map(|id| self.member(id)).transpose()? {
            Some(member) if !member.is_active() => return Ok(member.id),
            Some(member) => {
                let name = Some(row.name.clone()).filter(|_| !row.has_name_of(&member));
                self.edit_member(&member, &MemberEdit { name, ..details }, false)?
            }
            None => self.add_member(&NewMember { name: row.name.clone(), details }, false)?,
        };
        Ok(MemberId(done.id.unwrap_or_default()))
    }

    /// Writes to those whose mail now goes somewhere new, and sums up.
    fn announce_import(
        &mut self,
        before: &[Member],
        imported: &[(&RosterRow, MemberId)],
        welcome: bool,
    ) -> Result<Done, Error> {
        let (mut lines, mut added, mut changed) = (Vec::new(), 0, 0);
        for &(_, id) in imported {
            let (was, member) = (before.iter().find(|member| member.id == id), self.member(id)?);
            let differences = super::members::differences(
                &was.cloned().unwrap_or_else(|| Member::new(id, member.name.clone())),
                &member,
            )
            .join(", ");
            match was {
                None => {
                    added += 1;
                    lines.push(format!("Add {}: {differences}", member.name).trim_end_matches([':', ' ']).to_owned());
                }
                Some(_) if !member.is_active() => lines.push(format!("Leave {} retired", member.name)),
                Some(_) if differences.is_empty() => {}
                Some(was) => {
                    changed += 1;
                    lines.push(format!("Change {}: {differences}", was.name));
                }
            }
            let was_reached = was.map(|was| self.senders(was)).transpose()?.unwrap_or_default();
            self.announce_address(&member, &was_reached, welcome)?;
        }
        let absent: Vec<&str> = before
            .iter()
            .filter(|member| member.is_active() && imported.iter().all(|&(_, id)| id != member.id))
            .map(|member| member.name.as_str())
            .collect();
        if !absent.is_empty() {
            lines.push(format!("Not in the file, and left as they are: {}", absent.join(", ")));
        }
        lines.push(format!("{added} new, {changed} changed, {} unchanged.", imported.len() - added - changed));
        Ok(Done { id: None, summary: lines.join("\n") })
    }
}

fn cause(error: Error) -> Result<String, Error> {
    let Error::Refused(refusal) = error else { return Err(error) };
    Ok(match *refusal {
        Refusal::Admin(AdminError::NameTaken(_)) => {
            "another row or member has this name, and nothing tells them apart.".to_owned()
        }
        Refusal::Admin(error) => error.to_string(),
        _ => "more than one member fits its contact.".to_owned(),
    })
}

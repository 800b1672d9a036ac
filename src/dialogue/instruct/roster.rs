//! Brings the club's members into line with a roster. It adds and updates, all rows or none, and removes nobody.

use std::collections::{BTreeMap, HashMap};

use super::member::apply_edit;
use crate::club::{Member, MemberId, Name, Standing};
use crate::dialogue::lookup;
use crate::intent::{Difference, Fact, ImportFact, MemberEdit, Performed, RosterRow};
use crate::limits;
use crate::notice::Exchange;
use crate::referee::{
    AdminError, Error, Fault, Identifier, Refusal, RowCause, RowProblem, members,
};

pub fn import(
    exchange: &mut Exchange<'_>,
    rows: &[RosterRow],
    welcome: bool,
) -> Result<Performed, Error> {
    if let Some(row) = beyond_namesakes(rows) {
        let cause = RowCause::TooManyNamesakes(limits::ROSTER_NAMESAKES);
        return Err(AdminError::BadRoster(vec![problem(row, cause)]).into());
    }
    let mut before = BTreeMap::new();
    for member in exchange.tx().members()? {
        if member.standing != Standing::Erased {
            before.insert(member.id, member);
        }
    }
    let (mut problems, mut imported) = (Vec::new(), Vec::new());
    for (row, matched) in rows.iter().zip(lookup::match_rows(rows, &before)) {
        match matched.map(|id| import_row(exchange, row, id)) {
            Ok(Ok(id)) => imported.push((row, id)),
            Ok(Err(error)) => problems.push(problem(row, cause(error)?)),
            Err(cause) => problems.push(problem(row, cause)),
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
        let member = exchange.tx().member(id)?;
        if let Err(error) = apply_edit(exchange, &member, &edit) {
            problems.push(problem(row, cause(error)?));
        }
    }
    if !problems.is_empty() {
        return Err(AdminError::BadRoster(problems).into());
    }
    let ids: Vec<MemberId> = imported.into_iter().map(|(_, id)| id).collect();
    Ok(announce(exchange, before, &ids, welcome)?)
}

/// The first row whose name too many before it have.
fn beyond_namesakes(rows: &[RosterRow]) -> Option<&RosterRow> {
    let mut counts: HashMap<Identifier, usize> = HashMap::new();
    for row in rows {
        let count = counts
            .entry(Identifier::name(row.name.as_str()))
            .or_default();
        *count += 1;
        if *count > limits::ROSTER_NAMESAKES {
            return Some(row);
        }
    }
    None
}

fn import_row(
    exchange: &mut Exchange<'_>,
    row: &RosterRow,
    id: Option<MemberId>,
) -> Result<MemberId, Error> {
    let member = match id {
        Some(id) => exchange.tx().member(id)?,
        None => exchange.act(|tx| members::blank(tx, row.name.clone()))?,
    };
    if member.is_active() {
        let name = Some(row.name.clone()).filter(|_| !row.has_name_of(&member));
        apply_edit(
            exchange,
            &member,
            &MemberEdit {
                name,
                contact: None,
                ..row.details.clone()
            },
        )?;
    }
    Ok(member.id)
}

/// Writes to those whose mail now goes somewhere new, and sums up.
fn announce(
    exchange: &mut Exchange<'_>,
    mut before: BTreeMap<MemberId, Member>,
    imported: &[MemberId],
    welcome: bool,
) -> Result<Performed, Fault> {
    let (mut facts, mut added, mut changed) = (Vec::new(), 0, 0);
    for &id in imported {
        let member = exchange.tx().member(id)?;
        let Some(was) = before.remove(&id) else {
            added += 1;
            exchange.announce_address(&member, &[], welcome)?;
            facts.push(ImportFact::Added {
                details: Difference::from_blank(&member),
                name: member.name,
            });
            continue;
        };
        let was_reached = members::addresses(exchange.tx(), &was)?;
        exchange.announce_address(&member, &was_reached, welcome)?;
        let differences = Difference::between(&was, &member);
        if !member.is_active() {
            facts.push(ImportFact::StaysRetired(member.name));
        } else if !differences.is_empty() {
            changed += 1;
            facts.push(ImportFact::Changed {
                name: was.name,
                differences,
            });
        }
    }
    let absent: Vec<Name> = before
        .into_values()
        .filter(Member::is_active)
        .map(|member| member.name)
        .collect();
    if !absent.is_empty() {
        facts.push(ImportFact::NotInRoster(absent));
    }
    facts.push(ImportFact::RosterTotals {
        added,
        changed,
        unchanged: imported.len() - added - changed,
    });
    Ok(Performed {
        id: None,
        facts: facts.into_iter().map(Fact::Import).collect(),
    })
}

fn problem(row: &RosterRow, cause: RowCause) -> RowProblem {
    RowProblem {
        number: row.number,
        name: row.name.clone(),
        cause,
    }
}

fn cause(error: Error) -> Result<RowCause, Fault> {
    match error {
        Error::Fault(fault) => Err(fault),
        Error::Refused(refusal) => Ok(match *refusal {
            Refusal::Admin(error) => RowCause::Refused(Box::new(error)),
            _ => RowCause::SeveralContacts,
        }),
    }
}

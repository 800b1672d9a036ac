//! The list of members, as a secretary keeps it.

pub mod cells;
mod columns;
mod export;
mod names;
mod row_reader;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use self::columns::{RosterColumns, RosterField};
pub use self::export::write;
use self::row_reader::RowReader;
use super::row::SheetError;
use super::sheet::{self, Sheet};
use crate::club::{Date, DateOrder};
use crate::intent::RosterRow;

#[derive(Debug)]
pub struct Roster {
    pub rows: Vec<RosterRow>,
    /// What was passed over or decided, for the organiser to check.
    pub notes: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("it has a header but no members")]
    NoMembers,
    #[error("these rows need correcting:\n{}", .0.join("\n"))]
    Rows(Vec<String>),
}

/// `hinted_juniors` says whether the rows that only hint at it are juniors. With none, they are asked about.
pub fn read(
    bytes: &[u8],
    order: DateOrder,
    today: Date,
    hinted_juniors: Option<bool>,
) -> Result<Roster, RosterError> {
    let sheet = sheet::read(
        bytes,
        "a column Name, or Surname and Forename",
        columns::score,
    )?;
    let columns = RosterColumns::of(&sheet);
    let mut notes = Vec::new();
    if !columns.ignored.is_empty() {
        notes.push(format!(
            "These columns are not read: {}.",
            columns.ignored.join(", ")
        ));
    }
    notes.extend(sheet.others.iter().map(|name| {
        format!("The sheet “{name}” is not read; only the first list in the file is.")
    }));
    let reader = RowReader {
        order: date_order(&sheet, &columns, order, &mut notes),
        columns,
        sheet: &sheet,
        today,
        hinted_juniors,
    };

    let (mut rows, mut problems) = (Vec::<RosterRow>::new(), Vec::new());
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    let mut heading = "";
    for row in &sheet.rows {
        if reader.is_remark(row) {
            heading = row.filled().next().map_or("", String::as_str);
            notes.push(format!(
                "Row {} (“{}”) is taken for a heading or a remark.",
                row.number,
                row.filled().cloned().collect::<Vec<_>>().join(" ")
            ));
            continue;
        }
        match reader.read(row, heading, &mut notes) {
            Ok(read) => {
                let namesakes = by_name.entry(read.name.to_string()).or_default();
                if namesakes
                    .iter()
                    .any(|&earlier| rows[earlier].details == read.details)
                {
                    notes.push(format!("Row {} repeats an earlier one.", row.number));
                } else {
                    namesakes.push(rows.len());
                    rows.push(read);
                }
            }
            Err(causes) => problems.extend(
                causes
                    .into_iter()
                    .map(|cause| format!("Row {}: {cause}.", row.number)),
            ),
        }
    }
    match (problems.is_empty(), rows.is_empty()) {
        (false, _) => Err(RosterError::Rows(problems)),
        (true, true) => Err(RosterError::NoMembers),
        (true, false) => Ok(Roster { rows, notes }),
    }
}

/// The club's own order, unless the file's dates make sense only the other way round.
fn date_order(
    sheet: &Sheet,
    columns: &RosterColumns,
    club: DateOrder,
    notes: &mut Vec<String>,
) -> DateOrder {
    let (other, name) = if club == DateOrder::DayFirst {
        (DateOrder::MonthFirst, "month")
    } else {
        (DateOrder::DayFirst, "day")
    };
    let dates = || {
        sheet
            .rows
            .iter()
            .flat_map(|row| {
                [RosterField::Expires, RosterField::Born].map(|field| columns.cell(row, field))
            })
            .flatten()
    };
    let needs = |order, rival| {
        dates().any(|cell| cells::date(cell, order).is_some() && cells::date(cell, rival).is_none())
    };
    if needs(other, club) && !needs(club, other) {
        notes.push(format!(
            "Dates are read with the {name} first, since some make no sense otherwise."
        ));
        return other;
    }
    club
}

//! The list of members, as a secretary keeps it.

mod cells;
mod columns;
mod export;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use chrono::Months;

use self::columns::{Columns, Field};
pub use self::export::write;
use super::sheet::{self, Row, Sheet, SheetError};
use crate::chess::Letters;
use crate::club::{Date, DateOrder, Name, RatingKind};
use crate::referee::{MemberEdit, RosterRow};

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

pub fn read(bytes: &[u8], order: DateOrder, today: Date) -> Result<Roster, RosterError> {
    let sheet = sheet::read(
        bytes,
        "a column Name, or Surname and Forename",
        columns::score,
    )?;
    let columns = Columns::of(&sheet);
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
    let reader = Reader {
        order: date_order(&sheet, &columns, order, &mut notes),
        columns,
        sheet: &sheet,
        today,
    };

    let (mut rows, mut problems) = (Vec::<RosterRow>::new(), Vec::new());
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for row in &sheet.rows {
        if reader.is_remark(row) {
            notes.push(format!(
                "Row {} (“{}”) is taken for a heading or a remark.",
                row.number,
                row.filled().cloned().collect::<Vec<_>>().join(" ")
            ));
            continue;
        }
        match reader.read(row) {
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
    columns: &Columns,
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
            .flat_map(|row| [Field::Expires, Field::Born].map(|field| columns.cell(row, field)))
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

struct Reader<'a> {
    sheet: &'a Sheet,
    columns: Columns,
    order: DateOrder,
    today: Date,
}

impl Reader<'_> {
    /// "Juniors", or "Total: 25" under the list.
    fn is_remark(&self, row: &Row) -> bool {
        let filled: Vec<&String> = row.filled().collect();
        let first = filled.first().map_or("", |first| first.as_str());
        let word = sheet::plain(first.split([' ', ':']).next().unwrap_or_default());
        let is_total = matches!(word.as_str(), "total" | "totals" | "average" | "count")
            && filled.iter().all(|cell| !cell.contains('@'));
        let is_heading = matches!(
            word.as_str(),
            "juniors"
                | "seniors"
                | "adults"
                | "members"
                | "note"
                | "notes"
                | "updated"
                | "source"
                | "printed"
                | "generated"
                | "exported"
                | "end"
        ) || first.contains([':', '#', '*'])
            || first.contains(|c: char| c.is_ascii_digit())
            || first.to_lowercase().ends_with(" members")
            || first.split(' ').count() > 5;
        is_total || filled.len() == 1 && is_heading && !first.contains('@')
    }

    fn name(&self, row: &Row) -> Result<(Name, Option<String>), String> {
        let cell = |field| self.columns.cell(row, field).map(export::unguard);
        let (forename, surname) = match (
            cell(Field::Name),
            cell(Field::Forename),
            cell(Field::Surname),
        ) {
            (_, Some(forename), Some(surname)) => (forename, Some(surname)),
            (Some(name), None, Some(surname)) => (
                name.strip_suffix(&surname)
                    .unwrap_or(&name)
                    .trim()
                    .to_owned(),
                Some(surname),
            ),
            (Some(name), Some(forename), None) if !name.contains(&forename) => {
                (forename, Some(name))
            }
            (Some(name), ..) => match name
                .split_once(',')
                .map(|(surname, forename)| (surname.trim(), forename.trim()))
            {
                Some((surname, forename))
                    if !matches!(
                        sheet::plain(forename).as_str(),
                        "jr" | "jnr" | "sr" | "snr" | ""
                    ) =>
                {
                    (forename.to_owned(), Some(surname.to_owned()))
                }
                _ => (name, None),
            },
            (None, Some(only), None) | (None, None, Some(only)) => (only, None),
            (None, None, None) => return Err("it has no name".to_owned()),
        };
        let whole = format!("{forename} {}", surname.as_deref().unwrap_or_default());
        let name = whole
            .parse()
            .ok()
            .filter(|_| !whole.contains('@') || !whole.contains('.'));
        name.map(|name| (name, surname))
            .ok_or_else(|| format!("“{}” is not a name", whole.trim()))
    }

    fn read(&self, row: &Row) -> Result<RosterRow, Vec<String>> {
        let mut causes = Vec::new();
        let width = self.sheet.header.cells.len();
        if self.sheet.is_text && row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(vec![
                "it has more cells than the header; put a cell that holds the separator in quotes"
                    .to_owned(),
            ]);
        }
        let details = self.details(row, &mut causes);
        match self.name(row) {
            Ok((name, surname)) if causes.is_empty() => Ok(RosterRow {
                number: row.number,
                name,
                details: MemberEdit { surname, ..details },
            }),
            Ok((name, _)) => Err(causes
                .into_iter()
                .map(|cause| format!("for {name}, {cause}"))
                .collect()),
            Err(cause) => Err([cause].into_iter().chain(causes).collect()),
        }
    }

    /// Reads one cell, or notes why it cannot.
    fn parse<T>(
        &self,
        row: &Row,
        column: Option<usize>,
        causes: &mut Vec<String>,
        parse: impl Fn(&str) -> Result<T, &'static str>,
    ) -> Option<T> {
        let column = column.filter(|&column| !cells::is_blank(row.cell(column)))?;
        let cell = export::unguard(row.cell(column));
        parse(&cell)
            .map_err(|cause| {
                causes.push(format!(
                    "“{cell}” under {} {cause}",
                    self.sheet.header.cell(column)
                ))
            })
            .ok()
    }

    fn details(&self, row: &Row, causes: &mut Vec<String>) -> MemberEdit {
        let column = |field| self.columns.all(field).next();
        let date = |cell: &str| {
            cells::date(cell, self.order).ok_or("is not a date with its year, such as 31/08/2027")
        };
        let mut addresses = self
            .columns
            .all(Field::Email)
            .filter_map(|column| self.parse(row, Some(column), causes, cells::addresses))
            .flatten()
            .collect::<Vec<_>>()
            .into_iter();
        let mut edit = MemberEdit {
            address: addresses.next(),
            add_addresses: addresses.collect(),
            ..MemberEdit::default()
        };
        for kind in RatingKind::ALL {
            match (
                kind,
                self.parse(row, column(Field::Rating(kind)), causes, cells::rating)
                    .flatten(),
            ) {
                (RatingKind::Standard, Some((value, true))) => edit
                    .ratings
                    .extend([(kind, 0), (RatingKind::Provisional, value)]),
                (RatingKind::Standard, Some((value, false))) => edit
                    .ratings
                    .extend([(kind, value), (RatingKind::Provisional, 0)]),
                (_, rating) => edit.ratings.extend(rating.map(|(value, _)| (kind, value))),
            }
        }
        let code = |cell: &str| {
            if sheet::plain(cell) == "none" {
                Ok(None)
            } else {
                cell.parse()
                    .map(Some)
                    .map_err(|_| "is not an ECF code: six digits and the letter that they give")
            }
        };
        edit.ecf_code = self.parse(row, column(Field::Code), causes, code).flatten();
        edit.tier = self
            .parse(row, column(Field::Tier), causes, cells::tier)
            .flatten();
        let expiry = |cell: &str| {
            if matches!(sheet::plain(cell).as_str(), "life" | "never" | "none") {
                Ok(None)
            } else {
                date(cell).map(Some)
            }
        };
        edit.expires = self
            .parse(row, column(Field::Expires), causes, expiry)
            .flatten();

        // A year of two digits was read as 20xx.
        let born = self
            .parse(row, column(Field::Born), causes, date)
            .map(|born| {
                if born > self.today {
                    born - Months::new(1200)
                } else {
                    born
                }
            });
        let is_under_age = born.map(|born| self.today.years_since(born).is_none_or(|age| age < 18));
        edit.junior = self
            .parse(row, column(Field::Junior), causes, cells::flag)
            .or(is_under_age);
        edit.guardian = self
            .parse(row, column(Field::Guardian), causes, cells::addresses)
            .and_then(|found| found.into_iter().next());
        // For a member with an address, a contact is for emergencies and none of our business.
        let contact = self
            .columns
            .cell(row, Field::Contact)
            .filter(|cell| edit.address.is_none() && cell.contains(char::is_alphabetic));
        edit.contact = contact.map(export::unguard);
        edit.organiser = self.parse(row, column(Field::Organiser), causes, cells::flag);
        edit.confirm_moves = self.parse(row, column(Field::ConfirmMoves), causes, cells::flag);
        edit.letters = self.parse(row, column(Field::Pieces), causes, |cell| {
            Letters::named(cell).ok_or("is not English, German, French, Spanish or Dutch")
        });
        edit
    }
}

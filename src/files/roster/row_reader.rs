//! Reads one row of a roster as a member's name and details.

use chrono::Months;

use super::columns::{RosterColumns, RosterField};
use super::{cells, export, names};
use crate::chess::Letters;
use crate::club::{Date, DateOrder, Name, RatingKind, Zone, junior};
use crate::files::row::Row;
use crate::files::sheet::{self, Sheet};
use crate::intent::{MemberEdit, RosterRow};
use crate::text::Language;

pub struct RowReader<'a> {
    pub sheet: &'a Sheet,
    pub columns: RosterColumns,
    pub order: DateOrder,
    pub today: Date,
    /// Whether the rows that only hint at it are juniors, if the organiser has said.
    pub hinted_juniors: Option<bool>,
}

impl RowReader<'_> {
    /// "Juniors", or "Total: 25" under the list.
    pub fn is_remark(&self, row: &Row) -> bool {
        let filled: Vec<&String> = row.filled().collect();
        let first = filled.first().map_or("", |first| first.as_str());
        let word = sheet::plain(first.split([' ', ':']).next().unwrap_or_default());
        let is_total = matches!(
            word.as_str(),
            "total" | "totals" | "average" | "count" | "gesamt" | "summe"
        ) && filled.iter().all(|cell| !cell.contains('@'));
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
                | "jugend"
                | "jugendliche"
                | "erwachsene"
                | "senioren"
                | "mitglieder"
        ) || first.contains([':', '#', '*'])
            || first.contains(|c: char| c.is_ascii_digit())
            || first.to_lowercase().ends_with(" members")
            || first.split(' ').count() > 5;
        is_total || filled.len() == 1 && is_heading && !first.contains('@')
    }

    fn name(&self, row: &Row, is_junior: bool) -> Result<(Name, Option<String>), String> {
        let tidied = |cell: String| {
            names::without_shouting(&if is_junior {
                junior::without_mark(&cell)
            } else {
                cell
            })
        };
        let cell = |field| {
            self.columns
                .cell(row, field)
                .map(export::unguard)
                .map(tidied)
                .filter(|cell| !cell.is_empty())
        };
        let (forename, surname) = match (
            cell(RosterField::Name),
            cell(RosterField::Forename),
            cell(RosterField::Surname),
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

    /// `heading` is the last one above the row. What is passed over goes into `notes`.
    pub fn read(
        &self,
        row: &Row,
        heading: &str,
        notes: &mut Vec<String>,
    ) -> Result<RosterRow, Vec<String>> {
        let mut causes = Vec::new();
        let width = self.sheet.header.cells.len();
        if self.sheet.is_text && row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(vec![
                "it has more cells than the header; put a cell that holds the separator in quotes"
                    .to_owned(),
            ]);
        }
        let mut details = self.details(row, &mut causes);
        self.add_extras(row, &mut details, notes);
        if let Some(hint) = self.junior_hint(row, heading)
            && details.junior.is_none()
            && details.guardian.is_none()
        {
            details.junior = self.hinted_juniors;
            if details.junior.is_none() {
                causes.push(format!("“{hint}” may mean that this is a junior, whose surname is kept off the public pages. Add a column Junior with yes or no, or answer for all such rows: at the desk, or with --hinted-juniors yes or no"));
            }
        }
        match self.name(
            row,
            details.junior == Some(true) || details.guardian.is_some(),
        ) {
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

    /// A name, a short cell or a heading that speaks of a junior.
    fn junior_hint<'r>(&self, row: &'r Row, heading: &'r str) -> Option<&'r str> {
        let name_cells = [
            RosterField::Name,
            RosterField::Forename,
            RosterField::Surname,
        ]
        .into_iter()
        .filter_map(|field| self.columns.cell(row, field));
        let short_cells = row
            .filled()
            .map(String::as_str)
            .filter(|cell| !cell.contains('@') && cell.split(' ').count() <= 4);
        name_cells
            .chain(short_cells)
            .chain([heading])
            .find(|cell| junior::is_hinted(cell))
            .or_else(|| row.filled().find_map(|cell| junior::age_in(cell)))
    }

    /// No game depends on these, so one that cannot be read does not stop the import.
    fn add_extras(&self, row: &Row, edit: &mut MemberEdit, notes: &mut Vec<String>) {
        let (column, mut passed_over) = (|field| self.columns.all(field).next(), Vec::new());
        let phone = |cell: &str| {
            let first = cell.split(":::").next().unwrap_or(cell);
            first.parse().map_err(|_| "is not a phone number")
        };
        edit.phone = self
            .columns
            .all(RosterField::Phone)
            .find_map(|column| self.parse(row, Some(column), &mut passed_over, phone));
        edit.zone = self.parse(row, column(RosterField::Zone), &mut passed_over, |cell| {
            Zone::named(cell).ok_or("is not a time zone or a large city")
        });
        // A language that we cannot write may still have piece letters.
        let language = |cell: &str| match Language::named(cell) {
            Some(language) => Ok((Some(language.tag()), None)),
            None => Letters::named(cell)
                .map(|letters| (None, Some(letters)))
                .ok_or("is not a language that we have words or piece letters for"),
        };
        let (tag, letters) = self
            .parse(
                row,
                column(RosterField::Language),
                &mut passed_over,
                language,
            )
            .unwrap_or_default();
        (edit.language, edit.letters) = (tag, edit.letters.or(letters));
        notes.extend(
            passed_over
                .iter()
                .map(|cause| format!("Row {}: {cause}, and is left out.", row.number)),
        );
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
            .all(RosterField::Email)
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
                self.parse(
                    row,
                    column(RosterField::Rating(kind)),
                    causes,
                    cells::rating,
                )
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
        edit.ecf_code = self
            .parse(row, column(RosterField::Code), causes, code)
            .flatten();
        edit.tier = self
            .parse(row, column(RosterField::Tier), causes, cells::tier)
            .flatten();
        let expiry = |cell: &str| {
            if matches!(sheet::plain(cell).as_str(), "life" | "never" | "none") {
                Ok(None)
            } else {
                date(cell).map(Some)
            }
        };
        edit.expires = self
            .parse(row, column(RosterField::Expires), causes, expiry)
            .flatten();

        // A year of two digits was read as 20xx. Google writes a birthday with no year as "--05-03".
        let birth = column(RosterField::Born).filter(|&column| !row.cell(column).starts_with("--"));
        let born = self.parse(row, birth, causes, date).map(|born| {
            if born > self.today {
                born - Months::new(1200)
            } else {
                born
            }
        });
        let age = self
            .columns
            .cell(row, RosterField::Age)
            .and_then(|cell| cell.parse::<u8>().ok())
            .filter(|&age| age > 0);
        let is_under_age = born.map(|born| self.today.years_since(born).is_none_or(|age| age < 18));
        edit.junior = self
            .parse(row, column(RosterField::Junior), causes, cells::flag)
            .or(is_under_age)
            .or(age.map(|age| age < 18));
        edit.guardian = self
            .parse(row, column(RosterField::Guardian), causes, cells::addresses)
            .and_then(|found| found.into_iter().next());
        // For a member with an address, a contact is for emergencies and none of our business.
        let contact = self
            .columns
            .cell(row, RosterField::Contact)
            .filter(|cell| edit.address.is_none() && cell.contains(char::is_alphabetic));
        edit.contact = contact.map(export::unguard);
        edit.organiser = self.parse(row, column(RosterField::Organiser), causes, cells::flag);
        edit.confirm_moves =
            self.parse(row, column(RosterField::ConfirmMoves), causes, cells::flag);
        edit.letters = self.parse(row, column(RosterField::Pieces), causes, |cell| {
            Letters::named(cell).ok_or("is not English, German, French, Spanish or Dutch")
        });
        edit
    }
}

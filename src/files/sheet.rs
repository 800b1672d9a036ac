//! Finds the table in a CSV file or a spreadsheet, whatever its encoding, separator and title.

use std::cell::Cell;
use std::io::Read;

use super::row::{Row, SheetError, tidy};
use crate::config::text;
use crate::limits;

/// A header is looked for this far down.
const TITLE_ROWS: usize = 30;

#[derive(Debug)]
pub struct Sheet {
    pub header: Row,
    /// The rows below the header that are not blank.
    pub rows: Vec<Row>,
    /// Rows of a text file can be short, which those of a spreadsheet cannot.
    pub is_text: bool,
    /// Other sheets of the workbook that have such a header too.
    pub others: Vec<String>,
}

/// A heading with nothing but its letters and digits, in lower case.
pub fn plain(heading: &str) -> String {
    deunicode::deunicode(heading)
        .to_lowercase()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "")
}

/// `score` counts the known columns in a row that could be the header, and is 0 for one that could not.
pub fn read(
    bytes: &[u8],
    wanted: &'static str,
    score: impl Fn(&Row) -> usize,
) -> Result<Sheet, SheetError> {
    stream(bytes, wanted, score, |mut sheet, rows| {
        let mut cells = 0;
        for row in rows {
            cells += row.cells.len();
            if row
                .cells
                .iter()
                .skip(limits::SHEET_COLUMNS)
                .any(|cell| !cell.is_empty())
            {
                return Err(SheetError::TooWide(row.number));
            } else if sheet.rows.len() == limits::ROSTER_ROWS || cells > limits::SHEET_CELLS {
                return Err(SheetError::TooLarge);
            }
            sheet.rows.push(row);
        }
        Ok(sheet)
    })?
}

/// Does what [`read`] does, for a long list. `take` gets the rows one by one, and a sheet that has none.
pub fn stream<T>(
    bytes: &[u8],
    wanted: &'static str,
    score: impl Fn(&Row) -> usize,
    take: impl FnOnce(Sheet, &mut dyn Iterator<Item = Row>) -> T,
) -> Result<T, SheetError> {
    // The first of the best, so that a title like "Members" loses to the header below it.
    let header = |rows: &[Row]| {
        rows.iter()
            .take(TITLE_ROWS)
            .map(&score)
            .enumerate()
            .rev()
            .max_by_key(|&(_, score)| score)
            .filter(|&(_, score)| score > 0)
    };
    let is_text = !(bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0"));
    let (mut others, is_cut) = (Vec::new(), Cell::new(false));
    let text = if is_text {
        text::decode(bytes)
    } else {
        String::new()
    };
    let mut rows: Box<dyn Iterator<Item = Row>> = if is_text {
        if text.trim().is_empty() {
            return Err(SheetError::Empty);
        }
        let quality = |&separator: &u8| {
            header(
                &split(&text, separator, &Cell::default())
                    .take(TITLE_ROWS)
                    .collect::<Vec<_>>(),
            )
            .map(|(_, score)| score)
        };
        Box::new(split(
            &text,
            [b'|', b'\t', b';', b',']
                .into_iter()
                .max_by_key(quality)
                .unwrap_or(b','),
            &is_cut,
        ))
    } else {
        let mut tables = super::workbook::tables(bytes)?;
        tables.retain(|(_, rows)| header(rows).is_some());
        // A cover sheet can have a lone word that looks like a header.
        let first = tables
            .iter()
            .position(|(_, rows)| header(rows).is_some_and(|(_, score)| score > 1))
            .unwrap_or(0);
        let rows = if tables.is_empty() {
            Vec::new()
        } else {
            tables.remove(first).1
        };
        others = tables.into_iter().map(|(name, _)| name).collect();
        Box::new(rows.into_iter())
    };
    let mut top: Vec<Row> = rows.by_ref().take(TITLE_ROWS).collect();
    let (at, _) = header(&top).ok_or(if is_cut.get() {
        SheetError::RowTooLong
    } else {
        SheetError::NoHeader(wanted)
    })?;
    let below = top.split_off(at + 1).into_iter().chain(rows);
    let header = top.pop().unwrap_or_default();
    let mut below = below.filter(|row| row.cells != header.cells && !row.cell(0).starts_with("# "));
    let taken = take(
        Sheet {
            header: header.clone(),
            rows: Vec::new(),
            is_text,
            others,
        },
        &mut below,
    );
    if is_cut.get() {
        Err(SheetError::RowTooLong)
    } else {
        Ok(taken)
    }
}

/// It ends early, and sets `is_cut`, at a row that is too long.
fn split(text: &str, separator: u8, is_cut: &Cell<bool>) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().take(0));
    let records = std::iter::from_fn(move || {
        reader.get_mut().set_limit(limits::ROW_BYTES);
        let record = reader.records().next();
        is_cut.set(reader.get_ref().limit() == 0);
        record?.ok().filter(|_| !is_cut.get())
    });
    let records = records
        .fuse()
        .filter(|record| !record.as_slice().trim().is_empty());
    let rows = records.map(|record| {
        // The reader's position is that of any blank lines before the record.
        let (byte, line) = record
            .position()
            .map_or((0, 0), |at| (at.byte(), at.line()));
        let blank = text
            .bytes()
            .skip(usize::try_from(byte).unwrap_or(0))
            .take_while(|&byte| byte == b'\n')
            .count();
        let unquoted = |cell: &str| {
            tidy(
                cell.trim()
                    .strip_prefix('"')
                    .and_then(|inner| inner.strip_suffix('"'))
                    .filter(|_| cell.starts_with(' '))
                    .unwrap_or(cell),
            )
        };
        // Of the cells beyond the limit, one that is filled is enough to show that there are such.
        let beyond = record
            .iter()
            .skip(limits::SHEET_COLUMNS)
            .find(|cell| !cell.is_empty());
        let cells = record
            .iter()
            .take(limits::SHEET_COLUMNS)
            .chain(beyond)
            .map(unquoted)
            .collect();
        Row {
            number: usize::try_from(line).unwrap_or(0) + blank,
            cells,
        }
    });
    rows.filter(|row| row.filled().next().is_some())
}

/// A whole number as a spreadsheet may write it: `1650`, `1,650`, `1 650`, `1650.0`, `1.65E+03`.
pub fn whole_number(text: &str) -> Option<u16> {
    let text = deunicode::deunicode(text);
    if text.contains("E+") {
        return text.parse::<f64>().ok()?.to_string().parse().ok();
    }
    let (whole, fraction) = text
        .rsplit_once(['.', ','])
        .filter(|(_, fraction)| fraction.len() < 3)
        .unwrap_or((&text, ""));
    let groups: Vec<&str> = whole.split([',', '.', ' ', '\'']).collect();
    let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
    groups
        .concat()
        .parse()
        .ok()
        .filter(|_| is_grouped && fraction.bytes().all(|digit| digit == b'0'))
}

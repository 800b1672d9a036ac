//! The rows of a spreadsheet file.
//!
//! A file of a kilobyte can make the library ask for gigabytes, which ends a process. So it is opened by a process of its
//! own, with limits on memory and time: this same program, given [`COMMAND`].

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::process::{Command, Stdio};

use calamine::{Data, Reader, Sheets};
use rustix::process::{Resource, Rlimit, setrlimit};

use super::row::{Row, SheetError, tidy};
use crate::limits;

pub const COMMAND: &str = "read-workbook";

/// Each sheet's name, with its rows that are not blank.
type Tables = Vec<(String, Vec<Row>)>;

pub fn tables(bytes: &[u8]) -> Result<Tables, SheetError> {
    // A test's own program is not pawnpost.
    let read = if cfg!(test) {
        read(bytes)
    } else {
        read_apart(bytes)
    };
    read.map_err(SheetError::Spreadsheet)
}

fn read_apart(bytes: &[u8]) -> Result<Tables, String> {
    let run = || {
        // Unlike the program's path, this still leads to it after an upgrade has replaced the file.
        let own = if cfg!(target_os = "linux") {
            "/proc/self/exe".into()
        } else {
            std::env::current_exe()?
        };
        let mut command = Command::new(own);
        // The allocator would otherwise map a gigabyte before the limit is set.
        command.arg(COMMAND).env("MIMALLOC_ARENA_RESERVE", "32MiB");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let written = child
            .stdin
            .take()
            .map_or(Ok(()), |mut input| input.write_all(bytes));
        let output = child.wait_with_output();
        written.and(output)
    };
    let output = run().map_err(|error| error.to_string())?;
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| {
        Err("it takes too much memory or time. Look for a stray cell far from the list, or save the list as CSV"
            .to_owned())
    })
}

/// The other process's side: a file on standard input, and JSON on standard output.
pub fn answer_command() -> io::Result<()> {
    let limits = [
        (Resource::Data, limits::WORKBOOK_MEMORY),
        (Resource::Cpu, limits::WORKBOOK_TIME.as_secs()),
        (Resource::Core, 0),
    ];
    for (resource, most) in limits {
        // It fails only where a lower limit is in force already.
        setrlimit(
            resource,
            Rlimit {
                current: Some(most),
                maximum: Some(most),
            },
        )
        .unwrap_or_default();
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &read(&bytes))?;
    out.flush()
}

fn read(bytes: &[u8]) -> Result<Tables, String> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|error| error.to_string())?;
    let (mut tables, mut cells_left) = (Vec::new(), limits::SHEET_CELLS);
    for name in workbook.sheet_names() {
        let mut rows: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (row, column, text) in filled_cells(&mut workbook, &name)? {
            let cells = rows.entry(row).or_default();
            let added = (column + 1).saturating_sub(cells.len());
            cells_left = cells_left
                .checked_sub(added)
                .ok_or_else(|| SheetError::TooLarge.to_string())?;
            cells.resize(cells.len() + added, String::new());
            cells[column] = text;
        }
        tables.push((
            name,
            rows.into_iter()
                .map(|(row, cells)| Row {
                    number: row + 1,
                    cells,
                })
                .collect(),
        ));
    }
    Ok(tables)
}

/// Rows and columns count from 0, the columns from the first that is used. A sheet that is a chart has none.
fn filled_cells(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
) -> Result<Vec<(usize, usize, String)>, String> {
    let text = |cell: &Data| match cell {
        Data::DateTime(time) => time
            .as_datetime()
            .map(|time| time.date().to_string())
            .unwrap_or_default(),
        other => tidy(&other.to_string()),
    };
    let mut cells = Vec::new();
    if let Sheets::Xlsx(workbook) = workbook {
        // A range holds every empty cell as well, up to the farthest stray one.
        let Ok(mut reader) = workbook.worksheet_cells_reader(name) else {
            return Ok(cells);
        };
        while let Some(cell) = reader.next_cell().map_err(|error| error.to_string())? {
            let (row, column) = cell.get_position();
            cells.push((
                row as usize,
                column as usize,
                text(&cell.get_value().clone().into()),
            ));
        }
    } else if let Ok(range) = workbook.worksheet_range(name) {
        let first_row = range.start().map_or(0, |(row, _)| row as usize);
        cells.extend(
            range
                .used_cells()
                .map(|(row, column, cell)| (first_row + row, column, text(cell))),
        );
    }
    cells.retain(|(_, _, text)| !text.is_empty());
    let first_column = cells
        .iter()
        .map(|&(_, column, _)| column)
        .min()
        .unwrap_or(0);
    Ok(cells
        .into_iter()
        .map(|(row, column, text)| (row, column - first_column, text))
        .collect())
}

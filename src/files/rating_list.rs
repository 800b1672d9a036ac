//! The ECF's rating list. Its columns have changed before, so they are found by name.

use std::collections::BTreeMap;

use super::row::{Row, SheetError};
use super::sheet::{self, Sheet, plain, whole_number};
use crate::club::{EcfCode, Rating, RatingKind};
use crate::intent::ListedRatings;

#[derive(Debug)]
pub struct RatingList {
    pub players: Vec<ListedRatings>,
    /// How many it has, wanted or not.
    pub length: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("it is not a rating list")]
    Sheet(#[from] SheetError),
    #[error("the list has no players in it")]
    NoPlayers,
    #[error("row {0} is not whole, so the list seems cut short")]
    Truncated(usize),
    #[error("{0}")]
    BadRatings(String),
}

/// The columns of an online rating, in the order in which rule K2 prefers them.
const ONLINE: [&str; 3] = ["standardonline", "rapidonline", "blitzonline"];

/// A rating's column and its category's. "Original" is the rating as it was fixed on the 1st.
#[derive(Clone, Copy)]
struct Pair(usize, Option<usize>);

fn column(header: &Row, name: &str) -> Option<usize> {
    header.cells.iter().position(|cell| plain(cell) == name)
}

fn pair(header: &Row, kind: &str) -> Option<Pair> {
    Some(Pair(
        column(header, &format!("original{kind}"))?,
        column(header, &format!("{kind}originalcategory")),
    ))
}

impl Pair {
    /// The value, 0 for unrated, and whether it is provisional.
    fn read(self, row: &Row) -> Result<(u16, bool), String> {
        let cell = row.cell(self.0);
        let digits = cell
            .strip_suffix(char::is_alphabetic)
            .unwrap_or(cell)
            .trim_end();
        let is_blank = matches!(
            plain(cell).as_str(),
            "" | "na" | "nan" | "null" | "none" | "unrated"
        );
        let value = if is_blank {
            Some(0)
        } else {
            whole_number(digits).filter(|&value| value <= Rating::HIGHEST)
        };
        let is_provisional = cell.ends_with(['P', 'p'])
            || self
                .1
                .is_some_and(|category| row.cell(category).eq_ignore_ascii_case("P"));
        value
            .map(|value| (value, is_provisional))
            .ok_or_else(|| format!("row {} has “{cell}” where a rating belongs", row.number))
    }
}

/// The columns of each kind of rating, where the list has them.
struct RatingColumns {
    standard: Option<Pair>,
    rapid: Option<Pair>,
    online: Vec<Pair>,
}

impl RatingColumns {
    fn read(&self, row: &Row) -> Result<BTreeMap<RatingKind, u16>, String> {
        let mut ratings = BTreeMap::new();
        if let Some((value, is_provisional)) =
            self.standard.map(|pair| pair.read(row)).transpose()?
        {
            let (full, provisional) = if is_provisional {
                (0, value)
            } else {
                (value, 0)
            };
            ratings.extend([
                (RatingKind::Standard, full),
                (RatingKind::Provisional, provisional),
            ]);
        }
        ratings.extend(
            self.rapid
                .map(|pair| pair.read(row))
                .transpose()?
                .map(|(value, _)| (RatingKind::Rapid, value)),
        );
        for pair in &self.online {
            let (value, known) = (
                pair.read(row)?.0,
                ratings.entry(RatingKind::Online).or_insert(0),
            );
            if *known == 0 {
                *known = value;
            }
        }
        Ok(ratings)
    }
}

pub fn read(bytes: &[u8]) -> Result<RatingList, ListError> {
    read_only(bytes, |_| true)
}

/// Keeps only the wanted players, since all of them would take more memory than the daemon itself.
pub fn read_only(
    bytes: &[u8],
    is_wanted: impl Fn(&EcfCode) -> bool,
) -> Result<RatingList, ListError> {
    let is_header = |row: &Row| {
        2 * usize::from(column(row, "ecfcode").is_some() && pair(row, "standard").is_some())
    };
    sheet::stream(
        bytes,
        "the columns ECF_code and original_standard",
        is_header,
        |sheet, rows| players(&sheet, rows, is_wanted),
    )?
}

fn players(
    sheet: &Sheet,
    rows: impl Iterator<Item = Row>,
    is_wanted: impl Fn(&EcfCode) -> bool,
) -> Result<RatingList, ListError> {
    let header = &sheet.header;
    let code_column = column(header, "ecfcode").unwrap_or_default();
    let online = ONLINE
        .iter()
        .filter_map(|kind| pair(header, kind))
        .collect();
    let columns = RatingColumns {
        standard: pair(header, "standard"),
        rapid: pair(header, "rapid"),
        online,
    };

    let width = header
        .cells
        .iter()
        .rposition(|cell| !cell.is_empty())
        .map_or(0, |last| last + 1);
    let is_cut = |row: &Row| {
        let is_a_player = row.cells.len() > 1
            || row
                .cell(code_column)
                .starts_with(|c: char| c.is_ascii_digit());
        sheet.is_text && row.cells.len() < width && is_a_player
    };
    let (mut list, mut faults, mut cut_at) = (
        RatingList {
            players: Vec::new(),
            length: 0,
        },
        Vec::new(),
        None,
    );
    for row in rows {
        cut_at = is_cut(&row).then_some(row.number);
        // A row with no sound code can be nobody's.
        let Ok(code) = row.cell(code_column).parse() else {
            continue;
        };
        let ratings = columns.read(&row);
        faults.extend(ratings.as_ref().err().cloned());
        list.length += 1;
        if is_wanted(&code) {
            list.players.push(ListedRatings { code, ratings });
        }
    }
    match (cut_at, faults.first()) {
        (Some(last), _) => Err(ListError::Truncated(last)),
        // One stranger's bad cell must not hold up the club, but many mean that the columns are not what they seem.
        (_, Some(first)) if faults.len() * 100 > list.length => {
            Err(ListError::BadRatings(first.clone()))
        }
        _ if list.length == 0 => Err(ListError::NoPlayers),
        _ => Ok(list),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "full_name,ECF_code,revised_standard,original_standard,standard_original_category,original_rapid,original_standard_online,original_blitz_online,title\n\
        \"Archer, Ann\",100000H,1700,1650,K,1500,0,1400,\n\
        \"Baker, Bob\",100001K,,1087P,,,,,\n\
        \"Cooper, Cy\",100002A,,1200,P,0,1300,1400,\n";

    #[test]
    fn the_original_ratings_are_read_by_column_name() {
        let values = |listed: &ListedRatings| {
            (
                listed.code.to_string(),
                RatingKind::ALL.map(|kind| listed.ratings.as_ref().unwrap()[&kind]),
            )
        };
        let players: Vec<_> = read(LIST.as_bytes())
            .unwrap()
            .players
            .iter()
            .map(values)
            .collect();
        let expected = [
            ("100000H", [1650, 0, 1500, 1400]),
            ("100001K", [0, 1087, 0, 0]),
            ("100002A", [0, 1200, 0, 1300]),
        ];
        assert_eq!(
            players,
            expected.map(|(code, ratings)| (code.to_owned(), ratings))
        );
    }

    #[test]
    fn a_rare_bad_cell_spoils_only_its_own_row() {
        let rows: String = (100_003..100_200)
            .map(|code| format!("Name,{code},,1.500E+03,K,１４００,NaN,,\n"))
            .collect();
        let players = read((LIST.replace("1650", "#N/B") + &rows).as_bytes())
            .unwrap()
            .players;
        assert_eq!(
            players[0].ratings,
            Err("row 2 has “#N/B” where a rating belongs".to_owned())
        );
        assert_eq!(
            players[3]
                .ratings
                .as_ref()
                .unwrap()
                .values()
                .copied()
                .collect::<Vec<_>>(),
            [1500, 0, 1400, 0]
        );
    }

    #[test]
    fn what_is_not_a_whole_list_is_refused() {
        let header = LIST.lines().next().unwrap();
        for (bytes, expected) in [
            ("", "it is empty"),
            ("<html>Try again tomorrow</html>", "not a rating list"),
            (header, "no players"),
            (&LIST[..LIST.len() - 18], "row 4 is not whole"),
            (&LIST.replace("1650", "16 or so"), "row 2 has “16 or so”"),
        ] {
            let error = format!(
                "{:#}",
                anyhow::Error::from(read(bytes.as_bytes()).unwrap_err())
            );
            assert!(error.contains(expected), "{error}");
        }
    }
}

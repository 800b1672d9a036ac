//! One player's line, as it stands by itself.

use std::ops::Range;

use regex::regex;

use super::columns::{FIRST_ROUND, NAME, NUMBER, RATING, ROUND_WIDTH};
use super::problem::LineFault;
use crate::chess::Side;
use crate::club::{HalfPoints, ReportedPlayer, RoundEntry};
use crate::limits;

pub struct PlayerLine {
    pub player: ReportedPlayer,
    /// Opponents are known by their starting numbers. A round may be blank.
    pub rounds: Vec<Option<RoundEntry>>,
}

impl PlayerLine {
    pub fn read(line: &str) -> Result<Self, LineFault> {
        if line.len() > 2 * (FIRST_ROUND + ROUND_WIDTH * limits::REPORT_ROUNDS) {
            return Err(LineFault::TooMany);
        }
        let letters: Vec<char> = line.trim_end().chars().collect();
        // Some programs fill the name's columns by bytes, so that the rest of a line with accents stands further left.
        let short_by = line
            .chars()
            .take(NAME.end)
            .map(|letter| letter.len_utf8() - 1)
            .sum();
        Self::at(&letters, 0).or_else(|fault| Self::at(&letters, short_by).map_err(|_| fault))
    }

    fn at(letters: &[char], short_by: usize) -> Result<Self, LineFault> {
        let cut = |columns: Range<usize>| -> String {
            let place = |column: usize| {
                if column > NAME.start {
                    column.saturating_sub(short_by)
                } else {
                    column
                }
            };
            letters
                .iter()
                .take(place(columns.end))
                .skip(place(columns.start))
                .collect()
        };
        let number = cut(NUMBER)
            .trim()
            .parse()
            .ok()
            .filter(|&number| number > 0)
            .ok_or(LineFault::NoNumber)?;
        let mut rounds = Vec::new();
        // A round's columns are taken with the two blanks before them, so that one which has slipped is noticed.
        for start in (FIRST_ROUND - 2..letters.len() + short_by).step_by(ROUND_WIDTH) {
            let cell = format!("{:ROUND_WIDTH$}", cut(start..start + ROUND_WIDTH));
            let bad = || LineFault::BadRound(rounds.len() + 1, cell.trim().to_owned());
            let entry = if cell.trim().is_empty() {
                None
            } else {
                Some(entry(&cell, number).ok_or_else(bad)?)
            };
            rounds.push(entry);
        }
        if rounds.len() > limits::REPORT_ROUNDS {
            return Err(LineFault::TooMany);
        }
        let rating = cut(RATING).trim().parse().ok().filter(|&rating| rating > 0);
        Ok(Self {
            player: ReportedPlayer {
                number,
                name: cut(NAME).trim().to_owned(),
                rating,
            },
            rounds,
        })
    }
}

fn entry(cell: &str, own_number: u16) -> Option<RoundEntry> {
    let cell = cell.to_uppercase();
    let (_, [number, colour, result]) = regex!(r"^  ([ 0-9]{4}) ([WB \-]) (.)$")
        .captures(&cell)?
        .extract();
    let opponent: usize = if number.trim().is_empty() {
        0
    } else {
        number.trim().parse().ok()?
    };
    if opponent == 0 {
        return Some(match result {
            "U" | "+" | "1" => RoundEntry::PairingBye,
            "F" => RoundEntry::Absent(HalfPoints::WIN),
            "H" | "=" | "½" => RoundEntry::Absent(HalfPoints::DRAW),
            "Z" | "-" | "0" | " " => RoundEntry::Absent(HalfPoints::LOSS),
            _ => return None,
        });
    }
    let side = match (colour, result) {
        ("W", _) => Side::White,
        ("B", _) => Side::Black,
        // A forfeit needs no colours.
        (_, "+" | "-") if opponent > own_number.into() => Side::White,
        (_, "+" | "-") => Side::Black,
        _ => return None,
    };
    Some(match result {
        "1" | "W" => RoundEntry::Played {
            opponent,
            side,
            score: HalfPoints::WIN,
        },
        "=" | "D" | "½" => RoundEntry::Played {
            opponent,
            side,
            score: HalfPoints::DRAW,
        },
        "0" | "L" => RoundEntry::Played {
            opponent,
            side,
            score: HalfPoints::LOSS,
        },
        "+" => RoundEntry::Forfeit {
            opponent,
            side,
            score: HalfPoints::WIN,
        },
        "-" => RoundEntry::Forfeit {
            opponent,
            side,
            score: HalfPoints::LOSS,
        },
        " " | "*" | "?" => RoundEntry::Pending { opponent, side },
        _ => return None,
    })
}

//! Writes a report in ASCII, so that its columns are the same in every encoding.

use std::fmt::Write;

use super::columns::FIRST_ROUND;
use crate::chess::Side;
use crate::club::{HalfPoints, RoundEntry, TournamentReport};

fn plain(text: &str) -> String {
    deunicode::deunicode(text).replace(char::is_control, " ")
}

pub fn write(report: &TournamentReport) -> String {
    let mut lines = vec![
        format!("012 {}", plain(&report.name)),
        format!("062 {}", report.players.len()),
        format!(
            "092 Individual: {}",
            if report.is_round_robin {
                "Round-Robin"
            } else {
                "Swiss-System"
            }
        ),
    ];
    if !report.dates.is_empty() {
        let dates: Vec<String> = report
            .dates
            .iter()
            .map(|date| date.format("%y/%m/%d").to_string())
            .collect();
        lines.push(format!("{:FIRST_ROUND$}{}", "132", dates.join("  ")));
    }
    lines.extend(
        report
            .rounds
            .into_iter()
            .flat_map(|rounds| [format!("142 {rounds}"), format!("XXR {rounds}")]),
    );
    lines.extend(report.first_colour.into_iter().flat_map(|side| match side {
        Side::White => ["152 W", "XXC white1"].map(str::to_owned),
        Side::Black => ["152 B", "XXC black1"].map(str::to_owned),
    }));
    if !report.tie_breaks.is_empty() {
        let codes: Vec<&str> = report.tie_breaks.iter().map(|own| own.code()).collect();
        lines.push(format!("212 PTS,{}", codes.join(",")));
    }
    let mut rows = report.table(&report.tie_breaks);
    rows.sort_by_key(|row| row.player);
    for ((player, card), row) in report.players.iter().zip(&report.cards).zip(rows) {
        let rating = player
            .rating
            .map(|rating| rating.to_string())
            .unwrap_or_default();
        let mut line = format!(
            "001 {:4}      {:33.33} {rating:>4}{:28}{:4.1} {:4}",
            player.number,
            plain(&player.name),
            "",
            row.points.to_f64(),
            row.place
        );
        for &entry in &card.rounds {
            let (opponent, colour) = match entry.pairing() {
                Some((opponent, side)) => (
                    report.players[opponent].number.to_string(),
                    if side == Side::White { 'w' } else { 'b' },
                ),
                None => ("0000".to_owned(), '-'),
            };
            let _ = write!(line, "  {opponent:>4} {colour} {}", result_code(entry));
        }
        lines.push(line);
    }
    lines.join("\r\n") + "\r\n"
}

fn result_code(entry: RoundEntry) -> char {
    match (entry, entry.score()) {
        (RoundEntry::Pending { .. }, _) => ' ',
        (RoundEntry::PairingBye, _) => 'U',
        (RoundEntry::Played { .. }, HalfPoints::WIN) => '1',
        (RoundEntry::Played { .. }, HalfPoints::DRAW) => '=',
        (RoundEntry::Played { .. }, _) => '0',
        (RoundEntry::Forfeit { .. }, HalfPoints::WIN) => '+',
        (RoundEntry::Forfeit { .. }, _) => '-',
        (RoundEntry::Absent(_), HalfPoints::WIN) => 'F',
        (RoundEntry::Absent(_), HalfPoints::DRAW) => 'H',
        (RoundEntry::Absent(_), _) => 'Z',
    }
}

//! H2: the cross-table of an all-play-all, with its tie-breaks.

use super::{MemberId, Progress, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub member: MemberId,
    /// From 1. Players whom no tie-break parts share one.
    pub place: usize,
    /// In half points.
    pub points: u32,
    /// Sonneborn-Berger, in quarter points.
    pub tie_break: u32,
    /// The half points scored against each opponent whose game is over.
    pub scores: Vec<(MemberId, u32)>,
}

/// From the top. Those who have withdrawn stand below all others.
pub fn cross_table(tournament: &Tournament, standings: &[Progress<'_>]) -> Vec<TableRow> {
    let scores = |member: MemberId| -> Vec<(MemberId, u32)> {
        let score =
            |(fixture, standing): (usize, &Progress<'_>)| {
                let players = standing
                    .players()
                    .filter(|players| players.contains(&member))?;
                let is_drawn = tournament.verdict(fixture, players).is_none();
                let score = standing.outcome?.map_or(u32::from(is_drawn), |winner| {
                    if winner == member { 2 } else { 0 }
                });
                Some((players[usize::from(players[0] == member)], score))
            };
        standings.iter().enumerate().filter_map(score).collect()
    };
    let row = |&member: &MemberId| {
        let scores = scores(member);
        TableRow {
            member,
            place: 0,
            points: scores.iter().map(|(_, score)| score).sum(),
            tie_break: 0,
            scores,
        }
    };
    let mut rows: Vec<TableRow> = tournament.entrants.iter().map(row).collect();
    let tie_breaks: Vec<u32> = rows
        .iter()
        .map(|row| against(row, &rows, |other| other.points))
        .collect();
    rows.iter_mut()
        .zip(tie_breaks)
        .for_each(|(row, tie_break)| row.tie_break = tie_break);

    let merit = |row: &TableRow| {
        (
            !tournament.withdrawn.contains(&row.member),
            row.points,
            row.tie_break,
        )
    };
    let merits: Vec<_> = rows
        .iter()
        .map(|row| {
            (
                merit(row),
                against(row, &rows, |other| u32::from(merit(other) == merit(row))),
            )
        })
        .collect();
    rows.iter_mut()
        .zip(&merits)
        .for_each(|(row, own)| row.place = 1 + merits.iter().filter(|&other| other > own).count());
    rows.sort_by_key(|row| row.place);
    rows
}

/// A player's scores, each weighted by something about the opponent.
fn against(row: &TableRow, rows: &[TableRow], weight: impl Fn(&TableRow) -> u32) -> u32 {
    row.scores
        .iter()
        .filter_map(|&(opponent, score)| {
            Some(score * weight(rows.iter().find(|other| other.member == opponent)?))
        })
        .sum()
}

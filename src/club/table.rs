//! H2, E9: the table of a tournament that is decided on points.

use std::cmp::Reverse;

use super::points::{HalfPoints, QuarterPoints};
use super::scorecard::Scorecard;
use crate::club::tie_break::{Opposition, TieBreak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// Places are counted from 1. Players whom no tie-break parts share one.
    pub place: usize,
    /// The place of the player's card.
    pub player: usize,
    pub points: HalfPoints,
    /// The values of the tie-breaks, in the order in which they apply.
    pub tie_breaks: Vec<QuarterPoints>,
}

/// The rows from the top. Those who have withdrawn stand below all others.
pub fn rank(
    field: &Opposition<'_>,
    tie_breaks: &[TieBreak],
    has_withdrawn: impl Fn(usize) -> bool,
) -> Vec<TableRow> {
    let row = |(player, card): (usize, &Scorecard)| TableRow {
        place: 1,
        player,
        points: card.points(),
        tie_breaks: Vec::new(),
    };
    let mut rows: Vec<TableRow> = field.cards.iter().enumerate().map(row).collect();
    let merit = |row: &TableRow| (has_withdrawn(row.player), Reverse(row.points));
    part(&mut rows, |one, other| merit(one).cmp(&merit(other)));
    for (number, tie_break) in tie_breaks.iter().enumerate() {
        for level in rows.chunk_by_mut(|one, other| one.place == other.place) {
            let players: Vec<usize> = level.iter().map(|row| row.player).collect();
            for (row, value) in level.iter_mut().zip(tie_break.values(&players, field)) {
                row.tie_breaks.push(value);
            }
            part(level, |one, other| {
                tie_break.compare(one.tie_breaks[number], other.tie_breaks[number])
            });
        }
    }
    rows
}

/// Sorts rows that share a place, and gives a lower one to those who come out worse.
fn part(level: &mut [TableRow], compare: impl Fn(&TableRow, &TableRow) -> std::cmp::Ordering) {
    level.sort_by(&compare);
    for at in 1..level.len() {
        let is_level = compare(&level[at - 1], &level[at]).is_eq();
        level[at].place = if is_level {
            level[at - 1].place
        } else {
            level[0].place + at
        };
    }
}

//! R1: the club's rating list, as readers see it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::person::Person;
use crate::club::Member;
use crate::referee::fault::Fault;
use crate::referee::members;
use crate::referee::ratings::RatingList;
use crate::referee::tx::Tx;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingLine {
    pub member: Person,
    pub rating: i32,
    pub deviation: i32,
    pub games: usize,
}

/// Every member, the highest first. Those who have no rated game come last, with the rating that they would start at.
pub fn ratings(tx: &Tx<'_>) -> Result<Vec<RatingLine>, Fault> {
    let list = RatingList::replay(tx)?;
    let line = |member: &Member| {
        let own = list.of(member);
        RatingLine {
            member: tx.name(member),
            rating: own.rating(),
            deviation: own.deviation(),
            games: own.games,
        }
    };
    let mut lines: Vec<RatingLine> = members::active(tx)?.iter().map(line).collect();
    lines.sort_by_key(|line| (line.games == 0, Reverse(line.rating)));
    Ok(lines)
}

//! H2: each player meets each other once, in the order of the Berger tables.

use std::collections::BTreeSet;

use crate::club::{Match, MemberId, Seats, TieBreak};

pub(super) const TIE_BREAKS: &[TieBreak] = &[TieBreak::SonnebornBerger, TieBreak::DirectEncounter];

pub(super) fn draw(players: &[MemberId]) -> Vec<Match> {
    let mut matches = Vec::new();
    for (round, games) in berger(players).into_iter().enumerate() {
        matches.extend(
            games
                .into_iter()
                .map(|seats| Match::new(round, Some(seats))),
        );
    }
    matches
}

/// Each round's games, White first. With an odd number, whoever meets the empty place has no game.
fn berger(players: &[MemberId]) -> Vec<Vec<Seats>> {
    let size = players.len().next_multiple_of(2);
    let (wheel, seat) = (size - 1, |number: usize| players.get(number).copied());
    let round = |round: usize| {
        // The player at the pivot meets the last number, and the others pair off around the wheel from there.
        let pivot = round * size / 2 % wheel;
        let with_last = if round.is_multiple_of(2) {
            [seat(pivot), seat(wheel)]
        } else {
            [seat(wheel), seat(pivot)]
        };
        let others = (1..size / 2).map(|step| {
            [
                seat((pivot + step) % wheel),
                seat((pivot + wheel - step) % wheel),
            ]
        });
        [with_last]
            .into_iter()
            .chain(others)
            .filter(|seats| seats.iter().all(Option::is_some))
            .collect()
    };
    (0..wheel).map(round).collect()
}

/// Each pair meets once, or each twice.
pub(super) fn is_whole_draw(matches: &[Match], entrants: usize) -> bool {
    let mut pairs = BTreeSet::new();
    for own in matches {
        let Some([Some(one), Some(other)]) = own.drawn else {
            return false;
        };
        pairs.insert((one.min(other), one.max(other)));
    }
    [pairs.len(), 2 * pairs.len()].contains(&matches.len())
        && pairs.len() == entrants * entrants.saturating_sub(1) / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn players(count: u32) -> Vec<MemberId> {
        (1..=count).map(MemberId).collect()
    }

    #[test]
    fn h2_the_table_for_six_is_fides() {
        let game = |seats: &Seats| seats.map(|seat| seat.unwrap().to_string()).join("-");
        let rounds = |count| {
            berger(&players(count))
                .iter()
                .map(|round| round.iter().map(game).collect::<Vec<_>>().join(" "))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            rounds(6),
            [
                "1-6 2-5 3-4",
                "6-4 5-3 1-2",
                "2-6 3-1 4-5",
                "6-5 1-4 2-3",
                "3-6 4-2 5-1"
            ]
        );
        assert_eq!(rounds(3), ["2-3", "1-2", "3-1"]);
    }
}

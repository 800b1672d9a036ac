//! The matching against brute force. Whole tournaments are checked against FIDE's own program in `tests/binary/swiss.rs`.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::matchings::Matchings;
use super::{NoPairing, RoundToPair};
use crate::chess::Side;
use crate::club::{HalfPoints, RoundEntry, Scorecard};

type Grid<T> = Vec<Vec<T>>;

fn every_matching(free: &[usize], may_meet: &Grid<bool>) -> Vec<Vec<(usize, usize)>> {
    let Some((&first, rest)) = free.split_first() else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for &partner in rest.iter().filter(|&&other| may_meet[first][other]) {
        let others: Vec<usize> = rest
            .iter()
            .copied()
            .filter(|&other| other != partner)
            .collect();
        for mut matching in every_matching(&others, may_meet) {
            matching.push((first, partner));
            all.push(matching);
        }
    }
    all
}

fn grid<T>(size: usize, mut cell: impl FnMut() -> T) -> Grid<T> {
    (0..size)
        .map(|_| (0..size).map(|_| cell()).collect())
        .collect()
}

#[test]
fn narrowing_by_one_cost_after_another_finds_the_best_in_that_order() {
    let mut dice = StdRng::seed_from_u64(1);
    for _ in 0..1_500 {
        let (size, density) = (2 * dice.random_range(1..=5), dice.random_range(0.3..1.0));
        let may_meet = grid(size, || dice.random_bool(density));
        let costs = [2, 3, 2, 20].map(|limit| grid(size, || dice.random_range(0..limit)));
        let totals = |pairs: Vec<(usize, usize)>| {
            costs.each_ref().map(|cost| {
                pairs
                    .iter()
                    .map(|&(one, other)| cost[one][other])
                    .sum::<usize>()
            })
        };
        let best = every_matching(&Vec::from_iter(0..size), &may_meet)
            .into_iter()
            .map(totals)
            .min();

        let found = Matchings::all(size, |one, other| may_meet[one][other]).map(|mut set| {
            costs
                .iter()
                .for_each(|cost| set.minimise(|one, other| cost[one][other]));
            totals(
                (0..size)
                    .map(|one| (one, set.mate(one)))
                    .filter(|(one, other)| one < other)
                    .collect(),
            )
        });
        assert_eq!(found, best);
    }
}

#[test]
fn e8_a_round_that_cannot_be_paired_says_why() {
    let met = |opponent, side| RoundEntry::Played {
        opponent,
        side,
        score: HalfPoints::DRAW,
    };
    let why = |rounds: Vec<Vec<RoundEntry>>, present: &[usize]| {
        let cards: Vec<Scorecard> = rounds
            .into_iter()
            .map(|rounds| Scorecard { rounds })
            .collect();
        let present = &BTreeSet::from_iter(present.iter().copied());
        RoundToPair {
            cards: &cards,
            present,
            is_last: false,
            first_colour: Side::White,
        }
        .pair()
        .unwrap_err()
    };
    let (white, black) = (Side::White, Side::Black);
    assert_eq!(
        why(vec![vec![met(1, white)], vec![met(0, black)]], &[0, 1]),
        NoPairing::Rematch
    );
    assert_eq!(
        why(vec![vec![RoundEntry::PairingBye]], &[0]),
        NoPairing::Bye
    );
    let twice = vec![
        vec![met(2, white), met(3, white)],
        vec![met(3, white), met(2, white)],
        vec![met(0, black), met(1, black)],
        vec![met(1, black), met(0, black)],
    ];
    assert_eq!(why(twice, &[0, 1]), NoPairing::Colours);
}

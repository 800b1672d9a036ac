//! Of a bracket's best pairings, finds the one that FIDE's sequence of candidates would come to first (articles 3 and 4).

use super::bracket::Bracket;
use super::matchings::Matchings;

pub fn take_first(bracket: &Bracket<'_>, pairings: &mut Matchings) {
    let is_paired_here = |pairings: &Matchings, player: usize| bracket.has(pairings.mate(player));
    let mut moved_down = bracket.members.clone();
    moved_down.retain(|&player| bracket.has_moved_down(player));
    // Article 4.4: the highest ranked of those who have moved down are paired, and the others wait in the Limbo.
    for &player in &moved_down {
        pairings.minimise(|higher, lower| (higher == player && !bracket.has(lower)).into());
    }
    moved_down.retain(|&player| is_paired_here(pairings, player));
    transpose(pairings, &moved_down);

    let mut remainder: Vec<usize> = bracket.residents.clone().collect();
    remainder.retain(|&player| !moved_down.contains(&pairings.mate(player)));
    let pairs = remainder
        .iter()
        .filter(|&&player| is_paired_here(pairings, player))
        .count()
        / 2;
    exchange(bracket, pairings, &remainder, pairs);
    remainder.retain(|&player| is_paired_here(pairings, player) && player < pairings.mate(player));
    transpose(pairings, &remainder);
}

/// Article 4.2: each player of S1 in turn gets the highest ranked opponent that they can.
fn transpose(pairings: &mut Matchings, s1: &[usize]) {
    for &player in s1 {
        pairings.take_lowest_partner(player);
    }
}

/// Article 4.3: settles who is in S1. After the earliest exchange that gives a pairing, those are its higher ranked players.
fn exchange(bracket: &Bracket<'_>, pairings: &mut Matchings, remainder: &[usize], pairs: usize) {
    let (s1, s2) = remainder.split_at(pairs);
    // The place in the remainder of a pair's higher ranked player.
    let place = |higher, lower| {
        bracket
            .pairs(higher, lower)
            .then(|| remainder.binary_search(&higher).ok())?
    };
    // The fewest players exchanged.
    pairings.minimise(|higher, lower| {
        place(higher, lower)
            .is_some_and(|place| place >= pairs)
            .into()
    });
    if s1
        .iter()
        .all(|&player| player < pairings.mate(player) && bracket.has(pairings.mate(player)))
    {
        return;
    }
    // The smallest difference between the sums of their numbers.
    pairings.minimise(|higher, lower| place(higher, lower).unwrap_or(0));
    // The largest numbers moved out of S1.
    for &player in s1.iter().rev() {
        pairings.minimise(|higher, lower| (higher == player && bracket.has(lower)).into());
    }
    // The smallest numbers moved into it.
    for &player in s2 {
        pairings.minimise(|higher, lower| {
            (lower == player || higher == player && !bracket.has(lower)).into()
        });
    }
}

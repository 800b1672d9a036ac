//! Who meets whom: the lot, a knockout's first round (K8), and the Berger tables (H2).

use sha2::{Digest, Sha256};

use super::MemberId;

pub type Seats = [Option<MemberId>; 2];

/// A number that the seed decides. It is a hash, so that anybody can check a draw with any version.
pub fn lot(seed: u64, of: u32) -> [u8; 32] {
    Sha256::digest(format!("{seed}/{of}")).into()
}

pub fn shuffled(mut players: Vec<MemberId>, seed: u64) -> Vec<MemberId> {
    players.sort_by_cached_key(|player| lot(seed, player.0));
    players
}

/// All the byes fall here, evenly spread, and never two in one match.
pub fn first_round(players: &[MemberId]) -> Vec<Seats> {
    let matches = (players.len().next_power_of_two() / 2).max(1);
    let byes = 2 * matches - players.len();
    let mut players = players.iter().copied();
    let has_bye = |at: usize| (at * byes).div_ceil(matches) != ((at + 1) * byes).div_ceil(matches);
    (0..matches)
        .map(|at| {
            [
                players.next(),
                if has_bye(at) { None } else { players.next() },
            ]
        })
        .collect()
}

/// Each round's games, White first. With an odd number, whoever meets the empty place has no game.
pub fn berger(players: &[MemberId]) -> Vec<Vec<Seats>> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn players(count: u32) -> Vec<MemberId> {
        (1..=count).map(MemberId).collect()
    }

    #[test]
    fn k8_everyone_is_placed_once_and_no_match_has_two_byes() {
        for count in 1..=65 {
            let round = first_round(&players(count));
            assert!(round.len().is_power_of_two() && round.iter().all(|seats| seats[0].is_some()));
            assert_eq!(
                round.concat().into_iter().flatten().collect::<Vec<_>>(),
                players(count)
            );
        }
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

//! K8: a knockout. Only the first round is drawn, and each later match is between the winners of two earlier ones.

use std::collections::BTreeSet;

use crate::club::{Match, MatchState, MemberId, RoundName, Seats};

pub(super) fn draw(players: &[MemberId]) -> Vec<Match> {
    bracket(&first_round(players))
}

/// Each group is a match of the first round, or one player who has a bye.
pub(super) fn draw_by_hand(groups: &[Vec<MemberId>]) -> Option<Vec<Match>> {
    let mut round = Vec::new();
    for group in groups {
        round.push(match group[..] {
            [only] => [Some(only), None],
            [one, other] => [Some(one), Some(other)],
            _ => return None,
        });
    }
    round.len().is_power_of_two().then(|| bracket(&round))
}

/// All the byes fall here, evenly spread, and never two in one match.
fn first_round(players: &[MemberId]) -> Vec<Seats> {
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

fn bracket(first_round: &[Seats]) -> Vec<Match> {
    let mut matches: Vec<Match> = first_round
        .iter()
        .map(|&seats| Match::new(0, Some(seats)))
        .collect();
    let (mut round, mut count) = (1, first_round.len() / 2);
    while count > 0 {
        matches.extend(vec![Match::new(round, None); count]);
        round += 1;
        count /= 2;
    }
    matches
}

pub(super) fn round_name(round: usize, rounds: usize) -> RoundName {
    match rounds - round {
        1 => RoundName::Final,
        2 => RoundName::SemiFinal,
        _ => RoundName::Round(round + 1),
    }
}

pub(super) fn winners(matches: &[MatchState<'_>]) -> Vec<MemberId> {
    Vec::from_iter(matches.last().and_then(|last| last.outcome.winner()))
}

/// Each entrant is seated once, in a full bracket.
pub(super) fn is_whole_draw(matches: &[Match], entrants: usize) -> bool {
    let drawn: Vec<Seats> = matches.iter().map_while(|own| own.drawn).collect();
    let seated: Vec<&MemberId> = drawn.iter().flatten().flatten().collect();
    let is_bracket = drawn.len().is_power_of_two() && matches.len() + 1 == 2 * drawn.len();
    is_bracket && seated.len() == entrants && BTreeSet::from_iter(seated).len() == entrants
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
    fn k8_the_rounds_are_as_many_as_it_takes_to_halve_the_field_to_one() {
        let rounds =
            [2, 3, 4, 5, 8, 9, 64, 65].map(|count| Match::rounds_in(&draw(&players(count))));
        assert_eq!(rounds, [1, 2, 2, 3, 3, 4, 6, 7]);
    }
}

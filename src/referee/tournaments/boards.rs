//! E8: who plays whom in the next round of a Swiss.

use super::records::on_leave;
use crate::club::{MemberId, NoPairing, ResultState, RoundToPair, Seats, SwissPairing, Tournament};
use crate::referee::refusal::{CompetitionError, Error};
use crate::referee::tx::Tx;

pub(super) fn fixed_boards(
    tx: &Tx<'_>,
    tournament: &Tournament,
    by_hand: &[Vec<MemberId>],
) -> Result<Vec<Seats>, Error> {
    if let Some(&stranger) = by_hand
        .iter()
        .flatten()
        .find(|&&player| !tournament.has_player(player))
    {
        return Err(CompetitionError::NotPlaying(tx.member(stranger)?.name).into());
    }
    let seats = |group: &Vec<MemberId>| match group[..] {
        [alone] => Ok([Some(alone), None]),
        [white, black] => Ok([Some(white), Some(black)]),
        _ => Err(CompetitionError::BadPairs.into()),
    };
    by_hand.iter().map(seats).collect()
}

/// The fixed boards and the Dutch system's for everybody else who is there, with the byes last.
pub(super) fn make_pairings(
    tx: &Tx<'_>,
    tournament: &Tournament,
    round: usize,
    fixed: &[Seats],
) -> Result<Result<Vec<Seats>, NoPairing>, Error> {
    let swiss = tournament
        .setup
        .swiss
        .as_ref()
        .ok_or_else(|| CompetitionError::NotSwiss(tournament.title.clone()))?;
    // A result that only waits to be confirmed is a better guess than a draw.
    let mut results = tx.results(tournament.id)?;
    for result in results
        .iter_mut()
        .filter(|result| result.state == ResultState::Waiting)
    {
        result.state = ResultState::Counted { at: tx.now() };
    }
    let cards = tournament.scorecards(&tournament.states(&results, tx.calendar()));
    let on_leave = on_leave(tx, tournament)?;
    let is_free = |&player: &MemberId| {
        !tournament.withdrawn.contains(&player)
            && !swiss.is_away(player, round)
            && !on_leave.contains(&player)
            && !fixed.as_flattened().contains(&Some(player))
    };
    let present = tournament
        .entrants
        .iter()
        .enumerate()
        .filter(|(_, player)| is_free(player))
        .map(|(at, _)| at)
        .collect();
    let asked = RoundToPair {
        cards: &cards,
        present: &present,
        is_last: round + 1 == swiss.count,
        first_colour: swiss.first_colour,
    };
    let seat = |at: usize| Some(tournament.entrants[at]);
    Ok(asked.pair().and_then(|SwissPairing { boards, bye }| {
        let mut all = fixed.to_vec();
        all.extend(boards.into_iter().map(|board| board.map(seat)));
        all.extend(bye.map(|alone| [seat(alone), None]));
        all.sort_by_key(|seats| seats[1].is_none());
        if all.first().is_some_and(|seats| seats[1].is_some()) {
            Ok(all)
        } else {
            Err(NoPairing::TooFew)
        }
    }))
}

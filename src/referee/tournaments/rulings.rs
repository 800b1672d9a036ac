//! What an organiser can do to matches: give them longer (K7), or decide them.

use super::deadlines::steps_passed;
use super::entries::check_unfinished;
use super::pairing::{advance, give_verdict};
use crate::club::{Date, MemberId, RoundName, Tournament, Verdict};
use crate::referee::{CompetitionError, Error, Event, Occasion, TournamentEvent, Tx, games};

fn check_drawn(tournament: &Tournament) -> Result<(), CompetitionError> {
    if tournament.is_drawn() {
        Ok(())
    } else {
        Err(CompetitionError::NotDrawn(tournament.title.clone()))
    }
}

/// Moves the deadline of a round, counted from 1, or else of the earliest that is not over. With a member, only
/// their match is meant. Returns the round's name.
pub fn extend(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    member: Option<MemberId>,
    round: Option<usize>,
    until: Date,
) -> Result<RoundName, Error> {
    check_unfinished(&tournament)?;
    check_drawn(&tournament)?;
    let results = tx.results(tournament.id)?;
    let mut chosen = tournament.states(&results, tx.calendar());
    chosen.retain(|state| !state.is_over() && member.is_none_or(|member| state.has_player(member)));
    let round = match (round, chosen.first()) {
        (Some(number), _) => number.wrapping_sub(1),
        (None, Some(first)) => tournament[first.id].round,
        (None, None) => return Err(CompetitionError::NoOpenMatch.into()),
    };
    chosen.retain(|state| tournament[state.id].round == round);
    let earliest = chosen
        .iter()
        .filter_map(|state| tournament[state.id].deadline)
        .min()
        .ok_or(CompetitionError::NoOpenMatch)?;
    if until <= earliest {
        return Err(CompetitionError::NotLater(earliest).into());
    }

    chosen.retain(|state| tournament[state.id].deadline < Some(until));
    for state in chosen {
        tournament[state.id].deadline = Some(until);
        if let (Some(pairing), Some(players)) = (&mut tournament[state.id].pairing, state.players())
        {
            pairing.steps_done = steps_passed(tx, until);
            tx.emit(Event::Tournament(
                tournament.id,
                TournamentEvent::Extended {
                    players,
                    deadline: until,
                },
            ));
        }
    }
    let name = tournament.round_name(round);
    advance(tx, tournament, Occasion::Change)?;
    Ok(name)
}

/// Decides a member's match for them, and returns its round's name. With both players named, a match that is over
/// can be decided afresh.
pub fn award(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    winner: MemberId,
    opponent: Option<MemberId>,
    reason: &str,
) -> Result<RoundName, Error> {
    check_drawn(&tournament)?;
    games::given_reason(reason)?;
    let results = tx.results(tournament.id)?;
    let mut fitting = Vec::new();
    for state in tournament.states(&results, tx.calendar()) {
        let fits = match opponent {
            Some(opponent) => opponent != winner && state.has_player(opponent),
            None => !state.is_over(),
        };
        if let Some(players) = state.players()
            && fits
            && state.has_player(winner)
        {
            fitting.push((state.id, players));
        }
    }
    let (id, players) = match fitting[..] {
        [] => return Err(CompetitionError::NoOpenMatch.into()),
        [only] => only,
        _ => return Err(CompetitionError::WhichMatch(tx.member(winner)?.name).into()),
    };
    give_verdict(
        tx,
        &mut tournament,
        id,
        players,
        Verdict::Awarded(winner),
        Some(reason.trim()),
    )?;
    let name = tournament.round_name(tournament[id].round);
    advance(tx, tournament, Occasion::Change)?;
    Ok(name)
}

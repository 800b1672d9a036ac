//! What an organiser can do to matches: give them longer (K7), or decide them.

use super::checks::{check_drawn, check_unfinished};
use super::deadlines::{FAIR, fair_deadline, give_until, set_end};
use super::event::EventStep;
use super::rounds::follow_results;

use super::pairing::{advance, give_verdict};
use crate::club::{Date, Encounter, MatchId, MemberId, RoundName, Tournament, Verdict};
use crate::referee::{CompetitionError, Error, Event, Occasion, TournamentEvent, Tx, games};
use std::collections::BTreeMap;

/// Moves the deadline of a round, counted from 1, or else of the earliest that is not over. With a member, only
/// their match is meant. Returns the round's name, and the later rounds that have had to make way.
pub fn extend(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    member: Option<MemberId>,
    round: Option<usize>,
    until: Date,
) -> Result<(RoundName, Vec<(RoundName, Date)>), Error> {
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
    // Where all games are open at once, a player is given longer for all of theirs.
    chosen
        .retain(|state| tournament[state.id].round == round || tournament.format.starts_at_once());
    let earliest = chosen
        .iter()
        .filter_map(|state| tournament[state.id].deadline)
        .min()
        .ok_or(CompetitionError::NoOpenMatch)?;
    if until <= earliest {
        return Err(CompetitionError::NotLater(earliest).into());
    }

    chosen.retain(|state| tournament[state.id].deadline < Some(until));
    let mut moved = BTreeMap::new();
    for state in chosen {
        give_until(tx, &mut tournament, state.id, until)?;
        moved.extend(make_way(&mut tournament, state.id));
        if let Some(players) = state
            .players()
            .filter(|_| tournament[state.id].pairing.is_some())
        {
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
    let moved = moved
        .into_iter()
        .map(|(round, date)| (tournament.round_name(round), date))
        .collect();
    advance(tx, tournament, Occasion::Change)?;
    Ok((name, moved))
}

/// E1: makes the one end date of an event later.
pub fn move_end(tx: &mut Tx<'_>, mut tournament: Tournament, until: Date) -> Result<(), Error> {
    check_unfinished(&tournament)?;
    if let Some(before) = tournament.setup.ends.filter(|&before| until <= before) {
        return Err(CompetitionError::NotLater(before).into());
    }
    tx.emit(Event::Tournament(
        tournament.id,
        EventStep::EndMoved(until).into(),
    ));
    set_end(tx, &mut tournament, until)?;
    advance(tx, tournament, Occasion::Change)
}

/// Puts off the matches that wait for this one's winner, where it has overtaken them. Returns their rounds and dates.
fn make_way(tournament: &mut Tournament, mut id: MatchId) -> Vec<(usize, Date)> {
    let mut moved = Vec::new();
    while let Some(next) = tournament.next_match(id)
        && let Some(earlier) = tournament[id].deadline
        && tournament[next].deadline <= Some(earlier)
    {
        tournament[next].deadline = Some(earlier + FAIR);
        moved.push((tournament[next].round, earlier + FAIR));
        id = next;
    }
    moved
}

/// Decides a member's match for them, and returns its round's name. With both players named, a match that is over
/// can be decided afresh.
pub fn award(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    organiser: Option<MemberId>,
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
            fitting.push((state.id, players, !state.is_over()));
        }
    }
    // Of a pair's two games, one that is still open is meant.
    if opponent.is_some()
        && let Some(&open) = fitting.iter().find(|&&(.., is_open)| is_open)
    {
        fitting = vec![open];
    }
    let (id, players, _) = match fitting[..] {
        [] => return Err(CompetitionError::NoOpenMatch.into()),
        [only] => only,
        _ => return Err(CompetitionError::WhichMatch(tx.member(winner)?.name).into()),
    };
    for &game in tournament[id].pairing.iter().flat_map(|own| &own.games) {
        games::check_adjudicator(&tx.game(game)?, organiser)?;
    }
    give_verdict(
        tx,
        &mut tournament,
        id,
        players,
        Verdict::Awarded(winner),
        Some(reason.trim()),
    )?;
    let name = tournament.round_name(tournament[id].round);
    follow_results(tx, tournament)?;
    Ok(name)
}

/// E5: lets a game decide a match, whatever has been ruled of it, and however late that is.
pub fn make_room(tx: &mut Tx<'_>, mut tournament: Tournament, id: MatchId, played: Encounter) {
    let needs_replay = tournament.format.replays_draws() && played.winner().is_none();
    let own = &mut tournament[id];
    own.deadline = own.deadline.map(|deadline| deadline.max(played.date));
    if let Some(pairing) = &mut own.pairing
        && pairing.verdict.take().is_some()
        && let Some(deadline) = own.deadline
    {
        pairing.steps_done = 0;
        if needs_replay {
            tournament[id].deadline = Some(fair_deadline(tx, deadline));
        }
    }
    tx.put_tournament(tournament);
}

//! Finding tournaments and their matches.

use crate::club::{CompetitionId, Date, Encounter, MatchId, MemberId, Title, Tournament};
use crate::referee::{Fault, Tx};

/// A tournament that some record or action refers to.
pub fn by_id(tx: &Tx<'_>, id: CompetitionId) -> Result<Tournament, Fault> {
    tx.tournament_if_any(id)?
        .ok_or_else(|| Fault::Bug(format!("competition {id} is missing")))
}

/// Those that have no outcome yet.
pub fn live(tx: &Tx<'_>) -> Result<Vec<Tournament>, Fault> {
    let mut live = tx.tournaments()?;
    live.retain(|tournament| tournament.winners.is_none());
    Ok(live)
}

/// The title of any competition, be it a tournament or a season of the ladder.
pub fn title_of(tx: &Tx<'_>, id: CompetitionId) -> Result<Title, Fault> {
    Ok(tx
        .tournament_if_any(id)?
        .map_or(Title::Ladder, |tournament| tournament.title))
}

/// K1: entries close at the end of their last date.
pub fn takes_entries(tx: &Tx<'_>, tournament: &Tournament) -> bool {
    tournament.awaits_draw() && tx.arrived() < tx.calendar().end_of(tournament.closes)
}

/// The undecided matches between the players of a game.
pub fn open_matches(
    tx: &Tx<'_>,
    encounter: Encounter,
) -> Result<Vec<(Tournament, MatchId)>, Fault> {
    let mut found = Vec::new();
    for tournament in live(tx)? {
        let results = tx.results(tournament.id)?;
        let states = tournament.states(&results, tx.calendar());
        if let Some(state) = states.iter().find(|state| {
            state
                .open()
                .is_some_and(|players| encounter.is_between(players))
        }) {
            found.push((tournament, state.id));
        }
    }
    Ok(found)
}

/// K7: the deadlines of a member's undecided matches, which leave does not move.
pub fn deadlines_of(tx: &Tx<'_>, member: MemberId) -> Result<Vec<(Title, Date)>, Fault> {
    let mut deadlines = Vec::new();
    for tournament in live(tx)?
        .iter()
        .filter(|tournament| tournament.has_player(member))
    {
        let results = tx.results(tournament.id)?;
        let states = tournament.states(&results, tx.calendar());
        for state in states
            .iter()
            .filter(|state| !state.is_over() && state.has_player(member))
        {
            let deadline = tournament[state.id].deadline;
            deadlines.extend(deadline.map(|date| (tournament.title.clone(), date)));
        }
    }
    Ok(deadlines)
}

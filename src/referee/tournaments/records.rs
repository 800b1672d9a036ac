//! Finding tournaments and their matches.

use std::cmp::Reverse;

use crate::club::{
    CompetitionId, Date, Encounter, Game, GameResult, MOST_BACKDATED, Match, MatchId, MatchState,
    Member, MemberId, Play, RatingUsed, Title, Tournament, Verdict, names,
};
use crate::referee::refusal::CompetitionRefusal;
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
    tournament.awaits_draw()
        && tournament
            .closes
            .is_none_or(|closes| tx.arrived() < tx.calendar().end_of(closes))
}

/// The undecided matches between the players of a game.
pub fn open_matches(
    tx: &Tx<'_>,
    encounter: Encounter,
) -> Result<Vec<(Tournament, MatchId)>, Fault> {
    let mut found = Vec::new();
    for tournament in live(tx)? {
        if !encounter
            .players
            .iter()
            .all(|player| tournament.entrants.contains(player))
        {
            continue;
        }
        let results = tx.results(tournament.id)?;
        let mut states = tournament.states(&results, tx.calendar());
        states.retain(|state| {
            state
                .open()
                .is_some_and(|players| encounter.is_between(players))
        });
        // Where a pair has two games, the colours tell them apart.
        let has_colours = |state: &&MatchState<'_>| state.seats[0].player() == encounter.white;
        if let Some(id) = states
            .iter()
            .find(has_colours)
            .or(states.first())
            .map(|state| state.id)
        {
            found.push((tournament, id));
        }
    }
    Ok(found)
}

/// K7: the coming deadlines of a member's undecided matches, which leave does not move.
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
            let deadline = tournament[state.id]
                .deadline
                .filter(|&date| date >= tx.today());
            deadlines.extend(deadline.map(|date| (tournament.title.clone(), date)));
        }
    }
    Ok(deadlines)
}

/// E5: the matches between the players of a game that have run out of time.
pub fn lapsed_matches(
    tx: &Tx<'_>,
    encounter: Encounter,
) -> Result<Vec<(Tournament, MatchId)>, Fault> {
    let has_lapsed = |own: &Match| {
        own.pairing.as_ref().is_some_and(|pairing| {
            pairing.verdict == Some(Verdict::Unplayed)
                && encounter
                    .players
                    .iter()
                    .all(|&player| pairing.seats.contains(&Some(player)))
        })
    };
    let mut found = Vec::new();
    for tournament in tx.tournaments()? {
        if let Some(at) = tournament.matches.iter().position(has_lapsed) {
            found.push((tournament, MatchId(at)));
        }
    }
    Ok(found)
}

/// A draw by hand may be one that a club has brought with it in mid-season. Nobody knew a lot beforehand.
pub fn check_after_draw(
    tournament: &Tournament,
    played_on: Date,
) -> Result<(), CompetitionRefusal> {
    match tournament.seed.and(tournament.drawn_on) {
        Some(drawn_on) if played_on + MOST_BACKDATED < drawn_on => Err(
            CompetitionRefusal::BeforeDraw(tournament.title.clone(), drawn_on),
        ),
        _ => Ok(()),
    }
}

/// Who should have had White in a result's game, if its report names the other player.
pub fn white_by_pairing(tx: &Tx<'_>, result: &GameResult) -> Result<Option<MemberId>, Fault> {
    let (Some(id), Some(told)) = (result.match_id, result.encounter.white) else {
        return Ok(None);
    };
    let (tournament, results) = (
        by_id(tx, result.competition)?,
        tx.results(result.competition)?,
    );
    let state = tournament.states(&results, tx.calendar()).swap_remove(id.0);
    let number = state
        .counted()
        .take_while(|own| own.id != result.id)
        .count();
    let paired = state
        .players()
        .map(|players| players[tournament.white(id, number)]);
    Ok(paired.filter(|&white| white != told))
}

/// Whether a game by email belongs to a match that is still to be decided.
pub fn has_open_match(tx: &Tx<'_>, game: &Game) -> Result<bool, Fault> {
    let Some(tournament) = game
        .competition
        .map(|id| tx.tournament_if_any(id))
        .transpose()?
        .flatten()
    else {
        return Ok(false);
    };
    let results = tx.results(tournament.id)?;
    let states = tournament.states(&results, tx.calendar());
    Ok(tournament
        .match_of(game.id)
        .is_some_and(|id| !states[id.0].is_over()))
}

/// E8: the players who will miss the next round at the board because they are on leave, and have said nothing else.
pub fn on_leave(tx: &Tx<'_>, tournament: &Tournament) -> Result<Vec<MemberId>, Fault> {
    let mut found = Vec::new();
    if let (Some(swiss), Some(round), Play::Board) = (
        &tournament.setup.swiss,
        tournament.next_round(),
        tournament.play,
    ) {
        let date = swiss.night_of(round, tx.today());
        for &player in &tournament.entrants {
            let has_spoken = swiss.is_away(player, round) || swiss.attending.contains(&player);
            if tournament.has_player(player)
                && !has_spoken
                && tx
                    .member(player)?
                    .leave
                    .periods()
                    .any(|period| period.contains(date))
            {
                found.push(player);
            }
        }
    }
    Ok(found)
}

/// The highest rated first. Those who are level, or have no rating, go by name.
pub(super) fn by_rating(tx: &Tx<'_>, players: &[MemberId]) -> Result<Vec<MemberId>, Fault> {
    let mut members = players
        .iter()
        .map(|&id| tx.member(id))
        .collect::<Result<Vec<_>, _>>()?;
    members.sort_by_cached_key(seeding);
    Ok(members.iter().map(|member| member.id).collect())
}

pub(super) fn seeding(member: &Member) -> impl Ord + use<> {
    let (forenames, surname) = member.split_name();
    (
        Reverse(RatingUsed::of(member, None).map(|used| used.value)),
        names::words(surname),
        names::words(forenames),
    )
}

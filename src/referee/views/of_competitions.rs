//! Takes snapshots of the ladder, of tournaments and of results.

use std::collections::HashMap;
use std::collections::btree_map::{BTreeMap, Entry};

use super::competition::{Hitch, RatedPlayer};
use super::event::EventTerms;
use super::of_events;
use crate::club::{
    CompetitionId, Encounter, GameResult, Ladder, MatchState, MemberId, Opposition, ResultId,
    ResultState, Scorecard, Span, Standing, TieBreak, Title, Tournament, TournamentKind,
};
use crate::referee::{
    Fault, LadderView, MatchView, Person, RatedGames, ResultClaim, ResultView, Rung, TableLine,
    TournamentView, Tx, ladder, results, tournaments,
};

pub fn ladder(tx: &Tx<'_>, season: Ladder) -> Result<LadderView, Fault> {
    let mut champion = None;
    if season.ended_on.is_some() {
        let play_off = tx
            .tournaments()?
            .into_iter()
            .find(|tournament| tournament.kind == TournamentKind::PlayOff(season.id));
        champion = play_off.and_then(|play_off| play_off.winners?.pop());
    }
    let field = ladder::field(tx, season)?;
    let order = field.order();
    let mut rungs = Vec::new();
    for (place, &id) in order.iter().enumerate() {
        let member = match field.members.get(&id) {
            Some(member) => tx.name(member),
            None => tx.person(id)?,
        };
        rungs.push(Rung {
            member,
            active: field.is_active(id, field.now),
            games: field.games(id).count(),
            may_challenge: field.targets_of(&order, place),
        });
    }
    let Ladder {
        season,
        play,
        started_on,
        ended_on,
        play_off_on,
        ..
    } = field.ladder;
    Ok(LadderView {
        season,
        play,
        started_on,
        ended_on,
        play_off_on,
        champion: person_if_any(tx, champion)?,
        rungs,
    })
}

fn person_if_any(tx: &Tx<'_>, id: Option<MemberId>) -> Result<Option<Person>, Fault> {
    id.map(|id| tx.person(id)).transpose()
}

pub fn result(tx: &Tx<'_>, result: &GameResult) -> Result<ResultView, Fault> {
    titled_result(tx, result, tournaments::title_of(tx, result.competition)?)
}

/// A result as it would be if a claim were accepted. It has no number yet.
pub fn claim(tx: &Tx<'_>, claim: &ResultClaim) -> Result<ResultView, Fault> {
    result(
        tx,
        &GameResult::reported(
            ResultId(0),
            claim.competition,
            claim.encounter,
            None,
            tx.arrived(),
        ),
    )
}

/// Each competition is looked up only once.
pub fn results<'r>(
    tx: &Tx<'_>,
    results: impl IntoIterator<Item = &'r GameResult>,
) -> Result<Vec<ResultView>, Fault> {
    let (mut titles, mut views) = (BTreeMap::new(), Vec::new());
    for result in results {
        let title = match titles.entry(result.competition) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                unknown.insert(tournaments::title_of(tx, result.competition)?)
            }
        };
        views.push(titled_result(tx, result, title.clone())?);
    }
    Ok(views)
}

fn titled_result(
    tx: &Tx<'_>,
    result: &GameResult,
    competition: Title,
) -> Result<ResultView, Fault> {
    let Encounter {
        players,
        outcome,
        white,
        date,
    } = result.encounter;
    Ok(ResultView {
        id: result.id,
        competition,
        players: tx.people(players)?,
        outcome,
        white,
        date,
        state: result.state,
        is_disputed: result.is_disputed,
        dispute: result.dispute.clone(),
        can_be_disputed: results::can_be_disputed(tx, result),
        reason: result.reason.clone(),
    })
}

pub fn tournament(tx: &Tx<'_>, tournament: &Tournament) -> Result<TournamentView, Fault> {
    let results = tx.results(tournament.id)?;
    let states = tournament.states(&results, tx.calendar());
    let mut rounds: Vec<_> = (0..tournament.rounds())
        .map(|round| (tournament.round_name(round), Vec::new()))
        .collect();
    for state in &states {
        let round = tournament[state.id].round;
        rounds[round].1.push(match_view(tx, tournament, state)?);
    }
    let cards = tournament.scorecards(&states);
    let winners = match &tournament.winners {
        Some(winners) => Some(tx.all_people(winners.iter().copied())?),
        None => None,
    };
    let Tournament {
        id,
        kind,
        format,
        play,
        closes,
        seed,
        ..
    } = *tournament;
    Ok(TournamentView {
        id,
        kind,
        title: tournament.title.clone(),
        format,
        play,
        closes,
        have_entries_closed: !tournaments::takes_entries(tx, tournament),
        entrant_count: tournament.entrants.len(),
        entrants: tx.all_people(tournament.entrants.iter().copied())?,
        seed,
        rounds,
        table: table(tx, tournament, &cards)?,
        terms: EventTerms::of(tournament),
        teams: of_events::teams(tx, tournament, &cards)?,
        swiss: of_events::swiss(tx, tournament)?,
        winners,
        is_excerpt: false,
        year: tournament.winners.as_ref().map(|_| tournament.year()),
    })
}

fn table(
    tx: &Tx<'_>,
    tournament: &Tournament,
    cards: &[Scorecard],
) -> Result<Vec<TableLine>, Fault> {
    let rows = tournament.table(cards);
    let is_swiss = tournament.setup.swiss.is_some();
    let order: Vec<usize> = rows.iter().map(|row| row.player).collect();
    let lines: HashMap<usize, usize> = order.iter().copied().zip(0..).collect();
    let sonneborn_berger =
        TieBreak::SonnebornBerger.values(&order, &Opposition::new(cards, is_swiss));
    let mut table = Vec::new();
    for (row, sonneborn_berger) in rows.into_iter().zip(sonneborn_berger) {
        let card = &cards[row.player];
        let (mut scores, mut rounds) = (Vec::new(), Vec::new());
        if is_swiss {
            rounds.extend(
                card.rounds
                    .iter()
                    .map(|entry| entry.renumbered(|opponent| lines[&opponent])),
            );
        } else {
            let against = card.by_opponent();
            scores.extend(order.iter().map(|other| against.get(other).copied()));
        }
        let member = tx.person(tournament.entrants[row.player])?;
        table.push(TableLine {
            place: row.place,
            member,
            games: card.games(),
            points: row.points,
            sonneborn_berger,
            tie_breaks: row.tie_breaks,
            scores,
            rounds,
        });
    }
    Ok(table)
}

fn match_view(
    tx: &Tx<'_>,
    tournament: &Tournament,
    state: &MatchState<'_>,
) -> Result<MatchView, Fault> {
    let own = &tournament[state.id];
    let pairing = own.pairing.clone().unwrap_or_default();
    Ok(MatchView {
        players: [
            person_if_any(tx, state.seats[0].player())?,
            person_if_any(tx, state.seats[1].player())?,
        ],
        is_over: state.is_over(),
        winner: person_if_any(tx, state.outcome.winner())?,
        is_unplayed: pairing.verdict.is_some(),
        deadline: own.deadline,
        handicap: pairing.handicap,
        hitch: hitch(tx, tournament, state)?,
        games: pairing.games,
        results: state.results.iter().map(|result| result.id).collect(),
        next_game: state.open().map(|_| tournament.next_game(state)),
        is_announced: pairing.announced > 0,
        has_second_as_white: state
            .counted()
            .next()
            .and_then(|first| first.encounter.white)
            .is_some_and(|white| state.seats[1].player() == Some(white)),
    })
}

fn hitch(
    tx: &Tx<'_>,
    tournament: &Tournament,
    state: &MatchState<'_>,
) -> Result<Option<Hitch>, Fault> {
    let own = &tournament[state.id];
    if own.pairing.is_none() && !state.is_over() && tournament.setup.teams.is_some() {
        return Ok(Some(Hitch::AwaitsGuest));
    }
    let Some(pairing) = own.pairing.as_ref().filter(|_| !state.is_over()) else {
        return Ok(None);
    };
    if let Some(pending) = state.results.iter().find(|result| result.is_pending()) {
        return Ok(Some(match pending.state {
            ResultState::Waiting => Hitch::Reported,
            _ => Hitch::Referred,
        }));
    }
    if let Some(&game) = pairing.games.last() {
        let game = tx.game(game)?;
        if !game.is_running() {
            return Ok(Some(Hitch::NeedsAward));
        }
        if tournament.adjudicates() {
            return Ok(game.is_adjudicated().then_some(Hitch::Adjudicated));
        }
    }
    let passed = own
        .deadline
        .filter(|&date| tx.calendar().end_of(date) <= tx.now());
    let last_moment = passed.map(|date| tournaments::end_of_grace(tx, date) - Span::SECOND);
    Ok(last_moment.map(|at| Hitch::Overdue(tx.club().zone.date(at))))
}

/// A season's file includes its play-off. Rematches and Armageddon are faster games, and are left out.
pub fn rated_games(tx: &Tx<'_>, id: CompetitionId) -> Result<RatedGames, Fault> {
    let mut results = if tx.tournament_if_any(id)?.is_some() {
        Vec::new()
    } else {
        tx.results(id)?
    };
    for tournament in tx.tournaments()? {
        let is_wanted = match tournament.kind {
            TournamentKind::Cup => false,
            TournamentKind::Championship | TournamentKind::Event => tournament.id == id,
            TournamentKind::PlayOff(season) => tournament.id == id || season == id,
        };
        if !is_wanted {
            continue;
        }
        let own = tx.results(tournament.id)?;
        for state in tournament.states(&own, tx.calendar()) {
            if let (Some(mut first), Some(players)) =
                (state.counted().next().cloned(), state.players())
            {
                // The pairing gave the colours, unless the report says otherwise.
                first
                    .encounter
                    .white
                    .get_or_insert(players[tournament.white(state.id, 0)]);
                results.push(first);
            }
        }
    }
    let mut games: Vec<Encounter> = results
        .iter()
        .filter(|result| result.is_rated())
        .map(|result| result.encounter)
        .collect();
    games.sort_by_key(|game| game.date);
    let mut players = Vec::new();
    for member in tx.members()? {
        if games.iter().any(|game| game.involves(member.id)) {
            let (forenames, surname) = member.split_name();
            players.push(RatedPlayer {
                id: member.id,
                forenames: forenames.to_owned(),
                surname: surname.to_owned(),
                code: member.ecf_code.clone(),
                is_erased: member.standing == Standing::Erased,
            });
        }
    }
    Ok(RatedGames {
        name: tournaments::title_of(tx, id)?.to_string(),
        players,
        games,
    })
}

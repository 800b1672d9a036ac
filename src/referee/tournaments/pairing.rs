//! Brings a tournament up to date after anything has happened to it: K2, K6 to K8, H2 and L11.
//!
//! It compares how each match stands with what its players have been told, and acts on the difference. So the
//! same code follows a result, a correction, a withdrawal, a new rating list and a deadline.

use std::collections::BTreeSet;

use super::deadlines::{DeadlineCheck, fair_deadline, is_past_deadline, steps_passed};
use super::event::EventStep;
use super::follow_ups;
use super::records::{by_id, live};
use crate::chess::BySide;
use crate::club::{
    CompetitionId, GameId, Handicap, MatchId, MatchState, MemberId, Pairing, Play, RatingUsed,
    Setup, Span, Time, TimeControl, Tournament, TournamentKind, Verdict, lot,
};
use crate::referee::games::GameTerms;
use crate::referee::records::Task;
use crate::referee::{Error, Event, Fault, NextGame, Reason, TournamentEvent, Tx, games, members};

/// Why a tournament is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// There has been an entry, a result or a ruling.
    Change,
    /// Ratings may have changed. Only then are the handicaps of announced matches worked out again (K2).
    Ratings,
    /// The hourly job, which alone judges deadlines, has come to this instant.
    Clock(Time),
}

/// The hourly job's look at a tournament.
pub fn review(tx: &mut Tx<'_>, id: CompetitionId, until: Time) -> Result<(), Error> {
    advance(tx, by_id(tx, id)?, Occasion::Clock(until))
}

/// Lets every cup hear that ratings may have changed (K2).
pub fn review_all(tx: &mut Tx<'_>) -> Result<(), Error> {
    for tournament in live(tx)?
        .into_iter()
        .filter(|own| own.kind == TournamentKind::Cup)
    {
        advance(tx, tournament, Occasion::Ratings)?;
    }
    Ok(())
}

pub fn advance(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    occasion: Occasion,
) -> Result<(), Error> {
    let results = tx.results(tournament.id)?;
    let mut states = tournament.states(&results, tx.calendar());
    let mut deadlines = DeadlineCheck::new(match occasion {
        Occasion::Clock(until) => Some(until),
        Occasion::Change | Occasion::Ratings => None,
    });
    tell_those_who_begin(tx, &tournament, &states);
    for index in 0..states.len() {
        let state = &states[index];
        if let Some(stale) = tournament[state.id]
            .pairing
            .take_if(|pairing| Some(pairing.seats) != state.known_seats())
        {
            if let [Some(one), Some(other)] = stale.seats {
                let event = TournamentEvent::Unpaired {
                    round: tournament[state.id].round,
                    players: [one, other],
                };
                tx.emit(Event::Tournament(tournament.id, event));
            }
            close_games(tx, &stale.games, &Reason::EarlierResultChanged)?;
        }
        let Some(players) = state.open() else {
            wind_up(tx, &mut tournament, state)?;
            continue;
        };
        let verdict = match players.map(|player| tournament.withdrawn.contains(&player)) {
            [true, true] => Verdict::Unplayed,
            [true, false] => Verdict::Walkover(players[1]),
            [false, true] => Verdict::Walkover(players[0]),
            [false, false] => {
                let is_on = is_its_turn(tx, &tournament, state, &states[..index]);
                if is_on {
                    announce(tx, &mut tournament, state, players, occasion)?;
                }
                let is_out_of_time = if tournament.adjudicates() {
                    deadlines.has_missed_the_end(tx, &tournament[state.id])
                } else {
                    is_on && deadlines.is_out_of_time(tx, &mut tournament[state.id], state)
                };
                if !is_out_of_time {
                    continue;
                }
                Verdict::Unplayed
            }
        };
        give_verdict(tx, &mut tournament, state.id, players, verdict, None)?;
        states = tournament.states(&results, tx.calendar());
    }
    deadlines.finish(tx, tournament.id);

    let winners = tournament.decide_winners(&states);
    if winners != tournament.winners {
        let event = match winners {
            Some(_) => TournamentEvent::Over,
            None => TournamentEvent::Reopened,
        };
        tx.emit(Event::Tournament(tournament.id, event));
        tournament.ended_on = winners.as_ref().map(|_| tx.club().zone.date(tx.now()));
        tournament.winners = winners;
        follow_ups::promote(tx, &tournament)?;
    }
    follow_ups::tell_score(tx, &mut tournament, &states);
    if tournament.setup.swiss.is_some() {
        let due = follow_ups::next_step_at(tx, &tournament, &states);
        tx.set_due(
            Task::Round(tournament.id),
            due.map(|due| due.max(tx.now() + Span::SECOND)),
        );
    }
    tx.put_tournament(tournament);
    Ok(())
}

/// Where all games start at once, each player has one mail about them all, before those of the games themselves.
fn tell_those_who_begin(tx: &mut Tx<'_>, tournament: &Tournament, states: &[MatchState<'_>]) {
    let is_new = |state: &&MatchState<'_>| {
        tournament.format.starts_at_once()
            && tournament[state.id].pairing.is_none()
            && is_its_turn(tx, tournament, state, &[])
    };
    let pairs = states.iter().filter(is_new).filter_map(MatchState::open);
    let players: BTreeSet<MemberId> = pairs
        .filter(|pair| pair.iter().all(|&player| tournament.has_player(player)))
        .flatten()
        .collect();
    if !players.is_empty() {
        tx.emit(Event::Tournament(
            tournament.id,
            EventStep::Begun(Vec::from_iter(players)).into(),
        ));
    }
}

/// With a deadline for each round, a match waits until both players' earlier ones are over or out of time. A guest's
/// waits for their agreement (E7).
fn is_its_turn(
    tx: &Tx<'_>,
    tournament: &Tournament,
    state: &MatchState<'_>,
    earlier: &[MatchState<'_>],
) -> bool {
    if tournament.format.has_one_end_date() {
        let teams = tournament.setup.teams.as_ref();
        return state
            .players()
            .into_iter()
            .flatten()
            .all(|player| teams.is_none_or(|teams| !teams.waits_for(player)));
    }
    let holds_it_up = |earlier: &MatchState<'_>| {
        let is_late = tournament[earlier.id]
            .pairing
            .as_ref()
            .is_some_and(|pairing| is_past_deadline(tx, pairing.steps_done));
        !is_late
            && earlier
                .open()
                .is_some_and(|players| players.iter().any(|&player| state.has_player(player)))
    };
    tournament[state.id].pairing.is_some() || !earlier.iter().any(holds_it_up)
}

fn close_games(tx: &mut Tx<'_>, ids: &[GameId], reason: &Reason) -> Result<(), Fault> {
    for &id in ids {
        games::call_off(tx, id, reason.clone())?;
    }
    Ok(())
}

/// For a match that is over, or whose players are not known yet.
fn wind_up(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    state: &MatchState<'_>,
) -> Result<(), Fault> {
    let (id, round, play) = (tournament.id, tournament[state.id].round, tournament.play);
    if let Some(pairing) = &mut tournament[state.id].pairing {
        // A correction has decided a match whose players were told to meet again. By email, the game's closing says so.
        let played = state.counted().count();
        if let Some(players) = state.players()
            && play == Play::Board
            && pairing.verdict.is_none()
            && (1..pairing.announced).contains(&played)
        {
            pairing.announced = played;
            tx.emit(Event::Tournament(
                id,
                TournamentEvent::ReplayOff { round, players },
            ));
        }
        return close_games(tx, &pairing.games, &Reason::MatchDecided);
    }
    // A correction has made an earlier game count again, and its players must be told if another undoes it.
    if let Some(players) = state
        .players()
        .filter(|_| tournament[state.id].drawn.is_none())
    {
        tournament[state.id].pairing = Some(Pairing {
            seats: players.map(Some),
            handicap: handicap(tx, tournament, players)?,
            announced: state.counted().count(),
            ..Pairing::default()
        });
        return Ok(());
    }
    let Some(seats @ ([Some(player), None] | [None, Some(player)])) = state.known_seats() else {
        return Ok(());
    };
    tournament[state.id].pairing = Some(Pairing {
        seats,
        ..Pairing::default()
    });
    // A bye in the final is no news beside the win.
    let is_final = !tournament.format.has_table() && state.id.0 + 1 == tournament.matches.len();
    if !is_final && tournament.has_player(player) {
        tx.emit(Event::Tournament(
            tournament.id,
            TournamentEvent::Bye {
                player,
                round: tournament[state.id].round,
            },
        ));
    }
    Ok(())
}

/// `reason` is an organiser's, if the verdict is theirs.
pub(super) fn give_verdict(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    id: MatchId,
    players: [MemberId; 2],
    verdict: Verdict,
    reason: Option<&str>,
) -> Result<(), Fault> {
    let round = tournament[id].round;
    let out_of_time = if tournament.format.has_table() {
        Reason::RoundOutOfTime
    } else {
        Reason::MatchOutOfTime
    };
    let pairing = tournament[id].pairing.get_or_insert_with(|| Pairing {
        seats: players.map(Some),
        ..Pairing::default()
    });
    pairing.verdict = Some(verdict);
    let (Verdict::Awarded(winner) | Verdict::Walkover(winner)) = verdict else {
        return close_games(tx, &pairing.games, &out_of_time);
    };
    let reason = reason.map(str::to_owned);
    close_games(
        tx,
        &pairing.games,
        &reason.clone().map_or(Reason::Withdrawal, Reason::Given),
    )?;
    let loser = if players[0] == winner {
        players[1]
    } else {
        players[0]
    };
    tx.emit(Event::Tournament(
        tournament.id,
        TournamentEvent::Awarded {
            round,
            winner,
            loser,
            reason,
        },
    ));
    Ok(())
}

/// K2: there is none outside the cup, or where a rating has gone.
fn handicap(
    tx: &Tx<'_>,
    tournament: &Tournament,
    players: [MemberId; 2],
) -> Result<Option<Handicap>, Fault> {
    if tournament.kind != TournamentKind::Cup {
        return Ok(None);
    }
    let one = RatingUsed::of(&tx.member(players[0])?, tournament.estimate(players[0]));
    let other = RatingUsed::of(&tx.member(players[1])?, tournament.estimate(players[1]));
    Ok(one.zip(other).map(|(one, other)| Handicap([one, other])))
}

/// Announces the game that the players are to play next, unless they know of it.
fn announce(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    state: &MatchState<'_>,
    players: [MemberId; 2],
    occasion: Occasion,
) -> Result<(), Error> {
    let number = state.counted().count();
    let is_new = tournament[state.id].pairing.is_none();
    let may_change =
        occasion == Occasion::Ratings && tournament.play == Play::Board && state.results.is_empty();
    let fresh = if is_new || may_change {
        handicap(tx, tournament, players)?
    } else {
        None
    };

    let has_own_deadline = !tournament.format.has_one_end_date();
    let own = &mut tournament[state.id];
    if is_new && own.round > 0 && has_own_deadline {
        own.deadline = own.deadline.map(|deadline| fair_deadline(tx, deadline));
    }
    let pairing = own.pairing.get_or_insert_with(|| Pairing {
        seats: players.map(Some),
        handicap: fresh,
        steps_done: own
            .deadline
            .map_or(0, |deadline| steps_passed(tx, deadline)),
        ..Pairing::default()
    });
    let odds = |handicap: Handicap| (handicap.band(), handicap.white());
    let have_odds_changed = fresh.is_some() && fresh.map(odds) != pairing.handicap.map(odds);
    pairing.handicap = fresh.or(pairing.handicap);
    // A draw that was taken back takes its rematch with it.
    let surplus = pairing.games.split_off(pairing.games.len().min(number + 1));
    close_games(tx, &surplus, &Reason::DrawTakenBack)?;
    let was_announced = pairing.announced > number;
    pairing.announced = number + 1;
    if was_announced && !have_odds_changed {
        return Ok(());
    }

    let (round, handicap, deadline) = (own.round, pairing.handicap, own.deadline);
    let next = NextGame {
        id: state.id,
        round,
        players,
        game: tournament.next_game(state),
        handicap,
        is_change: was_announced,
        deadline,
        by_email: None,
    };
    begin(tx, tournament, state.id, next)
}

/// Makes a game known, and starts it if it is played by email.
fn begin(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    id: MatchId,
    next: NextGame,
) -> Result<(), Error> {
    let is_among_others = tournament.format.starts_at_once();
    if tournament.play == Play::Board && is_among_others {
        return Ok(());
    }
    if tournament.play == Play::Board || members::check_pair(tx, next.players).is_err() {
        tx.emit(Event::Tournament(
            tournament.id,
            TournamentEvent::Paired(Box::new(next)),
        ));
        return Ok(());
    }
    let rate = if next.game.is_armageddon {
        TimeControl::BLITZ
    } else {
        tx.club().rules.faster(tournament.rate, next.game.number)
    };
    let Setup { opening, seed, .. } = &tournament.setup;
    let terms = GameTerms {
        rate,
        competition: Some(tournament.id),
        start: next.handicap.map_or_else(
            || opening.start(lot::for_pair(*seed, next.players)),
            |handicap| handicap.band().start(),
        ),
        set_moves: opening.moves().to_vec(),
        ends_on: next.deadline.filter(|_| tournament.adjudicates()),
        is_unrated: tournament.kind == TournamentKind::Cup,
        is_among_others,
    };
    let players = BySide {
        white: next.players[next.game.white],
        black: next.players[1 - next.game.white],
    };
    // The pairing explains the game, so it comes first.
    if !is_among_others {
        let by_email = Some((GameId(tx.counters()?.game + 1), rate));
        tx.emit(Event::Tournament(
            tournament.id,
            TournamentEvent::Paired(Box::new(NextGame { by_email, ..next })),
        ));
    }
    let game = games::start(tx, players, terms)?;
    if let Some(pairing) = &mut tournament[id].pairing {
        pairing.games.push(game.id);
    }
    Ok(())
}

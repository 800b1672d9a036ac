//! Reading and writing results.

use chrono::TimeDelta;

use crate::club::{GameResult, MemberId, Outcome, ResultId, ResultState, Span, Time};
use crate::referee::{CompetitionRefusal, Error, Fault, Task, Tx};

/// A result that somebody has named by its number.
pub fn named(tx: &Tx<'_>, id: ResultId) -> Result<GameResult, Error> {
    tx.result_if_any(id)?
        .ok_or_else(|| CompetitionRefusal::NoSuchResult(id).into())
}

/// The results that can still matter: those of the last two seasons, and of the last year's tournaments.
pub fn recent(tx: &Tx<'_>) -> Result<Vec<GameResult>, Fault> {
    let mut results = Vec::new();
    for season in tx.ladders()?.iter().rev().take(2) {
        results.extend(tx.results(season.id)?);
    }
    for tournament in tx.tournaments()? {
        let is_recent = tournament
            .last_date()
            .is_some_and(|last| tx.today() - last <= TimeDelta::days(365));
        if tournament.winners.is_none() || is_recent {
            results.extend(tx.results(tournament.id)?);
        }
    }
    results.sort_by_key(|result| result.id);
    Ok(results)
}

/// The end of a game by email is the referee's own word, and cannot be disputed.
pub fn can_be_disputed(tx: &Tx<'_>, result: &GameResult) -> bool {
    let time = Span::days(tx.club().rules.results.dispute_days.into());
    result.game.is_none()
        && (result.is_pending() || tx.arrived() <= tx.outages().postpone(result.reported_at + time))
}

/// K6: after a draw in a knockout, the same two play again.
pub fn is_followed_by_rematch(tx: &Tx<'_>, result: &GameResult) -> Result<bool, Fault> {
    if result.encounter.outcome != Outcome::Draw {
        return Ok(false);
    }
    Ok(tx
        .tournament_if_any(result.competition)?
        .is_some_and(|tournament| tournament.format.replays_draws()))
}

/// Whether a player, or with none an organiser, has reported a result or confirmed it.
pub fn has_spoken_of(tx: &Tx<'_>, result: &GameResult, speaker: Option<MemberId>) -> bool {
    let by_silence = result.reported_at + time_to_answer(tx);
    let is_confirmed = matches!(result.state, ResultState::Counted { at } if at < by_silence);
    result.reporter == speaker || is_confirmed && result.reporter.and(speaker).is_some()
}

fn time_to_answer(tx: &Tx<'_>) -> Span {
    Span::hours(tx.club().rules.results.confirm_hours.into())
}

/// When the opponent's time to answer a report ends, while it waits for them.
pub fn silence_ends(tx: &Tx<'_>, result: &GameResult) -> Option<Time> {
    let time = time_to_answer(tx);
    (result.state == ResultState::Waiting).then(|| tx.outages().postpone(result.reported_at + time))
}

pub(super) fn save(tx: &mut Tx<'_>, result: &GameResult) {
    tx.set_due(Task::Result(result.id), silence_ends(tx, result));
    tx.put_result(result.clone());
}

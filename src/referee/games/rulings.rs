//! G3: what only an organiser can do to a game. Each ruling needs a reason, since both players are told it.

use super::records::{clock, named, pauses, publish};
use crate::chess::{Played, Side};
use crate::club::{Ending, Game, GameId, Score, Span, Time};
use crate::referee::{AdminError, Error, Fault, GameEvent, Reason, Ruling, Tx, results};

/// A player who is put back on the move by a ruling has at least this long, or the game's allowance if that is less.
pub(super) const LEAST_TIME: Span = Span::days(2);

pub fn given_reason(words: &str) -> Result<Reason, AdminError> {
    match words.trim() {
        "" => Err(AdminError::NoReason),
        words => Ok(Reason::Given(words.to_owned())),
    }
}

/// Takes back moves. With no count it takes back the last thing: a resignation or the like, or one move.
pub fn undo(
    tx: &mut Tx<'_>,
    id: GameId,
    plies: Option<usize>,
    reason: &str,
) -> Result<Ruling, Error> {
    let mut game = named(tx, id)?;
    let line = game.line()?;
    if game.end.is_some_and(|end| end.ending == Ending::Time) {
        return Err(AdminError::LostOnTime(id).into());
    }
    let is_ended_by_word = !game.is_running() && line.natural_end().is_none();
    let plies = plies.unwrap_or(usize::from(!is_ended_by_word));
    let played = game.plies.len() - game.set_plies;
    if plies > played || plies == 0 && !is_ended_by_word {
        return Err(AdminError::TooFewMoves { game: id, played }.into());
    }
    let keep = game.plies.len() - plies;
    take_back_moves(&mut game, keep, tx.now());
    let undone = line.played()[keep..].iter().map(Played::numbered).collect();
    rule(tx, &game, Ruling::Undone(undone), given_reason(reason)?)
}

pub(super) fn take_back_moves(game: &mut Game, keep: usize, at: Time) {
    game.undo(keep, at);
    game.top_up(game.to_move, LEAST_TIME.min(game.rate.first_allowance()));
}

pub fn give_time(
    tx: &mut Tx<'_>,
    id: GameId,
    to: Side,
    span: Span,
    reason: &str,
) -> Result<Ruling, Error> {
    let mut game = named(tx, id)?;
    if !game.is_running() {
        return Err(AdminError::GameOver(id).into());
    }
    if span <= Span::ZERO {
        return Err(AdminError::NoTime.into());
    }
    add_time(tx, &mut game, to, span)?;
    rule(
        tx,
        &game,
        Ruling::TimeGiven { to, span },
        given_reason(reason)?,
    )
}

pub(super) fn add_time(tx: &Tx<'_>, game: &mut Game, to: Side, span: Span) -> Result<(), Fault> {
    let pauses = pauses(tx, &tx.member(game.mover())?, game.rate);
    game.give(to, span, &pauses, tx.counted(tx.now()));
    Ok(())
}

/// Takes back a loss on time.
pub fn reinstate(tx: &mut Tx<'_>, id: GameId, reason: &str) -> Result<Ruling, Error> {
    let mut game = named(tx, id)?;
    if game.end.is_none_or(|end| end.ending != Ending::Time) {
        return Err(AdminError::NotLostOnTime(id).into());
    }
    game.restart_move(tx.now());
    game.top_up(game.to_move, LEAST_TIME.min(game.rate.first_allowance()));
    rule(tx, &game, Ruling::Reinstated, given_reason(reason)?)
}

pub fn set_result(
    tx: &mut Tx<'_>,
    id: GameId,
    score: Score,
    reason: &str,
) -> Result<Ruling, Error> {
    let mut game = named(tx, id)?;
    let at = game.end.map_or(tx.now(), |end| end.at);
    game.finish(score, Ending::Ruling, &clock(tx, &game)?, at);
    rule(tx, &game, Ruling::Result, given_reason(reason)?)
}

/// Writes a game that a ruling has changed, and passes a changed result on to its competition.
pub fn rule(tx: &mut Tx<'_>, game: &Game, ruling: Ruling, reason: Reason) -> Result<Ruling, Error> {
    let is_result_changed = tx.game(game.id)?.end != game.end;
    publish(tx, game, GameEvent::Ruled(ruling.clone(), reason))?;
    if is_result_changed {
        results::take_from_game(tx, game)?;
    }
    Ok(ruling)
}

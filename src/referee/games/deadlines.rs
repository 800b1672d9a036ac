//! What time does to a game: warnings, penalties, reminders and the loss on time (C4, C6 to C8).

use super::adjudication;
use super::holds::{hold, renew_hold};
use super::records::{back_at, clock, publish, save, schedule};
use crate::club::{Alert, Game, GameId, Time, Warning};
use crate::referee::{Error, Fault, GameEvent, HoldCause, Tx, leave, results};

/// The hourly job's look at a game. It does what is due up to `until`, and sets a due time after that.
pub fn review(tx: &mut Tx<'_>, id: GameId, until: Time) -> Result<(), Error> {
    let mut game = tx.game(id)?;
    judge(tx, &mut game, until)?;
    if game.is_adjudicated() {
        adjudication::review(tx, &mut game, until)?;
    } else if game.is_running() {
        renew_hold(tx, &mut game, until)?;
        welcome_back(tx, &mut game, until)?;
        alert(tx, &mut game, until)?;
    }
    Ok(schedule(tx, &game)?)
}

/// Ends a game whose time ran out before the present input arrived, so that the input meets the truth.
pub fn settle(tx: &mut Tx<'_>, id: GameId) -> Result<(), Fault> {
    let Some(until) = tx.moment().judged_until() else {
        return Ok(());
    };
    let until = until.min(tx.arrived());
    if let Some(mut game) = tx.game_if_any(id)? {
        judge(tx, &mut game, until).map_err(Error::into_fault)?;
    }
    Ok(())
}

/// Ends a game that was lost on time before its end date, and stops one that has outlived that date (E4).
fn judge(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Error> {
    if !game.is_running() || game.is_adjudicated() {
        return Ok(());
    }
    let end = game
        .ends_on
        .map(|date| tx.calendar().end_of(date))
        .filter(|&end| end <= until);
    judge_clock(tx, game, end.unwrap_or(until))?;
    match end {
        Some(end) if game.is_running() => Ok(adjudication::begin(tx, game, end)?),
        _ => Ok(()),
    }
}

/// A game is never lost while its warning has not gone (C11).
fn judge_clock(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Error> {
    let before = clock(tx, game)?;
    let overtaken = before
        .overtaken_warning(until)
        .filter(|_| !tx.moment().is_rehearsal);
    if let Some(due_at) = overtaken.or(before.unwritten_warning(until))
        && !game.is_held()
    {
        hold(tx, game, due_at, HoldCause::Unwarned)?;
    }
    if clock(tx, game)?.is_lost(until)
        && game.rate.allows_leave()
        && !game.turn.has_had_auto_leave
        && let Some(booked) = leave::book_automatically(tx, game.mover())?
    {
        game.turn.has_had_auto_leave = true;
        save(tx, game)?;
        leave::announce(tx, game.mover(), booked)?;
    }
    if game.judge(&clock(tx, game)?, until) {
        publish(tx, game, GameEvent::Flagged)?;
        results::take_from_game(tx, game)?;
    }
    Ok(())
}

fn welcome_back(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Fault> {
    let Some(due_at) = back_at(tx, game)?.filter(|&at| at <= until) else {
        return Ok(());
    };
    game.turn.resent_at = Some(until);
    let member = tx.member(game.mover())?;
    let is_still_away = member.leave.is_automatic(due_at);
    // V8: another game has had more leave booked since, and its end brings this mail.
    if !is_still_away && member.leave.is_automatic(tx.now()) {
        return save(tx, game);
    }
    // A warning from weeks ago has been forgotten, and this one takes its place.
    if !game.is_held() && clock(tx, game)?.warning() != Warning::NoneYet {
        game.turn.warning = Warning::Waiting { due_at };
    }
    publish(
        tx,
        game,
        if is_still_away {
            GameEvent::Alert(Alert::FinalWarning)
        } else {
            GameEvent::Back
        },
    )
}

fn alert(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Fault> {
    let clock = clock(tx, game)?;
    let due = clock.alerts_due(until);
    let find = |wanted: Alert| due.iter().copied().find(|&(alert, _)| alert == wanted);
    // C8: warnings that fall due together are one.
    let warning = find(Alert::FinalWarning).or(find(Alert::EarlyWarning));
    let alerts = [find(Alert::Penalty), find(Alert::Reminder), warning];
    if let Some((_, threshold)) = warning
        && let Some(due_at) = clock.reaches(threshold)
        && !game.is_held()
    {
        // A gift of time can bring a warning whose own time is long past.
        game.turn.warning = Warning::Waiting {
            due_at: due_at.max(game.last_event),
        };
    }
    game.turn.note_told(due);
    for (alert, _) in alerts.into_iter().flatten() {
        publish(tx, game, GameEvent::Alert(alert))?;
    }
    Ok(())
}

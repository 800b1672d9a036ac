//! What time does to a game: warnings, penalties, reminders and the loss on time (C4, C6 to C8).

use super::holds::{hold, renew_hold};
use super::records::{back_at, clock, publish, schedule};
use crate::club::{Alert, Game, GameId, Time, Warning};
use crate::referee::{Error, Fault, GameEvent, HoldCause, Tx, results};

/// The hourly job's look at a game. It does what is due up to `until`, and sets a due time after that.
pub fn review(tx: &mut Tx<'_>, id: GameId, until: Time) -> Result<(), Error> {
    let mut game = tx.game(id)?;
    if game.is_running() && !judge(tx, &mut game, until)? {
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

/// Says whether the game is lost on time. It never is while its warning has not gone (C11).
fn judge(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<bool, Error> {
    let before = clock(tx, game)?;
    let overtaken = before
        .overtaken_warning(until)
        .filter(|_| !tx.moment().is_rehearsal);
    if let Some(due_at) = overtaken.or(before.unwritten_warning(until))
        && game.is_running()
        && !game.is_held()
    {
        hold(tx, game, due_at, HoldCause::Unwarned)?;
    }
    let is_lost = game.judge(&clock(tx, game)?, until);
    if is_lost {
        publish(tx, game, GameEvent::Flagged)?;
        results::take_from_game(tx, game)?;
    }
    Ok(is_lost)
}

fn welcome_back(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Fault> {
    let Some(due_at) = back_at(tx, game)?.filter(|&at| at <= until) else {
        return Ok(());
    };
    game.turn.resent_at = Some(until);
    // A warning from weeks ago has been forgotten, and this one takes its place.
    if !game.is_held() && clock(tx, game)?.warning() != Warning::NoneYet {
        game.turn.warning = Warning::Waiting { due_at };
    }
    publish(tx, game, GameEvent::Back)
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

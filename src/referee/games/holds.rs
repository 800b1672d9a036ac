//! C8 and C11: nobody loses unwarned. A clock stands still while its player's warning has not arrived.

use super::records::{all_of, clock, named, publish, save, waiting_for};
use super::rulings::rule;
use crate::club::{Ending, Game, GameId, Member, MemberId, Pause, Span, Time, Warning};
use crate::referee::{
    AdminError, Error, Fault, GameEvent, HoldCause, Moment, Reason, Ruling, Tx, members,
};

/// A warning that cannot be delivered comes back within a week.
const LATEST_BOUNCE: Span = Span::days(7);

/// The player to move has been sent a deadline, as it stood at `written_at`. Says whether that has ended a hold.
pub fn warning_gone(tx: &mut Tx<'_>, mut game: Game, written_at: Time) -> Result<bool, Fault> {
    match clock(tx, &game)?.warning() {
        _ if !game.is_running() => {}
        Warning::Waiting { due_at } if written_at >= due_at => {
            game.turn.warning = Warning::Taken { due_at };
            save(tx, &game)?;
        }
        Warning::Missed { .. } => {
            let due_at = tx.now();
            end_hold(tx, &mut game, Warning::Waiting { due_at })?;
            return Ok(true);
        }
        _ => {}
    }
    Ok(false)
}

/// A deadline, as it stood at `written_at`, could not be sent to the player to move.
pub fn warning_stuck(tx: &mut Tx<'_>, game: Game, written_at: Time) -> Result<(), Fault> {
    match clock(tx, &game)?.warning() {
        Warning::Waiting { due_at } if written_at >= due_at => miss(tx, game, due_at),
        _ => Ok(()),
    }
}

/// Something about a position has come back undelivered. Nothing tells what, so it is taken to be the warning.
pub fn warning_returned(
    tx: &mut Tx<'_>,
    member: MemberId,
    id: GameId,
    revision: u16,
) -> Result<(), Fault> {
    let Some(game) = still_to_move(tx, member, id, revision)? else {
        return Ok(());
    };
    match clock(tx, &game)?.warning() {
        Warning::Waiting { due_at } | Warning::Taken { due_at } => miss(tx, game, due_at),
        _ => Ok(()),
    }
}

/// The same for a mail about several games. Nothing tells which, so it is taken to be all that wait for the member.
pub fn warnings_returned(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Fault> {
    for game in all_of(tx, member)? {
        warning_returned(tx, member, game.id, game.revision)?;
    }
    Ok(())
}

/// Stops a member's clocks from when they sent something that the referee cannot get at.
pub fn hold_unheard(tx: &mut Tx<'_>, member: MemberId, since: Time) -> Result<(), Fault> {
    for mut game in waiting_for(tx, member)? {
        if !game.is_held() {
            let since = since.max(game.turn.began);
            hold(tx, &mut game, since, HoldCause::Unheard)?;
        }
    }
    Ok(())
}

/// Holds a game, and first takes back a loss on time that the missing warning has led to.
fn miss(tx: &mut Tx<'_>, mut game: Game, due_at: Time) -> Result<(), Fault> {
    if let Some(end) = game.end {
        if end.ending != Ending::Time || tx.now() > end.at + LATEST_BOUNCE {
            return Ok(());
        }
        game.turn.warning = Warning::Missed {
            due_at,
            reported_at: tx.now(),
        };
        let reason = Reason::Unwarned(tx.person(game.mover())?.name);
        reopen(tx, &mut game, reason)?;
    }
    hold(tx, &mut game, due_at, HoldCause::Unwarned)
}

/// C9: takes back a loss on time where the loser's reply had come in time, but is only being read now.
pub fn take_back_loss(
    tx: &mut Tx<'_>,
    member: MemberId,
    id: GameId,
    revision: u16,
) -> Result<(), Fault> {
    let Some(mut game) = still_to_move(tx, member, id, revision)? else {
        return Ok(());
    };
    let Moment { arrived, now, .. } = tx.moment();
    if game
        .end
        .is_none_or(|end| end.ending != Ending::Time || end.at < arrived)
    {
        return Ok(());
    }
    game.turn.stoppages.push(Pause {
        from: arrived.max(game.turn.began),
        until: now,
    });
    let spent = clock(tx, &game)?.spent(now);
    game.turn.rewind(spent);
    let reason = Reason::ReadLate(tx.person(member)?.name);
    reopen(tx, &mut game, reason)
}

fn reopen(tx: &mut Tx<'_>, game: &mut Game, reason: Reason) -> Result<(), Fault> {
    game.end = None;
    game.last_event = tx.now();
    rule(tx, game, Ruling::Reinstated, reason).map_err(Error::into_fault)?;
    Ok(())
}

/// The game, running or not, if it still stands at that revision with the member to move.
fn still_to_move(
    tx: &Tx<'_>,
    member: MemberId,
    id: GameId,
    revision: u16,
) -> Result<Option<Game>, Fault> {
    Ok(tx
        .game_if_any(id)?
        .filter(|game| game.revision == revision && game.mover() == member))
}

/// Stops the clock from `due_at` on.
pub(super) fn hold(
    tx: &mut Tx<'_>,
    game: &mut Game,
    due_at: Time,
    cause: HoldCause,
) -> Result<(), Fault> {
    game.turn.warning = Warning::Missed {
        due_at,
        reported_at: tx.now(),
    };
    let spent = clock(tx, game)?.spent(due_at);
    game.turn.rewind(spent);
    members::save(
        tx,
        Member {
            may_be_held: true,
            ..tx.member(game.mover())?
        },
    );
    publish(tx, game, GameEvent::Held(cause))
}

/// Brings a hold that has lasted another week to the organisers' notice again.
pub(super) fn renew_hold(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Fault> {
    let warning = game.turn.warning;
    match warning.hold() {
        Some(pause) if warning.next_report_at().is_some_and(|at| at <= until) => {
            game.turn.warning = Warning::Missed {
                due_at: pause.from,
                reported_at: until,
            };
            publish(tx, game, GameEvent::StillHeld)
        }
        _ => Ok(()),
    }
}

fn end_hold(tx: &mut Tx<'_>, game: &mut Game, warning: Warning) -> Result<(), Fault> {
    game.turn.end_hold(tx.now(), warning);
    publish(tx, game, GameEvent::Released)
}

/// A member who has been heard from can be reached, and learns the deadlines now.
pub fn release_all(tx: &mut Tx<'_>, id: MemberId) -> Result<(), Fault> {
    let member = tx.member(id)?;
    if !member.may_be_held {
        return Ok(());
    }
    members::save(
        tx,
        Member {
            may_be_held: false,
            ..member
        },
    );
    for mut game in waiting_for(tx, id)? {
        if game.is_held() {
            end_hold(tx, &mut game, Warning::NotNeeded)?;
        }
    }
    Ok(())
}

/// An organiser says that the player has been told.
pub fn release(tx: &mut Tx<'_>, id: GameId) -> Result<Game, Error> {
    let mut game = named(tx, id)?;
    if !game.is_held() {
        return Err(AdminError::NotHeld(id).into());
    }
    end_hold(tx, &mut game, Warning::NotNeeded)?;
    Ok(game)
}

//! V1 to V6: booking, cancelling and ending leave.

use crate::club::{Alert, Dates, Game, LeaveRefusal, MemberId, Pause, Span, Time, TimeControl};
use crate::referee::{Error, Event, Fault, LeaveEvent, Tx, games, members};

/// V4: the least time before a penalty or a loss that coming back may leave.
const SAFE_MARGIN: Span = Span::hours(4);

pub fn book(tx: &mut Tx<'_>, id: MemberId, asked: Dates) -> Result<(), Error> {
    let mut member = tx.member(id)?;
    let period = member
        .leave
        .book(asked, tx.arrived(), tx.club().zone, tx.club().rules.leave)?;
    members::save(tx, member);
    let event = if period == asked {
        LeaveEvent::Booked(period)
    } else {
        LeaveEvent::Extended(period)
    };
    Ok(announce(tx, id, event)?)
}

/// V8: books the shortest leave from the first of a member's deadlines, if they have asked for that and have the dates.
pub fn book_automatically(tx: &mut Tx<'_>, id: MemberId) -> Result<Option<LeaveEvent>, Fault> {
    let (mut member, club) = (tx.member(id)?, tx.club());
    if !member.preferences.auto_leave {
        return Ok(None);
    }
    let mut at = tx.now();
    for game in games::waiting_for(tx, id)?
        .iter()
        .filter(|game| game.rate.allows_leave())
    {
        at = games::clock(tx, game)?
            .deadline()
            .map_or(at, |deadline| deadline.min(at));
    }
    let Some(period) = member
        .leave
        .book_automatically(at, club.zone, club.rules.leave)
    else {
        return Ok(None);
    };
    members::save(tx, member);
    Ok(Some(LeaveEvent::Automatic(period)))
}

pub fn cancel(tx: &mut Tx<'_>, id: MemberId, period: Dates) -> Result<(), Error> {
    let mut member = tx.member(id)?;
    member
        .leave
        .to_cancel(|booked| booked == period, tx.arrived(), tx.club().zone)?;
    // Leave that began today ends as it would by a move, so that its hours never cost a game.
    if member.leave.current(tx.arrived()) == Some(period) {
        let event = match end_leave(tx, id, tx.arrived())? {
            Some(kept @ LeaveEvent::Ended { kept: Some(_), .. }) => kept,
            _ => LeaveEvent::Cancelled(period),
        };
        return Ok(announce(tx, id, event)?);
    }
    member.leave.cancel(period);
    members::save(tx, member);
    games::reschedule(tx, id)?;
    Ok(announce(tx, id, LeaveEvent::Cancelled(period))?)
}

pub fn come_back(tx: &mut Tx<'_>, id: MemberId) -> Result<(), Error> {
    let at = tx.arrived();
    tx.member(id)?
        .leave
        .check_back(at, tx.club().zone, tx.club().rules.leave)?;
    let ended = end_leave(tx, id, at)?.ok_or(LeaveRefusal::NotOnLeave)?;
    Ok(announce(tx, id, ended)?)
}

/// A move ends leave, and a suspension too, which works as leave (V7).
///
/// A game that has no leave (T4) must be played during it, and so does not end it.
pub fn end_absence(
    tx: &mut Tx<'_>,
    id: MemberId,
    rate: TimeControl,
    at: Time,
) -> Result<Option<LeaveEvent>, Fault> {
    let mut member = tx.member(id)?;
    let was_suspended = member.is_suspended(at);
    if was_suspended {
        member.resume(at);
        members::save(tx, member);
        games::reschedule(tx, id)?;
    }
    let ended = if rate.allows_leave() {
        end_leave(tx, id, at)?
    } else {
        None
    };
    Ok(ended.or(was_suspended.then_some(LeaveEvent::Resumed)))
}

/// V4: ends the member's running leave, if there is one. Today stays leave where its hours would be dangerous.
fn end_leave(tx: &mut Tx<'_>, id: MemberId, at: Time) -> Result<Option<LeaveEvent>, Fault> {
    let (mut member, zone) = (tx.member(id)?, tx.club().zone);
    let Some(booked) = member.leave.current(at) else {
        return Ok(None);
    };
    let mut back = member.clone();
    back.leave.end(at, zone, false);

    let is_endangered = |game: &Game| {
        let clock_of = |member| game.clock(&games::pauses(tx, member, game.rate));
        let (spent, clock) = (clock_of(&member).spent(at), clock_of(&back));
        game.waits_for(id) && clock.spent(at) > spent && clock.margin(spent, at) < SAFE_MARGIN
    };
    let keep_today = games::running(tx, id)?.iter().any(is_endangered);
    let was_automatic = member.leave.is_automatic(at);
    let kept = member.leave.end(at, zone, keep_today);
    members::save(tx, member);
    if was_automatic {
        leave_time_to_move(tx, id, at)?;
    }
    games::reschedule(tx, id)?;
    Ok(Some(LeaveEvent::Ended { booked, kept }))
}

/// V8: automatic leave begins with a clock at zero, so its early end must leave each game the time of a last warning.
fn leave_time_to_move(tx: &mut Tx<'_>, id: MemberId, at: Time) -> Result<(), Fault> {
    for mut game in games::waiting_for(tx, id)? {
        let clock = games::clock(tx, &game)?;
        let (spent, least) = (clock.spent(at), clock.final_notice().max(SAFE_MARGIN));
        let given_back = (least - (clock.limit() - spent)).min(spent);
        if game.rate.allows_leave()
            && given_back > Span::ZERO
            && let Some(until) = clock.reaches(given_back)
        {
            game.turn.stoppages.push(Pause {
                from: game.turn.began,
                until,
            });
            game.turn.rewind(spent - given_back);
            game.turn
                .told
                .retain(|&(alert, _)| alert != Alert::FinalWarning);
            games::save(tx, &game)?;
        }
    }
    Ok(())
}

/// Makes a change of absences known. The member gets all their deadlines with it, so none is owed apart (C8).
pub fn announce(tx: &mut Tx<'_>, id: MemberId, event: LeaveEvent) -> Result<(), Fault> {
    games::note_deadlines_known(tx, id)?;
    tx.emit(Event::Leave(id, event));
    Ok(())
}

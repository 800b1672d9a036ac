//! One mail a day, for members who prefer that to one for each of their opponents' moves.

use chrono::{NaiveTime, TimeDelta};

use crate::club::{Game, MemberId, Span, Time};
use crate::notice::{Exchange, Notice};
use crate::referee::{Fault, Tx, games, members, views};

/// The hour of the mail, in the member's own time zone.
const HOUR: i64 = 7;
/// The mail for a move waits, or is left out, only while its reader is this far from any penalty or loss.
const SAFE_MARGIN: Span = Span::days(5);

pub(super) fn has_time_to_spare(tx: &Tx<'_>, game: &Game) -> Result<bool, Fault> {
    Ok(games::clock(tx, game)?.margin(Span::ZERO, tx.now()) >= SAFE_MARGIN)
}

/// Leaves the news of a move to the reader's daily mail, if they want that and it cannot hurt them.
pub(super) fn hold(
    exchange: &mut Exchange<'_>,
    game: &Game,
    reader: MemberId,
) -> Result<bool, Fault> {
    let tx = &mut exchange.tx;
    let (mut member, now) = (tx.member(reader)?, tx.now());
    if !member.preferences.daily_mail || !game.waits_for(reader) || !has_time_to_spare(tx, game)? {
        return Ok(false);
    }
    // K7: a round's deadline does not wait, so every day counts.
    if let Some(id) = game.competition
        && tx.tournament_if_any(id)?.is_some()
    {
        return Ok(false);
    }
    let zone = member.preferences.zone.unwrap_or(tx.club().zone);
    let on = |days| {
        zone.at(
            zone.date(now) + TimeDelta::days(days),
            NaiveTime::MIN + TimeDelta::hours(HOUR),
        )
    };
    member
        .daily_mail_at
        .get_or_insert(if on(0) > now { on(0) } else { on(1) });
    members::save(tx, member);
    Ok(true)
}

/// Sends a member's daily mail, if its time has come and a game still waits for them.
pub fn review(exchange: &mut Exchange<'_>, id: MemberId, until: Time) -> Result<(), Fault> {
    let mut member = exchange.tx.member(id)?;
    if member.daily_mail_at.take_if(|at| *at <= until).is_none() {
        return Ok(());
    }
    members::save(&mut exchange.tx, member);
    let mut waiting = views::own_games(&exchange.tx, id)?;
    waiting.retain(|view| view.waits_for(id));
    if waiting.is_empty() {
        return Ok(());
    }
    exchange.send(id, Notice::Daily(waiting))
}

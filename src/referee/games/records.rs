//! Reading and writing games, and keeping each one's due time.

use std::collections::BTreeSet;

use crate::club::{Clock, Game, GameId, Member, MemberId, Pauses, Span, Time, TimeControl};
use crate::referee::{Error, Event, Fault, GameEvent, Refusal, Task, Tx};

/// A game that somebody has named by its number.
pub fn named(tx: &Tx<'_>, id: GameId) -> Result<Game, Error> {
    tx.game_if_any(id)?
        .ok_or_else(|| Refusal::NoSuchGame(id).into())
}

pub fn all_of(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Game>, Fault> {
    tx.game_ids_of(member, false)?
        .into_iter()
        .map(|id| tx.game(id))
        .collect()
}

pub fn running(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Game>, Fault> {
    let mut games = Vec::new();
    for id in tx.game_ids_of(member, true)? {
        let game = tx.game(id)?;
        if game.is_running() {
            games.push(game);
        }
    }
    Ok(games)
}

/// The games in which a member is to move.
pub fn waiting_for(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Game>, Fault> {
    let mut games = running(tx, member)?;
    games.retain(|game| game.waits_for(member));
    Ok(games)
}

/// Each of a member's opponents in these games, once.
pub fn opponents(tx: &Tx<'_>, member: MemberId, games: &[Game]) -> Result<Vec<Member>, Fault> {
    let ids: BTreeSet<MemberId> = games
        .iter()
        .filter_map(|game| game.opponent_of(member))
        .collect();
    ids.into_iter().map(|id| tx.member(id)).collect()
}

/// The same for all the member's running games, none of which is read.
pub fn present_opponents(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Member>, Fault> {
    tx.opponents_of(member)?
        .into_iter()
        .map(|id| tx.member(id))
        .collect()
}

/// The times in which a member's clocks stand still: their own absences, and the club's outages.
pub fn pauses(tx: &Tx<'_>, member: &Member, rate: TimeControl) -> Pauses {
    member
        .pauses(rate)
        .chain(tx.outages().0.iter().map(|outage| outage.pause()))
        .collect()
}

/// The clock of the player to move.
pub fn clock(tx: &Tx<'_>, game: &Game) -> Result<Clock, Fault> {
    Ok(game.clock(&pauses(tx, &tx.member(game.mover())?, game.rate)))
}

/// C8: when the next leave or suspension of the player to move ends, after which the deadline is sent again.
///
/// V8: where automatic leave would end with the time nearly up, it is sent as long before as a last warning is.
pub(super) fn back_at(tx: &Tx<'_>, game: &Game) -> Result<Option<Time>, Fault> {
    let member = tx.member(game.mover())?;
    let absences: Pauses = member.pauses(game.rate).collect();
    let since = game.turn.resent_at.unwrap_or(game.turn.began);
    let Some(end) = absences.end_after(since) else {
        return Ok(None);
    };
    if !member.leave.is_automatic(end - Span::SECOND) {
        return Ok(Some(end));
    }
    let clock = clock(tx, game)?;
    Ok(
        match clock
            .deadline()
            .map(|deadline| deadline - clock.final_notice())
        {
            Some(warning) if warning <= since => absences.end_after(end),
            Some(warning) => Some(warning.min(end)),
            None => Some(end),
        },
    )
}

/// Writes a game, and when the hourly job must next look at it.
pub fn save(tx: &mut Tx<'_>, game: &Game) -> Result<(), Fault> {
    schedule(tx, game)?;
    tx.put_game(game.clone());
    Ok(())
}

/// Writes a game, and says what has happened in it.
pub fn publish(tx: &mut Tx<'_>, game: &Game, event: GameEvent) -> Result<(), Fault> {
    save(tx, game)?;
    tx.emit(Event::Game(Box::new(game.clone()), event));
    Ok(())
}

pub(super) fn schedule(tx: &mut Tx<'_>, game: &Game) -> Result<(), Fault> {
    let mut due = None;
    if let Some(adjudication) = game
        .turn
        .adjudication
        .as_ref()
        .filter(|_| game.is_running())
    {
        due = (!adjudication.is_referred)
            .then(|| adjudication.claims_until(tx.outages()) + Span::SECOND);
    } else if game.is_running() {
        let clock = clock(tx, game)?;
        let times = [
            game.ends_on.map(|date| tx.calendar().end_of(date)),
            clock.next_due(),
            clock.early_silence_at().filter(|&at| at > tx.now()),
            game.turn.warning.next_report_at(),
            back_at(tx, game)?,
        ];
        due = times.into_iter().flatten().min();
    }
    tx.set_due(Task::Game(game.id), due);
    Ok(())
}

/// Due times are lower bounds, so they must be worked out again when a member's pause shrinks.
pub fn reschedule(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Fault> {
    for game in running(tx, member)? {
        schedule(tx, &game)?;
    }
    Ok(())
}

/// For a member whose absences have changed, and who learns all their deadlines with that news.
pub fn note_deadlines_known(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Fault> {
    for mut game in waiting_for(tx, member)? {
        if back_at(tx, &game)?.is_some_and(|at| at <= tx.now()) {
            game.turn.resent_at = Some(tx.now());
            save(tx, &game)?;
        } else {
            schedule(tx, &game)?;
        }
    }
    Ok(())
}

pub fn can_talk(tx: &Tx<'_>, game: &Game) -> Result<bool, Fault> {
    Ok(tx
        .member(game.players.white)?
        .may_talk_with(&tx.member(game.players.black)?))
}

//! C5 for a player who is behind in several games, and what shows that one has gone silent.

use super::action::GameAction;
use super::play::play;
use super::records::{running, waiting_for};
use crate::club::{Member, MemberId, Span, Time};
use crate::referee::event::{Event, Omission};
use crate::referee::fault::Fault;
use crate::referee::refusal::{Error, Refusal};
use crate::referee::tx::Tx;

/// A player has gone silent after this long without a move in any game.
const SILENT_AFTER: Span = Span::days(7);

/// Gives the notice in each game that waits for a member. One in which it comes too late does not hold up another.
pub fn announce_in_all(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Error> {
    let (mut refused, mut has_announced) = (Vec::new(), false);
    for game in waiting_for(tx, member)? {
        let action = GameAction {
            announce: true,
            ..GameAction::blank(game.id, game.revision)
        };
        match play(tx, member, &action, None) {
            Ok(()) => has_announced = true,
            Err(Error::Refused(refusal)) => refused.push((game.id, *refusal)),
            Err(fault) => return Err(fault),
        }
    }
    if !has_announced {
        return Err(refused
            .pop()
            .map_or(Refusal::NoneWaiting, |(_, refusal)| refusal)
            .into());
    }
    for (game, refusal) in refused {
        tx.emit(Event::LeftOut(Omission::Notice(game), refusal));
    }
    Ok(())
}

/// Since when a member has left every game that waits for them untouched, if that is long.
pub fn silent_since(tx: &Tx<'_>, member: &Member) -> Result<Option<Time>, Fault> {
    let (mut last_move, mut first_waiting) = (None, Time::MAX_UTC);
    for game in running(tx, member.id)? {
        let own = game
            .plies
            .iter()
            .rfind(|ply| game.players[ply.side] == member.id);
        last_move = last_move.max(own.map(|ply| ply.at));
        if game.waits_for(member.id) {
            first_waiting = first_waiting.min(game.turn.began);
        }
    }
    let since = last_move.map_or(first_waiting, |moved| moved.max(first_waiting));
    Ok(Some(since).filter(|&since| since <= tx.now() - SILENT_AFTER))
}

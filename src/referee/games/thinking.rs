//! C5 for a player who is behind in several games.

use super::action::GameAction;
use super::play::play;
use super::records::waiting_for;
use crate::club::MemberId;
use crate::referee::event::{Event, Omission};
use crate::referee::refusal::{Error, Refusal};
use crate::referee::tx::Tx;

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

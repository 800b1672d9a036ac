//! What shows that a player has gone silent.

use super::records::running;
use crate::club::{Member, Time, TimeControl};
use crate::referee::{Fault, Tx};

/// Since when a member has left every game that waits for them untouched, if that is long for one of those games.
pub fn silent_since(tx: &Tx<'_>, member: &Member) -> Result<Option<Time>, Fault> {
    let (mut last_move, mut first_waiting) = (None, Time::MAX_UTC);
    let mut long = TimeControl::LONG_SILENCE;
    for game in running(tx, member.id)? {
        let own = game
            .plies
            .iter()
            .rfind(|ply| game.players[ply.side] == member.id);
        last_move = last_move.max(own.map(|ply| ply.at));
        if game.waits_for(member.id) {
            first_waiting = first_waiting.min(game.turn.began);
            long = long.min(game.rate.shorter_silence().unwrap_or(long));
        }
    }
    let since = last_move.map_or(first_waiting, |moved| moved.max(first_waiting));
    Ok(Some(since).filter(|&since| since <= tx.now() - long))
}

//! What members and organisers are told when something has happened to the club's server.

use super::digest;
use crate::club::MemberId;
use crate::notice::{Concern, Exchange, GameNews, Note, Notice};
use crate::referee::{Fault, games, members};

/// Shows a member each of their games, since either player may have moved after the backup was taken.
pub fn restored(exchange: &mut Exchange<'_>, member: MemberId) -> Result<(), Fault> {
    for game in games::running(&exchange.tx, member)? {
        exchange.send_about(member, &game, GameNews::Restored)?;
    }
    exchange.note_if_unexplained(Note::Restored);
    Ok(())
}

/// Tells every member of a store from format 1, once, that their mail is now read word by word.
pub fn reading_changed(exchange: &mut Exchange<'_>) -> Result<(), Fault> {
    exchange.note(Note::ReadingAnnounced);
    digest::begin(exchange, None)?;
    for member in members::active_with_guests(&exchange.tx)? {
        exchange.send(member.id, Notice::ReadingChanged)?;
        // C8: format 1 does not have the end of leave in its schedule.
        games::reschedule(&mut exchange.tx, member.id)?;
    }
    Ok(())
}

pub fn ratings_failed(exchange: &mut Exchange<'_>, reason: &str) -> Result<(), Fault> {
    exchange.note(Note::RatingsFailed {
        reason: reason.to_owned(),
    });
    exchange.tell_organisers(&Notice::Attention(Concern::RatingsNotRefreshed {
        reason: reason.to_owned(),
    }))
}

//! Mail that has come, and whose words are not known. It may be a move, or meant to stop one.

use crate::club::{Address, Time};
use crate::dialogue::waiting;
use crate::intent::Worded;
use crate::notice::{Concern, Exchange, Note, Notice, SetAsideCause};
use crate::referee::{Fault, games};

/// Tells the organisers of a mail that could not be handled, and its writer if that is a member.
///
/// `file` is where it is kept, unless it stays in the mailbox.
pub fn set_aside(
    exchange: &mut Exchange<'_>,
    from: Option<&Address>,
    file: Option<String>,
    cause: SetAsideCause,
) -> Result<(), Fault> {
    if let Some(from) = from
        && let Some(&owner) = exchange.records().members_at(from)?.first()
    {
        exchange.note_author(owner, Some(from));
        exchange.send(
            owner,
            Notice::SetAside {
                cause: Worded::Typed(cause),
            },
        )?;
        waiting::stop_and_ask(exchange, owner, |_| true)?;
        exchange.note_author(owner, None);
    }
    exchange.note(Note::SetAside(cause));
    exchange.tell_organisers(&Notice::Attention(Concern::SetAside {
        from: from.cloned(),
        file,
        cause: Worded::Typed(cause),
    }))
}

/// The mailbox does not hand a mail over. Its writer's clocks stand still until they write again.
pub fn unfetched(
    exchange: &mut Exchange<'_>,
    from: Option<&Address>,
    arrived: Time,
) -> Result<(), Fault> {
    let date = exchange.tx().club().zone.date(arrived);
    set_aside(exchange, from, None, SetAsideCause::Unfetched(date))?;
    let Some(from) = from else {
        return Ok(());
    };
    for owner in exchange.records().members_at(from)? {
        exchange.act(|tx| games::hold_unheard(tx, owner, arrived.min(tx.now())))?;
    }
    Ok(())
}

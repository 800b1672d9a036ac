//! Making a member's keys and passes worthless.

use super::records::save;
use crate::club::{Contact, MemberId, Purpose};
use crate::referee::{Event, Fault, MemberEvent, Tx};

pub fn renew_keys(tx: &mut Tx<'_>, id: MemberId) -> Result<(), Fault> {
    let mut member = tx.member(id)?;
    member.key_generation += 1;
    save(tx, member);
    tx.emit(Event::Member(id, MemberEvent::KeysRenewed));
    Ok(())
}

pub fn revoke_pass(tx: &mut Tx<'_>, id: MemberId, purpose: Purpose) -> Result<(), Fault> {
    let mut member = tx.member(id)?;
    member.passes.revoke(purpose);
    save(tx, member);
    Ok(())
}

/// Whoever reads a mailbox that a member has given up must not keep a way in: neither to their games, nor to
/// those of anybody whose contact they are.
pub(super) fn revoke_passes(tx: &mut Tx<'_>, id: MemberId) -> Result<(), Fault> {
    for mut member in tx.members()? {
        if member.id == id || member.contact == Some(Contact::Member(id)) {
            for purpose in [
                Purpose::Login,
                Purpose::Session,
                Purpose::Xfcc,
                Purpose::Calendar,
            ] {
                member.passes.revoke(purpose);
            }
            save(tx, member);
        }
    }
    Ok(())
}

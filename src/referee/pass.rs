//! Mailing and revoking passes.

use super::{Fault, Notice, Session};
use crate::club::{Contact, Member, MemberId, Purpose};

impl Session<'_> {
    pub(super) fn send_pass(
        &mut self,
        id: MemberId,
        purpose: Purpose,
        renew: bool,
    ) -> Result<(), Fault> {
        if renew {
            self.revoke_pass(id, purpose)?;
        }
        let count = self.member(id)?.passes.count(purpose);
        self.send(
            id,
            Notice::Pass {
                purpose,
                count,
                is_renewed: renew,
                issued_at: self.moment.wall_clock,
            },
        )?;
        // A guardian's copy would have nothing in it.
        self.changes
            .letters
            .pop_if(|letter| letter.to.capacity == super::Capacity::Guardian);

        Ok(())
    }

    /// Whoever reads a mailbox that a member has given up must not keep a way in: neither to their games, nor to
    /// those of anybody whose contact they are.
    pub(super) fn revoke_passes(&mut self, id: MemberId) -> Result<(), Fault> {
        let is_concerned =
            |member: &Member| member.id == id || member.contact == Some(Contact::Member(id));
        for mut member in self.members()?.into_iter().filter(is_concerned) {
            [
                Purpose::Login,
                Purpose::Session,
                Purpose::Xfcc,
                Purpose::Calendar,
            ]
            .into_iter()
            .for_each(|purpose| member.passes.revoke(purpose));
            self.put_member(member);
        }
        Ok(())
    }

    pub fn revoke_pass(&mut self, id: MemberId, purpose: Purpose) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        member.passes.revoke(purpose);
        self.put_member(member);
        Ok(())
    }
}

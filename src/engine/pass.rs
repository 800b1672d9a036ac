//! Mailing and revoking passes.

use super::{Fault, Notice, Session};
use crate::club::{MemberId, Purpose};

impl Session<'_> {
    pub(super) fn send_pass(&mut self, id: MemberId, purpose: Purpose, renew: bool) -> Result<(), Fault> {
        if renew {
            self.revoke_pass(id, purpose)?;
        }
        let count = self.member(id)?.passes.count(purpose);
        self.send(id, Notice::Pass { purpose, count, is_renewed: renew, issued_at: self.moment.wall_clock })?;
        // A guardian's copy would have nothing in it.
        self.changes.letters.pop_if(|letter| letter.to.capacity == super::Capacity::Guardian);

        Ok(())
    }

    pub fn revoke_pass(&mut self, id: MemberId, purpose: Purpose) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        member.passes.revoke(purpose);
        self.put_member(member);
        Ok(())
    }
}

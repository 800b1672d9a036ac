//! What can happen to a member, apart from leave.

use crate::club::{Member, MemberId};

#[derive(Clone, Debug)]
pub enum MemberEvent {
    PreferencesChanged,
    KeysRenewed,
    /// Their membership of the ECF will soon run out.
    MembershipEnding,
    /// It holds the member as they were, of whom no trace is to stay.
    Erased(Box<Member>),
    Said {
        to: MemberId,
        words: String,
    },
}

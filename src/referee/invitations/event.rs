//! What can happen to an invitation.

use crate::club::MemberId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationEvent {
    Made,
    Accepted,
    Withdrawn {
        by: MemberId,
    },
    Declined,
    /// Its time to be answered has run out.
    Unanswered,
    /// Its time to be played has run out, or something else has ended it.
    Lapsed,
}

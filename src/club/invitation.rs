//! An invitation to a friendly game that waits for its answer.

use serde::{Deserialize, Serialize};

use super::{InvitationId, MemberId, Rate, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub id: InvitationId,
    pub from: MemberId,
    pub to: MemberId,
    pub rate: Rate,
    pub lapses_at: Time,
}

impl Invitation {
    pub fn involves(&self, member: MemberId) -> bool {
        self.from == member || self.to == member
    }
}

//! An invitation to a friendly, or a ladder challenge, that is waiting: for its answer, or then for its game.

use crate::club::{CompetitionId, InvitationId, MemberId, Time, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub id: InvitationId,
    pub from: MemberId,
    pub to: MemberId,
    /// None for a game at the board.
    pub rate: Option<TimeControl>,
    /// The season of the ladder that it is a challenge in.
    pub ladder: Option<CompetitionId>,
    pub is_accepted: bool,
    /// When it was made, or accepted.
    pub since: Time,
    /// R2.
    pub is_unrated: bool,
    /// Its sender has asked for anybody to play, and this many who are nearer in strength have not taken it up.
    pub passed_over: Option<u16>,
}

impl Invitation {
    /// Whether it is for this member to answer.
    pub fn awaits(&self, member: MemberId) -> bool {
        self.to == member && !self.is_accepted
    }

    pub fn involves(&self, member: MemberId) -> bool {
        self.from == member || self.to == member
    }

    pub fn other(&self, member: MemberId) -> MemberId {
        if self.from == member {
            self.to
        } else {
            self.from
        }
    }
}

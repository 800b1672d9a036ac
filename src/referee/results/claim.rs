//! What somebody says of a game at the board.

use chrono::NaiveTime;

use crate::club::{CompetitionId, Encounter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultClaim {
    pub competition: CompetitionId,
    pub encounter: Encounter,
    /// L4: the time of day at which a challenge was declined.
    pub declined_at: Option<NaiveTime>,
}

//! E4: a game that was still running on its event's end date.

use serde::{Deserialize, Serialize};

use super::outage::Outages;
use super::time::{Span, Time};
use crate::chess::BySide;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjudication {
    /// When the clocks stopped.
    pub since: Time,
    /// When the players were told, from which their time to claim runs.
    pub told_at: Time,
    pub claims: BySide<Option<ClaimedResult>>,
    /// The time to claim is over, and an organiser is to decide.
    pub is_referred: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClaimedResult {
    pub is_win: bool,
    /// Only the organiser who decides is shown it.
    pub analysis: String,
}

impl Adjudication {
    pub const TIME_TO_CLAIM: Span = Span::days(14);

    /// The last instant for a claim.
    pub fn claims_until(&self, outages: &Outages) -> Time {
        outages.postpone(self.told_at + Self::TIME_TO_CLAIM)
    }

    pub fn has_claim_of_win(&self) -> bool {
        self.claims
            .find(|claim| claim.as_ref().is_some_and(|claim| claim.is_win))
            .is_some()
    }
}

//! What can happen to a result.

use crate::club::{MemberId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultEvent {
    /// It waits for the opponent's word. `counts_at` is when it counts by their silence, if it ever does.
    Reported {
        by: MemberId,
        counts_at: Option<Time>,
    },
    Counted,
    Disputed,
    Corrected,
    Annulled,
    /// It waits for the organisers.
    Referred,
}

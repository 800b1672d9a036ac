//! What a player has been told about their clock.

use crate::club::{GameId, Span, Time};

/// A warning that leaves less than this is none. The shortest is due four hours ahead, and goes on the hour.
pub const LEAST_NOTICE: Span = Span::hours(2);

/// What the player to move has been sent about the present move.
#[derive(Debug, Default)]
pub struct Told {
    /// The last one shown; none as well while their clock is stopped with no end.
    pub deadline: Option<Time>,
    pub penalty_deadline: Option<Time>,
    pub first_warning: Option<Time>,
    pub final_warning: Option<Time>,
    /// C11: they have written since a warning failed to arrive, which restarts their clock whatever reaches them.
    pub has_written: bool,
}

impl Told {
    pub fn is_in_time(&self, at: Time) -> bool {
        self.deadline.is_some_and(|deadline| at <= deadline)
    }

    pub fn show(&mut self, deadline: Option<Time>, penalty_deadline: Option<Time>) {
        (self.deadline, self.penalty_deadline) =
            (deadline, penalty_deadline.or(self.penalty_deadline));
    }

    #[track_caller]
    pub fn check_penalty(&self, game: GameId, at: Time) {
        let is_warned = self
            .first_warning
            .is_some_and(|warning| warning + LEAST_NOTICE <= at);
        let is_late = self.penalty_deadline.is_some_and(|deadline| deadline < at);
        assert!(
            is_warned && is_late || self.has_written,
            "game {game} has a penalty at {at}, after {self:?}"
        );
    }
}

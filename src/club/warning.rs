//! C11: whether the mail that warns of a penalty or a loss has reached the player.

use crate::club::{Pause, Span, Time};

/// How the latest warning on a move stands. `due_at` is when the player should have had it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Warning {
    NoneYet,
    /// It is in the outbox.
    Waiting {
        due_at: Time,
    },
    /// The relay has it. It may still bounce.
    Taken {
        due_at: Time,
    },
    /// It has not arrived, so the clock stands still. The organisers last heard of that at `reported_at`.
    Missed {
        due_at: Time,
        reported_at: Time,
    },
    /// The player has written or been told, so no mail matters. A move from before warnings were followed has this too.
    #[default]
    NotNeeded,
}

impl Warning {
    const REPORTED_EVERY: Span = Span::days(7);

    /// The time in which the clock stands still for want of it.
    pub fn hold(self) -> Option<Pause> {
        match self {
            Self::Missed { due_at, .. } => Some(Pause {
                from: due_at,
                until: Pause::OPEN,
            }),
            _ => None,
        }
    }

    pub fn next_report_at(self) -> Option<Time> {
        match self {
            Self::Missed { reported_at, .. } => Some(reported_at + Self::REPORTED_EVERY),
            _ => None,
        }
    }
}

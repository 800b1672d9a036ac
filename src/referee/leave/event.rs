//! What can happen to a member's absences.

use crate::club::{Date, Dates};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveEvent {
    Booked(Dates),
    /// It holds the whole period as it is now.
    Extended(Dates),
    Cancelled(Dates),
    Ended {
        booked: Dates,
        kept: Option<Dates>,
    },
    /// V7: the last date may not be known yet.
    Suspended {
        from: Date,
        until: Option<Date>,
    },
    Resumed,
    Retired,
    /// V8.
    Automatic(Dates),
}

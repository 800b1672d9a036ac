//! What can happen on the ladder, apart from challenges and results.

use crate::club::MemberId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderEvent {
    Started,
    /// A member has entered before the start.
    Entered(MemberId),
    Placed(MemberId),
    Removed(MemberId),
    Paused(MemberId),
    Resumed(MemberId),
    /// L11: nobody has played enough for a play-off.
    NoPlayOff,
}

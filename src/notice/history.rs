//! The club's history: what came in, and what went out because of it.

use crate::club::{Address, Date, GameId, MemberId, Name, Time};
use crate::intent::Fact;
use crate::notice::{SetAsideCause, Unreadable};
use crate::referee::HoldCause;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub at: Time,
    /// Whose entry this is. The hourly job's and the command line's are nobody's.
    pub author: Option<MemberId>,
    /// What the author wrote.
    pub text: String,
    /// The lines of it, counted from 0, that nobody is shown while one of its games is running.
    pub secret_lines: Vec<usize>,
    pub notes: Vec<Note>,
    pub games: Vec<GameId>,
    /// Each letter's reader and kind.
    pub sent: Vec<(MemberId, String)>,
}

/// What the club itself has to say in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Performed(Vec<Fact>),
    HourlyJob,
    /// A later slice of a mail to many members.
    Mailing,
    Held {
        cause: HoldCause,
        name: Name,
        game: GameId,
        since: Date,
    },
    /// A mail has gone to this address, and that has ended a hold.
    Reached(Address),
    /// `reason` is what the other server said.
    MailFailed {
        address: Address,
        reason: String,
    },
    /// A letter of this kind was taken out of the outbox.
    Dropped {
        kind: String,
        written_on: Date,
    },
    SetAside(SetAsideCause),
    Refused(Unreadable),
    Automatic,
    /// A reply with the member's key came from this address, which is not theirs.
    KeyElsewhere(Address),
    LinkAsked,
    /// The day's cap on answers had been reached.
    Unanswered,
    RatingsFailed {
        reason: String,
    },
    ClockWasAhead,
    Restored,
    ReadingAnnounced,
    /// What stood here pointed to a member who has been erased.
    Erased,
}

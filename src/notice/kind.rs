//! The kinds of mail, as programs and the history name them.

use std::fmt;

use serde::Serialize;

/// The value of the `X-Pawnpost-Notice` header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Welcome,
    Help,
    Games,
    GameStarted,
    YourMove,
    Receipt,
    Refused,
    Question,
    Warning,
    Penalty,
    Reminder,
    GameOver,
    DrawOffer,
    DrawDeclined,
    TakeBack,
    StillThinking,
    Message,
    Moved,
    Ruling,
    Board,
    Pgn,
    Leave,
    Challenge,
    Account,
    Login,
    TimeGiven,
    Forwarded,
    Attention,
    Membership,
    Ladder,
    Result,
    Pairing,
    Deadline,
    Competition,
    Winner,
    Digest,
    Members,
    Status,
    Announcement,
    Clock,
    Adjudication,
    Ratings,
}

impl Kind {
    /// Whether its reader's clock is running, so that it goes first when sending is rationed.
    pub fn is_urgent(self) -> bool {
        matches!(
            self,
            Self::YourMove
                | Self::Warning
                | Self::Penalty
                | Self::Reminder
                | Self::Question
                | Self::Refused
                | Self::Deadline
                | Self::Login
                | Self::Adjudication
        )
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

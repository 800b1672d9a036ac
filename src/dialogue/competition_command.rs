//! What a member can write about the competitions.

use crate::intent::Said;
use crate::referee::UnreadResult;

/// A member's words. Competitions and people are named as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompetitionCommand {
    Enter(String),
    Withdraw(String),
    ShowLadder,
    ShowTournament(String),
    PauseLadder(bool),
    Challenge(String),
    WithdrawChallenge(Option<String>),
    Report(Said),
    /// `1-0`, or `result Ann won`.
    VagueResult,
    /// `Ann beat Bob by default`.
    NoGame,
    Confirm(Option<String>),
    Dispute {
        which: Option<String>,
        reason: Option<String>,
    },
    Digest(bool),
    Away {
        event: Option<String>,
        is_away: bool,
    },
    /// A line that reports a result, and must not be taken as it stands.
    UnreadResult(UnreadResult),
    /// `enter` with no name that we know.
    EnterUnnamed,
}

impl CompetitionCommand {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Enter(_) | Self::EnterUnnamed => "enter",
            Self::Withdraw(_) | Self::WithdrawChallenge(_) => "withdraw",
            Self::ShowLadder => "ladder",
            Self::ShowTournament(_) => "show",
            Self::PauseLadder(true) => "pause",
            Self::PauseLadder(false) => "resume",
            Self::Challenge(_) => "challenge",
            Self::Report(_) | Self::VagueResult | Self::UnreadResult(_) | Self::NoGame => "result",
            Self::Confirm(_) => "confirm",
            Self::Dispute { .. } => "dispute",
            Self::Digest(_) => "digest",
            Self::Away { is_away: true, .. } => "away",
            Self::Away { .. } => "in",
        }
    }
}

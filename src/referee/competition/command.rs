//! What members and organisers can ask of the competitions.

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};

use super::ResultView;
use crate::chess::Side;
use crate::club::{
    CompetitionId, Format, InvitationId, LooseDate, Name, Outcome, Play, Played, Rate, ResultId,
    TournamentKind,
};
use crate::referee::Person;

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
    Confirm(Option<String>),
    Dispute(Option<String>),
    Digest(bool),
}

impl CompetitionCommand {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Enter(_) => "enter",
            Self::Withdraw(_) | Self::WithdrawChallenge(_) => "withdraw",
            Self::ShowLadder => "ladder",
            Self::ShowTournament(_) => "show",
            Self::PauseLadder(true) => "pause",
            Self::PauseLadder(false) => "resume",
            Self::Challenge(_) => "challenge",
            Self::Report(_) | Self::VagueResult => "result",
            Self::Confirm(_) => "confirm",
            Self::Dispute(_) => "dispute",
            Self::Digest(_) => "digest",
        }
    }
}

/// A board result as it was told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    /// The winner first, if there is one; none stands for the writer.
    pub players: [Option<String>; 2],
    pub outcome: Outcome,
    /// One of the players, and their colour.
    pub colour: Option<(usize, Side)>,
    pub declined_at: Option<NaiveTime>,
    pub date: Option<LooseDate>,
    pub competition: Option<String>,
    /// An organiser's reason for overriding the rules.
    pub overriding: Option<String>,
}

/// A board result with its people, date and competition found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub competition: CompetitionId,
    pub play: Played,
    pub declined_at: Option<NaiveTime>,
    /// In words, for a question.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CompetitionAction {
    EnterLadder,
    LeaveLadder,
    PauseLadder(bool),
    ShowLadder,
    Challenge(Person),
    WithdrawChallenge {
        id: InvitationId,
        other: Person,
    },
    /// Each with its name.
    Enter(Vec<(CompetitionId, String)>),
    Withdraw(CompetitionId, String),
    ShowTournament(CompetitionId),
    Report(Claim),
    Confirm(Box<ResultView>),
    Dispute(Box<ResultView>),
    Digest(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CompetitionAdmin {
    /// `everyone` takes all eligible members, and not only those who have entered.
    StartLadder {
        is_new_season: bool,
        everyone: bool,
        order: FirstOrder,
        play: Option<Play>,
        rate: Option<Rate>,
    },
    /// At the bottom, unless a rung is named.
    Place {
        member: String,
        rung: Option<usize>,
    },
    RemoveFromLadder {
        member: String,
    },
    PauseLadder {
        member: String,
        is_paused: bool,
    },
    CloseClub {
        first: LooseDate,
        last: Option<LooseDate>,
    },
    SetPlayOff(LooseDate),
    /// Arranges a ladder game whatever the rules say.
    Arrange {
        challenger: String,
        opponent: String,
        reason: String,
    },

    Record(Said),
    /// Changes nothing.
    ListResults,
    Decide {
        result: ResultId,
        decision: Decision,
        reason: String,
    },

    Open {
        kind: TournamentKind,
        name: Option<Name>,
        format: Format,
        closes: LooseDate,
        play: Play,
        rate: Option<Rate>,
    },
    Enter {
        competition: String,
        members: Vec<String>,
    },
    Withdraw {
        competition: String,
        member: String,
    },
    Estimate {
        competition: String,
        member: String,
        rating: u16,
    },
    /// `by_hand` has the first round's matches, one or two names each; or an all-play-all's players in order.
    Draw {
        competition: String,
        deadlines: Vec<LooseDate>,
        seed: Option<u64>,
        by_hand: Option<Vec<Vec<String>>>,
    },
    /// Before the draw.
    CallOff {
        competition: String,
    },
    /// One member's match, or a round counted from 1, or else the earliest round that is not over. Before the
    /// draw, the closing date.
    Extend {
        competition: String,
        member: Option<String>,
        round: Option<usize>,
        until: LooseDate,
    },
    Award {
        competition: String,
        winner: String,
        opponent: Option<String>,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstOrder {
    ByRating,
    LastSeason,
    Given(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Uphold,
    Annul,
    Correct(Said),
}

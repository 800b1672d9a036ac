//! What members and organisers can ask of the competitions, and why it may be refused.

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};

use super::ResultView;
use crate::chess::Side;
use crate::club::{
    CompetitionId, Date, Format, InvitationId, LadderRefusal, LooseDate, Name, Outcome, Play, Played, Rate, ResultId,
    TournamentKind,
};
use crate::engine::{AdminError, Error, Person, Refusal};

/// A member's words. Competitions and people are named as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContestCommand {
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

impl ContestCommand {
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
pub enum ContestDeed {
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
pub enum ContestAdmin {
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
    /// One member's match, or a round counted from 1, or else the earliest round that is not over.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContestRefusal {
    NoLadder,
    /// With whom the writer can challenge now, if they are a player.
    Ladder {
        refusal: LadderRefusal,
        targets: Option<Vec<Name>>,
    },
    NeedsMembership(Name),
    AlreadyIn {
        who: Name,
        competition: String,
    },
    NotIn {
        who: Name,
        competition: String,
    },
    AlreadyChallenged(Name),
    ChallengedBy(Name),
    NoChallenge,
    WhichChallenge(Vec<Name>),
    NoSuchCompetition(String),
    WhichCompetition(Vec<String>),
    EntriesClosed {
        competition: String,
        closed: Date,
    },

    VagueResult,
    BadDate,
    NothingToPlay([Name; 2]),
    PlayedByEmail(String),
    TooLate {
        competition: String,
        deadline: Date,
    },
    NotYourResult,
    AlreadyReported(Box<ResultView>),
    NoSuchResult(ResultId),
    NoResultToAnswer,
    WhichResult(Vec<ResultView>),
    OwnReport,
    DisputeTooLate {
        days: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ContestError {
    #[error("The ladder has been started already. To begin again, start a new season.")]
    LadderStarted,
    #[error("There is no earlier season to go on from.")]
    NoEarlierSeason,
    #[error("It needs at least two players, and has {0}.")]
    TooFewPlayers(usize),
    #[error("{0} is named twice.")]
    NamedTwice(Name),
    #[error("Rungs are counted from 1, and there are {0}.")]
    NoSuchRung(usize),
    #[error("That date has passed, or is no date.")]
    PastDate,
    #[error("Result {0} comes from a game by email. Rule on the game itself instead.")]
    FromEmailGame(ResultId),
    #[error("A correction must name the same two players. Annul this result, and record the right one.")]
    OtherPlayers,
    #[error("{0} is going on already. Give this one another name.")]
    NameInUse(String),
    #[error("The draw for {0} has been made.")]
    Drawn(String),
    #[error("The draw for {0} has not been made yet.")]
    NotDrawn(String),
    #[error("These players have no rating, and need an estimate before the draw (rule K2): {}.", .0.join(", "))]
    NeedEstimates(Vec<String>),
    #[error(
        "There are {rounds} rounds, so give {rounds} deadlines, each later than the one before and none in the past."
    )]
    BadDeadlines { rounds: usize },
    #[error("A draw by hand needs 1, 2, 4, 8 … first-round matches, each with two players, or one for a bye.")]
    BadPairs,
    #[error("The draw by hand leaves out {0}, who has entered.")]
    LeftOut(Name),
    #[error("No such match is waiting to be decided.")]
    NoOpenMatch,
    #[error("{0} has more than one match to play. Name the opponent too.")]
    WhichMatch(Name),
    #[error("The deadline is already {0}, and can only be made later.")]
    NotLater(Date),
}

impl ContestRefusal {
    pub fn is_question(&self) -> bool {
        matches!(self, Self::WhichChallenge(_) | Self::WhichCompetition(_) | Self::WhichResult(_) | Self::VagueResult)
    }
}

impl From<ContestRefusal> for Error {
    fn from(refusal: ContestRefusal) -> Self {
        Refusal::Contest(refusal).into()
    }
}

impl From<ContestError> for Error {
    fn from(error: ContestError) -> Self {
        AdminError::Contest(error).into()
    }
}

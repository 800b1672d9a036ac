//! Why something that was asked of a competition is not done.

use serde::{Deserialize, Serialize};

use super::{ResultView, spoken};
use crate::club::{Date, LadderRefusal, Name, ResultId};
use crate::referee::{AdminError, Error, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CompetitionRefusal {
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
    /// A result that could belong to any of these competitions.
    WhichGame(Vec<String>),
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
pub enum CompetitionError {
    #[error("The ladder has been started already. To begin again, start a new season.")]
    LadderStarted,
    #[error(
        "The ladder has not started, so it has no rungs yet. To choose the order, give it when you start the ladder."
    )]
    LadderNotStarted,
    #[error("There is no earlier season to go on from.")]
    NoEarlierSeason,
    #[error("It needs at least two players, and has {0}.")]
    TooFewPlayers(usize),
    #[error("{0} is named twice.")]
    NamedTwice(Name),
    #[error("Rungs are counted from 1, and there are {0}.")]
    NoSuchRung(usize),
    #[error(
        "That date has passed, or its weekday does not fit. For one that is far ahead, add the year."
    )]
    PastDate,
    #[error("Result {0} comes from a game by email. Rule on the game itself instead.")]
    FromEmailGame(ResultId),
    #[error(
        "A correction must name the same two players. Annul this result, and record the right one."
    )]
    OtherPlayers,
    #[error("{0} is going on already. Give this one another name.")]
    NameInUse(String),
    #[error("{0} is over.")]
    Over(String),
    #[error("The draw for {0} has been made.")]
    Drawn(String),
    #[error("The draw for {0} has not been made yet.")]
    NotDrawn(String),
    #[error("These players have no rating, and need an estimate before the draw (rule K2): {}.", .0.join(", "))]
    NeedEstimates(Vec<String>),
    #[error(
        "Give one deadline for each round, which makes {rounds}: none in the past, and each later than the one before."
    )]
    BadDeadlines { rounds: usize },
    #[error(
        "A draw by hand needs 1, 2, 4, 8 … first-round matches, each with two players, or one for a bye."
    )]
    BadPairs,
    #[error("The draw by hand leaves out {0}, who has entered.")]
    LeftOut(Name),
    #[error("No such match is waiting to be decided.")]
    NoOpenMatch,
    #[error("{0} has more than one match to play. Name the opponent too.")]
    WhichMatch(Name),
    #[error("The deadline is already {}, and can only be made later.", spoken(*.0))]
    NotLater(Date),
}

impl CompetitionRefusal {
    pub fn is_question(&self) -> bool {
        matches!(
            self,
            Self::WhichChallenge(_)
                | Self::WhichCompetition(_)
                | Self::WhichGame(_)
                | Self::WhichResult(_)
                | Self::VagueResult
        )
    }
}

impl From<CompetitionRefusal> for Error {
    fn from(refusal: CompetitionRefusal) -> Self {
        Refusal::Competition(refusal).into()
    }
}

impl From<CompetitionError> for Error {
    fn from(error: CompetitionError) -> Self {
        AdminError::Competition(error).into()
    }
}

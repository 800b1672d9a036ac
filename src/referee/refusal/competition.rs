//! Why something that a member asked of a competition is not done.

use crate::club::{Date, LadderRefusal, Name, ResultId, Title};
use crate::referee::ResultView;

#[derive(Clone, Debug, PartialEq, Eq)]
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
        competition: Title,
    },
    NotIn {
        who: Name,
        competition: Title,
    },
    AlreadyChallenged(Name),
    ChallengedBy(Name),
    NoChallenge,
    WhichChallenge(Vec<Name>),
    NoSuchCompetition(String),
    NoSuchSeason(u32),
    WhichCompetition(Vec<Title>),
    /// A result that could belong to any of these competitions.
    WhichGame(Vec<Title>),
    EntriesClosed {
        competition: Title,
        closed: Date,
    },

    VagueResult,
    BadDate,
    NothingToPlay([Name; 2]),
    PlayedByEmail(Title),
    TooLate {
        competition: Title,
        deadline: Date,
    },
    /// E5: the match has run out of time, so only an organiser can record its game.
    Lapsed(Title),
    BeforeDraw(Title, Date),
    ForfeitOffLadder,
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

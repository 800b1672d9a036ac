//! Why something that a member asked of a competition is not done.

use crate::club::{Date, LadderRefusal, Name, RatingClass, ResultId, Title};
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
    /// E3, with the lists that would take the member.
    OutOfClass {
        competition: Title,
        class: RatingClass,
        rating: i32,
        others: Vec<Title>,
    },
    /// E8: the member is in no Swiss that has a round to come.
    NoRoundToCome,
    /// The round that the member means has been paired already.
    RoundPaired(Title),
    SwissBegun(Title),
    /// A win by default has been reported as a result.
    NoGame,
    /// "Ann d. Bob", with the names as they were written.
    BeatOrDrew {
        first: String,
        second: String,
    },
    UnreadResult(UnreadResult),
    /// `enter` alone, with the events that take entries.
    WhichToEnter(Vec<Title>),
}

/// Why a line that reports a result is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnreadResult {
    /// These words on the line are not known, and may change what it means.
    Words(String),
    /// Nor is this heading above it.
    Heading(String),
    Form,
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
                | Self::BeatOrDrew { .. }
        )
    }
}

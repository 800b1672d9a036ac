//! Why something was not done. `text` puts each reason into words, with what would work instead.

use serde::{Deserialize, Serialize};

use super::{AdminError, CompetitionRefusal, Fault, GameLine, Person};
use crate::chess::{BadCondition, BadPosition, Misfit, NoMove};
use crate::club::{GameId, LeaveRefusal, Rate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NoSuchMember(String),
    WhichMember {
        text: String,
        choices: Vec<Person>,
    },
    NoSuchGame(GameId),
    NotYourGame(GameId),
    NoGames,
    NoGameAgainst {
        text: String,
        games: Vec<GameLine>,
    },
    WhichGame(Vec<GameLine>),

    GameOver,
    /// Time has run out, but mail from before the deadline may still be unread (C9).
    Overdue,
    NotYourTurn,
    AlreadyPlayed,
    EarlierPosition,
    Move(NoMove),
    /// Legal moves that were named inside prose, in English SAN.
    WhichMove(Vec<String>),
    AttachmentDiffers,
    Contradictory,
    NoDrawOffer,
    AlreadyOffered,
    /// G2, with the moves that must be made first.
    OfferTooSoon(i64),
    /// With the most days that can be given.
    GiftTooLarge(i64),
    Condition(BadCondition),
    UnknownZone(String),
    NoClaim {
        repetitions: usize,
        quiet_moves: u32,
    },
    NoticeTooLate,
    NoTalk,

    UnreadableDates,
    Leave(LeaveRefusal),

    PlayingYourself,
    NoSuchRate {
        asked: Rate,
        rates: Vec<Rate>,
    },
    HasNoAddress(Person),
    HasLeft(Person),
    AlreadyInvited(Person),
    InvitedByThem(Person),
    InvitationGone,
    NothingToAnswer,
    WhichToAnswer {
        invitations: Vec<Person>,
        draws: Vec<GameId>,
    },

    /// M5: the words hold no command that we know. It says whether the organisers have been given them.
    NotUnderstood {
        is_passed_on: bool,
    },
    NothingToConfirm,
    QuestionGone,
    PositionChanged,
    /// It would take a question, and the command line cannot ask one.
    Unclear,

    #[serde(rename = "contest")]
    Competition(CompetitionRefusal),
    NotOrganiser,
    Admin(AdminError),
}

/// A refusal, with the words and the game that it is about.
#[derive(Clone, Debug)]
pub struct Refused {
    pub game: Option<GameId>,
    pub typed: String,
    pub refusal: Refusal,
}

impl Refusal {
    /// Whether the answer is a choice to make rather than a no.
    pub fn is_question(&self) -> bool {
        if let Self::Competition(refusal) = self {
            return refusal.is_question();
        }
        matches!(
            self,
            Self::WhichMember { .. }
                | Self::WhichGame(_)
                | Self::WhichMove(_)
                | Self::WhichToAnswer { .. }
                | Self::Contradictory
                | Self::Leave(LeaveRefusal::WhichToCancel(_))
                | Self::Move(
                    NoMove::Several(_)
                        | NoMove::Misfit {
                            misfit: Misfit::Ambiguous(_),
                            ..
                        }
                )
        )
    }
}

#[derive(Debug)]
pub enum Error {
    Refused(Box<Refusal>),
    Fault(Fault),
}

impl Error {
    /// For a step that has no reason to be refused.
    pub fn into_fault(self) -> Fault {
        match self {
            Self::Refused(refusal) => Fault::Bug(format!("unexpectedly refused: {refusal:?}")),
            Self::Fault(fault) => fault,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<LeaveRefusal> for Error {
    fn from(refusal: LeaveRefusal) -> Self {
        Refusal::Leave(refusal).into()
    }
}

impl From<AdminError> for Error {
    fn from(error: AdminError) -> Self {
        Refusal::Admin(error).into()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<BadPosition> for Error {
    fn from(error: BadPosition) -> Self {
        Self::Fault(error.into())
    }
}

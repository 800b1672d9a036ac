//! What anybody may be refused.

use crate::chess::{BadCondition, Misfit, NoMove};
use crate::club::{GameId, LeaveRefusal, TimeControl, Title};
use crate::referee::{AdminError, CompetitionRefusal, GameLine, Person};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchMember(String),
    WhichMember {
        text: String,
        choices: Vec<Person>,
    },
    /// No member has the name, and these have one like it.
    Misspelt {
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
    BadWhere,
    NoClaim {
        repetitions: usize,
        quiet_moves: u32,
    },
    NoticeTooLate,
    NoTalk,
    NoTakeBack(NoTakeBack),

    UnreadableDates,
    Leave(LeaveRefusal),

    PlayingYourself,
    NoSuchRate {
        asked: TimeControl,
        rates: Vec<TimeControl>,
    },
    HasNoAddress(Person),
    HasLeft(Person),
    AlreadyInvited(Person),
    InvitedByThem(Person),
    InvitationGone,
    NothingToAnswer,
    /// Both wait for an answer in one game.
    DrawOrTakeBack,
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

    Competition(CompetitionRefusal),
    NotOrganiser,
    Admin(AdminError),
    NoneWaiting,
    BadPhone(String),
    /// A message could be for any of these.
    WhichReader(Vec<Person>),
    BadTimeControl(String),
    NobodyToPlay,
    IsGuest(Person),
    BeingAdjudicated,
    NotAdjudicated,
    ClaimsClosed,
    AnalysisTooLong,
    /// A line of an organiser's mail whose other lines were carried out.
    LineUnread,
    /// The words speak of illness or the like, and no leave has been booked.
    Trouble {
        is_passed_on: bool,
    },
    /// A bare answer to an announcement, which is for whoever wrote that.
    AnswersAnnouncement {
        is_passed_on: bool,
    },
    /// E7: a guest has these matches to answer, and the mail did not answer one of them.
    MatchesWaiting(Vec<Title>),
}

/// G4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTakeBack {
    NotAllowed,
    NoMove,
    AskedAlready,
    NotAsked,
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
                | Self::DrawOrTakeBack
                | Self::MatchesWaiting(_)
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

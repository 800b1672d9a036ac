//! What the club has to tell someone, as data. A letter waits in the outbox in this form, and is put into
//! words only when it is sent.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Attention, Declaration, Digest, GameAction, GameLine, GameView, LadderEvent, LadderView,
    Person, QuestionView, Refusal, Report, ResultEvent, ResultView, Ruling, TournamentEvent,
};
use crate::chess::Side;
use crate::club::{
    Address, Alert, Date, Dates, Failing, Format, GameId, Invitation, InvitationId, MemberId,
    Membership, Name, Preferences, Purpose, ResultId, Span, Time,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub to: Recipient,
    /// It answers a mail from its reader.
    pub is_answer: bool,
    /// The day's cap on answers has been reached with it, which it must say.
    #[serde(default)]
    pub is_last_answer: bool,
    pub written_at: Time,
    pub notice: Notice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipient {
    pub member: MemberId,
    pub name: Name,
    pub address: Address,
    pub key_generation: u32,
    pub preferences: Preferences,
    pub is_organiser: bool,
    pub capacity: Capacity,
}

/// How the person at the address stands to the member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Capacity {
    Own,
    /// Other members use the address too.
    Shared,
    Contact,
    /// The mail is a copy, and has no key.
    Guardian,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Welcome,
    Help,
    Preferences,
    AddressChanged,
    KeysRenewed,
    Games {
        games: Vec<GameLine>,
        invited_by: Vec<Person>,
        leave: Vec<Dates>,
        left: Vec<(i32, i64)>,
    },
    Game {
        view: Box<GameView>,
        event: GameEvent,
        /// The open question that a warning repeats.
        question: Option<Box<QuestionView>>,
    },
    /// The games that wait for the reader, the most urgent first.
    Daily(Vec<GameView>),
    /// All of the reader's games.
    Archive {
        count: usize,
        pgn: String,
    },
    /// The pass itself is made when the mail is, from its count. `issued_at` is real time.
    Pass {
        purpose: Purpose,
        count: u32,
        is_renewed: bool,
        issued_at: Time,
    },
    /// `fixed` has the competitions' deadlines, which leave does not move.
    OwnLeave {
        event: LeaveEvent,
        left: Vec<(i32, i64)>,
        games: Vec<GameLine>,
        fixed: Vec<(String, Date)>,
    },
    OpponentLeave {
        who: Person,
        event: LeaveEvent,
        games: Vec<GameLine>,
    },
    Invitation {
        invitation: Invitation,
        other: Person,
        event: InvitationEvent,
        lapses_at: Time,
    },
    Ladder {
        view: Box<LadderView>,
        event: LadderEvent,
    },
    Result {
        result: Box<ResultView>,
        event: ResultEvent,
        ladder: Option<Box<LadderView>>,
    },
    Tournament {
        name: String,
        format: Format,
        event: TournamentEvent,
    },
    Digest(Box<Digest>),
    /// Each reason comes with the words that it is about.
    Refused {
        reasons: Vec<(String, Refusal)>,
        view: Option<Box<GameView>>,
    },
    Question(Box<QuestionView>),
    /// The reader said `no` to a question.
    Dropped {
        is_passed_on: bool,
        /// What stood beside the `no`.
        words: String,
        view: Option<Box<GameView>>,
    },
    /// The reader's mail held no command.
    Unread {
        is_empty: bool,
        is_passed_on: bool,
        words: String,
        view: Option<Box<GameView>>,
    },
    /// The reader's mail had a body that we cannot open.
    Unopened {
        cause: Sealed,
        view: Option<Box<GameView>>,
    },
    /// Once, to the members of a club that ran before mail was read word by word.
    ReadingChanged,
    SetAside {
        reason: String,
    },
    KeyElsewhere {
        from: Address,
        view: Option<Box<GameView>>,
    },
    /// For organisers: a member's words that need a person.
    Forwarded {
        from: Person,
        address: Option<Address>,
        is_proven: bool,
        words: String,
    },
    Attention(Concern),
    Renewal(Membership),
    Report(Report),
    /// For organisers: each member with a few words on how they are reached.
    Roster(Vec<(Name, String)>),
    Status(Attention),
}

/// Why a mail's body cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sealed {
    /// By S/MIME or PGP.
    Encrypted,
    /// By S/MIME, with the text inside the signature.
    Signed,
    /// Outlook's `winmail.dat`.
    RichText,
    /// It is a picture or a document, and has no text.
    OnlyAttachments,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameEvent {
    Started,
    Acted(Box<Acted>),
    Alert(Alert),
    Flagged,
    Ruled {
        ruling: Ruling,
        reason: String,
    },
    Shown,
    /// The reader asked for their conditional moves.
    Listed,
    Resent,
    /// From a backup, which may lack the latest moves.
    Restored,
    /// C8: the reader's leave or suspension has ended.
    Back,
    /// C10: an outage has been corrected, so an earlier mail may have given too late a deadline.
    Redated,
    /// C11: the clock of the reader's opponent stands still.
    Held,
    /// C11: it runs again.
    Released,
    Pgn(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Acted {
    pub by: Side,
    #[serde(rename = "deed")]
    pub action: GameAction,
    /// How many conditional moves, of either side, were played after it.
    pub followed: usize,
    pub receipt: Receipt,
}

/// What only the player who acted is told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub back: Option<Return>,
    pub penalty: Span,
    pub has_prose: bool,
    pub is_muted: bool,
}

impl Acted {
    pub fn plies(&self) -> usize {
        self.action.moves.len() + self.followed
    }

    pub(super) fn is_plain_move(&self) -> bool {
        !self.action.moves.is_empty()
            && self.followed == 0
            && self.action.act.is_none()
            && self.action.gift.is_none()
    }
}

impl Receipt {
    /// Whether it must go even to a member who has switched receipts off.
    pub(super) fn has_news(&self) -> bool {
        self.back.is_some() || self.penalty > Span::ZERO || self.is_muted
    }
}

/// V4: a move has ended the player's leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Return {
    pub event: LeaveEvent,
    pub games: Vec<GameLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaveEvent {
    Booked(Dates),
    /// With the whole period as it is now.
    Extended(Dates),
    Cancelled(Dates),
    Ended {
        booked: Dates,
        kept: Option<Dates>,
    },
    /// V7, with the last date if that is known.
    Suspended {
        from: Date,
        until: Option<Date>,
    },
    Resumed,
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InvitationEvent {
    Made,
    Accepted,
    Withdrawn { by: MemberId },
    Declined,
    Lapsed,
}

/// Something that needs an organiser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    RatingsNotRefreshed {
        reason: String,
    },
    FailingAddress {
        member: Person,
        failing: Failing,
        games: Vec<GameLine>,
    },
    SetAside {
        from: Option<Address>,
        file: Option<String>,
        reason: String,
    },
    /// C11.
    Unwarned {
        member: Person,
        game: GameLine,
        since: Time,
        reason: Option<String>,
    },
    /// The relay refuses mail, and it is not known whose fault that is.
    MailRefused {
        reason: String,
    },
    /// Something is wrong that only whoever looks after the server can mend.
    Alarm {
        problem: String,
    },
}

/// What a mail is about. Its key carries this, so that a reply is understood in the same setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topic {
    pub about: About,
    pub question: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum About {
    #[default]
    Club,
    Game {
        id: GameId,
        revision: u16,
    },
    Invitation(InvitationId),
    Result(ResultId),
}

impl About {
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Game { id, .. } => Some(id),
            _ => None,
        }
    }
}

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
        )
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Notice {
    /// The one game that it is about.
    pub fn game(&self) -> Option<&GameView> {
        match self {
            Self::Game { view, .. } => Some(view),
            Self::Daily(views) => views.first().filter(|_| views.len() == 1),
            Self::Refused { view, .. }
            | Self::Dropped { view, .. }
            | Self::Unopened { view, .. }
            | Self::Unread { view, .. }
            | Self::KeyElsewhere { view, .. } => view.as_deref(),
            Self::Question(question) => {
                let own = question
                    .proposals
                    .iter()
                    .filter(|proposal| !proposal.action.is_organising());
                let mut views = own.filter_map(|proposal| proposal.view.as_deref());
                views
                    .next()
                    .filter(|first| views.all(|view| view.id == first.id))
            }
            _ => None,
        }
    }

    /// K7: the last date that it gives for playing or reporting a match.
    pub fn last_date(&self) -> Option<Date> {
        let Self::Tournament { event, .. } = self else {
            return None;
        };
        match event {
            TournamentEvent::Paired(news) => news.deadline,
            TournamentEvent::Warning { deadline, .. }
            | TournamentEvent::Extended { deadline, .. } => Some(*deadline),
            TournamentEvent::Expired { until, .. } => until.date_naive().succ_opt(),
            _ => None,
        }
    }

    pub fn topic(&self) -> Topic {
        let about = match (self, self.game()) {
            (_, Some(view)) => About::Game {
                id: view.id,
                revision: view.revision,
            },
            (Self::Invitation { invitation, .. }, _) => About::Invitation(invitation.id),
            (Self::Result { result, event, .. }, _) if *event != ResultEvent::ToDecide => {
                About::Result(result.id)
            }
            _ => About::Club,
        };
        Topic {
            about,
            question: self.question().map(|question| question.number),
        }
    }

    /// The question that a `yes` in reply to it answers.
    pub fn question(&self) -> Option<&QuestionView> {
        match self {
            Self::Question(question)
            | Self::Game {
                question: Some(question),
                ..
            } => Some(question),
            _ => None,
        }
    }
}

impl Letter {
    /// The game in which it tells its reader that they are to move, and by when.
    pub fn own_move(&self) -> Option<&GameView> {
        self.notice
            .game()
            .filter(|view| view.waits_for(self.to.member) && self.to.capacity != Capacity::Guardian)
    }

    pub fn kind(&self) -> Kind {
        match &self.notice {
            Notice::Welcome => Kind::Welcome,
            Notice::Help => Kind::Help,
            Notice::Games { .. } => Kind::Games,
            Notice::Daily(_) => Kind::YourMove,
            Notice::Archive { .. } => Kind::Pgn,
            Notice::Pass {
                purpose: Purpose::Login,
                ..
            } => Kind::Login,
            Notice::Pass { .. } => Kind::Account,
            Notice::Game { view, event, .. } => game_kind(view, event, self.to.member),
            Notice::Preferences | Notice::OwnLeave { .. } | Notice::Dropped { .. } => Kind::Receipt,
            Notice::AddressChanged | Notice::KeysRenewed | Notice::KeyElsewhere { .. } => {
                Kind::Account
            }
            Notice::OpponentLeave { .. } => Kind::Leave,
            Notice::Invitation {
                invitation, event, ..
            } => match (event, invitation.from == self.to.member) {
                (InvitationEvent::Made, true) | (InvitationEvent::Declined, false) => Kind::Receipt,
                _ => Kind::Challenge,
            },
            Notice::Refused { reasons, .. }
                if reasons.iter().all(|(_, refusal)| refusal.is_question()) =>
            {
                Kind::Question
            }
            Notice::Refused { .. }
            | Notice::Unread { .. }
            | Notice::Unopened { .. }
            | Notice::SetAside { .. } => Kind::Refused,
            Notice::ReadingChanged => Kind::Announcement,
            Notice::Question(_) => Kind::Question,
            Notice::Forwarded { .. } => Kind::Forwarded,
            Notice::Attention(_) => Kind::Attention,
            Notice::Ladder {
                event: LadderEvent::Shown | LadderEvent::Started | LadderEvent::NoPlayOff,
                ..
            } => Kind::Ladder,
            Notice::Ladder { .. }
            | Notice::Result {
                event: ResultEvent::Reported { .. },
                ..
            } => Kind::Receipt,
            Notice::Result {
                event: ResultEvent::ToDecide,
                ..
            } => Kind::Attention,
            Notice::Result { .. } => Kind::Result,
            Notice::Tournament { event, .. } => match event {
                TournamentEvent::Entered { .. } | TournamentEvent::Withdrawn => Kind::Receipt,
                TournamentEvent::Paired(_) => Kind::Pairing,
                TournamentEvent::Warning { .. }
                | TournamentEvent::Expired { .. }
                | TournamentEvent::Extended { .. } => Kind::Deadline,
                TournamentEvent::Over(_) => Kind::Winner,
                TournamentEvent::Shown(_)
                | TournamentEvent::Bye { .. }
                | TournamentEvent::Awarded { .. } => Kind::Competition,
            },
            Notice::Digest(_) => Kind::Digest,
            Notice::Renewal(_) => Kind::Membership,
            Notice::Report(report) if report.done.is_empty() => Kind::Refused,
            Notice::Report(_) => Kind::Receipt,
            Notice::Roster(_) => Kind::Members,
            Notice::Status(_) => Kind::Status,
        }
    }
}

fn game_kind(view: &GameView, event: &GameEvent, reader: MemberId) -> Kind {
    let is_to_move = view.waits_for(reader);
    match event {
        GameEvent::Started if is_to_move => Kind::YourMove,
        GameEvent::Started => Kind::GameStarted,
        GameEvent::Acted(acted) if view.end.is_some() && acted.action.is_weighty() => {
            Kind::GameOver
        }
        GameEvent::Acted(acted) if is_to_move && acted.plies() > 0 => Kind::YourMove,
        GameEvent::Acted(acted) if view.players[acted.by].id == reader => Kind::Receipt,
        GameEvent::Acted(acted) => match acted.action.act {
            Some(Declaration::OfferDraw) => Kind::DrawOffer,
            Some(_) => Kind::DrawDeclined,
            None if acted.plies() > 0 => Kind::Moved,
            None if acted.action.announce => Kind::StillThinking,
            None if acted.action.gift.is_some() => Kind::TimeGiven,
            None => Kind::Message,
        },
        GameEvent::Alert(Alert::EarlyWarning | Alert::FinalWarning) => Kind::Warning,
        GameEvent::Alert(Alert::Penalty) => Kind::Penalty,
        GameEvent::Alert(Alert::Reminder) => Kind::Reminder,
        GameEvent::Flagged
        | GameEvent::Ruled {
            ruling: Ruling::Result,
            ..
        } => Kind::GameOver,
        GameEvent::Ruled {
            ruling: Ruling::Undone(_) | Ruling::Reinstated,
            ..
        } if is_to_move => Kind::YourMove,
        GameEvent::Ruled { .. } => Kind::Ruling,
        GameEvent::Resent | GameEvent::Back | GameEvent::Redated => Kind::YourMove,
        GameEvent::Restored | GameEvent::Released if is_to_move => Kind::YourMove,
        GameEvent::Restored => Kind::Announcement,
        GameEvent::Held | GameEvent::Released => Kind::Clock,
        GameEvent::Shown | GameEvent::Listed => Kind::Board,
        GameEvent::Pgn(_) => Kind::Pgn,
    }
}

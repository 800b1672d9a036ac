//! What the club has to tell someone, as data. A letter waits in the outbox in this form, and is put into
//! words only when it is sent.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Act, Attention, Digest, Doubt, GameDeed, GameLine, GameView, LadderEvent, LadderView, Person, Proposal, Refusal,
    Report, ResultEvent, ResultView, Ruling, TournamentEvent,
};
use crate::chess::Side;
use crate::club::{
    Address, Alert, Date, Dates, Failing, Format, GameId, Invitation, InvitationId, MemberId, Membership, Name,
    Preferences, ResultId, Span, Time,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub to: Recipient,
    /// It answers a mail from its reader.
    pub is_answer: bool,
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
    Question {
        number: u16,
        doubt: Doubt,
        typed: String,
        proposals: Vec<Proposal>,
        lapses_at: Time,
        is_repeated: bool,
        /// An organiser's lines that are left out, with the reasons.
        skipped: Vec<(String, Refusal)>,
    },
    /// The reader said `no` to a question.
    Dropped {
        view: Option<Box<GameView>>,
    },
    /// The reader's mail held no command.
    Unread {
        is_empty: bool,
        is_passed_on: bool,
        view: Option<Box<GameView>>,
    },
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameEvent {
    Started,
    /// The last four fields are filled in only for the player who acted.
    Acted {
        by: Side,
        deed: GameDeed,
        back: Option<Return>,
        penalty: Span,
        has_prose: bool,
        is_muted: bool,
    },
    Alert(Alert),
    Flagged,
    Ruled {
        ruling: Ruling,
        reason: String,
    },
    Shown,
    Resent,
    Pgn(String),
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
    RatingsNotRefreshed { reason: String },
    FailingAddress { member: Person, failing: Failing, games: Vec<GameLine> },
    SetAside { from: Option<Address>, file: Option<String>, reason: String },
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
            Self::Refused { view, .. }
            | Self::Dropped { view }
            | Self::Unread { view, .. }
            | Self::KeyElsewhere { view, .. } => view.as_deref(),
            Self::Question { proposals, .. } => {
                let mut views = proposals
                    .iter()
                    .filter(|proposal| !proposal.deed.is_organising())
                    .filter_map(|proposal| proposal.view.as_deref());
                views.next().filter(|_| views.next().is_none())
            }
            _ => None,
        }
    }

    pub fn topic(&self) -> Topic {
        let about = match (self, self.game()) {
            (_, Some(view)) => About::Game { id: view.id, revision: view.revision },
            (Self::Invitation { invitation, .. }, _) => About::Invitation(invitation.id),
            (Self::Result { result, event, .. }, _) if *event != ResultEvent::ToDecide => About::Result(result.id),
            _ => About::Club,
        };
        Topic { about, question: if let Self::Question { number, .. } = self { Some(*number) } else { None } }
    }
}

impl Letter {
    pub fn kind(&self) -> Kind {
        match &self.notice {
            Notice::Welcome => Kind::Welcome,
            Notice::Help => Kind::Help,
            Notice::Games { .. } => Kind::Games,
            Notice::Game { view, event } => game_kind(view, event, self.to.member),
            Notice::Preferences | Notice::OwnLeave { .. } | Notice::Dropped { .. } => Kind::Receipt,
            Notice::AddressChanged | Notice::KeysRenewed | Notice::KeyElsewhere { .. } => Kind::Account,
            Notice::OpponentLeave { .. } => Kind::Leave,
            Notice::Invitation { invitation, event, .. } => match (event, invitation.from == self.to.member) {
                (InvitationEvent::Made, true) | (InvitationEvent::Declined, false) => Kind::Receipt,
                _ => Kind::Challenge,
            },
            Notice::Refused { reasons, .. } if reasons.iter().all(|(_, refusal)| refusal.is_question()) => {
                Kind::Question
            }
            Notice::Refused { .. } | Notice::Unread { .. } | Notice::SetAside { .. } => Kind::Refused,
            Notice::Question { .. } => Kind::Question,
            Notice::Forwarded { .. } => Kind::Forwarded,
            Notice::Attention(_) => Kind::Attention,
            Notice::Ladder { event: LadderEvent::Shown | LadderEvent::Started | LadderEvent::NoPlayOff, .. } => {
                Kind::Ladder
            }
            Notice::Ladder { .. } | Notice::Result { event: ResultEvent::Reported { .. }, .. } => Kind::Receipt,
            Notice::Result { event: ResultEvent::ToDecide, .. } => Kind::Attention,
            Notice::Result { .. } => Kind::Result,
            Notice::Tournament { event, .. } => match event {
                TournamentEvent::Entered { .. } | TournamentEvent::Withdrawn => Kind::Receipt,
                TournamentEvent::Paired(_) => Kind::Pairing,
                TournamentEvent::Warning { .. }
                | TournamentEvent::Expired { .. }
                | TournamentEvent::Extended { .. } => Kind::Deadline,
                TournamentEvent::Over(_) => Kind::Winner,
                TournamentEvent::Shown(_) | TournamentEvent::Bye { .. } | TournamentEvent::Awarded { .. } => {
                    Kind::Competition
                }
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
        GameEvent::Acted { deed, .. } if view.end.is_some() && deed.is_weighty() => Kind::GameOver,
        GameEvent::Acted { deed, .. } if is_to_move && !deed.moves.is_empty() => Kind::YourMove,
        GameEvent::Acted { by, .. } if view.players[*by].id == reader => Kind::Receipt,
        GameEvent::Acted { deed, .. } => match deed.act {
            Some(Act::OfferDraw) => Kind::DrawOffer,
            Some(_) => Kind::DrawDeclined,
            None if deed.announce => Kind::StillThinking,
            None if deed.moves.is_empty() => Kind::Message,
            None => Kind::Moved,
        },
        GameEvent::Alert(Alert::EarlyWarning | Alert::FinalWarning) => Kind::Warning,
        GameEvent::Alert(Alert::Penalty) => Kind::Penalty,
        GameEvent::Alert(Alert::Reminder) => Kind::Reminder,
        GameEvent::Flagged | GameEvent::Ruled { ruling: Ruling::Result, .. } => Kind::GameOver,
        GameEvent::Ruled { ruling: Ruling::Undone(_) | Ruling::Reinstated, .. } if is_to_move => Kind::YourMove,
        GameEvent::Ruled { .. } => Kind::Ruling,
        GameEvent::Resent => Kind::YourMove,
        GameEvent::Shown => Kind::Board,
        GameEvent::Pgn(_) => Kind::Pgn,
    }
}

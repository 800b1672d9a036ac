//! All that the club can have to tell somebody.

use crate::club::{
    Address, Date, Dates, Format, Invitation, Membership, Name, Purpose, Time, Title, Tournament,
};
use crate::intent::Worded;
use crate::notice::{
    About, Attention, Concern, Digest, GameNews, LadderExcerpt, LadderNews, MemberSketch,
    QuestionView, Report, ResultNews, Sealed, SetAsideCause, Topic, TournamentNews,
};
use crate::referee::{
    GameLine, GameView, InvitationEvent, LeaveEvent, Person, Refusal, ResultView,
};

#[derive(Clone, Debug, PartialEq, Eq)]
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
        event: GameNews,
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
        fixed: Vec<(Title, Date)>,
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
        view: Box<LadderExcerpt>,
        event: LadderNews,
    },
    Result {
        result: Box<ResultView>,
        event: ResultNews,
        ladder: Option<Box<LadderExcerpt>>,
    },
    Tournament {
        title: Title,
        format: Format,
        event: TournamentNews,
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
        cause: Worded<SetAsideCause>,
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
        /// These lines, counted from 0, have been blanked, since the reader is the writer's opponent.
        hidden_lines: Vec<usize>,
    },
    Attention(Concern),
    Renewal(Membership),
    Report(Report),
    /// For organisers: each member with their details.
    Roster(Vec<(Name, Worded<MemberSketch>)>),
    Status(Attention),
}

impl Notice {
    pub fn of_tournament(tournament: &Tournament, event: TournamentNews) -> Self {
        Self::Tournament {
            title: tournament.title.clone(),
            format: tournament.format,
            event,
        }
    }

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
                    .filter(|proposal| !proposal.intent.is_organising());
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
            TournamentNews::Paired(news) => news.deadline,
            TournamentNews::Warning { deadline, .. }
            | TournamentNews::Extended { deadline, .. } => Some(*deadline),
            TournamentNews::Expired { until, .. } => until.date_naive().succ_opt(),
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
            (Self::Result { result, event, .. }, _) if *event != ResultNews::ToDecide => {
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

//! All that the club can have to tell somebody.

use super::club_news::{ClubNews, Offering};
use super::office::Stranger;
use super::organiser_news::Unplayed;
use crate::club::{
    Address, Date, Dates, Format, Invitation, MemberId, Membership, Name, Play, Purpose, Time,
    Title, Tournament,
};
use crate::intent::Worded;
use crate::notice::{
    About, Attention, Concern, Digest, GameNews, LadderExcerpt, LadderNews, MemberSketch,
    QuestionView, Report, ResultNews, Sealed, SetAsideCause, Topic, TournamentNews,
};
use crate::referee::{
    Fixture, GameLine, GameView, Honour, InvitationEvent, LeaveEvent, Person, RatingLine, Reach,
    Refusal, ResultView, TournamentView,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Welcome(Offering),
    Help,
    Preferences,
    AddressChanged,
    KeysRenewed,
    Games {
        games: Vec<GameLine>,
        fixtures: Vec<Fixture>,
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
        reach: Reach,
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
        /// It answered a mail about the next round of a Swiss.
        is_about_round: bool,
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
        /// The words speak of illness or the like, and nothing stops the writer's clocks.
        needs_leave: bool,
    },
    Attention(Concern),
    Renewal(Membership),
    Report(Report),
    /// For organisers: each member with their details.
    Roster(Vec<(Name, Worded<MemberSketch>)>),
    Status(Attention),
    /// C8: the same kind of news in several games, the most urgent first.
    Several(Vec<(GameView, GameNews)>),
    /// Words between players who are to meet. `is_own` makes it the writer's receipt.
    Said {
        other: Person,
        words: String,
        is_own: bool,
    },
    Club(ClubNews),
    Rules(Vec<(String, u16)>),
    Honours(Vec<Honour>),
    AddressAdded(Address),
    /// M5, for organisers. `left_out` counts the mails that there was no room for.
    Strangers {
        senders: Vec<Stranger>,
        left_out: usize,
    },
    /// K7, for organisers.
    Unplayed(Vec<Unplayed>),
    /// The events that take entries, and the reader's own.
    Events(Vec<TournamentView>),
    Ratings(Vec<RatingLine>),
    /// E4, for organisers: a player has claimed a win.
    ToAdjudicate(Box<GameView>),
}

impl Notice {
    pub fn of_tournament(tournament: &Tournament, event: TournamentNews) -> Self {
        Self::Tournament {
            title: tournament.title.clone(),
            format: tournament.format,
            event,
        }
    }

    pub fn is_for_organisers(&self) -> bool {
        matches!(
            self,
            Self::Forwarded { .. }
                | Self::Attention(_)
                | Self::Report(_)
                | Self::Roster(_)
                | Self::Status(_)
                | Self::Strangers { .. }
                | Self::Unplayed(_)
                | Self::ToAdjudicate(_)
        )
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

    /// Every game that it is about.
    pub fn games(&self) -> Vec<&GameView> {
        match self {
            Self::Several(news) => news.iter().map(|(view, _)| view).collect(),
            Self::Daily(views) => views.iter().collect(),
            _ => Vec::from_iter(self.game()),
        }
    }

    /// The member whom it tells its reader to play.
    fn opponent_of(&self, reader: MemberId) -> Option<MemberId> {
        let players = match self {
            Self::Said { other, .. } => return Some(other.id),
            Self::Tournament { event, .. } => match event {
                TournamentNews::Extended { opponent, .. } => return Some(opponent.id),
                TournamentNews::Paired(news) if news.by_email.is_none() => &news.players,
                TournamentNews::Warning {
                    play: Play::Board,
                    matches,
                    ..
                }
                | TournamentNews::Expired {
                    play: Play::Board,
                    matches,
                    ..
                } => matches.first().filter(|_| matches.len() == 1)?,
                _ => return None,
            },
            _ => return None,
        };
        let own = players.iter().position(|player| player.id == reader)?;
        Some(players[1 - own].id)
    }

    pub fn topic(&self, reader: MemberId) -> Topic {
        let about = match (self, self.game()) {
            (_, Some(view)) => About::Game {
                id: view.id,
                revision: view.revision,
            },
            (Self::Invitation { invitation, .. }, _) => About::Invitation(invitation.id),
            (Self::Result { result, event, .. }, _) if *event != ResultNews::ToDecide => {
                About::Result(result.id)
            }
            (
                Self::Tournament {
                    event: TournamentNews::Event(news),
                    ..
                },
                _,
            ) => news.about(),
            (Self::Tournament { .. }, _) => {
                self.opponent_of(reader).map_or(About::Club, About::Pairing)
            }
            (Self::Club(ClubNews::EntriesOpen { id: Some(id), .. }), _) => About::Entries(*id),
            (
                Self::Forwarded {
                    from,
                    needs_leave: true,
                    ..
                },
                _,
            ) => About::Silent(from.id),
            (Self::Club(ClubNews::Words { .. }), _) => About::Announcement,
            (Self::Several(_), _) => About::Games,
            (Self::Strangers { .. }, _) => About::Strangers,
            (Self::Attention(Concern::Silent { member, .. }), _) => About::Silent(member.id),
            _ => self
                .opponent_of(reader)
                .map_or(About::Club, About::Opponent),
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

//! What a member has written, understood as words but not yet checked against the club.

use crate::chess::{Condition, Sought, Written};
use crate::club::{ClaimedResult, GameId, Purpose, Setting, TimeControl};
use crate::dialogue::CompetitionCommand;
use crate::intent::{ClubInstruction, EventInstruction, Instruction, LooseDate, LooseDates};
use crate::referee::Talk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub command: Command,
    pub game: Option<GameRef>,
    /// The line that it came from.
    pub typed: String,
    pub prominence: Prominence,
    /// The words around it may be about the opponent's play, as in "Nxd4, nice move".
    pub is_beside_praise: bool,
}

/// How a command stood among the words around it, the clearest first. It ranks proposals, and permits nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// It has a line or a clause to itself.
    Alone,
    /// It is spelt out inside a sentence.
    InProse,
    /// A word of it turns up.
    Mentioned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRef {
    Id(GameId),
    Opponent(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Moves(Vec<Written>),
    /// The moves of an attached PGN file.
    Attached(Vec<Written>),
    /// Offers a draw, or accepts a standing offer.
    Draw,
    /// `draw?`, which offers and never accepts.
    SuggestDraw,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Resign,
    TakeBack,
    /// To the opponent's request: yes or no.
    AnswerTakeBack(bool),
    StillThinking,
    Say(String),
    /// Days for the opponent.
    Give(u16),
    /// None where the line begins as one, but cannot be read to its end.
    If(Option<Condition>),
    ClearConditions,
    ListConditions,
    Board,
    Pgn,
    AllPgn,
    /// None where the dates could not be read.
    Leave(Option<LooseDates>),
    CancelLeave(Option<LooseDate>),
    Back,
    Play {
        opponent: String,
        rate: Option<TimeControl>,
        is_unrated: bool,
    },
    Seek {
        rate: Option<TimeControl>,
        is_unrated: bool,
    },
    BadTimeControl(String),
    /// E4.
    Claim(ClaimedResult),
    Events,
    Ratings,
    Accept(Option<String>),
    Decline(Option<String>),
    Yes,
    No,
    /// One of a question's readings, counted from 1.
    Choose(usize),
    Games,
    Help,
    Set(Setting),
    /// A time zone that we do not know.
    UnknownZone(String),
    Pass {
        purpose: Purpose,
        renew: bool,
    },
    Competition(CompetitionCommand),
    Organise(Organising),
    /// Words for somebody with whom there is no running game. A mail's `say` becomes this once that is known.
    Tell(Talk),
    ThinkInAll,
    Phone(Option<String>),
    Rules,
    Honours,
    Where(Sought),
    /// A `where` that names nothing on the board.
    BadWhere,
}

/// What only an organiser may ask by mail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Organising {
    Instruct(Box<Instruction>),
    /// A command for a member who phoned.
    For {
        member: String,
        text: String,
    },
    Members,
    Status,
    /// An event's choices, from the first that cannot be read.
    UnknownChoice(String),
    /// `suspend` alone, in reply to the mail about a silent member.
    SuspendSilent,
    /// In reply to proposed pairings, with any boards that are to be otherwise.
    Approve(Vec<Vec<String>>),
}

impl Order {
    /// One that a button gives. The history records `typed`.
    pub fn plain(command: Command, typed: impl Into<String>) -> Self {
        Self {
            command,
            game: None,
            typed: typed.into(),
            prominence: Prominence::Alone,
            is_beside_praise: false,
        }
    }

    pub(super) fn is_condition(&self) -> bool {
        matches!(self.command, Command::If(_))
    }

    /// Whether two versions of a mail give the same order. Only one of them may have kept a move's number.
    pub(super) fn means_the_same(&self, other: &Self) -> bool {
        let letters = |text: &str| {
            text.chars()
                .filter(|c| c.is_alphanumeric())
                .collect::<String>()
        };
        let is_same_command = match (&self.command, &other.command) {
            (Command::Moves(ours), Command::Moves(theirs)) => {
                ours.len() == theirs.len()
                    && ours
                        .iter()
                        .zip(theirs)
                        .all(|(one, other)| one.is_same_move(other))
            }
            (Command::Say(ours), Command::Say(theirs)) => letters(ours) == letters(theirs),
            (ours, theirs) => ours == theirs,
        };
        is_same_command && self.game == other.game
    }
}

impl Command {
    /// The first word of the command as `help` writes it.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Moves(_) | Self::Attached(_) => "move",
            Self::Draw | Self::SuggestDraw => "draw",
            Self::OfferDraw => "offer",
            Self::AcceptDraw | Self::Accept(_) => "accept",
            Self::DeclineDraw | Self::Decline(_) => "decline",
            Self::ClaimDraw | Self::Claim(_) => "claim",
            Self::Where(_) | Self::BadWhere => "where",
            Self::Set(Setting::Language(_)) => "language",
            Self::Set(Setting::ScreenReader(_)) => "screen",
            Self::Events => "events",
            Self::Ratings => "ratings",
            Self::Set(Setting::AutoLeave(_)) => "auto",
            Self::Resign => "resign",
            Self::TakeBack => "take",
            Self::AnswerTakeBack(true) => "accept",
            Self::AnswerTakeBack(false) => "decline",
            Self::StillThinking | Self::ThinkInAll => "still",
            Self::Tell(_) => "say",
            Self::Phone(Some(_)) => "set",
            Self::Phone(None) => "remove",
            Self::Rules => "show",
            Self::Honours => "honours",
            Self::Set(Setting::MoveMails(_)) => "move",
            Self::Set(Setting::ShareAddress(_) | Setting::SharePhone(_)) => "share",
            Self::Say(_) => "say",
            Self::Board => "board",
            Self::Pgn | Self::AllPgn => "pgn",
            Self::Give(_) => "give",
            Self::If(_) => "if",
            Self::ClearConditions => "clear",
            Self::ListConditions => "conditionals",
            Self::Leave(_) | Self::CancelLeave(_) => "leave",
            Self::Back => "back",
            Self::Play { .. } | Self::Seek { .. } | Self::BadTimeControl(_) => "play",
            Self::Yes => "yes",
            Self::No => "no",
            Self::Choose(_) => "choose",
            Self::Set(Setting::Chat(_)) => "chat",
            Self::Games => "games",
            Self::Help => "help",
            Self::Set(Setting::Pieces(_)) => "pieces",
            Self::Set(Setting::ConfirmMoves(_)) => "confirm",
            Self::Set(Setting::DailyMail(_)) => "daily",
            Self::Set(Setting::Receipts(_)) => "receipts",
            Self::Set(Setting::PlainText(_)) => "plain",
            Self::Set(Setting::TimeZone(_)) | Self::UnknownZone(_) => "timezone",
            Self::Pass {
                purpose: Purpose::Xfcc,
                ..
            } => "xfcc",
            Self::Pass {
                purpose: Purpose::Calendar,
                ..
            } => "calendar",
            Self::Pass { .. } => "login",
            Self::Organise(_) => "organise",
            Self::Competition(command) => command.word(),
        }
    }

    /// Whether it is done in a game, together with the mail's other commands for that game.
    pub fn is_played(&self) -> bool {
        matches!(
            self,
            Self::Moves(_)
                | Self::Attached(_)
                | Self::Draw
                | Self::SuggestDraw
                | Self::OfferDraw
                | Self::AcceptDraw
                | Self::DeclineDraw
                | Self::ClaimDraw
                | Self::Resign
                | Self::TakeBack
                | Self::AnswerTakeBack(_)
                | Self::StillThinking
                | Self::Say(_)
                | Self::Give(_)
                | Self::If(_)
                | Self::ClearConditions
        )
    }

    /// The words of an announcement, an analysis or a list of guests, which take in all that stands below the command.
    pub(super) fn long_text(&mut self) -> Option<&mut String> {
        match self {
            Self::Claim(claimed) => Some(&mut claimed.analysis),
            Self::Organise(Organising::Instruct(instruction)) => match &mut **instruction {
                Instruction::Club(ClubInstruction::Announce { text, .. })
                | Instruction::Event(EventInstruction::AddGuests { list: text, .. }) => Some(text),
                _ => None,
            },
            _ => None,
        }
    }

    /// The boards that are fixed by hand, in a command that sends a round of a Swiss.
    pub(super) fn boards(&mut self) -> Option<&mut Vec<Vec<String>>> {
        match self {
            Self::Organise(Organising::Approve(boards)) => Some(boards),
            Self::Organise(Organising::Instruct(instruction)) => match &mut **instruction {
                Instruction::Event(EventInstruction::Pair { by_hand, .. }) => Some(by_hand),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn sends_a_round(&self) -> bool {
        match self {
            Self::Organise(Organising::Instruct(instruction)) => matches!(
                **instruction,
                Instruction::Event(EventInstruction::Pair { .. })
            ),
            other => matches!(other, Self::Organise(Organising::Approve(_))),
        }
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self, Self::Moves(_) | Self::Attached(_))
    }

    pub(super) fn is_report(&self) -> bool {
        matches!(self, Self::Competition(CompetitionCommand::Report(_)))
    }

    pub(super) fn is_answer(&self) -> bool {
        matches!(self, Self::Yes | Self::No | Self::Choose(_))
    }

    /// Whether it only asks for a mail.
    pub(super) fn is_query(&self) -> bool {
        matches!(
            self,
            Self::Board
                | Self::Where(_)
                | Self::Pgn
                | Self::AllPgn
                | Self::ListConditions
                | Self::Games
                | Self::Help
                | Self::Rules
                | Self::Honours
                | Self::Events
                | Self::Ratings
                | Self::Pass { renew: false, .. }
                | Self::Competition(
                    CompetitionCommand::ShowLadder | CompetitionCommand::ShowTournament(_)
                )
        )
    }

    /// Whether it begins as a command, and can only be refused.
    pub(super) fn is_unreadable(&self) -> bool {
        matches!(
            self,
            Self::If(None)
                | Self::Leave(None)
                | Self::UnknownZone(_)
                | Self::BadTimeControl(_)
                | Self::BadWhere
                | Self::Organise(Organising::UnknownChoice(_))
                | Self::Competition(
                    CompetitionCommand::VagueResult | CompetitionCommand::UnreadResult(_)
                )
        )
    }

    /// Whether a game's number or an opponent's name beside it can say what it is for.
    pub(super) fn takes_a_game(&self) -> bool {
        self.is_about_a_game() || matches!(self, Self::Accept(_) | Self::Decline(_))
    }

    pub fn is_about_a_game(&self) -> bool {
        self.is_played()
            || matches!(
                self,
                Self::Claim(_) | Self::Board | Self::Where(_) | Self::Pgn | Self::ListConditions
            )
    }
}

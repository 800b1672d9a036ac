//! What a member has written, understood as words but not yet checked against the club.

use super::{Admin, ContestCommand};
use crate::chess::{Condition, Written};
use crate::club::{GameId, LooseDate, LooseDates, Purpose, Rate, Setting};

/// A member's own words, with all that was quoted taken away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// All of them, for the history.
    pub text: String,
    pub orders: Vec<Order>,
    /// There is more than commands, greetings and a name.
    pub has_prose: bool,
    /// Moves named inside the prose. They are never played, but they can put a move in doubt.
    pub mentions: Vec<Written>,
    /// The lines that name them. They may give a plan away, so the opponent is never shown them.
    pub musings: Vec<String>,
    /// Games named inside the prose.
    pub games_named: Vec<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub command: Command,
    pub game: Option<GameRef>,
    /// The line that it came from.
    pub typed: String,
    /// The words around it leave room for another meaning.
    pub is_doubtful: bool,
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
        rate: Option<Rate>,
    },
    Accept(Option<String>),
    Decline(Option<String>),
    Yes,
    No,
    Games,
    Help,
    Set(Setting),
    /// A time zone that we do not know.
    UnknownZone(String),
    Pass {
        purpose: Purpose,
        renew: bool,
    },
    Contest(ContestCommand),
    Organise(Box<Organising>),
}

/// What only an organiser may ask by mail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Organising {
    Admin(Admin),
    /// A command for a member who phoned.
    For {
        member: String,
        words: Words,
    },
    Members,
    Status,
}

/// Puts a note in place of the lines that are secret.
pub(super) fn conceal(text: &str, secret_lines: &[usize]) -> String {
    let shown = |(at, line)| if secret_lines.contains(&at) { "(secret until the game is over)" } else { line };
    text.lines().enumerate().map(shown).collect::<Vec<_>>().join("\n")
}

impl Words {
    /// The lines of the text, counted from 0, that give conditional moves or other plans away.
    pub(super) fn secret_lines(&self) -> Vec<usize> {
        let secret: Vec<&str> = self
            .orders
            .iter()
            .filter(|order| order.is_secret())
            .flat_map(|order| order.typed.lines())
            .chain(self.musings.iter().map(String::as_str))
            .collect();
        let lines = self.text.lines().enumerate();
        lines.filter(|(_, line)| secret.iter().any(|secret| line.starts_with(secret))).map(|(at, _)| at).collect()
    }
}

impl Order {
    fn is_secret(&self) -> bool {
        match &self.command {
            Command::Organise(task) => {
                matches!(&**task, Organising::For { words, .. } if words.orders.iter().any(Self::is_secret))
            }
            _ => self.is_condition(),
        }
    }

    /// One that a button gives, so that there is nothing to doubt. The history records `typed`.
    pub fn plain(command: Command, typed: impl Into<String>) -> Self {
        Self { command, game: None, typed: typed.into(), is_doubtful: false }
    }

    pub(super) fn is_condition(&self) -> bool {
        matches!(self.command, Command::If(_))
    }
}

impl FromIterator<Order> for Words {
    fn from_iter<I: IntoIterator<Item = Order>>(orders: I) -> Self {
        let orders: Vec<Order> = orders.into_iter().collect();
        let text = orders.iter().map(|order| order.typed.as_str()).collect::<Vec<_>>().join("\n");
        Self { text, orders, ..Self::default() }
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
            Self::ClaimDraw => "claim",
            Self::Resign => "resign",
            Self::StillThinking => "still",
            Self::Say(_) => "say",
            Self::Board => "board",
            Self::Pgn | Self::AllPgn => "pgn",
            Self::Give(_) => "give",
            Self::If(_) => "if",
            Self::ClearConditions => "clear",
            Self::ListConditions => "conditionals",
            Self::Leave(_) | Self::CancelLeave(_) => "leave",
            Self::Back => "back",
            Self::Play { .. } => "play",
            Self::Yes => "yes",
            Self::No => "no",
            Self::Games => "games",
            Self::Help => "help",
            Self::Set(Setting::Pieces(_)) => "pieces",
            Self::Set(Setting::ConfirmMoves(_)) => "confirm",
            Self::Set(Setting::DailyMail(_)) => "daily",
            Self::Set(Setting::Receipts(_)) => "receipts",
            Self::Set(Setting::PlainText(_)) => "plain",
            Self::Set(Setting::TimeZone(_)) | Self::UnknownZone(_) => "timezone",
            Self::Pass { purpose: Purpose::Xfcc, .. } => "xfcc",
            Self::Pass { purpose: Purpose::Calendar, .. } => "calendar",
            Self::Pass { .. } => "login",
            Self::Organise(_) => "organise",
            Self::Contest(command) => command.word(),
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
                | Self::StillThinking
                | Self::Say(_)
                | Self::Give(_)
                | Self::If(_)
                | Self::ClearConditions
        )
    }

    pub fn is_about_a_game(&self) -> bool {
        self.is_played() || matches!(self, Self::Board | Self::Pgn | Self::ListConditions)
    }
}

//! What a member has written, understood as words but not yet checked against the club.

use super::{Admin, ContestCommand};
use crate::chess::{Letters, Written};
use crate::club::{GameId, LooseDate, LooseDates, Rate};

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
    Board,
    Pgn,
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
    Pieces(Letters),
    ConfirmMoves(bool),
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
            Self::Pgn => "pgn",
            Self::Leave(_) | Self::CancelLeave(_) => "leave",
            Self::Back => "back",
            Self::Play { .. } => "play",
            Self::Yes => "yes",
            Self::No => "no",
            Self::Games => "games",
            Self::Help => "help",
            Self::Pieces(_) => "pieces",
            Self::ConfirmMoves(_) => "confirm",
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
        )
    }

    pub fn is_about_a_game(&self) -> bool {
        self.is_played() || matches!(self, Self::Board | Self::Pgn)
    }
}

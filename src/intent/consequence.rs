//! What follows from a command, beyond what it says. Each becomes a sentence in its preview.
//!
//! None depends on a lot, which a preview must not give away.

use crate::chess::BySide;
use crate::club::{Date, Game, GameId, Name, RoundName, Score, Title};
use crate::referee::{Fault, ResultView, Tx};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence {
    GameBegins([Name; 2]),
    GameEnds(GameHeading, Score),
    GameReopened(GameHeading),
    /// The last date for the move that a player is thinking about.
    Deadline {
        game: GameId,
        name: Name,
        date: Date,
    },
    InvitationOff([Name; 2]),
    /// V4: a move ends its player's leave or suspension.
    AbsenceEnds(Name),
    LeavesLadder(Name),
    OnRung(Name, usize),
    Result(Box<ResultView>),
    Match {
        title: Title,
        round: RoundName,
        players: [Name; 2],
        change: MatchChange,
    },
    Bye {
        title: Title,
        round: RoundName,
        name: Name,
    },
    Withdrawn(Title, Name),
    /// With its winners, of whom there may be none.
    Over(Title, Vec<Name>),
    Reopened(Title),
    /// All the games of so many players.
    Begins(Title, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchChange {
    Announced,
    Replayed,
    ReplayOff,
    OddsChanged,
    /// To the first of its players.
    Awarded,
    Off,
}

/// A game's number and players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameHeading {
    pub id: GameId,
    pub players: BySide<Name>,
}

impl GameHeading {
    pub fn of(tx: &Tx<'_>, game: &Game) -> Result<Self, Fault> {
        let name = |side| tx.person(game.players[side]).map(|person| person.name);
        Ok(Self {
            id: game.id,
            players: BySide::try_new_with(name)?,
        })
    }
}

impl Consequence {
    /// Whether it takes something from somebody, so that it must not happen unless it was shown.
    pub fn is_grave(&self) -> bool {
        match self {
            Self::GameEnds(..)
            | Self::LeavesLadder(_)
            | Self::AbsenceEnds(_)
            | Self::Withdrawn(..)
            | Self::Reopened(_) => true,
            Self::Match { change, .. } => matches!(change, MatchChange::Awarded | MatchChange::Off),
            Self::GameBegins(_)
            | Self::Begins(..)
            | Self::GameReopened(_)
            | Self::Deadline { .. }
            | Self::InvitationOff(_)
            | Self::OnRung(..)
            | Self::Result(_)
            | Self::Bye { .. }
            | Self::Over(..) => false,
        }
    }
}

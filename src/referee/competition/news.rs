//! What the competitions have to tell a member.

use serde::{Deserialize, Serialize};

use crate::chess::Side;
use crate::club::{Date, GameId, Handicap, Play, Rate, Time, TournamentKind};
use crate::referee::Person;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LadderEvent {
    Shown,
    Started,
    /// Before the start.
    Entered,
    Placed,
    Removed,
    Paused,
    Resumed,
    /// L11: nobody has played enough for a play-off.
    NoPlayOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResultEvent {
    /// To the reporter, with when it counts by silence if it ever does.
    Reported {
        counts_at: Option<Time>,
    },
    ToConfirm {
        counts_at: Option<Time>,
    },
    Counted,
    Disputed,
    Corrected,
    Annulled,
    /// To organisers.
    ToDecide,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentEvent {
    Shown(Box<super::TournamentView>),
    Entered {
        closes: Date,
    },
    Withdrawn,
    Paired(Box<PairingNews>),
    /// Through a round with nobody to play.
    Bye {
        round: String,
    },
    /// A match was decided without a game.
    Awarded {
        round: String,
        winner: Person,
        loser: Person,
        reason: Option<String>,
    },
    Warning {
        play: Play,
        matches: Vec<[Person; 2]>,
        deadline: Date,
    },
    /// K7: the deadline has passed, and this is the last moment for a late report.
    Expired {
        play: Play,
        matches: Vec<[Person; 2]>,
        deadline: Date,
        until: Time,
    },
    Extended {
        opponent: Person,
        deadline: Date,
    },
    Over(Box<super::TournamentView>),
}

/// All that a player needs to know to play one game of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingNews {
    pub kind: TournamentKind,
    pub round: String,
    /// In the order of the draw, as the handicap has them.
    pub players: [Person; 2],
    pub white: usize,
    pub handicap: Option<Handicap>,
    /// Counted from 0; a later one follows a draw.
    pub number: usize,
    pub is_armageddon: bool,
    /// K2: it replaces an earlier mail, since the ratings have changed.
    pub is_change: bool,
    pub deadline: Option<Date>,
    pub by_email: Option<(GameId, Rate)>,
}

impl PairingNews {
    pub fn player(&self, side: Side) -> &Person {
        &self.players[if side == Side::White {
            self.white
        } else {
            1 - self.white
        }]
    }
}

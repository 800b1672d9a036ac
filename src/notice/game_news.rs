//! What a player can be told about a game.

use crate::chess::{Side, Sought};
use crate::club::{Alert, Span};
use crate::referee::{AdjudicationEvent, GameAction, GameLine, LeaveEvent, Reason, Ruling};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameNews {
    Started,
    Acted(Box<Acted>),
    Alert(Alert),
    Flagged,
    Ruled {
        ruling: Ruling,
        reason: Reason,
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
    Adjudication(AdjudicationEvent),
    /// The reader asked about a part of the position.
    Where(Sought),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Acted {
    pub by: Side,
    pub action: GameAction,
    /// How many conditional moves, of either side, were played after it.
    pub followed: usize,
    pub receipt: Receipt,
}

/// What only the player who acted is told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub back: Option<Return>,
    pub penalty: Span,
    pub has_prose: bool,
    pub is_muted: bool,
}

/// V4: a move has ended the player's leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Return {
    pub event: LeaveEvent,
    pub games: Vec<GameLine>,
}

impl Acted {
    pub fn plies(&self) -> usize {
        self.action.moves.len() + self.followed
    }

    pub fn is_plain_move(&self) -> bool {
        !self.action.moves.is_empty()
            && self.followed == 0
            && self.action.declaration.is_none()
            && self.action.gift.is_none()
    }
}

impl Receipt {
    /// Whether it must go even to a member who has switched receipts off.
    pub fn has_news(&self) -> bool {
        self.back.is_some() || self.penalty > Span::ZERO || self.is_muted
    }
}

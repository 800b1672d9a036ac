//! What can happen in a game.

use serde::{Deserialize, Serialize};

use crate::chess::Side;
use crate::club::{Alert, Date, Name, Span};
use crate::referee::{GameAction, LeaveEvent};

#[derive(Clone, Debug)]
pub enum GameEvent {
    Started,
    Acted(Box<Performance>),
    Alert(Alert),
    /// C4: the player to move has lost on time.
    Flagged,
    Ruled(Ruling, Reason),
    /// C8: the leave or suspension of the player to move has ended.
    Back,
    /// C10: the deadline may be earlier than the player to move has been told.
    Redated,
    /// C11: the clock has been stopped.
    Held(HoldCause),
    /// C11: it has stood still for another week.
    StillHeld,
    /// C11: it runs again.
    Released,
    /// It has begun with others of an event, whose own mail lists them.
    StartedWithOthers,
    Adjudication(AdjudicationEvent),
}

/// What came of a player's action.
#[derive(Clone, Debug)]
pub struct Performance {
    pub by: Side,
    /// The action without the parts that were left out.
    pub action: GameAction,
    /// How many conditional moves, of either side, were played after it.
    pub followed: usize,
    /// The penalty that it cost, unless the player has been told of that already.
    pub penalty: Span,
    /// V4: the absence that the move has ended.
    pub ended_absence: Option<LeaveEvent>,
    /// Its words for the opponent were left out, since one of the players is a junior.
    pub is_muted: bool,
    pub has_changed_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldCause {
    /// A warning has not reached the player.
    Unwarned,
    /// Something that the player has sent has not reached the referee.
    Unheard,
}

/// G3: what has been done to a game over its players' heads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The moves taken back, each with its number; none where only the ending was.
    Undone(Vec<String>),
    TimeGiven {
        to: Side,
        span: Span,
    },
    Reinstated,
    Result,
}

/// Why a ruling was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// V7: the loser's clocks should have stood still.
    Suspended {
        name: Name,
        from: Date,
    },
    /// C11: the loser was not warned.
    Unwarned(Name),
    /// C9: the loser's reply had come in time.
    ReadLate(Name),
    EarlierResultChanged,
    MatchDecided,
    /// K7: the match was not finished by its deadline.
    MatchOutOfTime,
    /// H2: the game was not finished by its round's deadline.
    RoundOutOfTime,
    Withdrawal,
    DrawTakenBack,
    /// An organiser's own words.
    Given(String),
    /// E4.
    NoWinClaimed,
    /// The event has been given until this date.
    EndMoved(Date),
}

/// E4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AdjudicationEvent {
    Begun,
    Claimed(Side),
    Referred,
    /// It is referred, and the reader is an organiser who plays in it, with no other to decide it.
    NobodyToDecide,
}

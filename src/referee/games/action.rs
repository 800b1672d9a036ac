//! What a player can do in a game.

use crate::club::GameId;
use crate::referee::Refusal;

/// All that one mail does in one game. It is done whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameAction {
    pub game: GameId,
    /// The position that it is meant for.
    pub revision: u16,
    /// The moves, in English SAN.
    pub moves: Vec<String>,
    pub declaration: Option<Declaration>,
    /// C5: the player says that this move will take long.
    pub announce: bool,
    pub say: Option<String>,
    /// The days that the opponent is given.
    pub gift: Option<u16>,
    pub conditions: ConditionChange,
}

/// What an action does to its player's conditional moves, after its own moves. The opponent never sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConditionChange {
    pub clears: bool,
    pub lines: Vec<Vec<String>>,
    /// Lines that are not kept, as they were typed. They spoil nothing else in the action.
    pub faulty: Vec<(String, Refusal)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declaration {
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Resign,
    /// G4: to ask for one's own last move back.
    AskTakeBack,
    AllowTakeBack,
    RefuseTakeBack,
}

impl GameAction {
    /// One that does nothing yet.
    pub fn blank(game: GameId, revision: u16) -> Self {
        Self {
            game,
            revision,
            moves: Vec::new(),
            declaration: None,
            announce: false,
            say: None,
            gift: None,
            conditions: ConditionChange::default(),
        }
    }

    /// Whether it moves, resigns, or deals with a draw or a take-back.
    pub fn is_weighty(&self) -> bool {
        !self.moves.is_empty() || self.declaration.is_some()
    }

    /// Whether it can lead to anything that cannot be taken back.
    pub fn is_binding(&self) -> bool {
        self.is_weighty() || self.gift.is_some() || !self.conditions.lines.is_empty()
    }

    /// Whether the opponent has anything to hear of it.
    pub fn is_news(&self) -> bool {
        self.is_weighty() || self.announce || self.gift.is_some() || self.say.is_some()
    }

    pub fn is_only_talk(&self) -> bool {
        !self.is_binding() && !self.announce && !self.conditions.clears
    }

    pub fn is_empty(&self) -> bool {
        self.is_only_talk() && self.say.is_none()
    }
}

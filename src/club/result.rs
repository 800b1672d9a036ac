//! L12: the result of a game in a competition, from its report until it is settled.

use serde::{Deserialize, Serialize};

use crate::club::{CompetitionId, Date, GameId, MatchId, MemberId, ResultId, Time};
use chrono::TimeDelta;

/// E5: a game may have been played this long before its competition was set up here.
pub const MOST_BACKDATED: TimeDelta = TimeDelta::days(7);

/// How a competition's games are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    #[default]
    Board,
    Email,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: ResultId,
    pub competition: CompetitionId,
    /// The match of a tournament that it belongs to.
    pub match_id: Option<MatchId>,
    pub encounter: Encounter,
    pub reported_at: Time,
    /// None for the command line and for games by email.
    pub reporter: Option<MemberId>,
    /// The email game that gave it.
    pub game: Option<GameId>,
    pub state: ResultState,
    pub is_disputed: bool,
    /// Who has disputed it and why, until it is settled.
    pub dispute: Option<Dispute>,
    /// Why an organiser overrode a rule for it, or changed it.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispute {
    pub by: MemberId,
    pub grounds: Option<Grounds>,
}

/// Why a player disputes a result. Only organisers are shown it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// They have reported the game otherwise.
    Account(Encounter),
    Words(String),
}

/// Who played whom, when, and how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    /// The winner first, if there is one.
    pub players: [MemberId; 2],
    pub outcome: Outcome,
    pub white: Option<MemberId>,
    pub date: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Draw,
    /// L4: the second player declined.
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResultState {
    /// For the opponent.
    Waiting,
    /// For the organisers.
    Referred,
    Counted {
        at: Time,
    },
    Annulled,
}

impl Encounter {
    pub fn involves(self, member: MemberId) -> bool {
        self.players.contains(&member)
    }

    pub fn is_between(self, pair: [MemberId; 2]) -> bool {
        pair.into_iter().all(|member| self.involves(member))
    }

    pub fn winner(self) -> Option<MemberId> {
        (self.outcome != Outcome::Draw).then_some(self.players[0])
    }

    pub fn has_outcome_of(self, other: Self) -> bool {
        self.outcome == other.outcome && self.winner() == other.winner()
    }
}

impl GameResult {
    pub fn reported(
        id: ResultId,
        competition: CompetitionId,
        encounter: Encounter,
        reporter: Option<MemberId>,
        at: Time,
    ) -> Self {
        Self {
            id,
            competition,
            match_id: None,
            encounter,
            reported_at: at,
            reporter,
            game: None,
            state: ResultState::Waiting,
            is_disputed: false,
            dispute: None,
            reason: None,
        }
    }

    pub fn counts(&self) -> bool {
        matches!(self.state, ResultState::Counted { .. })
    }

    pub fn is_pending(&self) -> bool {
        matches!(self.state, ResultState::Waiting | ResultState::Referred)
    }

    pub fn stands(&self) -> bool {
        self.state != ResultState::Annulled
    }

    /// Whether it is a game for L8 and L9, which it is already while it waits.
    pub fn is_game(&self) -> bool {
        self.stands() && self.encounter.outcome != Outcome::Forfeit
    }

    /// L10.
    pub fn is_rated(&self) -> bool {
        self.counts() && self.is_game() && self.game.is_none()
    }
}

//! A game as readers see it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::chess::{BadPosition, BySide, Conditions, Line, Side, Start};
use crate::club::revision::is_on_the_line;
use crate::club::{
    ClaimedResult, ClockRules, Date, Dates, End, Fingerprint, GameId, Mark, MemberId, Score, Span,
    TakeBack, Time, TimeControl, Title,
};
use crate::referee::Person;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    pub revision: u16,
    /// The revision that the last undo made.
    pub undone_at: u16,
    pub players: BySide<Person>,
    /// A friendly has none.
    pub competition: Option<Title>,
    /// K7: the date by which its match must be over, whatever the clocks allow.
    pub match_deadline: Option<Date>,
    pub start: Start,
    pub moves: Vec<String>,
    pub rate: TimeControl,
    pub rules: ClockRules,
    pub started_at: Time,
    pub to_move: Side,
    pub moves_made: BySide<i64>,
    pub time_left: BySide<Span>,
    /// The same, less a penalty that would come before the deadline.
    pub safe_time: BySide<Span>,
    /// The last instant at which the player to move is in time.
    pub deadline: Option<Time>,
    /// The last instant for a move that escapes the penalty of C6, while that is still to come.
    pub penalty_deadline: Option<Time>,
    /// The last instant for the notice of C5, while that would spare the penalty.
    pub notice_deadline: Option<Time>,
    pub is_penalised: bool,
    pub marks: Vec<Mark>,
    pub draw_offer: Option<Side>,
    /// G2: the moves that each side must make before its next offer.
    pub moves_until_offer: BySide<i64>,
    /// Empty, unless the view was made for their owner alone.
    pub conditions: Conditions,
    /// The leave that is running.
    pub away: BySide<Option<Dates>>,
    /// The leave that is running or still to come.
    pub leave: BySide<Vec<Dates>>,
    pub is_suspended: BySide<bool>,
    /// C11: the clock stands still, since a warning has not reached the player to move.
    pub is_held: bool,
    /// `say` is off in a junior's games.
    pub can_talk: bool,
    /// E7: a guest plays no friendly.
    pub has_guest: bool,
    /// G4: whether the game is one in which a player may ask, and whether they have.
    pub allows_take_back: bool,
    pub take_back: Option<TakeBack>,
    pub end: Option<End>,
    /// E6: how many of the moves were set before it began.
    pub set_plies: usize,
    pub is_unrated: bool,
    /// T4.
    pub banks: BySide<Option<Span>>,
    pub last_possible_date: Option<Date>,
    /// E4: the date on which it is adjudicated, if it is still running.
    pub ends_on: Option<Date>,
    pub adjudication: Option<AdjudicationView>,
    /// How many of each side's latest moves have been kept from this reader.
    pub hidden_moves: u16,
    /// E4: empty, unless the view was made for whoever is to decide.
    pub claims: BySide<Option<ClaimedResult>>,
}

/// A running game in one member's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLine {
    pub id: GameId,
    pub opponent: Person,
    pub side: Side,
    pub is_to_move: bool,
    pub deadline: Option<Time>,
    pub penalty_deadline: Option<Time>,
    pub is_adjudicated: bool,
    /// T4: leave does not stop its clock.
    pub has_no_leave: bool,
    /// K7 and H2: the last date of its match, after which it is closed.
    pub match_deadline: Option<Date>,
    /// E4: the date after which it is adjudicated.
    pub ends_on: Option<Date>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeaveView {
    pub member: Person,
    pub periods: Vec<Dates>,
    pub left: BTreeMap<i32, i64>,
}

/// E4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdjudicationView {
    /// There is none once an organiser is to decide.
    pub claims_until: Option<Time>,
    /// Whether the reader has claimed a win or a draw, if they have claimed.
    pub claims_win: Option<bool>,
}

impl GameView {
    pub fn line(&self) -> Result<Line, BadPosition> {
        Line::replay(&self.start, self.moves.iter().map(String::as_str))
    }

    /// Takes the times from a later view of the same position.
    pub fn copy_clocks(&mut self, later: &Self) {
        self.time_left = later.time_left;
        self.safe_time = later.safe_time;
        self.deadline = later.deadline;
        self.penalty_deadline = later.penalty_deadline;
        self.notice_deadline = later.notice_deadline;
        self.is_held = later.is_held;
    }

    pub fn has_come_from(&self, seen: u16) -> bool {
        is_on_the_line(seen, self.undone_at, self.revision)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let players = BySide::new_with(|side| self.players[side].id);
        Fingerprint::of(
            players,
            self.revision,
            self.moves.iter().map(String::as_str),
        )
    }

    pub fn result(&self) -> Score {
        self.end.map_or(Score::Void, |end| end.score)
    }

    pub fn side_of(&self, member: MemberId) -> Option<Side> {
        self.players.find(|player| player.id == member)
    }

    pub fn waits_for(&self, member: MemberId) -> bool {
        self.end.is_none() && self.adjudication.is_none() && self.players[self.to_move].id == member
    }
}

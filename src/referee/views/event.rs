//! What readers are told of an event beyond its matches.

use serde::{Deserialize, Serialize};

use super::person::Person;
use crate::chess::Opening;
use crate::club::{
    CompetitionId, Date, HalfPoints, MemberId, Name, NoPairing, Play, StandingList, TieBreak,
    TimeControl, Tournament,
};

/// How it is played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventTerms {
    /// There is none at the board.
    pub rate: Option<TimeControl>,
    pub is_double: bool,
    pub ends: Option<Date>,
    pub span_days: Option<u16>,
    pub opening: Opening,
    pub tie_breaks: Vec<TieBreak>,
    pub hidden_moves: u16,
    pub list: Option<StandingList>,
    pub against: Option<Name>,
    /// Those of a Swiss.
    pub rounds: Option<usize>,
    pub half_point_byes: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamsView {
    /// Ours first.
    pub clubs: [String; 2],
    pub score: [HalfPoints; 2],
    pub guests: Vec<MemberId>,
    /// The guests who have not agreed to play yet.
    pub awaited: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwissView {
    pub dates: Vec<Date>,
    /// It is counted from 0.
    pub next_round: Option<usize>,
    /// Those who will miss it.
    pub away: Vec<Person>,
}

/// E8: what the organisers have to decide. Only they are shown it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundProposal {
    pub id: CompetitionId,
    pub number: u16,
    /// It is counted from 0.
    pub round: usize,
    pub date: Option<Date>,
    /// White first. A player alone has the bye.
    pub boards: Vec<Vec<Person>>,
    pub obstacle: Option<NoPairing>,
    pub away: Vec<Person>,
    /// Those who are left out because they are on leave.
    pub on_leave: Vec<Person>,
    /// The organisers have been sent it before.
    pub is_reminder: bool,
    /// It takes the place of one that they have been sent.
    pub is_replacement: bool,
}

impl EventTerms {
    pub fn of(tournament: &Tournament) -> Self {
        let setup = &tournament.setup;
        Self {
            rate: (tournament.play == Play::Email).then_some(tournament.rate),
            is_double: setup.is_double,
            ends: setup.ends,
            span_days: setup.span_days(),
            opening: setup.opening.clone(),
            tie_breaks: tournament.tie_breaks().to_vec(),
            hidden_moves: setup.hidden_moves,
            list: setup.list,
            against: setup.teams.as_ref().map(|teams| teams.against.clone()),
            rounds: setup.swiss.as_ref().map(|swiss| swiss.count),
            half_point_byes: setup.swiss.as_ref().map(|swiss| swiss.half_point_byes),
        }
    }
}

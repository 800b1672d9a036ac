//! The competitions as readers see them.

use serde::{Deserialize, Serialize};

use crate::club::{
    CompetitionId, Date, EcfCode, Encounter, Format, GameId, HalfPoints, Handicap, MemberId,
    Outcome, Play, QuarterPoints, ResultId, ResultState, RoundName, Title, TournamentKind,
};
use crate::referee::Person;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderView {
    pub season: u32,
    pub play: Play,
    pub started_on: Option<Date>,
    pub ended_on: Option<Date>,
    pub play_off_on: Option<Date>,
    pub champion: Option<Person>,
    pub rungs: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    pub member: Person,
    pub active: bool,
    pub games: usize,
    pub may_challenge: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultView {
    pub id: ResultId,
    pub competition: Title,
    /// The winner first, if there is one.
    pub players: [Person; 2],
    pub outcome: Outcome,
    pub white: Option<MemberId>,
    pub date: Date,
    pub state: ResultState,
    pub is_disputed: bool,
    pub can_be_disputed: bool,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    pub id: CompetitionId,
    pub kind: TournamentKind,
    pub title: Title,
    pub format: Format,
    pub play: Play,
    pub closes: Date,
    pub entrants: Vec<Person>,
    pub seed: Option<u64>,
    pub rounds: Vec<(RoundName, Vec<MatchView>)>,
    pub table: Vec<TableLine>,
    pub winners: Option<Vec<Person>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub players: [Option<Person>; 2],
    pub is_over: bool,
    pub winner: Option<Person>,
    /// It is over without a game having decided it.
    pub is_unplayed: bool,
    pub deadline: Option<Date>,
    pub handicap: Option<Handicap>,
    pub games: Vec<GameId>,
    pub results: Vec<ResultId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableLine {
    pub place: usize,
    pub member: Person,
    pub points: HalfPoints,
    /// The value of the format's first tie-break.
    pub tie_break: QuarterPoints,
    /// The score against each line of the table, in its order.
    pub scores: Vec<Option<HalfPoints>>,
}

/// L10, H1: what goes to the ECF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedGames {
    pub name: String,
    /// Each player has an id, forenames, a surname and a code.
    pub players: Vec<(MemberId, String, String, Option<EcfCode>)>,
    pub games: Vec<Encounter>,
}

impl LadderView {
    /// Rungs are counted from 1.
    pub fn rung_of(&self, member: MemberId) -> Option<usize> {
        self.rungs
            .iter()
            .position(|rung| rung.member.id == member)
            .map(|at| at + 1)
    }

    pub fn targets(&self, member: MemberId) -> Vec<&Person> {
        let own = self.rungs.iter().find(|rung| rung.member.id == member);
        self.rungs
            .iter()
            .map(|rung| &rung.member)
            .filter(|other| own.is_some_and(|own| own.may_challenge.contains(&other.id)))
            .collect()
    }
}

impl ResultView {
    /// Its state as the JSON names it.
    pub fn standing(&self) -> &'static str {
        match self.state {
            _ if self.is_disputed => "disputed",
            ResultState::Waiting => "waiting",
            ResultState::Referred => "referred",
            ResultState::Counted { .. } => "counted",
            ResultState::Annulled => "annulled",
        }
    }
}

//! The competitions as readers see them.

use serde::{Deserialize, Serialize};

use super::event::{EventTerms, SwissView, TeamsView};
use crate::chess::BySide;
use crate::club::{
    CompetitionId, Date, Dispute, EcfCode, Encounter, Format, GameId, HalfPoints, Handicap,
    MatchGame, MemberId, Outcome, Play, QuarterPoints, ResultId, ResultState, RoundEntry,
    RoundName, Title, TournamentKind,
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
    #[serde(skip)]
    pub dispute: Option<Dispute>,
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
    pub closes: Option<Date>,
    pub have_entries_closed: bool,
    pub entrant_count: usize,
    pub entrants: Vec<Person>,
    pub seed: Option<u64>,
    pub rounds: Vec<(RoundName, Vec<MatchView>)>,
    pub table: Vec<TableLine>,
    pub winners: Option<Vec<Person>>,
    /// Some of its matches, or of its table, have been left out of a letter.
    pub is_excerpt: bool,
    /// There is one once it is over.
    pub year: Option<i32>,
    pub terms: EventTerms,
    pub teams: Option<TeamsView>,
    pub swiss: Option<SwissView>,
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
    /// There is one while the match is open and both its players are known.
    pub next_game: Option<MatchGame>,
    /// Its players have been told to play it.
    pub is_announced: bool,
    pub hitch: Option<Hitch>,
    /// The report of its first game gives White to the second of its players.
    #[serde(skip)]
    pub has_second_as_white: bool,
}

/// Why an open match is not simply waiting to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hitch {
    Reported,
    /// The organisers are to decide its result.
    Referred,
    /// Its game by email was closed with no result.
    NeedsAward,
    /// K7: its deadline has passed, and this is the last date of grace.
    Overdue(Date),
    /// E4.
    Adjudicated,
    /// E7: a guest has not agreed to play yet.
    AwaitsGuest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableLine {
    pub place: usize,
    pub member: Person,
    pub games: usize,
    pub points: HalfPoints,
    pub sonneborn_berger: QuarterPoints,
    /// The values of the tournament's tie-breaks, in their order.
    pub tie_breaks: Vec<QuarterPoints>,
    /// In a Swiss, each round, with opponents known by their lines in the table.
    pub rounds: Vec<RoundEntry>,
    /// The score against each line of the table, in its order. A Swiss has none.
    pub scores: Vec<Option<HalfPoints>>,
}

/// L10, H1: what goes to the ECF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedGames {
    pub name: String,
    pub players: Vec<RatedPlayer>,
    pub games: Vec<Encounter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedPlayer {
    pub id: MemberId,
    pub forenames: String,
    pub surname: String,
    pub code: Option<EcfCode>,
    pub is_erased: bool,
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

impl TournamentView {
    pub fn matches(&self) -> impl Iterator<Item = &MatchView> {
        self.rounds.iter().flat_map(|(_, matches)| matches)
    }

    /// A play-off is not drawn: its seed serves only for the colours in Armageddon.
    pub fn seed_of_draw(&self) -> Option<u64> {
        self.seed
            .filter(|_| !matches!(self.kind, TournamentKind::PlayOff(_)))
    }
}

impl MatchView {
    /// Both players, once they are known.
    pub fn opponents(&self) -> Option<[&Person; 2]> {
        Some([self.players[0].as_ref()?, self.players[1].as_ref()?])
    }

    pub fn has_player(&self, member: MemberId) -> bool {
        self.players.iter().flatten().any(|own| own.id == member)
    }

    pub fn is_under_way(&self) -> bool {
        self.is_announced && !self.is_over
    }

    /// Who has which colour in the next game.
    pub fn colours(&self) -> Option<BySide<&Person>> {
        let (players, white) = (self.opponents()?, self.next_game?.white);
        Some(BySide {
            white: players[white],
            black: players[1 - white],
        })
    }

    /// The date that a round is known by: the earliest that still binds anybody, or else the last that it had.
    pub fn deadline_of_round(matches: &[Self]) -> Option<Date> {
        let open = matches.iter().filter(|own| !own.is_over);
        let binding = open.filter_map(|own| own.deadline).min();
        binding.or(matches.iter().filter_map(|own| own.deadline).max())
    }
}

impl ResultView {
    pub fn player(&self, id: MemberId) -> &Person {
        &self.players[usize::from(self.players[1].id == id)]
    }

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

//! What the referee reads, and what it hands back to be written.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DigestState, Letter, Questions, Refused, Task};
use crate::chess::BadPosition;
use crate::club::{
    Address, CompetitionId, Game, GameId, GameResult, Invitation, InvitationId, Ladder, Member,
    MemberId, Outages, ResultId, Time, Tournament,
};

/// Something that is no fault of the person who wrote.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// The disk failed. Nothing can be trusted until the store has been reopened, and a retry may then work.
    #[error("the store cannot be used: {0}")]
    Storage(String),
    /// This input cannot be handled, now or later.
    #[error("internal error: {0}")]
    Bug(String),
}

impl From<BadPosition> for Fault {
    fn from(error: BadPosition) -> Self {
        Self::Bug(format!("a stored game cannot be replayed: {error}"))
    }
}

/// A failing disk is not the record's fault, and must not be passed over.
pub fn is_readable<T>(record: &Result<T, Fault>) -> bool {
    !matches!(record, Err(Fault::Bug(_)))
}

pub fn unless_unreadable<T>(record: Result<T, Fault>) -> Result<Option<T>, Fault> {
    if is_readable(&record) {
        record.map(Some)
    } else {
        Ok(None)
    }
}

pub trait Records {
    fn counters(&self) -> Result<Counters, Fault>;
    fn member(&self, id: MemberId) -> Result<Option<Member>, Fault>;
    fn members(&self) -> Result<Vec<Member>, Fault>;
    fn members_at(&self, address: &Address) -> Result<Vec<MemberId>, Fault>;
    fn game(&self, id: GameId) -> Result<Option<Game>, Fault>;
    fn games_of(&self, member: MemberId, only_running: bool) -> Result<Vec<GameId>, Fault>;
    fn invitations(&self) -> Result<Vec<Invitation>, Fault>;
    fn questions(&self, member: MemberId) -> Result<Questions, Fault>;
    fn outages(&self) -> Result<Outages, Fault>;
    fn ladders(&self) -> Result<Vec<Ladder>, Fault>;
    fn tournaments(&self) -> Result<Vec<Tournament>, Fault>;
    fn result(&self, id: ResultId) -> Result<Option<GameResult>, Fault>;
    fn results(&self, competition: CompetitionId) -> Result<Vec<GameResult>, Fault>;
    fn digest(&self) -> Result<Option<DigestState>, Fault>;
    fn member_history(&self, member: MemberId) -> Result<Vec<Entry>, Fault>;
    fn game_history(&self, game: GameId) -> Result<Vec<Entry>, Fault>;
}

/// The last id given out in each series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Counters {
    pub member: u32,
    pub game: u32,
    pub invitation: u32,
    pub competition: u32,
    pub result: u32,
    /// A restore raises it, so that a new member who gets the id of a lost one does not get their keys too.
    pub first_key_generation: u32,
}

/// The whole effect of one input. It is written in one transaction or not at all.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub counters: Option<Counters>,
    pub members: BTreeMap<MemberId, Member>,
    pub games: BTreeMap<GameId, Game>,
    /// None removes.
    pub invitations: BTreeMap<InvitationId, Option<Invitation>>,
    pub ladders: BTreeMap<CompetitionId, Ladder>,
    pub tournaments: BTreeMap<CompetitionId, Tournament>,
    pub results: BTreeMap<ResultId, GameResult>,
    pub digest: Option<DigestState>,
    pub outages: Option<Outages>,
    pub questions: BTreeMap<MemberId, Questions>,
    /// A lower bound for when each task needs attention; none if it never will again.
    pub due: BTreeMap<Task, Option<Time>>,
    pub letters: Vec<Letter>,
    pub entry: Option<Entry>,
    /// Members whose waiting letters are dropped.
    pub silenced: Vec<MemberId>,
    /// Members, as they were, of whom no trace is to stay in the history or anywhere else.
    pub erased: Vec<Member>,
    /// What an organiser's commands did, for their one summary.
    pub(super) done: Vec<String>,
    /// The parts of an action that were left out while the rest was done.
    pub(super) left_out: Vec<Refused>,
}

impl Changes {
    /// Whether the club is any different, beyond having asked or answered.
    pub fn is_effective(&self) -> bool {
        !(self.members.is_empty()
            && self.games.is_empty()
            && self.invitations.is_empty()
            && self.ladders.is_empty()
            && self.tournaments.is_empty()
            && self.results.is_empty())
    }

    /// Drops letters, so that the history does not claim that they were sent.
    pub fn withhold(&mut self, is_withheld: impl Fn(&Letter) -> bool) {
        self.letters.retain(|letter| !is_withheld(letter));
        let sent = self.sent();
        if let Some(entry) = &mut self.entry {
            entry.sent = sent;
        }
    }

    pub(super) fn sent(&self) -> Vec<(MemberId, String)> {
        self.letters
            .iter()
            .map(|letter| (letter.to.member, letter.kind().to_string()))
            .collect()
    }
}

/// A line of the club's history: what came in, and what went out because of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Time,
    /// Whose words these are; none for the referee's own work and the command line's.
    pub author: Option<MemberId>,
    pub text: String,
    /// The lines of it, counted from 0, that nobody is shown while one of its games is running.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secret_lines: Vec<usize>,
    pub games: Vec<GameId>,
    /// Each notice's reader and kind.
    pub sent: Vec<(MemberId, String)>,
}

/// Puts a note in place of the lines that are secret.
pub(super) fn conceal(text: &str, secret_lines: &[usize]) -> String {
    let shown = |(at, line)| {
        if secret_lines.contains(&at) {
            "(secret until the game is over)"
        } else {
            line
        }
    };
    text.lines()
        .enumerate()
        .map(shown)
        .collect::<Vec<_>>()
        .join("\n")
}

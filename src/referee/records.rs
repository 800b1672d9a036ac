//! What the referee reads, and what it hands back to be written.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::club::{
    CompetitionId, Game, GameId, GameResult, Invitation, InvitationId, Ladder, Member, MemberId,
    NameWords, Outages, RatedResult, ResultId, RuleChanges, Time, Tournament,
};
use crate::referee::Fault;

pub trait Records {
    fn counters(&self) -> Result<Counters, Fault>;
    fn member(&self, id: MemberId) -> Result<Option<Member>, Fault>;
    fn members(&self) -> Result<Vec<Member>, Fault>;
    fn game(&self, id: GameId) -> Result<Option<Game>, Fault>;
    fn games_of(&self, member: MemberId, only_running: bool) -> Result<Vec<GameId>, Fault>;
    fn rated_results(&self) -> Result<Vec<(GameId, RatedResult)>, Fault>;
    fn invitations(&self) -> Result<Vec<Invitation>, Fault>;
    fn outages(&self) -> Result<Outages, Fault>;
    fn ladders(&self) -> Result<Vec<Ladder>, Fault>;
    fn tournament(&self, id: CompetitionId) -> Result<Option<Tournament>, Fault>;
    fn tournaments(&self) -> Result<Vec<Tournament>, Fault>;
    fn result(&self, id: ResultId) -> Result<Option<GameResult>, Fault>;
    fn results(&self, competition: CompetitionId) -> Result<Vec<GameResult>, Fault>;

    /// Nearly every mail is read against these, so a store keeps them ready.
    fn name_words(&self) -> Result<Arc<NameWords>, Fault> {
        Ok(Arc::new(NameWords::of(
            &self.members()?,
            &self.tournaments()?,
        )))
    }

    /// A member's running games, each with the opponent. Nearly every mail needs them, so a store keeps them ready too.
    fn opponents(&self, member: MemberId) -> Result<Vec<(GameId, MemberId)>, Fault> {
        let mut opponents = Vec::new();
        for id in self.games_of(member, true)? {
            let opponent = self.game(id)?.and_then(|game| game.opponent_of(member));
            opponents.extend(opponent.map(|opponent| (id, opponent)));
        }
        Ok(opponents)
    }
}

/// The last id given out in each series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub member: u32,
    pub game: u32,
    pub invitation: u32,
    pub competition: u32,
    pub result: u32,
    /// A restore raises it, so that a new member who gets the id of a lost one does not get their keys too.
    pub first_key_generation: u32,
}

/// Something that the hourly job has to look at when its time comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Game(GameId),
    Invitation(InvitationId),
    Member(MemberId),
    Questions(MemberId),
    Result(ResultId),
    PlayOff(CompetitionId),
    Tournament(CompetitionId),
    Digest,
    Strangers,
    /// The next round of a Swiss.
    Round(CompetitionId),
}

/// The records that one input has changed.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub counters: Option<Counters>,
    pub members: BTreeMap<MemberId, Member>,
    pub games: BTreeMap<GameId, Game>,
    /// An invitation that has been closed has no value.
    pub invitations: BTreeMap<InvitationId, Option<Invitation>>,
    pub ladders: BTreeMap<CompetitionId, Ladder>,
    pub tournaments: BTreeMap<CompetitionId, Tournament>,
    pub results: BTreeMap<ResultId, GameResult>,
    pub outages: Option<Outages>,
    /// A lower bound for when each task needs attention; none if it never will again.
    pub due: BTreeMap<Task, Option<Time>>,
    pub rules: Option<RuleChanges>,
}

impl Changes {
    /// Whether the club is any different, beyond having asked or answered.
    pub fn is_effective(&self) -> bool {
        !(self.members.is_empty()
            && self.games.is_empty()
            && self.invitations.is_empty()
            && self.ladders.is_empty()
            && self.tournaments.is_empty()
            && self.results.is_empty()
            && self.rules.is_none())
    }
}

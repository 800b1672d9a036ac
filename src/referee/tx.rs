//! One input's view of the club: the stored records, with its own changes laid over them.
//!
//! There is no rule here. Only the subject that owns a kind of record writes it, and keeps its due time right.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use crate::club::{
    Calendar, Club, CompetitionId, Date, Game, GameId, GameResult, Invitation, InvitationId,
    Ladder, Member, MemberId, NameWords, Outage, Outages, RatedResult, ResultId, RuleChanges, Time,
    Tournament,
};
use crate::referee::{
    Changes, Counters, Directory, Event, Fault, Identifier, Moment, Person, Records, Task,
};

/// A transaction. Nothing is stored until its [`Changes`] are written, all together.
pub struct Tx<'a> {
    records: &'a dyn Records,
    club: &'a Club,
    moment: Moment,
    changes: Changes,
    events: Vec<Event>,
    /// It includes an outage that is under way, as if that ended now.
    outages: Outages,
    shows_full_names: bool,
    directory: OnceCell<Directory>,
}

/// A state that a transaction can go back to.
pub struct Checkpoint {
    changes: Changes,
    outages: Outages,
    events: usize,
}

impl<'a> Tx<'a> {
    pub fn new(records: &'a dyn Records, club: &'a Club, moment: Moment) -> Result<Self, Fault> {
        Ok(Self {
            records,
            club,
            moment,
            changes: Changes::default(),
            events: Vec::new(),
            outages: with_present(records.outages()?, moment),
            shows_full_names: false,
            directory: OnceCell::new(),
        })
    }

    /// What is put back as it was is no change, which is what lets the caps on answers end every loop.
    pub fn finish(self) -> Result<Changes, Fault> {
        if let Some(event) = self.events.first() {
            return Err(Fault::Bug(format!("nobody was told of {event:?}")));
        }
        let Self {
            records,
            mut changes,
            ..
        } = self;
        for (id, member) in std::mem::take(&mut changes.members) {
            if records.member(id)?.as_ref() != Some(&member) {
                changes.members.insert(id, member);
            }
        }
        if !changes.ladders.is_empty() {
            let ladders = records.ladders()?;
            changes
                .ladders
                .retain(|_, ladder| !ladders.contains(ladder));
        }
        for (id, tournament) in std::mem::take(&mut changes.tournaments) {
            if records.tournament(id)?.as_ref() != Some(&tournament) {
                changes.tournaments.insert(id, tournament);
            }
        }
        Ok(changes)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            changes: self.changes.clone(),
            outages: self.outages.clone(),
            events: self.events.len(),
        }
    }

    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.changes = checkpoint.changes;
        self.outages = checkpoint.outages;
        self.events.truncate(checkpoint.events);
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// What has happened since this was last asked, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn club(&self) -> &'a Club {
        self.club
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn now(&self) -> Time {
        self.moment.now
    }

    /// C9: when the input arrived.
    pub fn arrived(&self) -> Time {
        self.moment.arrived
    }

    /// The date on which the input arrived.
    pub fn today(&self) -> Date {
        self.club.zone.date(self.moment.arrived)
    }

    /// Up to when thinking time has run at `at`: it stops where an outage may have begun.
    pub fn counted(&self, at: Time) -> Time {
        self.moment.trouble_since.map_or(at, |since| since.min(at))
    }

    pub fn calendar(&self) -> Calendar<'_> {
        Calendar {
            zone: self.club.zone,
            outages: &self.outages,
        }
    }

    /// From now on views are for organisers, and give juniors their surnames.
    pub fn show_full_names(&mut self) {
        self.shows_full_names = true;
    }

    /// A member as this transaction's readers may see them.
    pub fn name(&self, member: &Member) -> Person {
        if self.shows_full_names {
            Person::in_full(member)
        } else {
            member.into()
        }
    }

    pub fn person(&self, id: MemberId) -> Result<Person, Fault> {
        Ok(self.name(&self.member(id)?))
    }

    pub fn people(&self, pair: [MemberId; 2]) -> Result<[Person; 2], Fault> {
        Ok([self.person(pair[0])?, self.person(pair[1])?])
    }

    pub fn all_people(
        &self,
        ids: impl IntoIterator<Item = MemberId>,
    ) -> Result<Vec<Person>, Fault> {
        ids.into_iter().map(|id| self.person(id)).collect()
    }

    pub fn outages(&self) -> &Outages {
        &self.outages
    }

    /// The outages that have ended.
    pub fn past_outages(&self) -> Result<Outages, Fault> {
        self.changes
            .outages
            .clone()
            .map_or_else(|| self.records.outages(), Ok)
    }

    pub fn counters(&self) -> Result<Counters, Fault> {
        self.changes
            .counters
            .map_or_else(|| self.records.counters(), Ok)
    }

    pub fn member(&self, id: MemberId) -> Result<Member, Fault> {
        self.member_if_any(id)?
            .ok_or_else(|| Fault::Bug(format!("member {id} is missing")))
    }

    pub fn member_if_any(&self, id: MemberId) -> Result<Option<Member>, Fault> {
        match self.changes.members.get(&id) {
            Some(member) => Ok(Some(member.clone())),
            None => self.records.member(id),
        }
    }

    pub fn members(&self) -> Result<Vec<Member>, Fault> {
        Ok(overlaid(
            self.records.members()?,
            self.changes.members.values(),
            |member| member.id,
        ))
    }

    pub fn name_words(&self) -> Result<Arc<NameWords>, Fault> {
        if self.changes.members.is_empty() && self.changes.tournaments.is_empty() {
            return self.records.name_words();
        }
        Ok(Arc::new(NameWords::of(
            &self.members()?,
            &self.tournaments()?,
        )))
    }

    /// Whom a member has a running game against, found without reading the games.
    pub fn opponents_of(&self, member: MemberId) -> Result<BTreeSet<MemberId>, Fault> {
        let stored = self.records.opponents(member)?.into_iter();
        let unchanged = stored
            .filter(|(id, _)| !self.changes.games.contains_key(id))
            .map(|(_, opponent)| opponent);
        let changed = self.changes.games.values().filter(|game| game.is_running());
        Ok(unchanged
            .chain(changed.filter_map(|game| game.opponent_of(member)))
            .collect())
    }

    /// At least all the members who have any of the identifiers.
    pub fn members_with(
        &self,
        identifiers: impl IntoIterator<Item = Identifier>,
    ) -> Result<Vec<Member>, Fault> {
        let directory = match self.directory.get() {
            Some(directory) => directory,
            None => {
                let members = self.members()?;
                self.directory.get_or_init(|| Directory::of(&members))
            }
        };
        directory
            .find(identifiers)
            .into_iter()
            .filter_map(|id| self.member_if_any(id).transpose())
            .collect()
    }

    pub fn game_if_any(&self, id: GameId) -> Result<Option<Game>, Fault> {
        match self.changes.games.get(&id) {
            Some(game) => Ok(Some(game.clone())),
            None => self.records.game(id),
        }
    }

    /// A game that some record refers to.
    pub fn game(&self, id: GameId) -> Result<Game, Fault> {
        self.game_if_any(id)?
            .ok_or_else(|| Fault::Bug(format!("game {id} is missing")))
    }

    /// With `only_running`, a game that has ended in this transaction is still among them.
    pub fn game_ids_of(
        &self,
        member: MemberId,
        only_running: bool,
    ) -> Result<BTreeSet<GameId>, Fault> {
        let mut ids = BTreeSet::from_iter(self.records.games_of(member, only_running)?);
        ids.extend(
            self.changes
                .games
                .values()
                .filter(|game| game.side_of(member).is_some())
                .map(|game| game.id),
        );
        Ok(ids)
    }

    pub fn rated_results(&self) -> Result<Vec<RatedResult>, Fault> {
        let stored = self.records.rated_results()?.into_iter();
        let unchanged = stored
            .filter(|(id, _)| !self.changes.games.contains_key(id))
            .map(|(_, result)| result);
        Ok(unchanged
            .chain(self.changes.games.values().filter_map(RatedResult::of))
            .collect())
    }

    /// Those that have lapsed are among them until the hourly job closes them.
    pub fn invitations(&self) -> Result<Vec<Invitation>, Fault> {
        let mut invitations = self.records.invitations()?;
        invitations.retain(|invitation| !self.changes.invitations.contains_key(&invitation.id));
        invitations.extend(self.changes.invitations.values().flatten());
        Ok(invitations)
    }

    /// Every season of the ladder, the present one last.
    pub fn ladders(&self) -> Result<Vec<Ladder>, Fault> {
        Ok(overlaid(
            self.records.ladders()?,
            self.changes.ladders.values(),
            |ladder| ladder.id,
        ))
    }

    /// Every tournament, the latest last.
    pub fn tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        Ok(overlaid(
            self.records.tournaments()?,
            self.changes.tournaments.values(),
            |tournament| tournament.id,
        ))
    }

    /// A competition that is no tournament is a season of the ladder.
    pub fn tournament_if_any(&self, id: CompetitionId) -> Result<Option<Tournament>, Fault> {
        match self.changes.tournaments.get(&id) {
            Some(tournament) => Ok(Some(tournament.clone())),
            None => self.records.tournament(id),
        }
    }

    pub fn results(&self, competition: CompetitionId) -> Result<Vec<GameResult>, Fault> {
        let changed = self
            .changes
            .results
            .values()
            .filter(|result| result.competition == competition);
        Ok(overlaid(
            self.records.results(competition)?,
            changed,
            |result| result.id,
        ))
    }

    pub fn result_if_any(&self, id: ResultId) -> Result<Option<GameResult>, Fault> {
        match self.changes.results.get(&id) {
            Some(result) => Ok(Some(result.clone())),
            None => self.records.result(id),
        }
    }

    pub(super) fn next_id(
        &mut self,
        series: impl FnOnce(&mut Counters) -> &mut u32,
    ) -> Result<u32, Fault> {
        let stored = self.counters()?;
        let last = series(self.changes.counters.insert(stored));
        *last += 1;
        Ok(*last)
    }

    /// Sets when the hourly job is next to look at a task; with no time it never does.
    pub fn set_due(&mut self, task: Task, at: Option<Time>) {
        self.changes.due.insert(task, at);
    }

    pub(super) fn put_outages(&mut self, outages: Outages) {
        self.changes.outages = Some(outages.clone());
        self.outages = with_present(outages, self.moment);
    }

    pub(super) fn rule_changes(&self) -> Option<&RuleChanges> {
        self.changes.rules.as_ref()
    }

    pub(super) fn put_rule_changes(&mut self, changes: RuleChanges) {
        self.changes.rules = Some(changes);
    }

    pub(super) fn put_member(&mut self, member: Member) {
        if let Some(directory) = self.directory.get_mut() {
            directory.add(&member);
        }
        self.changes.members.insert(member.id, member);
    }

    pub(super) fn put_game(&mut self, game: Game) {
        self.changes.games.insert(game.id, game);
    }

    pub(super) fn put_invitation(&mut self, id: InvitationId, invitation: Option<Invitation>) {
        self.changes.invitations.insert(id, invitation);
    }

    pub(super) fn put_ladder(&mut self, ladder: Ladder) {
        self.changes.ladders.insert(ladder.id, ladder);
    }

    pub(super) fn put_tournament(&mut self, tournament: Tournament) {
        self.changes.tournaments.insert(tournament.id, tournament);
    }

    pub(super) fn put_result(&mut self, result: GameResult) {
        self.changes.results.insert(result.id, result);
    }
}

fn with_present(mut outages: Outages, moment: Moment) -> Outages {
    if let Some(since) = moment.trouble_since {
        outages.0.extend(Outage::new(since, moment.now));
    }
    outages
}

/// Stored records with changed ones laid over them. Both are in order of id.
fn overlaid<'c, K: Ord, V: Clone + 'c>(
    mut stored: Vec<V>,
    changed: impl Iterator<Item = &'c V>,
    id: impl Fn(&V) -> K,
) -> Vec<V> {
    for record in changed {
        match stored.binary_search_by_key(&id(record), &id) {
            Ok(at) => stored[at] = record.clone(),
            Err(at) => stored.insert(at, record.clone()),
        }
    }
    stored
}

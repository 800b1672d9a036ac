//! The referee's records and their indexes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Store, Transaction, keys};
use crate::chess::Side;
use crate::club::{
    Address, CompetitionId, Game, GameId, GameResult, Invitation, Ladder, Member, MemberId,
    NameWords, Outages, RatedResult, ResultId, RuleChanges, Time, Tournament,
};
use crate::intent::Questions;
use crate::notice::{DigestState, Effects, HistoryEntry, LastWords, MailRecords, Office};
use crate::referee::{Changes, Counters, Fault, Records, Task};

impl Records for Store {
    fn counters(&self) -> Result<Counters, Fault> {
        Ok(self.get(keys::COUNTERS)?.unwrap_or_default())
    }

    fn member(&self, id: MemberId) -> Result<Option<Member>, Fault> {
        self.members
            .one(&self.tree, keys::MEMBERS, &keys::member(id))
    }

    fn members(&self) -> Result<Vec<Member>, Fault> {
        // One that cannot be read raises an alarm, and must not shut out all the others.
        self.members.all_readable(&self.tree, keys::MEMBERS)
    }

    fn game(&self, id: GameId) -> Result<Option<Game>, Fault> {
        self.get(keys::game(id))
    }

    fn games_of(&self, member: MemberId, only_running: bool) -> Result<Vec<GameId>, Fault> {
        self.scan(&keys::games_of(member, only_running)).collect()
    }

    fn rated_results(&self) -> Result<Vec<(GameId, RatedResult)>, Fault> {
        self.scan(keys::RATED).collect()
    }

    fn invitations(&self) -> Result<Vec<Invitation>, Fault> {
        self.scan(keys::INVITATIONS).collect()
    }

    fn outages(&self) -> Result<Outages, Fault> {
        Ok(self.get(keys::OUTAGES)?.unwrap_or_default())
    }

    fn ladders(&self) -> Result<Vec<Ladder>, Fault> {
        self.ladders.all(&self.tree, keys::LADDERS)
    }

    fn tournament(&self, id: CompetitionId) -> Result<Option<Tournament>, Fault> {
        self.tournaments
            .one(&self.tree, keys::TOURNAMENTS, &keys::tournament(id))
    }

    fn tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        self.tournaments.all(&self.tree, keys::TOURNAMENTS)
    }

    fn result(&self, id: ResultId) -> Result<Option<GameResult>, Fault> {
        self.get(keys::competition_of(id))?
            .map(|competition| self.require(keys::result(competition, id)))
            .transpose()
    }

    fn results(&self, competition: CompetitionId) -> Result<Vec<GameResult>, Fault> {
        self.results.all(&self.tree, &keys::results(competition))
    }

    fn name_words(&self) -> Result<Arc<NameWords>, Fault> {
        if let Some(words) = &*self.ready.name_words.borrow() {
            return Ok(words.clone());
        }
        let words = Arc::new(NameWords::of(&self.members()?, &self.tournaments()?));
        self.ready.name_words.replace(Some(words.clone()));
        Ok(words)
    }

    fn opponents(&self, member: MemberId) -> Result<Vec<(GameId, MemberId)>, Fault> {
        self.ready.opponents(&self.tree, member)
    }
}

impl MailRecords for Store {
    fn members_at(&self, address: &Address) -> Result<Vec<MemberId>, Fault> {
        self.scan(&keys::owners(address)).collect()
    }

    fn questions(&self, member: MemberId) -> Result<Questions, Fault> {
        Ok(self.get(keys::open_questions(member))?.unwrap_or_default())
    }

    fn office(&self) -> Result<Office, Fault> {
        Ok(self.get(keys::OFFICE)?.unwrap_or_default())
    }

    fn last_words(&self, speaker: MemberId, game: GameId) -> Result<Option<LastWords>, Fault> {
        self.get(keys::last_words(speaker, game))
    }

    fn digest(&self) -> Result<Option<DigestState>, Fault> {
        self.get(keys::DIGEST)
    }

    fn games_due_by(&self, until: Time) -> Result<Vec<GameId>, Fault> {
        let mut games = Vec::new();
        for entry in self.scan::<(Time, Task)>(keys::DUE) {
            match entry? {
                (at, _) if at > until => break,
                (_, Task::Game(id)) => games.push(id),
                _ => {}
            }
        }
        Ok(games)
    }

    fn member_history(&self, member: MemberId) -> Result<Vec<HistoryEntry>, Fault> {
        self.entries(&keys::member_entries(member))
    }

    fn game_history(&self, game: GameId) -> Result<Vec<HistoryEntry>, Fault> {
        self.entries(&keys::game_entries(game))
    }
}

impl Store {
    fn entries(&self, index: &str) -> Result<Vec<HistoryEntry>, Fault> {
        self.scan(index)
            .map(|serial| self.require(keys::entry(serial?)))
            .collect()
    }

    pub fn rule_changes(&self) -> Result<Option<RuleChanges>, Fault> {
        self.get(keys::RULE_CHANGES)
    }

    /// The task with the earliest due time.
    pub fn first_due(&self) -> Result<Option<(Time, Task)>, Fault> {
        self.scan(keys::DUE).next().transpose()
    }

    pub fn running_games(&self) -> Result<usize, Fault> {
        Ok(self.running_games)
    }

    /// The same number, by reading the whole index.
    pub fn count_running_games(&self) -> Result<usize, Fault> {
        Ok(self.count(keys::ALL_RUNNING)? / Side::BOTH.len())
    }
}

impl Transaction<'_> {
    /// Writes all that has come of one input.
    pub fn apply(&mut self, effects: Effects) -> Result<(), Fault> {
        let Effects {
            changes,
            letters,
            mailings,
            questions,
            digest,
            mut entry,
            silenced,
            erasures,
            office,
            last_words,
        } = effects;
        for member in silenced {
            self.drop_letters(|queued| queued.letter.to.member == member)?;
        }
        for erasure in &erasures {
            self.erase(erasure, entry.as_mut())?;
        }
        self.put_changes(
            changes,
            entry.as_ref().map_or(Time::UNIX_EPOCH, |entry| entry.at),
        )?;
        for (member, questions) in questions {
            self.put(keys::open_questions(member), &questions)?;
        }
        if let Some(digest) = digest {
            self.put(keys::DIGEST, &digest)?;
        }
        if let Some(office) = office {
            self.put(keys::OFFICE, &office)?;
        }
        for ((speaker, game), words) in last_words {
            self.put(keys::last_words(speaker, game), &words)?;
        }
        for letter in letters {
            self.enqueue(letter)?;
        }
        for mailing in mailings {
            let serial = self.next_serial();
            self.put(keys::mailing(serial), &mailing)?;
        }
        if let Some(entry) = entry {
            self.put_entry(&entry)?;
        }
        Ok(())
    }

    fn put_changes(&mut self, changes: Changes, now: Time) -> Result<(), Fault> {
        let Changes {
            counters,
            members,
            games,
            invitations,
            ladders,
            tournaments,
            results,
            outages,
            due,
            rules,
        } = changes;
        if let Some(counters) = counters {
            self.put(keys::COUNTERS, &counters)?;
        }
        for member in members.values() {
            self.put_member(member)?;
        }
        for game in games.values() {
            self.put_game(game)?;
        }
        for (id, invitation) in invitations {
            self.set(keys::invitation(id), invitation.as_ref())?;
        }
        for (id, ladder) in ladders {
            self.put(keys::ladder(id), &ladder)?;
        }
        for (id, tournament) in tournaments {
            self.put(keys::tournament(id), &tournament)?;
        }
        for (id, result) in results {
            self.put(keys::competition_of(id), &result.competition)?;
            self.put(keys::result(result.competition, id), &result)?;
        }
        if let Some(outages) = &outages {
            self.put(keys::OUTAGES, outages)?;
        }
        if let Some(rules) = &rules {
            self.put(keys::RULE_CHANGES, rules)?;
        }
        // Due times are lower bounds, which a shorter outage or a new rule no longer leaves true. Games keep their rules.
        if outages.is_some() || rules.is_some() {
            for (task, at) in self.store.due_times()? {
                if !due.contains_key(&task) && (outages.is_some() || !matches!(task, Task::Game(_)))
                {
                    self.set_due(task, Some(at.min(now)))?;
                }
            }
        }
        for (task, at) in due {
            self.set_due(task, at)?;
        }
        Ok(())
    }

    fn put_member(&mut self, member: &Member) -> Result<(), Fault> {
        for address in self
            .store
            .member(member.id)?
            .iter()
            .flat_map(Member::own_senders)
        {
            self.remove(keys::owner(&address, member.id));
        }
        for address in &member.own_senders() {
            self.put(keys::owner(address, member.id), &member.id)?;
        }
        self.put(keys::member(member.id), member)
    }

    fn put_game(&mut self, game: &Game) -> Result<(), Fault> {
        // Most writes are a move in a game that goes on, which leaves the indexes as they are.
        let was_running = self
            .store
            .get::<GameId>(keys::game_of(game.players.white, true, game.id))?
            .is_some();
        if !(was_running && game.is_running()) {
            self.running_games = (self.running_games + usize::from(game.is_running()))
                .saturating_sub(was_running.into());
            self.index_rated(game)?;
            for player in Side::BOTH.map(|side| game.players[side]) {
                self.put(keys::game_of(player, false, game.id), &game.id)?;
                self.set(
                    keys::game_of(player, true, game.id),
                    game.is_running().then_some(&game.id),
                )?;
            }
        }
        self.put(keys::game(game.id), game)
    }

    fn index_rated(&mut self, game: &Game) -> Result<(), Fault> {
        let entry = RatedResult::of(game).map(|result| (game.id, result));
        self.set(keys::rated(game.id), entry.as_ref())
    }

    pub fn set_due(&mut self, task: Task, at: Option<Time>) -> Result<(), Fault> {
        if let Some(before) = self.store.get(keys::due_time(task))? {
            self.remove(keys::due(before, task));
        }
        if let Some(at) = at {
            self.put(keys::due(at, task), &(at, task))?;
        }
        self.set(keys::due_time(task), at.as_ref())
    }

    fn put_entry(&mut self, entry: &HistoryEntry) -> Result<(), Fault> {
        if self.store.latest()? < Some(entry.at) {
            self.set_latest(entry.at)?;
        }
        let serial = self.next_serial();
        let members: BTreeSet<MemberId> = entry
            .sent
            .iter()
            .map(|&(member, _)| member)
            .chain(entry.author)
            .collect();
        for index in members
            .into_iter()
            .map(keys::member_entries)
            .chain(entry.games.iter().copied().map(keys::game_entries))
        {
            self.put(format!("{index}{serial:020}"), &serial)?;
        }
        self.put(keys::entry(serial), entry)
    }
}

//! Checks that every record can be read, and that every index agrees with the records.
//!
//! One pass reads each record and notes the index entries that it calls for. Those are then compared with the
//! entries that were found, so a missing one and a stray one show alike.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Serialize;

use serde_json::{Value, json};

use super::format::{Stored, read};
use super::prune::Forgotten;
use super::seal::{Check, Seal};
use super::service::Tally;
use super::snapshot::Slice;
use super::{Mailbox, Queued, RatingRefresh, Store, keys};
use crate::chess::Side;
use crate::club::{
    Game, GameResult, Invitation, Ladder, Member, MemberId, Outages, RatedResult, RuleChanges,
    Time, Tournament,
};
use crate::intent::Questions;
use crate::notice::{DigestState, HistoryEntry, LastWords, Mailing, Office};
use crate::referee::{Counters, Fault, Task, is_readable};

impl Store {
    /// A sentence for each thing that is wrong.
    pub fn broken_records(&self) -> Result<Vec<String>, Fault> {
        let mut audit = Audit {
            last_serial: self.last_serial,
            ..Audit::default()
        };
        for record in self.tree.scan("") {
            let (key, value) = record?;
            let key = String::from_utf8_lossy(&key);
            if let Err(problem) = audit.read(&key, &value) {
                audit.broken.push(format!("The record {key} {problem}."));
            }
        }
        for key in [keys::SECRET, keys::WORKING_AT] {
            if self.tree.get(key)?.is_none() {
                audit.broken.push(format!("The record {key} is missing."));
            }
        }
        Ok(audit.finish())
    }

    /// Their ids. [`Records::members`](crate::referee::Records::members) leaves them out.
    pub fn unreadable_members(&self) -> Result<Vec<MemberId>, Fault> {
        let mut ids = Vec::new();
        for record in self.tree.scan(keys::MEMBERS) {
            let (key, value) = record?;
            ids.extend(keys::member_in(&key).filter(|_| reads_as::<Member>(&value).is_err()));
        }
        Ok(ids)
    }

    /// When the hourly job will next look at each task. An entry that cannot be read is left out.
    pub fn due_times(&self) -> Result<BTreeMap<Task, Time>, Fault> {
        let readable = self.scan(keys::DUE).filter(is_readable);
        readable
            .map(|entry| entry.map(|(at, task)| (task, at)))
            .collect()
    }
}

/// What can be found without the indexes, a slice at a time, while the daemon runs.
#[derive(Default)]
pub struct Inspection {
    check: Check,
    /// Their keys.
    pub unreadable: Vec<String>,
}

impl Inspection {
    pub fn add(&mut self, slice: &Slice) {
        let mut audit = Audit {
            last_serial: u64::MAX,
            ..Audit::default()
        };
        for (key, value) in &slice.records {
            self.check.add(key, value);
            let key = String::from_utf8_lossy(key);
            // The outbox shows such a letter, and it can be dropped.
            if !key.starts_with(keys::LETTERS) && audit.read(&key, value).is_err() {
                self.unreadable.push(key.into_owned());
            }
        }
    }

    pub fn is_altered(&self) -> bool {
        self.check.is_broken()
    }
}

#[derive(Default)]
struct Audit {
    last_serial: u64,
    wanted: BTreeMap<String, Value>,
    found: BTreeMap<String, Value>,
    broken: Vec<String>,
}

/// The end of a sentence about a record.
type Problem = String;

fn parse<T: Stored>(value: &[u8]) -> Result<T, Problem> {
    read(value).map_err(|error| format!("cannot be read: {error}"))
}

fn reads_as<T: Stored>(value: &[u8]) -> Result<(), Problem> {
    parse::<T>(value).map(drop)
}

/// A record that names its own key.
fn filed<T: Stored>(key: &str, value: &[u8], own_key: impl Fn(&T) -> String) -> Result<T, Problem> {
    let record = parse(value)?;
    let own_key = own_key(&record);
    if own_key == key {
        Ok(record)
    } else {
        Err(format!("belongs under {own_key}"))
    }
}

impl Audit {
    fn read(&mut self, key: &str, value: &[u8]) -> Result<(), Problem> {
        let (family, name) = key.split_once('/').unwrap_or_default();
        match family {
            "member" => self.member(&filed(key, value, |member: &Member| {
                keys::member(member.id)
            })?),
            "game" => self.game(&filed(key, value, |game: &Game| keys::game(game.id))?),
            "letter" => self.letter(&filed(key, value, |queued: &Queued| {
                keys::letter(queued.serial)
            })?),
            "history" => self.entry(
                name.parse().map_err(|_| "has no serial number")?,
                &parse(value)?,
            ),
            "result" => {
                let result = filed(key, value, |result: &GameResult| {
                    keys::result(result.competition, result.id)
                })?;
                self.want(keys::competition_of(result.id), result.competition)
            }
            "due" => {
                let (at, task) =
                    filed(key, value, |&(at, task): &(Time, Task)| keys::due(at, task))?;
                self.want(keys::due_time(task), at)
            }
            "invitation" => filed(key, value, |invitation: &Invitation| {
                keys::invitation(invitation.id)
            })
            .map(drop),
            "ladder" => filed(key, value, |ladder: &Ladder| keys::ladder(ladder.id)).map(drop),
            "tournament" => filed(key, value, |tournament: &Tournament| {
                keys::tournament(tournament.id)
            })
            .map(drop),
            "questions" => reads_as::<Questions>(value),
            "words" => reads_as::<LastWords>(value),
            "mailing" => reads_as::<Mailing>(value),
            "seen" => reads_as::<Time>(value),
            "tally" => reads_as::<Tally>(value),
            "address" | "rated" | "played" | "running" | "competition-of" | "due-time"
            | "queue" | "failed" | "history-of" => {
                self.found.insert(key.to_owned(), parse(value)?);
                Ok(())
            }
            _ => single(key, value),
        }
    }

    fn want(&mut self, key: String, value: impl Serialize) -> Result<(), Problem> {
        let value = json!(value);
        match self.wanted.get(&key) {
            Some(other) if *other != value => {
                Err(format!("and another both claim the index entry {key}"))
            }
            _ => {
                self.wanted.insert(key, value);
                Ok(())
            }
        }
    }

    fn member(&mut self, member: &Member) -> Result<(), Problem> {
        member
            .own_senders()
            .iter()
            .try_for_each(|address| self.want(keys::owner(address, member.id), member.id))
    }

    fn game(&mut self, game: &Game) -> Result<(), Problem> {
        if let Some(result) = RatedResult::of(game) {
            self.want(keys::rated(game.id), (game.id, result).to_record())?;
        }

        for player in Side::BOTH.map(|side| game.players[side]) {
            self.want(keys::game_of(player, false, game.id), game.id)?;
            if game.is_running() {
                self.want(keys::game_of(player, true, game.id), game.id)?;
            }
        }
        Ok(())
    }

    fn letter(&mut self, queued: &Queued) -> Result<(), Problem> {
        self.want(queued.index_key(), (queued.retry_at(), queued.serial))?;
        self.serial(queued.serial)
    }

    fn entry(&mut self, serial: u64, entry: &HistoryEntry) -> Result<(), Problem> {
        let members = entry
            .sent
            .iter()
            .map(|&(member, _)| member)
            .chain(entry.author)
            .map(keys::member_entries);
        for index in members.chain(entry.games.iter().copied().map(keys::game_entries)) {
            self.want(format!("{index}{serial:020}"), serial)?;
        }
        self.serial(serial)
    }

    fn serial(&self, serial: u64) -> Result<(), Problem> {
        let last = self.last_serial;
        if serial <= last {
            Ok(())
        } else {
            Err(format!(
                "would be overwritten, since the last serial is {last}"
            ))
        }
    }

    fn finish(self) -> Vec<String> {
        let Self {
            wanted,
            mut found,
            mut broken,
            ..
        } = self;
        for (key, value) in wanted {
            match found.remove(&key) {
                None => broken.push(format!("The index entry {key} is missing.")),
                Some(other) if other != value => {
                    broken.push(format!("The index entry {key} is {other}, not {value}."))
                }
                Some(_) => {}
            }
        }
        broken.extend(
            found
                .into_keys()
                .map(|key| format!("The index entry {key} has no record behind it.")),
        );
        broken
    }
}

/// The records of which a club has one.
fn single(key: &str, value: &[u8]) -> Result<(), Problem> {
    match key {
        keys::SECRET => reads_as::<[u8; 32]>(value).map_err(|_| "cannot be read".to_owned()),
        keys::COUNTERS => reads_as::<Counters>(value),
        keys::OFFICE => reads_as::<Office>(value),
        keys::RULE_CHANGES => reads_as::<RuleChanges>(value),
        keys::OUTAGES => reads_as::<Outages>(value),
        keys::WORKING_AT | keys::REHEARSAL_TIME | keys::LATEST => reads_as::<Time>(value),
        keys::SEAL => match serde_json::from_slice::<Seal>(value) {
            Ok(_) => Ok(()),
            Err(error) => Err(format!("cannot be read: {error}")),
        },
        keys::FORMAT => reads_as::<u32>(value),
        keys::ANNOUNCEMENT_OWED => reads_as::<bool>(value),
        keys::LAST_SERIAL => reads_as::<u64>(value),
        keys::MAILBOX => reads_as::<Mailbox>(value),
        keys::SENT => reads_as::<Vec<(Time, u32)>>(value),
        keys::RATING_REFRESH => reads_as::<RatingRefresh>(value),
        keys::RUNNING_GAMES => reads_as::<usize>(value),
        keys::FORGOTTEN => reads_as::<Forgotten>(value),
        keys::RESTORED => reads_as::<MemberId>(value),
        keys::DIGEST => reads_as::<DigestState>(value),
        // A later release may add a record without a new format, as long as this one can ignore it.
        _ => reads_as::<Value>(value),
    }
}

//! Removes what the history, the outbox, open questions and set-aside mail still say of an erased member.
//!
//! It reads all four, which is slow for a large store; erasing is rare.

use std::io;

use super::{Queued, Transaction, decode, keys};
use crate::club::Member;
use crate::referee::{Entry, Fault};

/// The strings by which text can point to the member.
struct Traces(Vec<String>);

impl Traces {
    fn of(member: &Member) -> Self {
        let addresses = member
            .addresses
            .iter()
            .chain(&member.guardian)
            .map(ToString::to_string);
        let names = [member.name.to_string(), member.public_name().to_string()];
        Self(
            addresses
                .chain(names)
                .chain(member.ecf_code.iter().map(ToString::to_string))
                .map(|trace| trace.to_lowercase())
                .collect(),
        )
    }

    fn are_in(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        let is_whole = |(at, found): (usize, &str)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + found.len()..].starts_with(char::is_alphanumeric)
        };
        self.0
            .iter()
            .any(|trace| text.match_indices(trace).any(is_whole))
    }

    fn are_in_json(&self, value: &impl serde::Serialize) -> bool {
        serde_json::to_string(value).is_ok_and(|json| self.are_in(&json))
    }
}

const ERASED: &str = "(erased)";

/// Scrubs an entry that is about to be written in the same transaction as an erasure.
pub(super) fn scrub(entry: &mut Entry, member: &Member) {
    if entry.author == Some(member.id) || Traces::of(member).are_in(&entry.text) {
        entry.text = ERASED.to_owned();
    }
}

impl Transaction<'_> {
    pub(super) fn drop_letters(
        &mut self,
        is_dropped: impl Fn(&Queued) -> bool,
    ) -> Result<(), Fault> {
        self.store
            .outbox()?
            .letters
            .iter()
            .filter(|queued| is_dropped(queued))
            .try_for_each(|queued| self.dequeue(queued.serial).map(drop))
    }

    /// By address alone: an opponent's mail has the member's name in its subject, and is still to be read.
    fn erase_set_aside(&self, member: &Member) -> io::Result<()> {
        let addresses = Traces(
            member
                .addresses
                .iter()
                .chain(&member.guardian)
                .map(ToString::to_string)
                .collect(),
        );
        let set_aside = &self.store.set_aside;
        for kept in set_aside.list()? {
            if addresses.are_in(&set_aside.headers(&kept.id)?) {
                set_aside.remove(&kept.id)?;
            }
        }
        Ok(())
    }

    pub(super) fn erase_traces(&mut self, member: &Member) -> Result<(), Fault> {
        self.erase_set_aside(member)
            .map_err(|error| Fault::Bug(format!("set-aside mail cannot be erased: {error}")))?;
        let traces = Traces::of(member);
        // A letter that is only waiting is another member's mail, and is gone in a moment.
        self.drop_letters(|queued| {
            queued.letter.to.member == member.id
                || queued.has_failed() && traces.are_in_json(&queued.letter.notice)
        })?;
        member
            .addresses
            .iter()
            .for_each(|address| self.remove(keys::tally(address.as_str())));
        for record in self
            .store
            .tree
            .scan(keys::HISTORY)
            .chain(self.store.tree.scan(keys::QUESTIONS))
        {
            let (key, value) = record?;
            let name = String::from_utf8_lossy(&key);
            if name.starts_with(keys::QUESTIONS) {
                let mut questions: crate::referee::Questions = decode(&key, &value)?;
                if traces.are_in_json(&questions) {
                    questions.clear();
                    self.put(name, &questions)?;
                }
                continue;
            }
            let mut entry: Entry = decode(&key, &value)?;
            let is_about_them = entry.author.is_none()
                && entry.games.is_empty()
                && entry.sent.iter().any(|&(to, _)| to == member.id);
            if entry.author == Some(member.id) || is_about_them || traces.are_in(&entry.text) {
                entry.text = ERASED.to_owned();
                self.put(name, &entry)?;
            }
        }
        Ok(())
    }
}

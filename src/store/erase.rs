//! Walks the history, the outbox, the questions and the set-aside mail for an [`Erasure`], which says what goes.
//!
//! It reads all four, which is slow for a large store; erasing is rare.

use std::io;

use serde_json::Value;

use super::format::Stored;
use super::{Transaction, decode, keys};
use crate::intent::Questions;
use crate::notice::{Erasure, HistoryEntry};
use crate::referee::Fault;

/// Every string in a value's record, a line for each. Names and addresses are among them, wherever they stand.
fn strings_in(value: &impl Stored) -> String {
    let mut waiting = vec![serde_json::to_value(value.to_record()).unwrap_or_default()];
    let mut strings = Vec::new();
    while let Some(value) = waiting.pop() {
        match value {
            Value::String(text) => strings.push(text),
            Value::Array(items) => waiting.extend(items),
            Value::Object(fields) => waiting.extend(fields.into_values()),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
    strings.join("\n")
}

fn scrub(erasure: &Erasure, entry: &mut HistoryEntry) -> bool {
    let notes = strings_in(&entry.notes);
    erasure.scrub_entry(entry, &notes)
}

impl Transaction<'_> {
    /// `own_entry` is about to be written in the same transaction.
    pub(super) fn erase(
        &mut self,
        erasure: &Erasure,
        own_entry: Option<&mut HistoryEntry>,
    ) -> Result<(), Fault> {
        self.erase_set_aside(erasure)
            .map_err(|error| Fault::Bug(format!("set-aside mail cannot be erased: {error}")))?;
        self.drop_letters(|queued| {
            erasure.takes_letter(
                &queued.letter,
                queued.has_failed(),
                &strings_in(&queued.letter.notice),
            )
        })?;
        for address in erasure.own_addresses() {
            self.remove(keys::tally(address.as_str()));
        }
        for record in self.store.tree.scan(&keys::words_of(erasure.member())) {
            self.remove(String::from_utf8_lossy(&record?.0));
        }
        for record in self.store.tree.scan(keys::QUESTIONS) {
            let (key, value) = record?;
            let mut questions: Questions = decode(&key, &value)?;
            let strings = strings_in(&questions);
            if erasure.scrub_questions(&mut questions, &strings) {
                self.put(String::from_utf8_lossy(&key), &questions)?;
            }
        }
        for record in self.store.tree.scan(keys::HISTORY) {
            let (key, value) = record?;
            let mut entry = decode(&key, &value)?;
            if scrub(erasure, &mut entry) {
                self.put(String::from_utf8_lossy(&key), &entry)?;
            }
        }
        if let Some(entry) = own_entry {
            scrub(erasure, entry);
        }
        Ok(())
    }

    fn erase_set_aside(&self, erasure: &Erasure) -> io::Result<()> {
        let set_aside = &self.store.set_aside;
        for kept in set_aside.list()? {
            if erasure.takes_mail(&set_aside.headers(&kept.id)?) {
                set_aside.remove(&kept.id)?;
            }
        }
        Ok(())
    }
}

//! Walks the history, the outbox, the questions and the set-aside mail for an [`Erasure`], which says what goes.
//!
//! It reads all four, which is slow for a large store; erasing is rare.

use std::io;

use super::format::Stored;
use super::{Transaction, decode, keys};
use crate::intent::Questions;
use crate::notice::{Erasure, HistoryEntry};
use crate::referee::Fault;

fn as_stored(value: &impl Stored) -> String {
    serde_json::to_string(&value.to_record()).unwrap_or_default()
}

fn scrub(erasure: &Erasure, entry: &mut HistoryEntry) -> bool {
    let notes = as_stored(&entry.notes);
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
                &as_stored(&queued.letter.notice),
            )
        })?;
        for address in erasure.addresses() {
            self.remove(keys::tally(address.as_str()));
        }
        for record in self.store.tree.scan(keys::QUESTIONS) {
            let (key, value) = record?;
            let mut questions: Questions = decode(&key, &value)?;
            if erasure.scrub_questions(&mut questions, &String::from_utf8_lossy(&value)) {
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

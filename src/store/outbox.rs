//! Letters that have not gone yet. Each is waiting, or has failed and stays until an organiser deals with it.
//!
//! Times here are real time, in a rehearsal too.

use serde::{Deserialize, Serialize};

use super::{Store, Transaction, keys};
use crate::club::Time;
use crate::engine::{Fault, Letter};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queued {
    pub serial: u64,
    pub letter: Letter,
    /// None until an attempt has failed.
    pub attempts: Option<Attempts>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempts {
    pub count: u32,
    pub first_at: Time,
    pub last_error: String,
    /// None once it has failed for good.
    pub retry_at: Option<Time>,
}

impl Queued {
    pub fn has_failed(&self) -> bool {
        self.attempts.as_ref().is_some_and(|attempts| attempts.retry_at.is_none())
    }

    fn retry_at(&self) -> Option<Time> {
        self.attempts.as_ref()?.retry_at
    }

    fn index_key(&self) -> String {
        if self.has_failed() {
            keys::failed(self.serial)
        } else {
            keys::queued(self.letter.kind().is_urgent(), self.retry_at(), self.serial)
        }
    }
}

/// An entry of the queue: when to try, and what.
type Slot = (Option<Time>, u64);

impl Store {
    pub fn letter(&self, serial: u64) -> Result<Option<Queued>, Fault> {
        self.get(keys::letter(serial))
    }

    /// Up to `most` of the urgent letters, or of the others, whose turn has come by `now`.
    pub fn letters_due(&self, is_urgent: bool, now: Time, most: usize) -> Result<Vec<Queued>, Fault> {
        let slots = self
            .scan::<Slot>(keys::queue(is_urgent))
            .take_while(|slot| !matches!(slot, Ok((Some(at), _)) if *at > now));
        slots.take(most).map(|slot| self.require(keys::letter(slot?.1))).collect()
    }

    /// When the next letter's turn comes; none if nothing waits.
    pub fn next_letter_at(&self) -> Result<Option<Time>, Fault> {
        let first = |is_urgent| self.scan::<Slot>(keys::queue(is_urgent)).next().transpose();
        Ok([first(true)?, first(false)?].into_iter().flatten().map(|(at, _)| at.unwrap_or(Time::UNIX_EPOCH)).min())
    }

    pub fn has_letters_after(&self, now: Time) -> Result<bool, Fault> {
        let last = |is_urgent| self.scan::<Slot>(keys::queue(is_urgent)).next_back().transpose();
        Ok([last(true)?, last(false)?].into_iter().flatten().any(|(at, _)| at > Some(now)))
    }

    /// How many letters are waiting, and how many have failed.
    pub fn outbox_size(&self) -> Result<(usize, usize), Fault> {
        Ok((self.count(keys::queue(true))? + self.count(keys::queue(false))?, self.count(keys::FAILED)?))
    }

    pub fn outbox(&self) -> Result<Vec<Queued>, Fault> {
        let slots = [keys::queue(true), keys::queue(false), keys::FAILED]
            .into_iter()
            .flat_map(|index| self.scan::<Slot>(index));
        let mut letters = slots.map(|slot| self.require(keys::letter(slot?.1))).collect::<Result<Vec<Queued>, _>>()?;
        letters.sort_by_key(|queued| queued.serial);
        Ok(letters)
    }
}

impl Transaction<'_> {
    pub(super) fn enqueue(&mut self, letter: Letter) -> Result<(), Fault> {
        let queued = Queued { serial: self.next_serial(), letter, attempts: None };
        self.put_letter(&queued)
    }

    fn put_letter(&mut self, queued: &Queued) -> Result<(), Fault> {
        self.put(queued.index_key(), &(queued.retry_at(), queued.serial))?;
        self.put(keys::letter(queued.serial), queued)
    }

    /// Takes a letter out of the outbox, and returns it if it was there.
    pub fn dequeue(&mut self, serial: u64) -> Result<Option<Queued>, Fault> {
        let queued = self.store.letter(serial)?;
        if let Some(queued) = &queued {
            self.remove(queued.index_key());
            self.remove(keys::letter(serial));
        }
        Ok(queued)
    }

    pub fn set_attempts(&mut self, serial: u64, attempts: Option<Attempts>) -> Result<(), Fault> {
        self.dequeue(serial)?.map_or(Ok(()), |queued| self.put_letter(&Queued { attempts, ..queued }))
    }
}

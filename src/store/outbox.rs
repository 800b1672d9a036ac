//! Letters that have not gone yet. Each is waiting, or has failed and stays until an organiser deals with it.
//!
//! Times here are real time, in a rehearsal too.

use std::collections::HashSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sled::IVec;
use tracing::error;

use super::format::Stored;
use super::{Store, Transaction, keys};
use crate::club::Time;
use crate::notice::{Letter, Mailing, Priority};
use crate::referee::{Fault, is_readable, unless_unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queued {
    pub serial: u64,
    pub letter: Letter,
    /// None until an attempt has failed.
    pub attempts: Option<Attempts>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempts {
    pub count: u32,
    pub first_at: Time,
    pub last_error: String,
    /// None once it has failed for good.
    pub retry_at: Option<Time>,
    /// It has gone on being refused while other mail was taken, so the fault is not the club's.
    pub is_singled_out: bool,
}

/// The control socket carries a letter in its stored form.
pub struct NextMailing {
    pub serial: u64,
    /// An error if it cannot be read.
    pub mailing: Result<Mailing, Fault>,
}

impl Serialize for Queued {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_record().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Queued {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(Self::from_record)
    }
}

impl Queued {
    pub fn has_failed(&self) -> bool {
        self.attempts
            .as_ref()
            .is_some_and(|attempts| attempts.retry_at.is_none())
    }

    pub(super) fn retry_at(&self) -> Option<Time> {
        self.attempts.as_ref()?.retry_at
    }

    pub(super) fn index_key(&self) -> String {
        if self.has_failed() {
            keys::failed(self.serial)
        } else {
            keys::queued(self.letter.priority(), self.retry_at(), self.serial)
        }
    }
}

/// An entry of the queue: when to try, and what.
type QueueEntry = (Option<Time>, u64);

/// All that has not gone, in the order in which it was written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outbox {
    pub letters: Vec<Queued>,
    /// The serials of those whose records cannot be read. They count as failed.
    pub unreadable: Vec<u64>,
}

fn indexes() -> impl Iterator<Item = &'static str> {
    Priority::ALL
        .map(keys::queue)
        .into_iter()
        .chain([keys::FAILED])
}

impl Store {
    /// None too for one that cannot be read.
    pub fn letter(&self, serial: u64) -> Result<Option<Queued>, Fault> {
        unless_unreadable(self.get(keys::letter(serial))).map(Option::flatten)
    }

    /// The keys of an index, each with its letter's serial.
    fn slots(&self, index: &str) -> impl Iterator<Item = Result<(String, u64), Fault>> + use<> {
        let slot = |(key, _): (IVec, IVec)| {
            let key = String::from_utf8(key.to_vec()).ok()?;
            keys::serial_in(&key).map(|serial| (key, serial))
        };
        self.tree
            .scan(index)
            .filter_map(move |record| record.map(slot).transpose())
    }

    /// Up to `most` letters of some priorities whose turn has come by `now`, in the order in which they were written.
    ///
    /// One that cannot be read is put among the failed, so that it holds up no other.
    pub fn letters_due(
        &mut self,
        priorities: &[Priority],
        now: Time,
        most: usize,
        passed_over: &HashSet<u64>,
    ) -> Result<Vec<Queued>, Fault> {
        let mut slots = Vec::new();
        for &priority in priorities {
            let (last_due, enough) = (
                keys::queued(priority, Some(now), u64::MAX),
                slots.len() + most,
            );
            for slot in self.slots(keys::queue(priority)) {
                let (key, serial) = slot?;
                if key > last_due || slots.len() == enough {
                    break;
                }
                if !passed_over.contains(&serial) {
                    slots.push((serial, key));
                }
            }
        }
        slots.sort();
        let mut letters = Vec::new();
        for (serial, key) in slots.into_iter().take(most) {
            match self
                .letter(serial)?
                .filter(|queued| queued.index_key() == key)
            {
                Some(queued) => letters.push(queued),
                None => {
                    error!(serial, "a letter in the outbox cannot be read");
                    self.write(|transaction| {
                        transaction.remove(key);
                        transaction.put(keys::failed(serial), &(None::<Time>, serial))
                    })?;
                }
            }
        }
        Ok(letters)
    }

    /// When the next letter's turn comes; none if nothing waits.
    pub fn next_letter_at(&self, passed_over: &HashSet<u64>) -> Result<Option<Time>, Fault> {
        let mut times = Vec::new();
        for priority in Priority::ALL {
            let entries = self.scan::<QueueEntry>(keys::queue(priority));
            for entry in entries.filter(is_readable) {
                let (at, serial) = entry?;
                if !passed_over.contains(&serial) {
                    times.push(at.unwrap_or(Time::UNIX_EPOCH));
                    break;
                }
            }
        }
        Ok(times.into_iter().min())
    }

    pub fn has_letters_after(&self, now: Time) -> Result<bool, Fault> {
        for priority in Priority::ALL {
            let last = self
                .scan::<QueueEntry>(keys::queue(priority))
                .rfind(is_readable);
            if last.transpose()?.is_some_and(|(at, _)| at > Some(now)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How many letters are waiting, with those of a mailing that are still to be written, and how many have failed.
    pub fn outbox_size(&self) -> Result<(usize, usize), Fault> {
        let mailings = self.scan::<Mailing>(keys::MAILINGS).flatten();
        let unwritten: usize = mailings.map(|mailing| mailing.readers.len()).sum();
        Ok((
            self.count(keys::QUEUES)? + unwritten,
            self.count(keys::FAILED)?,
        ))
    }

    pub fn has_mailing(&self) -> bool {
        self.tree.scan(keys::MAILINGS).next().is_some()
    }

    /// The mailing whose turn it is.
    pub fn next_mailing(&self) -> Result<Option<NextMailing>, Fault> {
        let slot = self.slots(keys::MAILINGS).next().transpose()?;
        Ok(slot.map(|(key, serial)| NextMailing {
            serial,
            mailing: self.require(key),
        }))
    }

    pub fn outbox(&self) -> Result<Outbox, Fault> {
        let mut outbox = Outbox::default();
        for slot in indexes().flat_map(|index| self.slots(index)) {
            let (_, serial) = slot?;
            match self.letter(serial)? {
                Some(queued) => outbox.letters.push(queued),
                None => outbox.unreadable.push(serial),
            }
        }
        outbox.letters.sort_by_key(|queued| queued.serial);
        Ok(outbox)
    }
}

impl Transaction<'_> {
    pub(super) fn enqueue(&mut self, letter: Letter) -> Result<(), Fault> {
        let queued = Queued {
            serial: self.next_serial(),
            letter,
            attempts: None,
        };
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

    /// The same for a letter that has been read already. It may have been dropped since.
    pub fn dequeue_as_read(&mut self, queued: &Queued) -> Result<(), Fault> {
        if self.store.tree.get(&queued.index_key())?.is_none() {
            return self.dequeue(queued.serial).map(drop);
        }
        self.remove(queued.index_key());
        self.remove(keys::letter(queued.serial));
        Ok(())
    }

    pub(super) fn drop_letters(
        &mut self,
        is_dropped: impl Fn(&Queued) -> bool,
    ) -> Result<(), Fault> {
        for queued in self.store.outbox()?.letters {
            if is_dropped(&queued) {
                self.dequeue(queued.serial)?;
            }
        }
        Ok(())
    }

    /// What is left of a mailing keeps its turn, so that each reader's mail stays in order.
    pub fn set_mailing(&mut self, serial: u64, rest: Option<&Mailing>) -> Result<(), Fault> {
        self.set(keys::mailing(serial), rest)
    }

    /// Takes out a letter that need not be readable.
    pub fn discard(&mut self, serial: u64) -> Result<(), Fault> {
        for slot in indexes()
            .flat_map(|index| self.store.slots(index))
            .collect::<Vec<_>>()
        {
            let (key, own) = slot?;
            if own == serial {
                self.remove(key);
            }
        }
        self.remove(keys::letter(serial));
        Ok(())
    }

    pub fn set_attempts(&mut self, serial: u64, attempts: Option<Attempts>) -> Result<(), Fault> {
        self.dequeue(serial)?.map_or(Ok(()), |queued| {
            self.put_letter(&Queued { attempts, ..queued })
        })
    }
}

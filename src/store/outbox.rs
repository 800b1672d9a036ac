//! Letters that have not gone yet. Each is waiting, or has failed and stays until an organiser deals with it.
//!
//! Times here are real time, in a rehearsal too.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sled::IVec;
use tracing::error;

use super::format::Stored;
use super::{Store, Transaction, keys};
use crate::club::Time;
use crate::notice::Letter;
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
type QueueEntry = (Option<Time>, u64);

/// All that has not gone, in the order in which it was written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outbox {
    pub letters: Vec<Queued>,
    /// The serials of those whose records cannot be read. They count as failed.
    pub unreadable: Vec<u64>,
}

fn indexes() -> [&'static str; 3] {
    [keys::queue(true), keys::queue(false), keys::FAILED]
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

    /// Up to `most` of the urgent letters, or of the others, whose turn has come by `now`.
    ///
    /// One that cannot be read is put among the failed, so that it holds up no other.
    pub fn letters_due(
        &mut self,
        is_urgent: bool,
        now: Time,
        most: usize,
    ) -> Result<Vec<Queued>, Fault> {
        let last_due = keys::queued(is_urgent, Some(now), u64::MAX);
        let (mut letters, mut unreadable) = (Vec::new(), Vec::new());
        for slot in self.slots(keys::queue(is_urgent)) {
            let (key, serial) = slot?;
            if key > last_due || letters.len() == most {
                break;
            }
            match self
                .letter(serial)?
                .filter(|queued| queued.index_key() == key)
            {
                Some(queued) => letters.push(queued),
                None => unreadable.push((key, serial)),
            }
        }
        for (key, serial) in unreadable {
            error!(serial, "a letter in the outbox cannot be read");
            self.write(|transaction| {
                transaction.remove(key);
                transaction.put(keys::failed(serial), &(None::<Time>, serial))
            })?;
        }
        Ok(letters)
    }

    /// When the next letter's turn comes; none if nothing waits.
    pub fn next_letter_at(&self) -> Result<Option<Time>, Fault> {
        let first = |is_urgent| {
            self.scan::<QueueEntry>(keys::queue(is_urgent))
                .find(is_readable)
                .transpose()
        };
        Ok([first(true)?, first(false)?]
            .into_iter()
            .flatten()
            .map(|(at, _)| at.unwrap_or(Time::UNIX_EPOCH))
            .min())
    }

    pub fn has_letters_after(&self, now: Time) -> Result<bool, Fault> {
        let last = |is_urgent| {
            self.scan::<QueueEntry>(keys::queue(is_urgent))
                .rfind(is_readable)
                .transpose()
        };
        Ok([last(true)?, last(false)?]
            .into_iter()
            .flatten()
            .any(|(at, _)| at > Some(now)))
    }

    /// How many letters are waiting, and how many have failed.
    pub fn outbox_size(&self) -> Result<(usize, usize), Fault> {
        Ok((
            self.count(keys::queue(true))? + self.count(keys::queue(false))?,
            self.count(keys::FAILED)?,
        ))
    }

    pub fn outbox(&self) -> Result<Outbox, Fault> {
        let mut outbox = Outbox::default();
        for slot in indexes().into_iter().flat_map(|index| self.slots(index)) {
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

    /// Takes out a letter that need not be readable.
    pub fn discard(&mut self, serial: u64) -> Result<(), Fault> {
        for slot in indexes()
            .into_iter()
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

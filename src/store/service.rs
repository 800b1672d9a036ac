//! What the daemon remembers about its own running.

use std::collections::BTreeMap;

use super::{Store, Transaction, keys};
use crate::club::{Date, MemberId, Outage, Span, Time};
use crate::referee::{Fault, Records, unless_unreadable};

/// How far the IMAP mailbox has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailbox {
    /// The first start. Mail from before it is not ours to act on.
    pub since: Time,
    pub cursors: BTreeMap<String, Cursor>,
    pub unfetched: Vec<Unfetched>,
}

/// A mail that the mailbox lists but has not handed over. It is asked for until it comes or is deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfetched {
    pub folder: String,
    pub uid_validity: u32,
    pub uid: u32,
    pub failures: u32,
    pub retry_at: Time,
    /// Nothing at all has come from the mailbox since it first failed, so the fault may not be this mail's alone.
    pub is_unexplained: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub uid_validity: u32,
    pub last_uid: u32,
}

/// A count that starts afresh a day after it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(super) since: Time,
    pub count: u32,
}

impl Tally {
    pub fn with_count(self, count: u32) -> Self {
        Self { count, ..self }
    }
}

/// How the monthly fetching of the rating list stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RatingRefresh {
    /// The month of the last list that was taken, and its number of rows.
    pub last: Option<(Date, usize)>,
    pub failures: u32,
    pub retry_at: Option<Time>,
}

impl Store {
    pub fn rating_refresh(&self) -> Result<RatingRefresh, Fault> {
        Ok(self.get(keys::RATING_REFRESH)?.unwrap_or_default())
    }

    /// After a restore: the first member who has yet to be shown their games again.
    pub fn restored(&self) -> Result<Option<MemberId>, Fault> {
        self.get(keys::RESTORED)
    }

    /// Whether the members have yet to be told what a migration has changed for them.
    pub fn owes_announcement(&self) -> Result<bool, Fault> {
        Ok(self.get(keys::ANNOUNCEMENT_OWED)?.unwrap_or(false))
    }

    pub fn secret(&self) -> Result<[u8; 32], Fault> {
        self.require(keys::SECRET)
    }

    /// Club time, if this store is a rehearsal.
    pub fn rehearsal_time(&self) -> Result<Option<Time>, Fault> {
        self.get(keys::REHEARSAL_TIME)
    }

    /// C10: the last instant at which the daemon was known to run, read and send.
    pub fn working_at(&self) -> Result<Time, Fault> {
        self.require(keys::WORKING_AT)
    }

    /// The latest time at which anything was done. Only a wrong clock makes it lie ahead.
    pub fn latest(&self) -> Result<Option<Time>, Fault> {
        unless_unreadable(self.get(keys::LATEST)).map(Option::flatten)
    }

    pub fn has_seen(&self, mark: &str) -> Result<bool, Fault> {
        Ok(self.get::<Time>(keys::seen(mark))?.is_some())
    }

    pub fn tally(&self, name: &str, now: Time) -> Result<Tally, Fault> {
        let stored = self.get::<Tally>(keys::tally(name))?;
        Ok(stored
            .filter(|tally| (tally.since..tally.since + Span::DAY).contains(&now))
            .unwrap_or(Tally {
                since: now,
                count: 0,
            }))
    }

    /// How far the mailbox has been read. The first call ever fixes `now` as the first start.
    pub fn mailbox_or_begin(&mut self, now: Time) -> Result<Mailbox, Fault> {
        let mailbox = self.get(keys::MAILBOX)?.unwrap_or(Mailbox {
            since: now,
            cursors: BTreeMap::new(),
            unfetched: Vec::new(),
        });
        self.write(|transaction| transaction.set_mailbox(&mailbox))
            .map(|()| mailbox)
    }

    /// How many mails went in each recent second in which some did. It is kept only while sending is paced.
    pub fn sent(&self) -> Result<Vec<(Time, u32)>, Fault> {
        Ok(self.get(keys::SENT)?.unwrap_or_default())
    }
}

impl Transaction<'_> {
    pub fn set_rating_refresh(&mut self, refresh: RatingRefresh) -> Result<(), Fault> {
        self.put(keys::RATING_REFRESH, &refresh)
    }

    pub fn settle_announcement(&mut self) {
        self.remove(keys::ANNOUNCEMENT_OWED);
    }

    pub fn set_restored(&mut self, next: Option<MemberId>) -> Result<(), Fault> {
        self.set(keys::RESTORED, next.as_ref())
    }

    pub fn set_rehearsal_time(&mut self, time: Time) -> Result<(), Fault> {
        self.put(keys::REHEARSAL_TIME, &time)
    }

    pub fn set_working_at(&mut self, time: Time) -> Result<(), Fault> {
        self.put(keys::WORKING_AT, &time)
    }

    pub fn set_latest(&mut self, time: Time) -> Result<(), Fault> {
        self.put(keys::LATEST, &time)
    }

    pub fn add_outage(&mut self, outage: Outage) -> Result<(), Fault> {
        let mut outages = self.store.outages()?;
        outages.0.push(outage);
        self.put(keys::OUTAGES, &outages)
    }

    /// The mark is pruned once `ages_from` is long past.
    pub fn mark_seen(&mut self, mark: &str, ages_from: Time) -> Result<(), Fault> {
        self.put(keys::seen(mark), &ages_from)
    }

    pub fn set_tally(&mut self, name: &str, tally: Tally) -> Result<(), Fault> {
        self.put(keys::tally(name), &tally)
    }

    pub fn set_mailbox(&mut self, mailbox: &Mailbox) -> Result<(), Fault> {
        self.put(keys::MAILBOX, mailbox)
    }

    pub fn set_sent(&mut self, sent: &[(Time, u32)]) -> Result<(), Fault> {
        self.put(keys::SENT, &sent.to_vec())
    }
}

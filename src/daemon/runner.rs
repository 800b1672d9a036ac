//! Joins the referee to the store and the clock. It lives on the writer thread, and all of it is synchronous.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use chrono::{DurationRound, TimeDelta};
use tracing::error;

use super::due::work;
use super::watch::Watch;
use crate::club::{Club, Outage, Span, Time};
use crate::config::Config;
use crate::mail::Keyring;
use crate::notice::{Concern, Effects, Exchange, mishaps};
use crate::referee::{Fault, Moment, unless_unreadable};
use crate::store::{Birth, Compacted, Folder, Store};

/// Tasks done at a time, between which waiting mail has its turn.
pub const SLICE: usize = 32;

const LOST_JOURNAL: &str = "the journal was missing from the store's folder, and has been begun afresh. Nothing shows whether the records have the latest moves, so compare them with the latest mails";

pub struct Runner {
    pub store: Store,
    pub config: Arc<Config>,
    pub keyring: Keyring,
    pub watch: Watch,
    pub(super) next_slice: NextSlice,
    /// The writer is to put this in the place of the records.
    pub(super) compacted: Option<Compacted>,
    /// Where the bits for lots come from. A simulation takes them from its seed.
    pub lots: Box<dyn Fn() -> u64 + Send>,
}

/// Where the writer's own job stands, which goes on with a mailing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NextSlice {
    NotQueued,
    Queued,
    /// The hourly job has given way to it once. If it has not run by that job's next turn, it has failed.
    Awaited,
}

/// Turns a panic into a fault, so that no one input can stop the daemon.
pub fn contain<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Fault::Bug("a panic, which the log describes".to_owned())))
}

impl Runner {
    pub fn open(folder: &Folder, config: Arc<Config>, watch: Watch) -> Result<Self, Fault> {
        let store = Store::open(
            folder,
            &Birth {
                secret: rand::random(),
                now: watch.now(),
                rehearsal: config.rehearsal,
            },
        )?;
        let mut runner = Self {
            keyring: Keyring::new(&store.secret()?),
            store,
            config,
            watch,
            next_slice: NextSlice::NotQueued,
            compacted: None,
            lots: Box::new(rand::random),
        };
        runner.announce_new_reading()?;
        if runner.store.has_lost_journal {
            error!("{LOST_JOURNAL}");
            unless_unreadable(runner.alarm_unless_waiting(Concern::Alarm {
                problem: LOST_JOURNAL.to_owned(),
            }))?;
        }
        Ok(runner)
    }

    /// Tells the members of a store that has just been migrated what has changed for them.
    fn announce_new_reading(&mut self) -> Result<(), Fault> {
        if !self.store.owes_announcement()? {
            return Ok(());
        }
        match self
            .moment(None)
            .and_then(|moment| self.consider(moment, mishaps::reading_changed))
        {
            Ok(((), effects)) => self.store.write(|transaction| {
                transaction.settle_announcement();
                transaction.apply(effects)
            }),
            // A damaged record must not keep the store shut. It is tried again at the next opening.
            Err(Fault::Bug(problem)) => {
                error!(problem, "the members cannot be told of the upgrade");
                Ok(())
            }
            Err(fault) => Err(fault),
        }
    }

    /// `arrived` is when the input reached the club's mail system, if that was before now.
    pub fn moment(&self, arrived: Option<Time>) -> Result<Moment, Fault> {
        let lot = (self.lots)();
        if let Some(now) = self.store.rehearsal_time()? {
            return Ok(Moment {
                now,
                wall_clock: self.watch.now(),
                arrived: now,
                read_until: now,
                trouble_since: None,
                is_rehearsal: true,
                lot,
            });
        }
        let (now, working_at) = (self.watch.now(), self.store.working_at()?);
        let is_sound = self.watch.is_working() && Outage::new(working_at, now).is_none();
        Ok(Moment {
            now,
            wall_clock: now,
            arrived: arrived.map_or(now, |arrived| arrived.min(now)),
            read_until: self.watch.read_until(now),
            trouble_since: (!is_sound).then_some(working_at.min(now)),
            is_rehearsal: false,
            lot,
        })
    }

    /// The club, with the rules that hold now.
    pub fn club(&self) -> Result<Cow<'_, Club>, Fault> {
        let configured = &self.config.club;
        Ok(
            match unless_unreadable(self.store.rule_changes())?.flatten() {
                Some(changes) => Cow::Owned(configured.with(&changes)),
                None => Cow::Borrowed(configured),
            },
        )
    }

    /// Lets the referee think. Nothing is written.
    pub fn consider<T>(
        &self,
        moment: Moment,
        think: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault>,
    ) -> Result<(T, Effects), Fault> {
        contain(|| {
            let club = self.club()?;
            let mut exchange = Exchange::new(&self.store, &club, moment)?;
            Ok((think(&mut exchange)?, exchange.finish()?))
        })
    }

    /// Lets the referee think about the present moment, and writes what it decides.
    pub fn decide<T>(
        &mut self,
        think: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let (value, effects) = self.consider(self.moment(None)?, think)?;
        self.store.write(|transaction| transaction.apply(effects))?;
        Ok(value)
    }

    /// Does up to `most` of the tasks that are due.
    pub fn work(&mut self, most: usize) -> Result<Work, Fault> {
        let mut done = 0;
        while done < most {
            done += 1;
            // A slice of ours beside the writer's would make a move wait for two.
            if self.next_slice == NextSlice::Queued {
                self.next_slice = NextSlice::Awaited;
                return Ok(Work::More);
            }
            if self.continue_mailing()? {
                return Ok(Work::More);
            }
            let moment = self.moment(None)?;
            let Some(until) = moment.judged_until() else {
                return Ok(Work::Held);
            };
            let Some((_, task)) = self.store.first_due()?.filter(|&(at, _)| at <= until) else {
                return Ok(Work::Done);
            };
            let outcome = self
                .consider(moment, |exchange| work(exchange, task, until))
                .and_then(|((), effects)| match effects.changes.due.get(&task) {
                    Some(next) if next.is_none_or(|next| next > until) => Ok(effects),
                    _ => Err(Fault::Bug("it stays due".to_owned())),
                });
            match outcome {
                Ok(effects) => {
                    // One task may have done others with it.
                    done += effects.changes.due.len() - 1;
                    self.store.write(|transaction| transaction.apply(effects))?;
                }
                Err(Fault::Bug(problem)) => {
                    error!(
                        ?task,
                        problem, "due work failed, and is tried again in an hour"
                    );
                    self.store
                        .write(|transaction| transaction.set_due(task, Some(until + Span::HOUR)))?;
                }
                Err(fault) => return Err(fault),
            }
        }
        Ok(Work::More)
    }

    /// Where a rehearsal is to go; none for a real store. An outage gets there at once, with no job on the way.
    pub fn begin_advance(&mut self, span: Span, is_outage: bool) -> Result<Option<Time>, Fault> {
        let Some(now) = self.store.rehearsal_time()? else {
            return Ok(None);
        };
        let target = now + span;
        if is_outage {
            self.store.write(|transaction| {
                Outage::new(now, target).map_or(Ok(()), |outage| transaction.add_outage(outage))?;
                transaction.set_rehearsal_time(target)
            })?;
        }
        Ok(Some(target))
    }

    /// Goes to the next hourly job that has something due, or to `target`. False if it is there already.
    pub fn tick(&mut self, target: Time) -> Result<bool, Fault> {
        let Some(now) = self.store.rehearsal_time()?.filter(|&now| now < target) else {
            return Ok(false);
        };
        let due = self
            .store
            .first_due()?
            .map(|(due, _)| due.max(now + Span::SECOND));
        let next = due
            .and_then(|due| due.duration_round_up(TimeDelta::hours(1)).ok())
            .map_or(target, |tick| tick.min(target));
        self.store
            .write(|transaction| transaction.set_rehearsal_time(next))
            .map(|()| true)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Done,
    More,
    /// Nothing is judged while an outage may be under way.
    Held,
}

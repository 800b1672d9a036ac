//! Joins the engine to the store and the clock. It lives on the writer thread, and all of it is synchronous.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use chrono::{DurationRound, TimeDelta};
use tracing::{error, warn};

use super::watch::Watch;
use crate::club::{Outage, Span, Time};
use crate::config::Config;
use crate::engine::{Changes, Fault, Moment, Session};
use crate::mail::Keyring;
use crate::store::{Birth, Folder, Store};

pub struct Referee {
    pub store: Store,
    pub config: Arc<Config>,
    pub keyring: Keyring,
    pub watch: Watch,
}

/// Turns a panic into a fault, so that no one input can stop the daemon.
pub fn contain<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Fault::Bug("a panic, which the log describes".to_owned())))
}

impl Referee {
    pub fn open(folder: &Folder, config: Arc<Config>, watch: Watch) -> Result<Self, Fault> {
        let store =
            Store::open(folder, &Birth { secret: rand::random(), now: watch.now(), rehearsal: config.rehearsal })?;
        Ok(Self { keyring: Keyring::new(&store.secret()?), store, config, watch })
    }

    /// `arrived` is when the input reached the club's mail system, if that was before now.
    pub fn moment(&self, arrived: Option<Time>) -> Result<Moment, Fault> {
        let lot = rand::random();
        if let Some(now) = self.store.rehearsal_time()? {
            return Ok(Moment {
                now,
                wall_clock: self.watch.now(),
                arrived: now,
                read_until: now,
                trouble_since: None,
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
            lot,
        })
    }

    /// Lets the engine think. Nothing is written.
    pub fn consider<T>(
        &self,
        moment: Moment,
        think: impl FnOnce(&mut Session<'_>) -> Result<T, Fault>,
    ) -> Result<(T, Changes), Fault> {
        contain(|| {
            let mut session = Session::new(&self.store, &self.config.club, moment)?;
            Ok((think(&mut session)?, session.finish()?))
        })
    }

    /// Lets the engine think about the present moment, and writes what it decides.
    pub fn decide<T>(&mut self, think: impl FnOnce(&mut Session<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        let (value, changes) = self.consider(self.moment(None)?, think)?;
        self.store.write(|transaction| transaction.apply(changes))?;
        Ok(value)
    }

    /// C10: notes that everything works, if it does. Whatever kept the last pulse from being followed by
    /// another (a stop, a dead relay or mailbox, a full disk, a clock that jumped ahead) shows as one gap.
    pub fn pulse(&mut self) -> Result<(), Fault> {
        if self.store.rehearsal_time()?.is_some() || !self.watch.is_working() {
            return Ok(());
        }
        let now = self.watch.now();
        let outage = Outage::new(self.store.working_at()?, now);
        self.store.write(|transaction| {
            if let Some(outage) = outage {
                warn!(from = %outage.from, clocks_restart = %outage.pause().until, "an outage has ended");
                transaction.add_outage(outage)?;
            }
            transaction.set_working_at(now)
        })
    }

    /// Does up to `most` of the tasks that are due.
    pub fn work(&mut self, most: usize) -> Result<Work, Fault> {
        for _ in 0..most {
            let moment = self.moment(None)?;
            let Some(until) = moment.judged_until() else { return Ok(Work::Held) };
            let Some((_, task)) = self.store.first_due()?.filter(|&(at, _)| at <= until) else { return Ok(Work::Done) };
            let outcome = self.consider(moment, |session| session.work(task, until)).and_then(|((), changes)| {
                match changes.due.get(&task) {
                    Some(next) if next.is_none_or(|next| next > until) => Ok(changes),
                    _ => Err(Fault::Bug("it stays due".to_owned())),
                }
            });
            match outcome {
                Ok(changes) => self.store.write(|transaction| transaction.apply(changes))?,
                Err(Fault::Bug(problem)) => {
                    error!(?task, problem, "due work failed, and is tried again in an hour");
                    self.store.write(|transaction| transaction.set_due(task, Some(until + Span::HOUR)))?;
                }
                Err(fault) => return Err(fault),
            }
        }
        Ok(Work::More)
    }

    /// Moves a rehearsal on, and returns the new time; none for a real store.
    pub fn advance(&mut self, span: Span, is_outage: bool) -> Result<Option<Time>, Fault> {
        let Some(mut now) = self.store.rehearsal_time()? else { return Ok(None) };
        let target = now + span;
        let mut outage = Outage::new(now, target).filter(|_| is_outage);
        loop {
            // The hourly jobs that would find nothing due are skipped.
            let next = self.store.first_due()?.filter(|_| !is_outage).map(|(due, _)| due.max(now + Span::SECOND));
            now = next
                .and_then(|due| due.duration_round_up(TimeDelta::hours(1)).ok())
                .map_or(target, |tick| tick.min(target));
            self.store.write(|transaction| {
                outage.take().map_or(Ok(()), |outage| transaction.add_outage(outage))?;
                transaction.set_rehearsal_time(now)
            })?;
            self.work(usize::MAX)?;
            if now == target {
                return Ok(Some(now));
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Done,
    More,
    /// Nothing is judged while an outage may be under way.
    Held,
}

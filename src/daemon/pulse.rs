//! C10: finding outages, and minding the system clock.

use tracing::warn;

use super::runner::Runner;
use crate::club::{Outage, Time};
use crate::dialogue::waiting;
use crate::notice::{Exchange, Note, digest};
use crate::referee::{Fault, Records, outages};
use crate::store::RatingRefresh;

impl Runner {
    /// Notes that everything works, if it does. Whatever kept the last pulse from being followed by
    /// another (a stop, a dead relay or mailbox, a full disk, a clock that jumped ahead) shows as one gap.
    pub fn pulse(&mut self) -> Result<(), Fault> {
        if self.store.rehearsal_time()?.is_some() {
            return Ok(());
        }
        let now = self.watch.now();
        // A clock that is ahead can keep everything from working, and then no pulse has shown that it was.
        if self.store.latest()? > Some(now + Outage::TOLERATED) || self.is_inside_an_outage(now)? {
            self.take_back_the_future(now)?;
        }
        if !self.watch.is_working() {
            return Ok(());
        }
        let outage = Outage::new(self.store.working_at()?, now);
        self.store.write(|transaction| {
            if let Some(outage) = outage {
                warn!(from = %outage.from, clocks_restart = %outage.pause().until, "an outage has ended");
                transaction.add_outage(outage)?;
            }
            transaction.set_working_at(now)
        })
    }

    /// Must come before anything that is dated.
    ///
    /// A clock that comes back into the gap that it had jumped over is right again. Any other that is set back may be
    /// wrong now. What it dates is then after the last instant of working, so that putting it right shows as a gap,
    /// and is charged to nobody.
    pub fn mind_clock(&mut self) -> Result<(), Fault> {
        let now = self.watch.now();
        if now >= self.store.working_at()? {
            return Ok(());
        }
        warn!(%now, "the system clock has been set back");
        self.store
            .write(|transaction| transaction.set_working_at(now))?;
        if self.store.rehearsal_time()?.is_some() {
            Ok(())
        } else if self.is_inside_an_outage(now)? {
            self.take_back_the_future(now)
        } else {
            self.store.write(|transaction| transaction.set_latest(now))
        }
    }

    /// Of one that is on record as having ended long after now.
    fn is_inside_an_outage(&self, now: Time) -> Result<bool, Fault> {
        let soon = now + Outage::TOLERATED;
        Ok(self
            .store
            .outages()?
            .0
            .iter()
            .any(|outage| (outage.from..outage.until).contains(&soon)))
    }

    fn take_back_the_future(&mut self, now: Time) -> Result<(), Fault> {
        warn!(%now, "the system clock has been ahead, and what it dated is put right");
        self.store
            .write(|transaction| transaction.set_latest(now))?;
        match self.decide(redate) {
            // Nothing else could be done if this failed each time.
            Err(Fault::Bug(problem)) => {
                tracing::error!(problem, "correct the outage with `pawnpost outage`")
            }
            decided => decided?,
        }
        let (last, month) = (
            self.store.rating_refresh()?.last,
            self.config.club.zone.month(now),
        );
        let refresh = RatingRefresh {
            last: last.filter(|&(taken, _)| taken <= month),
            ..RatingRefresh::default()
        };
        self.store
            .write(|transaction| transaction.set_rating_refresh(refresh))?;
        self.hasten_letters()
    }
}

fn redate(exchange: &mut Exchange<'_>) -> Result<(), Fault> {
    exchange.note(Note::ClockWasAhead);
    exchange.act(outages::take_back_the_future)?;
    waiting::take_back_the_future(exchange)?;
    digest::take_back_the_future(exchange)
}

//! Once a day: prunes what is too old to matter, checks every record, and takes a backup.
//!
//! All three read a great deal, so they are no part of the hourly job, and go through the writer in slices.

mod space;

use std::time::Duration;

use anyhow::Result;
use tokio::task::block_in_place;
use tracing::{error, info};

use super::runner::Runner;
use super::watch::{Alarm, Subsystem};
use super::writer::Writer;
use crate::club::{Date, Span, Time};
use crate::limits::{self, span};
use crate::notice::Concern;
use crate::referee::{Fault, Records};
use crate::store::backup::Daily;
use crate::store::{ALTERED, Inspection, Journal, Perishable, SetAside, WAY_BACK};

/// How often it looks whether the day's work is still to be done.
const PERIOD: Duration = Duration::from_secs(3_600);

pub async fn run(writer: Writer) {
    let mut done_on = None;
    loop {
        let today = writer.config.club.zone.date(writer.watch.now());
        if done_on != Some(today) {
            match inspect(&writer).await.and(prune(&writer).await) {
                Ok(()) => done_on = Some(today),
                Err(error) => {
                    error!("checking or pruning failed, and is tried again in an hour: {error:#}")
                }
            }
        }
        let failure = back_up(&writer, today).await.err();
        let problem = failure.map(|error| {
            format!("the daily backup failed, and is tried again each hour: {error:#}")
        });
        raise(&writer, Alarm::Backup, problem).await;
        space::watch(&writer, PERIOD).await;
    }
}

/// Shows a problem, or that there is none. The organisers are written to when it is new.
async fn raise(writer: &Writer, alarm: Alarm, problem: Option<String>) {
    let is_new = writer.watch.set_alarm(alarm, problem.clone());
    let Some(problem) = problem else { return };
    error!("{problem}");
    if is_new
        && let Err(fault) = writer
            .run(|runner| runner.alarm_unless_waiting(Concern::Alarm { problem }))
            .await
    {
        error!(%fault, "the organisers cannot be told");
    }
}

async fn inspect(writer: &Writer) -> Result<()> {
    let (snapshot, mut inspection) = (
        writer.run(|runner| Ok(runner.store.snapshot())).await?,
        Inspection::default(),
    );
    loop {
        let snapshot = snapshot.clone();
        let slice = writer
            .run(move |runner| runner.store.read_on(&snapshot))
            .await?;
        block_in_place(|| inspection.add(&slice));
        if slice.is_last {
            break;
        }
    }
    let problem = if inspection.is_altered() {
        // Nobody is judged by such records.
        writer.watch.report(
            Subsystem::Records,
            Some("the club's records are damaged".to_owned()),
        );
        Some(format!(
            "the club's records are damaged: {ALTERED}. {WAY_BACK}"
        ))
    } else {
        let (count, first) = (inspection.unreadable.len(), inspection.unreadable.first());
        first.map(|key| {
            format!("{count} of the club's records cannot be read, such as {key}. `pawnpost verify` lists them")
        })
    };
    raise(writer, Alarm::Records, problem).await;
    Ok(())
}

async fn prune(writer: &Writer) -> Result<()> {
    let now = writer.run(|runner| runner.aged_until()).await?;
    for what in [Perishable::Marks, Perishable::Tallies] {
        let mut after: Option<String> = None;
        while let Some(next) = writer
            .run(move |runner| runner.store.prune(what, now, after.as_deref()))
            .await?
        {
            after = Some(next);
        }
    }
    let set_aside = SetAside::of(&writer.config.store);
    block_in_place(|| {
        for kept in set_aside
            .list()?
            .iter()
            .filter(|kept| kept.arrived_at < now - span(limits::SET_ASIDE_FOR))
        {
            set_aside.remove(&kept.id)?;
            info!(id = kept.id, "an old set-aside mail was removed");
        }
        Ok(())
    })
}

async fn back_up(writer: &Writer, today: Date) -> Result<()> {
    let daily = Daily::of(&writer.config.backup);
    // An empty store may stand where one has been lost, and must not push out the backups of that one.
    if writer.run(|runner| runner.store.counters()).await?.member == 0 {
        return Ok(());
    }
    if daily.is_due(today) {
        let draft = block_in_place(|| daily.draft(today))?;
        writer.back_up(draft.file()).await?;
        let contents = block_in_place(|| draft.keep())?;
        block_in_place(|| daily.rotate(today))?;
        info!(
            records = contents.counts.records,
            "the daily backup was taken"
        );
    }
    let (journal, date) = (
        Journal::of(&writer.config.store),
        writer.watch.now().date_naive(),
    );
    Ok(writer
        .run(move |runner| runner.store.turn_journal(&journal, date))
        .await?)
}

impl Runner {
    /// Real time, except that nothing ages in an outage or the day after it, which may be a clock that is ahead.
    fn aged_until(&self) -> Result<Time, Fault> {
        let moment = self.moment(None)?;
        let outages = if moment.is_rehearsal {
            Vec::new()
        } else {
            self.store.outages()?.0
        };
        let recent = outages
            .iter()
            .filter(|outage| moment.now < outage.until + Span::DAY)
            .map(|outage| outage.from);
        Ok(recent
            .chain(moment.trouble_since)
            .fold(moment.wall_clock, Time::min))
    }
}

#[cfg(test)]
mod tests;

//! Once a day: prunes what is too old to matter, and takes a backup.
//!
//! Both read a great deal, so they are no part of the hourly job, and go through the writer in slices.

use std::time::Duration;

use anyhow::Result;
use tokio::task::block_in_place;
use tracing::{error, info};

use super::referee::Referee;
use super::writer::Writer;
use crate::club::{Date, Time};
use crate::config::limits::{self, span};
use crate::engine::{Fault, Records};
use crate::store::backup::Daily;
use crate::store::{Perishable, SetAside};

/// How often it looks whether the day's work is still to be done.
const PERIOD: Duration = Duration::from_secs(3_600);

pub async fn run(writer: Writer) {
    let mut pruned_on = None;
    loop {
        let today = writer.config.club.zone.date(writer.watch.now());
        if pruned_on != Some(today) {
            match prune(&writer).await {
                Ok(()) => pruned_on = Some(today),
                Err(error) => error!("pruning failed, and is tried again in an hour: {error:#}"),
            }
        }
        if let Err(error) = back_up(&writer, today).await {
            error!("the daily backup failed, and is tried again in an hour: {error:#}");
        }
        tokio::time::sleep(PERIOD).await;
    }
}

async fn prune(writer: &Writer) -> Result<()> {
    let now = writer.run(|referee| referee.aged_until()).await?;
    for what in [Perishable::Marks, Perishable::Tallies] {
        let mut after: Option<String> = None;
        while let Some(next) = writer.run(move |referee| referee.store.prune(what, now, after.as_deref())).await? {
            after = Some(next);
        }
    }
    let set_aside = SetAside::of(&writer.config.store);
    block_in_place(|| {
        for kept in set_aside.list()?.iter().filter(|kept| kept.arrived_at < now - span(limits::SET_ASIDE_FOR)) {
            set_aside.remove(&kept.id)?;
            info!(id = kept.id, "an old set-aside mail was removed");
        }
        Ok(())
    })
}

async fn back_up(writer: &Writer, today: Date) -> Result<()> {
    let daily = Daily::of(&writer.config.backup);
    // An empty store may stand where one has been lost, and must not push out the backups of that one.
    if !daily.is_due(today) || writer.run(|referee| referee.store.counters()).await?.member == 0 {
        return Ok(());
    }
    let draft = block_in_place(|| daily.draft(today))?;
    writer.back_up(draft.file()).await?;
    let contents = block_in_place(|| draft.keep())?;
    block_in_place(|| daily.rotate(today))?;
    info!(records = contents.counts.records, "the daily backup was taken");
    Ok(())
}

impl Referee {
    /// Real time, except that nothing ages while an outage may be under way.
    fn aged_until(&self) -> Result<Time, Fault> {
        self.moment(None).map(|moment| moment.trouble_since.unwrap_or(moment.wall_clock))
    }
}

#[cfg(test)]
mod tests;

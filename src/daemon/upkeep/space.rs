//! Compacts the store in a quiet moment, when it takes much more room than its records need.

use std::time::Duration;

use anyhow::Result;
use tokio::task::block_in_place;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tracing::warn;

use crate::daemon::writer::Writer;
use crate::store::{Compaction, Journal};

/// The club is quiet when nothing has happened for this long.
const QUIET: Duration = Duration::from_secs(3);

/// Returns at the end of the period. After a failure nothing is tried until then.
pub async fn watch(writer: &Writer, period: Duration) {
    let (end, mut changed) = (Instant::now() + period, writer.changed.subscribe());
    while Instant::now() < end {
        changed.mark_unchanged();
        let sent = writer.traffic.sendings();
        sleep(QUIET).await;
        if changed.has_changed().unwrap_or(false) || writer.traffic.sendings() != sent {
            continue;
        }
        if let Err(error) = compact_if_wasteful(writer).await {
            warn!("the store was not compacted: {error:#}");
            sleep_until(end).await;
        }
        drop(timeout_at(end, changed.changed()).await);
    }
}

pub(super) async fn compact_if_wasteful(writer: &Writer) -> Result<()> {
    if !is_wasteful(writer).await? {
        return Ok(());
    }
    let store = &writer.config.store;
    let (journal, today) = (Journal::of(store), writer.watch.now().date_naive());
    let (compaction, file) = Compaction::begin(store)?;
    writer
        .run(move |runner| runner.store.cut_journal(&journal, today))
        .await?;
    writer.back_up(file).await?;
    let compacted = block_in_place(|| compaction.read_backup())?;
    let handed_over = writer.run(|runner| {
        runner.compacted = Some(compacted);
        Ok(())
    });
    handed_over.await?;
    // The writer takes it before its next job.
    anyhow::ensure!(!is_wasteful(writer).await?, "it is still large");
    Ok(())
}

async fn is_wasteful(writer: &Writer) -> Result<bool> {
    Ok(writer
        .run(|runner| Ok(runner.store.wastes_space(&runner.config.store)))
        .await?)
}

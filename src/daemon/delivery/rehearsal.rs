//! Keeps a rehearsal's time from running ahead of its mail.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::courier::try_outbox;
use crate::config::Destination;
use crate::daemon::runner::Runner;
use crate::daemon::watch::Subsystem;
use crate::daemon::writer::Writer;
use crate::referee::Fault;

impl Writer {
    /// Has each warning offered to the relay before a rehearsal's time moves on, so that a refusal counts (C11).
    /// Says whether that is worth doing again.
    pub(in crate::daemon) async fn let_warnings_go(&self) -> Result<bool, Fault> {
        const PATIENCE: Duration = Duration::from_secs(10);
        if !matches!(self.config.outbound.url, Destination::Relay(_)) {
            return Ok(false);
        }
        let began = Instant::now();
        while self.run(Runner::has_untried_warning).await? {
            if self.watch.has_trouble(Subsystem::Daemon) {
                try_outbox(self).await;
                return Ok(!self.run(Runner::has_untried_warning).await?);
            } else if self.watch.is_courier_stuck() || began.elapsed() > PATIENCE {
                return Ok(false);
            }
            self.watch.note_advance();
            self.wrote_letters.notify_one();
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        Ok(true)
    }
}

//! The hourly job, and the pulse by which outages are measured.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio_cron_scheduler::{Job, JobScheduler, JobSchedulerError};
use tracing::{debug, warn};

use super::runner::{Runner, SLICE, Work};
use super::writer::Writer;
use crate::club::Span;
use crate::referee::Fault;

/// In UTC, since the scheduler fixes a job's offset when it is made and would drift at a change of clocks.
const HOURLY: &str = "0 0 * * * *";
const PULSE: Duration = Duration::from_secs(30);

pub struct Schedule {
    scheduler: JobScheduler,
    tick: Arc<Notify>,
}

impl Schedule {
    pub async fn start() -> Result<Self, JobSchedulerError> {
        let (scheduler, tick) = (JobScheduler::new().await?, Arc::new(Notify::new()));
        let ticker = tick.clone();
        scheduler
            .add(Job::new(HOURLY, move |_, _| ticker.notify_one())?)
            .await?;
        scheduler.start().await?;
        Ok(Self { scheduler, tick })
    }

    /// A job is owed at the start, and stays owed while it is held or fails, so that no hour is skipped.
    pub async fn run(&self, writer: &Writer) {
        let (mut is_owed, mut last_hour) = (true, 0);
        loop {
            // After the clock is set back, the scheduler is silent until the tick that it was waiting for.
            let hour = writer.watch.now().timestamp() / Span::HOUR.0;
            is_owed |= std::mem::replace(&mut last_hour, hour) != hour;
            let mut work = writer
                .run(Runner::pulse)
                .await
                .map(|()| if is_owed { Work::More } else { Work::Done });
            if matches!(work, Ok(Work::More)) {
                work = Self::hourly_job(writer).await;
            }
            match work {
                Ok(work) => is_owed = work != Work::Done,
                Err(fault) => warn!(%fault, "the schedule will try again"),
            }
            tokio::select! {
                () = self.tick.notified() => is_owed = true,
                () = writer.watch.recovered() => {}
                () = tokio::time::sleep(PULSE) => {}
            }
        }
    }

    async fn hourly_job(writer: &Writer) -> Result<Work, Fault> {
        loop {
            let work = writer
                .run(|runner| runner.pulse().and_then(|()| runner.work(SLICE)))
                .await?;
            if work != Work::More {
                debug!(?work, "the hourly job has run");
                while work == Work::Done
                    && writer
                        .run(|runner| runner.resend_after_restore(SLICE))
                        .await?
                        == Work::More
                {}
                writer.refresh_ratings().await;
                return Ok(work);
            }
        }
    }

    pub async fn stop(mut self) {
        if let Err(error) = self.scheduler.shutdown().await {
            warn!(%error, "the scheduler did not stop cleanly");
        }
    }
}

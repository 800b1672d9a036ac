//! Starts and stops the daemon.

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result};
use sd_notify::NotifyState;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::command::{Access, close, reach};
use super::delivery::Courier;
use super::imap::MailboxReader;
use super::runner::Runner;
use super::schedule::Schedule;
use super::smtp::{MailListener, Protocol};
use super::watch::{Subsystem, Watch, wall_clock};
use super::writer::Writer;
use super::{Request, control, systemd, upkeep};
use crate::config::Config;
use crate::store::OpenError;

/// How long a stop waits for mail that is half way in or out.
const STOP_TIME: Duration = Duration::from_secs(3);

pub struct Daemon {
    writer: Writer,
    thread: JoinHandle<()>,
    stopping: CancellationToken,
    tasks: TaskTracker,
    smtp_address: Option<SocketAddr>,
}

impl Daemon {
    /// Returns when it is taking mail. Whatever can be wrong with the configuration is found before the store is touched.
    pub async fn start(config: Arc<Config>) -> Result<Self> {
        if control::ask(&config.store, &Request::Status)
            .await
            .is_ok_and(|reply| reply.is_some())
        {
            return Err(OpenError::Busy(config.store.clone()).into());
        }
        let mut listeners = Vec::new();
        for (protocol, settings) in [
            (Protocol::Smtp, &config.inbound.smtp),
            (Protocol::Lmtp, &config.inbound.lmtp),
        ] {
            if let Some(settings) = settings {
                listeners.push(MailListener::bind(protocol, settings).await?);
            }
        }
        let reader = config
            .inbound
            .imap
            .as_ref()
            .map(|imap| MailboxReader::new(&config, imap))
            .transpose()?;
        Courier::check(&config)?;

        let Access::Own(folder) = reach(&config).await? else {
            return Err(OpenError::Busy(config.store.clone()).into());
        };
        let watch = Watch::new(wall_clock);
        let (writer, thread) = Writer::start(folder, config.clone(), watch.clone())?;
        if reader.is_some() {
            MailboxReader::begin(&writer).await?;
        }
        let socket =
            control::Socket::bind(&config.store).context("cannot make the control socket")?;
        let courier = Courier::new(&writer).await?;
        let schedule = Schedule::start()
            .await
            .context("cannot start the scheduler")?;
        let is_rehearsal = writer
            .run(|runner| runner.store.rehearsal_time())
            .await?
            .is_some();
        if config.rehearsal.is_some() != is_rehearsal {
            warn!(
                is_rehearsal,
                "a store stays what it was made as, whatever [rehearsal] says now"
            );
        }

        // Clocks stay stopped until mail has been both read and sent.
        watch.report(
            Subsystem::Sending,
            Some("the outbox has not been tried yet".to_owned()),
        );
        watch.report(
            Subsystem::Mailbox,
            reader
                .as_ref()
                .map(|_| "the mailbox has not been read yet".to_owned()),
        );
        watch.report(Subsystem::Daemon, None);

        let smtp_address = listeners
            .iter()
            .find(|listener| listener.protocol == Protocol::Smtp)
            .map(|listener| listener.address);
        let daemon = Self {
            writer: writer.clone(),
            thread,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            smtp_address,
        };
        let Self {
            stopping, tasks, ..
        } = &daemon;
        tasks.spawn(courier.run(stopping.clone()));
        daemon.spawn(socket.serve(writer.clone(), tasks.clone()));
        for listener in listeners {
            info!(protocol = ?listener.protocol, address = %listener.address, "listening");
            daemon.spawn(listener.serve(writer.clone(), stopping.clone(), tasks.clone()));
        }
        if let Some(reader) = reader {
            daemon.spawn(reader.run(writer.clone()));
        }
        daemon.spawn(upkeep::run(writer.clone()));
        daemon.spawn(systemd::keep_watch(writer.clone()));
        let stopping = stopping.clone();
        tasks.spawn(async move {
            stopping.run_until_cancelled(schedule.run(&writer)).await;
            schedule.stop().await;
        });
        info!(club = config.club.name, address = %config.club.address, is_rehearsal, "ready");
        systemd::tell(NotifyState::Ready);
        Ok(daemon)
    }

    /// For a task that can be dropped at any await.
    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks
            .spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    pub fn writer(&self) -> Writer {
        self.writer.clone()
    }

    pub fn smtp_address(&self) -> Option<SocketAddr> {
        self.smtp_address
    }

    pub async fn stop(self) {
        systemd::tell(NotifyState::Stopping);
        self.stopping.cancel();
        self.tasks.close();
        if tokio::time::timeout(STOP_TIME, self.tasks.wait())
            .await
            .is_err()
        {
            warn!("stopping with a mail half way; it will be tried again");
        }
        if let Err(fault) = self.writer.run(Runner::pulse).await {
            warn!(%fault, "the time of stopping was not noted");
        }
        close(&self.writer, self.thread);
        info!("stopped");
    }
}

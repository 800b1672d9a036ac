//! Starts and stops the daemon, or opens the store for a single command while there is none.

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::delivery::Courier;
use super::imap::Reader;
use super::referee::Referee;
use super::schedule::Schedule;
use super::smtp::{Listener, Protocol};
use super::watch::{Part, Watch, wall_clock};
use super::writer::Writer;
use super::{Reply, Request, control};
use crate::config::Config;
use crate::store::{Folder, OpenError};

/// How long to wait for a command that has the store open.
const PATIENCE: Duration = Duration::from_secs(90);
/// How long a stop waits for mail that is half way in or out.
const STOP_TIME: Duration = Duration::from_secs(3);

pub struct Daemon {
    writer: Writer,
    thread: JoinHandle<()>,
    stopping: CancellationToken,
    tasks: TaskTracker,
    smtp_address: Option<SocketAddr>,
}

enum Access {
    Own(Folder),
    Answered(Reply),
}

/// Asks the daemon if one is running, and otherwise takes the store's lock.
async fn reach(config: &Config, request: &Request) -> Result<Access> {
    let began = Instant::now();
    loop {
        if let Some(reply) = control::ask(&config.store, request).await.context("cannot talk to the running daemon")? {
            return Ok(Access::Answered(reply));
        }
        match Folder::claim(&config.store) {
            Err(OpenError::Busy(_)) if began.elapsed() < PATIENCE => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            claimed => return Ok(Access::Own(claimed?)),
        }
    }
}

/// Carries out one command. Without the daemon it then tries the outbox once, and does not end an outage.
pub async fn carry_out(config: Arc<Config>, request: Request) -> Result<Reply> {
    let folder = match reach(&config, &request).await? {
        Access::Answered(reply) => return Ok(reply),
        Access::Own(folder) => folder,
    };
    let (writer, thread) = Writer::start(folder, config, Watch::new(wall_clock))?;
    // The status should show what is left after the attempt.
    let is_status = matches!(request, Request::Status | Request::Outbox);
    let try_outbox = async || match Courier::new(&writer).await {
        Ok(courier) => courier.try_once().await,
        Err(error) => warn!("mail stays in the outbox: {error:#}"),
    };
    if is_status {
        try_outbox().await;
    }
    let reply = writer.handle(request).await;
    if !is_status {
        try_outbox().await;
    }
    close(&writer, thread);
    Ok(reply)
}

fn close(writer: &Writer, thread: JoinHandle<()>) {
    writer.stop();
    if tokio::task::block_in_place(|| thread.join()).is_err() {
        warn!("the writer did not stop cleanly");
    }
}

impl Daemon {
    /// Returns when it is taking mail. Whatever can be wrong with the configuration is found before the store is touched.
    pub async fn start(config: Arc<Config>) -> Result<Self> {
        if control::ask(&config.store, &Request::Status).await.is_ok_and(|reply| reply.is_some()) {
            return Err(OpenError::Busy(config.store.clone()).into());
        }
        let mut listeners = Vec::new();
        for (protocol, settings) in [(Protocol::Smtp, &config.inbound.smtp), (Protocol::Lmtp, &config.inbound.lmtp)] {
            if let Some(settings) = settings {
                listeners.push(Listener::bind(protocol, settings).await?);
            }
        }
        let reader = config.inbound.imap.as_ref().map(|imap| Reader::new(&config, imap)).transpose()?;
        Courier::check(&config)?;

        let Access::Own(folder) = reach(&config, &Request::Status).await? else {
            return Err(OpenError::Busy(config.store.clone()).into());
        };
        let watch = Watch::new(wall_clock);
        let (writer, thread) = Writer::start(folder, config.clone(), watch.clone())?;
        if reader.is_some() {
            Reader::begin(&writer).await?;
        }
        let socket = control::Socket::bind(&config.store).context("cannot make the control socket")?;
        let courier = Courier::new(&writer).await?;
        let schedule = Schedule::start().await.context("cannot start the scheduler")?;
        let is_rehearsal = writer.run(|referee| referee.store.rehearsal_time()).await?.is_some();
        if config.rehearsal.is_some() != is_rehearsal {
            warn!(is_rehearsal, "a store stays what it was made as, whatever [rehearsal] says now");
        }

        // Clocks stay stopped until mail has been both read and sent.
        watch.report(Part::Sending, Some("the outbox has not been tried yet".to_owned()));
        watch.report(Part::Mailbox, reader.as_ref().map(|_| "the mailbox has not been read yet".to_owned()));
        watch.report(Part::Daemon, None);

        let smtp_address =
            listeners.iter().find(|listener| listener.protocol == Protocol::Smtp).map(|listener| listener.address);
        let daemon = Self {
            writer: writer.clone(),
            thread,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            smtp_address,
        };
        let Self { stopping, tasks, .. } = &daemon;
        tasks.spawn(courier.run(stopping.clone()));
        daemon.spawn(socket.serve(writer.clone(), tasks.clone()));
        for listener in listeners {
            info!(protocol = ?listener.protocol, address = %listener.address, "listening");
            daemon.spawn(listener.serve(writer.clone(), stopping.clone(), tasks.clone()));
        }
        if let Some(reader) = reader {
            daemon.spawn(reader.run(writer.clone()));
        }
        let stopping = stopping.clone();
        tasks.spawn(async move {
            stopping.run_until_cancelled(schedule.run(&writer)).await;
            schedule.stop().await;
        });
        info!(club = config.club.name, address = %config.club.address, is_rehearsal, "ready");
        Ok(daemon)
    }

    /// For a task that can be dropped at any await.
    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    pub fn writer(&self) -> Writer {
        self.writer.clone()
    }

    pub fn smtp_address(&self) -> Option<SocketAddr> {
        self.smtp_address
    }

    pub async fn stop(self) {
        self.stopping.cancel();
        self.tasks.close();
        if tokio::time::timeout(STOP_TIME, self.tasks.wait()).await.is_err() {
            warn!("stopping with a mail half way; it will be tried again");
        }
        if let Err(fault) = self.writer.run(Referee::pulse).await {
            warn!(%fault, "the time of stopping was not noted");
        }
        close(&self.writer, self.thread);
        info!("stopped");
    }
}

//! Carries out one command: through the daemon if it runs, and otherwise by opening the store for it.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tracing::warn;

use super::control::Client;
use super::delivery::try_outbox;
use super::watch::{Watch, wall_clock};
use super::writer::Writer;
use super::{Reply, Request};
use crate::config::Config;
use crate::store::backup::Daily;
use crate::store::{self, Folder, OpenError};

/// How long to wait for a command that has the store open.
const PATIENCE: Duration = Duration::from_secs(90);
const UNREACHABLE: &str = "cannot talk to the running daemon";

pub(super) enum Access {
    Own(Folder),
    Daemon(Client),
}

/// Connects to the daemon if one is running, and otherwise takes the store's lock.
pub(super) async fn reach(config: &Config) -> Result<Access> {
    let began = Instant::now();
    loop {
        if let Some(client) = Client::connect(&config.store).await.context(UNREACHABLE)? {
            return Ok(Access::Daemon(client));
        }
        check_not_lost(config)?;
        match Folder::claim(&config.store) {
            Err(OpenError::Busy(_)) if began.elapsed() < PATIENCE => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            claimed => return Ok(Access::Own(claimed?)),
        }
    }
}

/// An empty club in place of a lost one would take its members for strangers.
fn check_not_lost(config: &Config) -> Result<()> {
    ensure!(
        store::has_store(&config.store) || Daily::of(&config.backup).files().is_empty(),
        "the club's records in {} are missing. Run `pawnpost restore` to bring them back from the backups in {}, or move those away to begin a new club",
        config.store.display(),
        config.backup.folder.display()
    );
    Ok(())
}

/// Carries out a request. Without the daemon it then tries the outbox once, and does not end an outage.
pub async fn carry_out(config: Arc<Config>, request: Request) -> Result<Reply> {
    let folder = match reach(&config).await? {
        Access::Daemon(client) => return client.ask(&request).await.context(UNREACHABLE),
        Access::Own(folder) => folder,
    };
    alone(folder, config, async |writer| {
        // The status should show what is left after the attempt.
        if matches!(request, Request::Status | Request::Outbox) {
            try_outbox(writer).await;
            return writer.handle(request).await;
        }
        let reply = writer.handle(request).await;
        try_outbox(writer).await;
        reply
    })
    .await
}

/// Has the store open for as long as `work` takes, with no daemon around it.
pub(super) async fn alone<T>(
    folder: Folder,
    config: Arc<Config>,
    work: impl AsyncFnOnce(&Writer) -> T,
) -> Result<T> {
    let (writer, thread) = Writer::start(folder, config, Watch::new(wall_clock))?;
    let value = work(&writer).await;
    close(&writer, thread);
    Ok(value)
}

pub(super) fn close(writer: &Writer, thread: JoinHandle<()>) {
    writer.stop();
    if tokio::task::block_in_place(|| thread.join()).is_err() {
        warn!("the writer did not stop cleanly");
    }
}

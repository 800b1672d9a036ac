//! Backs the store up and checks it, without holding up the mail.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use tokio::task::block_in_place;

use super::audit::Auditor;
use super::command::{Access, alone, carry_out, reach};
use super::control::Client;
use super::delivery::try_outbox;
use super::runner::{Runner, Work};
use super::watch::wall_clock;
use super::writer::Writer;
use super::{Reply, Request};
use crate::club::MemberId;
use crate::config::Config;
use crate::notice::{Effects, Exchange, mishaps};
use crate::referee::{Fault, Records};
use crate::store::backup::{Archive, Contents, Draft};
use crate::store::{self, Journal, SetAside, Sources};

impl Writer {
    /// The writer only reads each slice; packing and writing happen here.
    pub(super) async fn back_up(&self, out: impl Write) -> Result<()> {
        let (snapshot, now) = self
            .run(|runner| Ok((runner.store.snapshot(), runner.watch.now())))
            .await?;
        let mut archive = Archive::begin(out, now)?;
        loop {
            let snapshot = snapshot.clone();
            let slice = self
                .run(move |runner| runner.store.read_on(&snapshot))
                .await?;
            block_in_place(|| archive.add(&slice))?;
            if slice.is_last {
                return Ok(block_in_place(|| {
                    archive.finish(&SetAside::of(&self.config.store))
                })?);
            }
        }
    }
}

/// This process writes the file, so it can go where the daemon may not write.
pub async fn back_up(config: Arc<Config>, path: &Path) -> Result<Contents> {
    ensure!(
        store::has_store(&config.store),
        "there is no store in {}",
        config.store.display()
    );
    let draft = Draft::new(path)?;
    match reach(&config).await? {
        Access::Daemon(client) => client.fetch_backup(&mut draft.file()).await?,
        Access::Own(folder) => {
            let work = async |writer: &Writer| {
                try_outbox(writer).await;
                writer.back_up(draft.file()).await
            };
            alone(folder, config, work).await??;
        }
    }
    block_in_place(|| draft.keep()).context("what was written is not kept")
}

/// Checks a backup, or else the store.
///
/// Replaying every game takes long, so a running daemon is only asked for a backup, and that is checked.
pub async fn verify(config: Arc<Config>, file: Option<&Path>) -> Result<Reply> {
    if file.is_none() && Client::connect(&config.store).await?.is_none() {
        return carry_out(config, Request::Verify).await;
    }
    let scratch = TempDir::new().context("cannot make a scratch folder")?;
    let (fresh, copy) = (scratch.path().join("backup"), scratch.path().join("store"));
    if file.is_none() {
        back_up(config.clone(), &fresh)
            .await
            .context("cannot copy the store")?;
    }
    let file = file.unwrap_or(&fresh);
    let sources = Sources {
        file: Some(file),
        spares: Vec::new(),
        journal: Journal::of(&copy),
    };
    block_in_place(|| store::restore(&sources, &copy, wall_clock()))
        .with_context(|| format!("cannot read {}", file.display()))?;
    let config = Arc::new(Config {
        store: copy,
        ..Config::clone(&config)
    });
    let Access::Own(folder) = reach(&config).await? else {
        bail!("a daemon has started on the copy")
    };
    // The copy's outbox is not tried.
    alone(folder, config, async |writer| {
        writer.handle(Request::Verify).await
    })
    .await
}

impl Runner {
    /// A sentence for each thing that is wrong.
    pub fn verify(&self) -> Result<Vec<String>, Fault> {
        let mut problems = self.store.broken_records()?;
        let (counted, indexed) = (
            self.store.running_games()?,
            self.store.count_running_games()?,
        );
        if counted != indexed {
            problems.push(format!(
                "The count of running games is {counted}, but their index has {indexed}."
            ));
        }
        let due = self.store.due_times()?;
        let check = |exchange: &mut Exchange<'_>| {
            let auditor = Auditor {
                tx: exchange.tx(),
                records: exchange.records(),
            };
            Ok([auditor.broken_invariants()?, auditor.late_tasks(&due)?].concat())
        };
        match self
            .moment(None)
            .and_then(|moment| self.consider(moment, check))
        {
            Ok((broken, _)) => problems.extend(broken),
            Err(Fault::Bug(problem)) => {
                problems.push(format!("The invariants cannot be checked: {problem}."))
            }
            Err(fault) => return Err(fault),
        }
        Ok(problems)
    }

    /// After a restore, shows up to `most` members their games.
    ///
    /// It waits for the hourly job, by when a mailbox has been read again and has brought back what it can.
    pub(super) fn resend_after_restore(&mut self, most: usize) -> Result<Work, Fault> {
        for _ in 0..most {
            let Some(member) = self.store.restored()? else {
                return Ok(Work::Done);
            };
            let effects = match self.consider(self.moment(None)?, |exchange| {
                mishaps::restored(exchange, member)
            }) {
                Err(Fault::Bug(problem)) => {
                    tracing::error!(%member, problem, "a member cannot be shown their games");
                    Effects::default()
                }
                considered => considered?.1,
            };
            let next = (member.0 < self.store.counters()?.member).then_some(MemberId(member.0 + 1));
            self.store.write(|transaction| {
                transaction
                    .set_restored(next)
                    .and_then(|()| transaction.apply(effects))
            })?;
        }
        Ok(Work::More)
    }
}

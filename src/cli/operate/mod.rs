//! The commands of whoever looks after the server.

mod backup;
mod doctor;
mod init;
mod interview;
mod outage;

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Subcommand;

use super::oauth;
use super::output::print;
use super::request::carry_out;
use crate::club::Address;
use crate::config::Config;
use crate::daemon::doctor::Options;
use crate::daemon::{AsideAction, OutboxAction, Request};
use crate::store::SetAside;

#[derive(Subcommand)]
pub enum OperateCommand {
    /// Write a configuration, from flags or by asking
    ///
    /// Given --name and --address, it asks only for what has no default. Run it again to correct an answer: the
    /// others stay, and so does whatever you have added. A file that changes is kept with .old after its name.
    Init(Box<init::Init>),
    /// Try the mailbox and the relay with a test mail, and say how to fix what fails
    Doctor {
        /// How long the test mail may take to come back
        #[arg(long, value_name = "SECONDS", default_value_t = 30)]
        wait: u32,
        /// Send a test mail to this address too: one of your own, at another provider
        #[arg(long, value_name = "ADDRESS")]
        to: Option<Address>,
        /// The name server to ask for SPF and DMARC, as in 192.0.2.1:53; this machine's by default
        #[arg(long, value_name = "IP:PORT")]
        resolver: Option<SocketAddr>,
    },
    /// Show the club's health
    Status,
    /// List, retry or drop mail that has not gone
    Outbox {
        #[command(subcommand)]
        command: Option<OutboxCommand>,
    },
    /// List, show, retry or drop mail that came in and could not be handled
    SetAside {
        #[command(subcommand)]
        command: Option<SetAsideCommand>,
    },
    /// Write the whole store to one file
    Backup { file: PathBuf },
    /// Make the store from a backup and the journal; a sound one is never overwritten
    Restore {
        /// By default the newest daily backup that fits the journal
        file: Option<PathBuf>,
        /// Use the journal of a store that has been moved to this folder
        #[arg(long, value_name = "FOLDER")]
        journal_of: Option<PathBuf>,
    },
    /// List or correct the times in which all clocks stood still
    Outage {
        #[command(subcommand)]
        command: Option<outage::OutageCommand>,
    },
    /// Check every record, index and invariant of the store, or of a backup
    Verify {
        /// A backup to check in place of the store
        file: Option<PathBuf>,
    },
    /// Obtain the first OAuth token for the club's mailbox
    Oauth {
        /// The port on this machine that the browser is sent back to; any free one by default
        #[arg(long, default_value_t = 0, hide_default_value = true)]
        port: u16,
    },
}

#[derive(Subcommand)]
pub enum OutboxCommand {
    /// List mail that is waiting or has failed
    List,
    /// Try a mail again; without an id, all that have failed
    Retry { id: Option<u64> },
    /// Give a mail up
    Drop { id: u64 },
}

#[derive(Subcommand)]
pub enum SetAsideCommand {
    /// List the mail, the earliest first
    List,
    /// Print a mail whole
    Show { id: String },
    /// Have a mail read again, as of when it arrived; without an id, all
    Retry { id: Option<String> },
    /// Remove a mail unread
    Drop { id: String },
}

pub async fn run(config: &Path, command: OperateCommand, as_json: bool) -> Result<()> {
    let load = || Config::load(config).map(Arc::new);
    let request = match command {
        OperateCommand::Init(init) => return init.run(config, as_json),
        OperateCommand::Doctor { wait, to, resolver } => {
            let options = Options {
                wait: Duration::from_secs(wait.into()),
                outside: to,
                resolver,
            };
            return doctor::run(load()?, &options, as_json).await;
        }
        OperateCommand::Backup { file } => return backup::back_up(load()?, &file, as_json).await,
        OperateCommand::Restore { file, journal_of } => {
            return backup::restore(&*load()?, file.as_deref(), journal_of.as_deref(), as_json);
        }
        OperateCommand::Outage { command } => outage::request(command, load()?.club.zone)?,
        OperateCommand::Verify { file } => {
            return backup::verify(load()?, file.as_deref(), as_json).await;
        }
        OperateCommand::SetAside { command } => Request::SetAside(match command {
            None | Some(SetAsideCommand::List) => AsideAction::List,
            Some(SetAsideCommand::Show { id }) => return show_set_aside(&*load()?, &id),
            Some(SetAsideCommand::Retry { id }) => AsideAction::Retry(id),
            Some(SetAsideCommand::Drop { id }) => AsideAction::Drop(id),
        }),
        OperateCommand::Status => Request::Status,
        OperateCommand::Oauth { port } => return oauth::run(&*load()?, port).await,
        OperateCommand::Outbox {
            command: None | Some(OutboxCommand::List),
        } => Request::Outbox,
        OperateCommand::Outbox {
            command: Some(OutboxCommand::Retry { id }),
        } => Request::ChangeOutbox(OutboxAction::Retry, id),
        OperateCommand::Outbox {
            command: Some(OutboxCommand::Drop { id }),
        } => Request::ChangeOutbox(OutboxAction::Drop, Some(id)),
    };
    carry_out(load()?, request, as_json).await
}

/// A file or a pipe gets the very bytes; a terminal gets none that could steer it.
fn show_set_aside(config: &Config, id: &str) -> Result<()> {
    let mail = SetAside::of(&config.store)
        .read(id)
        .with_context(|| format!("cannot read the set-aside mail {id}"))?;
    if io::stdout().is_terminal() {
        print(
            String::from_utf8_lossy(&mail)
                .replace(|c: char| c.is_control() && !"\n\t".contains(c), ""),
        )?;
    } else if let Err(error) = io::stdout()
        .write_all(&mail)
        .and_then(|()| io::stdout().flush())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(error.into());
    }
    Ok(())
}

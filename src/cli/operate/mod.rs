//! The commands of whoever looks after the server.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use clap::Subcommand;

use super::{carry_out, oauth};
use crate::config::Config;
use crate::daemon::{OutboxAction, Request};

#[derive(Subcommand)]
pub enum OperateCommand {
    /// Show the club's health
    Status,
    /// List, retry or drop mail that has not gone
    Outbox {
        #[command(subcommand)]
        command: Option<OutboxCommand>,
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

pub async fn run(config: &Path, command: OperateCommand, as_json: bool) -> Result<()> {
    let load = || Config::load(config).map(Arc::new);
    let request = match command {
        OperateCommand::Status => Request::Status,
        OperateCommand::Oauth { port } => return oauth::run(&*load()?, port).await,
        OperateCommand::Outbox { command: None | Some(OutboxCommand::List) } => Request::Outbox,
        OperateCommand::Outbox { command: Some(OutboxCommand::Retry { id }) } => {
            Request::ChangeOutbox(OutboxAction::Retry, id)
        }
        OperateCommand::Outbox { command: Some(OutboxCommand::Drop { id }) } => {
            Request::ChangeOutbox(OutboxAction::Drop, Some(id))
        }
    };
    carry_out(load()?, request, as_json).await
}

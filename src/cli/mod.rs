//! The `pawnpost` command.

mod args;
mod club;
mod competition;
mod demo;
mod event;
mod explain;
mod game;
mod input;
mod json;
mod mail_file;
mod members;
mod oauth;
mod operate;
mod output;
mod request;
mod signals;
mod standings;
mod table;
mod text;
mod trf;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::args::{Cli, CliCommand, LeaveCommand};
use self::mail_file::read_mail;
use self::request::carry_out;
use self::signals::StopSignals;
use crate::club::TournamentKind;
use crate::config::Config;
use crate::daemon::{Daemon, Request};
use crate::dialogue::Query;

/// Runs the command that the process was started with. The status is 0 for done, 1 for refused or failed, and
/// 2 for wrong usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    start_logging(if matches!(cli.command, CliCommand::Serve) {
        Level::INFO
    } else {
        Level::WARN
    });
    let runtime = tokio::runtime::Runtime::new().context("cannot start");
    let outcome = runtime.and_then(|runtime| {
        let outcome = runtime.block_on(run(cli));
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,

        Err(error) => {
            drop(writeln!(io::stderr(), "pawnpost: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Other crates log only their warnings, whatever is asked for: their traces hold passwords and whole mails.
fn start_logging(default: Level) {
    let level = ["PAWNPOST_LOG", "RUST_LOG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok()?.rsplit('=').next()?.parse().ok());
    let targets = Targets::new()
        .with_target("pawnpost", level.unwrap_or(default))
        .with_default(Level::WARN);
    let format = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false);
    tracing_subscriber::registry()
        .with(format.log_internal_errors(false))
        .with(targets)
        .init();
}

async fn run(cli: Cli) -> Result<()> {
    let load = || Config::load(&cli.config).map(Arc::new);
    let request = match cli.command {
        CliCommand::Demo { port, exit } => return demo::run(port, exit).await,
        CliCommand::Explain {
            files,
            pieces,
            opponent,
        } => return explain::run(&files, pieces, &opponent, cli.json),
        CliCommand::ReadWorkbook => return Ok(crate::files::workbook::answer_command()?),
        CliCommand::Serve => return serve(Config::load(&cli.config)?).await,
        CliCommand::Operate(command) => return operate::run(&cli.config, command, cli.json).await,

        CliCommand::Handicap { one, other } => return competition::handicap(one, other, cli.json),
        CliCommand::Ladder(command) => {
            return competition::ladder(load()?, command, cli.json).await;
        }
        CliCommand::Cup(args) => {
            return competition::tournament(load()?, TournamentKind::Cup, args, cli.json).await;
        }
        CliCommand::Championship(args) => {
            return competition::tournament(load()?, TournamentKind::Championship, args, cli.json)
                .await;
        }
        CliCommand::Announce { text, to, dry_run } => {
            club::announcement(text.join(" "), to, dry_run)
        }
        CliCommand::Event(command) => return event::run(load()?, command, cli.json).await,
        CliCommand::Trf(command) => return trf::run(command, cli.json),
        CliCommand::Rules(command) => club::rules_request(command),
        CliCommand::Sender(command) => club::sender_request(command),
        CliCommand::Honours => Request::Query(Query::Honours),
        CliCommand::Result(command) => competition::result_request(command)?,

        CliCommand::Member(command) => return members::run(load()?, *command, cli.json).await,
        CliCommand::Ratings(command) => members::ratings_request(command)?,
        CliCommand::Game(command) => game::request(command)?,
        CliCommand::Leave(LeaveCommand::Show { member }) => Request::Query(Query::Leave(member)),
        CliCommand::As { member, text, game } => Request::As {
            member,
            text: text.join(" "),
            game,
        },
        CliCommand::Advance { span, outage } => Request::Advance {
            span,
            is_outage: outage,
        },
        CliCommand::Ingest { file } => Request::ingest(&read_mail(file.as_deref())?),
    };
    carry_out(load()?, request, cli.json).await
}

async fn serve(mut config: Config) -> Result<()> {
    let mut stop = StopSignals::listen()?;
    let site = crate::web::WebServer::bind(&mut config).await?;
    let daemon = Daemon::start(Arc::new(config)).await?;
    site.start(daemon.writer()).await?;
    stop.asked().await;
    daemon.stop().await;
    Ok(())
}

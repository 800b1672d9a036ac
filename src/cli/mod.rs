//! The `pawnpost` command.

mod args;
mod competition;
mod competition_args;
mod demo;
mod explain;
mod game;
mod json;
mod members;
mod oauth;
mod operate;
mod standings;
mod table;
mod text;

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::Parser;
use tokio::signal::unix::{Signal, SignalKind, signal};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::args::{Cli, Command, LeaveCommand};
use crate::club::TournamentKind;
use crate::config::{Config, limits};
use crate::daemon::{self, Daemon, Reply, Request};
use crate::referee::Query;

/// Runs the command that the process was started with. The status is 0 for done, 1 for refused or failed, and
/// 2 for wrong usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    start_logging(if matches!(cli.command, Command::Serve) {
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

/// Prints a line. A reader that has gone, as `head` does, is no error.
fn print(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}").or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

async fn run(cli: Cli) -> Result<()> {
    let load = || Config::load(&cli.config).map(Arc::new);
    let request = match cli.command {
        Command::Demo { port, exit } => return demo::run(port, exit).await,
        Command::Explain {
            files,
            pieces,
            opponent,
        } => return explain::run(&files, pieces, &opponent, cli.json),
        Command::ReadWorkbook => return Ok(crate::files::workbook::answer_command()?),
        Command::Serve => return serve(Config::load(&cli.config)?).await,
        Command::Operate(command) => return operate::run(&cli.config, command, cli.json).await,

        Command::Handicap { one, other } => return competition::handicap(one, other, cli.json),
        Command::Ladder(command) => return competition::ladder(load()?, command, cli.json).await,
        Command::Cup(args) => {
            return competition::tournament(load()?, TournamentKind::Cup, args, cli.json).await;
        }
        Command::Championship(args) => {
            return competition::tournament(load()?, TournamentKind::Championship, args, cli.json)
                .await;
        }
        Command::Result(command) => competition::result_request(command)?,

        Command::Member(command) => return members::run(load()?, command, cli.json).await,
        Command::Ratings(command) => members::ratings_request(command)?,
        Command::Game(command) => game::request(command)?,
        Command::Leave(LeaveCommand::Show { member }) => Request::Query(Query::Leave(member)),
        Command::As { member, text, game } => Request::As {
            member,
            text: text.join(" "),
            game,
        },
        Command::Advance { span, outage } => Request::Advance {
            span,
            is_outage: outage,
        },
        Command::Ingest { file } => Request::ingest(&read_mail(file.as_deref())?),
    };
    carry_out(load()?, request, cli.json).await
}

/// Sends a request, and prints its reply.
async fn carry_out(config: Arc<Config>, request: Request, as_json: bool) -> Result<()> {
    let reply = daemon::carry_out(config.clone(), request).await?;
    if let Reply::No(reason) = &reply {
        bail!("{reason}");
    }
    let output = if as_json {
        format!("{:#}", json::of(&reply)?)
    } else {
        text::of(&reply, &config.club)?
    };
    if !output.is_empty() {
        print(output)?;
    }
    match reply {
        Reply::Heard { refusals, .. } if !refusals.is_empty() => bail!("{}", refusals.join("\n")),
        _ => Ok(()),
    }
}

/// SIGTERM and Ctrl-C.
struct Stop([Signal; 2]);

impl Stop {
    fn listen() -> io::Result<Self> {
        Ok(Self([
            signal(SignalKind::terminate())?,
            signal(SignalKind::interrupt())?,
        ]))
    }

    async fn asked(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

async fn serve(mut config: Config) -> Result<()> {
    let mut stop = Stop::listen()?;
    let site = crate::web::WebServer::bind(&mut config).await?;
    let daemon = Daemon::start(Arc::new(config)).await?;
    site.start(daemon.writer()).await?;
    stop.asked().await;
    daemon.stop().await;
    Ok(())
}

/// One byte more than the limit is enough to be refused for size.
fn read_mail(file: Option<&Path>) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match file.filter(|&file| file != "-") {
        Some(file) => Box::new(
            std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?,
        ),
        None => Box::new(io::stdin()),
    };
    let mut mail = Vec::new();
    source
        .take(limits::MAIL_BYTES as u64 + 1)
        .read_to_end(&mut mail)
        .context("cannot read the mail")?;
    // A mail server's pipe puts an mbox line first.
    if mail.starts_with(b"From ") && mail.len() <= limits::MAIL_BYTES {
        mail.drain(
            ..mail
                .iter()
                .position(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1),
        );
    }
    Ok(mail)
}

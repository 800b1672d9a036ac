//! The command line's grammar.

mod club;
pub mod competition;
pub mod event;
mod game;
mod member;
mod values;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

pub use self::club::{RulesCommand, SenderCommand};
use self::competition::{LadderCommand, ResultCommand, TournamentArgs};
pub use self::game::GameCommand;
pub use self::member::{LeaveCommand, MemberCommand, RatingsCommand};
use self::values::{letters, rating};
use super::operate::OperateCommand;
use crate::chess::Letters;
use crate::club::{GameId, Name, Span};

/// Referees a chess club by email.
///
/// Every command works whether or not the daemon is running. MEMBER is a name, an address or an id.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
pub struct Cli {
    /// The configuration file
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        env = "PAWNPOST_CONFIG",
        default_value = "pawnpost.toml"
    )]
    pub config: PathBuf,
    /// Print JSON in place of text
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: CliCommand,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Try it: a real daemon in a scratch folder shows a game by mail, and stays up with a sample club's website
    Demo {
        /// The website's port on this machine; any free one by default
        #[arg(long, default_value_t = 0, hide_default_value = true)]
        port: u16,
        /// Stop at the end, and do not stay up
        #[arg(long)]
        exit: bool,
    },
    #[command(name = crate::files::workbook::COMMAND, hide = true)]
    ReadWorkbook,
    /// Run the daemon until SIGTERM or Ctrl-C
    Serve,
    /// Add, list and change members
    #[command(subcommand)]
    Member(Box<MemberCommand>),
    /// Show the club's own ratings, and update the ECF's
    #[command(subcommand)]
    Ratings(RatingsCommand),
    /// Start and show games, and rule on them
    #[command(subcommand)]
    Game(GameCommand),
    /// Run the ladder
    #[command(subcommand)]
    Ladder(LadderCommand),
    /// Run the handicap cup
    Cup(TournamentArgs),
    /// Run the club championship
    Championship(TournamentArgs),
    /// Run sections, standing lists, matches against other clubs, Swisses and knockouts
    #[command(subcommand)]
    Event(event::EventCommand),
    /// Pair and rank from FIDE's tournament report file, with no club at hand
    #[command(subcommand)]
    Trf(event::TrfCommand),
    /// Record and correct board results
    #[command(subcommand)]
    Result(ResultCommand),
    /// Show the odds for two ratings
    Handicap {
        #[arg(value_name = "RATING", value_parser = rating)]
        one: u16,
        #[arg(value_name = "RATING", value_parser = rating)]
        other: u16,
    },
    /// Show leave; to book it for a member, use `as`
    #[command(subcommand)]
    Leave(LeaveCommand),
    /// Write to all members, or to the players of one competition
    Announce {
        #[arg(required = true)]
        text: Vec<String>,
        /// The competition, by its name or id; or ladder
        #[arg(long, value_name = "EVENT")]
        to: Option<String>,
        /// Show what would be sent, and send nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Show and change the numbers in the rules
    #[command(subcommand)]
    Rules(RulesCommand),
    /// Deal with mail from people who are not members
    #[command(subcommand)]
    Sender(SenderCommand),
    /// List past winners
    Honours,
    /// Carry out a mail command for a member who phoned
    As {
        member: String,
        /// What they would have written, such as "Nf3" or "leave 3 May to 17 May"
        #[arg(required = true)]
        text: Vec<String>,
        /// The game that it is for
        #[arg(long, value_name = "ID")]
        game: Option<GameId>,
    },
    /// Move a rehearsal's time on
    Advance {
        /// Such as 16d, 25h, 9d1h or 1s
        span: Span,
        /// As if the daemon had been down
        #[arg(long)]
        outage: bool,
    },
    /// Take one mail from a file, or from standard input
    Ingest { file: Option<PathBuf> },
    /// Show how mails would be read, at the starting position
    Explain {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The writer's piece letters
        #[arg(long, value_name = "LANGUAGE", value_parser = letters)]
        pieces: Option<Letters>,
        /// One of the writer's opponents, unless the subject names them; it can be given several times
        #[arg(long, value_name = "NAME")]
        opponent: Vec<Name>,
    },
    #[command(flatten)]
    Operate(OperateCommand),
}

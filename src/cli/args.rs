//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::competition_args::{LadderCommand, ResultCommand, TournamentArgs};
use super::operate::OperateCommand;
use crate::chess::Letters;
use crate::club::{
    Address, Date, EcfCode, GameId, LooseDate, Name, Rate, RatingKind, Score, Span, Tier,
};
use crate::referee::MemberEdit;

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
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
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
    Member(MemberCommand),
    /// Update ratings from the ECF's list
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

#[derive(Subcommand)]
pub enum MemberCommand {
    /// Add a member, and welcome them by mail
    Add {
        name: Name,
        address: Option<Address>,
        /// They hear of problems, and get members' messages
        #[arg(long)]
        organiser: bool,
        #[command(flatten)]
        details: Details,
    },
    /// List all members
    List,
    /// Show one member
    Show { member: String },
    /// Change a member's details
    Edit {
        member: String,
        #[arg(long)]
        name: Option<Name>,
        /// The address that notices go to, in place of the present one
        #[arg(long)]
        address: Option<Address>,
        /// An address that the member no longer writes from
        #[arg(long, value_name = "ADDRESS")]
        remove_address: Vec<Address>,
        #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
        organiser: Option<bool>,
        #[command(flatten)]
        details: Details,
    },
    /// Add and update members from a CSV file or a spreadsheet
    Import {
        file: PathBuf,
        /// Show what would change, and change nothing
        #[arg(long)]
        dry_run: bool,
        /// Send new members no welcome
        #[arg(long)]
        no_welcome: bool,
    },
    /// Write the members as CSV that `import` reads, to a file or to standard output
    Export { file: Option<PathBuf> },
    /// Stop a member's clocks, for illness or the like; penalties and losses on time since the date are taken back
    Suspend {
        member: String,
        #[arg(long, value_name = "DATE", default_value = "today")]
        from: LooseDate,
        /// The last date; without it, until `resume` or their next move
        #[arg(long, value_name = "DATE")]
        until: Option<LooseDate>,
        /// The players of a game that is reopened are told this
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// End a suspension, or bring a retired member back
    Resume { member: String },
    /// Stop all mail to and from a member, and list their games to be settled
    Retire { member: String },
    /// Forget a member for good; their games stay under an anonymous name
    Erase {
        member: String,
        /// Do it; without this, only say what would happen
        #[arg(long)]
        yes: bool,
    },
    /// Make the keys in all of a member's earlier mails worthless
    RenewKeys { member: String },
    /// Show what a member wrote, and what was sent to them
    History { member: String },
}

#[derive(Args)]
pub struct Details {
    /// Another address that the member writes from
    #[arg(long, value_name = "ADDRESS")]
    add_address: Vec<Address>,
    /// Over-the-board standard rating; 0 for none
    #[arg(long, value_name = "N", value_parser = rating)]
    standard: Option<u16>,
    /// Provisional standard rating
    #[arg(long, value_name = "N", value_parser = rating)]
    provisional: Option<u16>,
    /// Over-the-board rapid rating
    #[arg(long, value_name = "N", value_parser = rating)]
    rapid: Option<u16>,
    /// Online rating
    #[arg(long, value_name = "N", value_parser = rating)]
    online: Option<u16>,
    /// ECF membership: None, Supporter, Bronze, Silver, Gold or Platinum
    #[arg(long, value_name = "TIER")]
    membership: Option<Tier>,
    /// The last date of that membership
    #[arg(long, value_name = "DATE")]
    expires: Option<Date>,
    /// The code by which ratings are found in the ECF's list
    #[arg(long, value_name = "CODE")]
    ecf_code: Option<EcfCode>,
    /// Who gets the mail of a member with no address: a member, "NAME <ADDRESS>", or none
    #[arg(long, value_name = "WHO")]
    contact: Option<String>,
    /// A junior has no public surname, and no `say` in their games
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
    junior: Option<bool>,
    /// Who gets a copy of the mail, which also makes the member a junior
    #[arg(long, value_name = "ADDRESS")]
    guardian: Option<Address>,
    /// Piece letters: English, German, French, Spanish or Dutch
    #[arg(long, value_name = "LANGUAGE", value_parser = letters)]
    pieces: Option<Letters>,
    /// Whether each move waits for the member's yes
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
    confirm_moves: Option<bool>,
}

#[derive(Subcommand)]
pub enum GameCommand {
    /// Start a game by email
    New {
        white: String,
        black: String,
        /// Days for each period of moves
        #[arg(long, value_name = "DAYS", value_parser = rate)]
        rate: Option<Rate>,
        /// Start from this position
        #[arg(long)]
        fen: Option<String>,
    },
    /// Bring in a running game from a PGN file
    Import {
        file: PathBuf,
        /// White's time until the next time control, such as 12d or 3d4h
        #[arg(long, value_name = "SPAN")]
        white_left: Span,
        /// Black's
        #[arg(long, value_name = "SPAN")]
        black_left: Span,
        /// Who has White, if the file's name for them does not tell
        #[arg(long, value_name = "MEMBER")]
        white: Option<String>,
        /// Who has Black
        #[arg(long, value_name = "MEMBER")]
        black: Option<String>,
        /// Days for each period of moves
        #[arg(long, value_name = "DAYS", value_parser = rate)]
        rate: Option<Rate>,
    },
    /// Print games as one PGN, with the time of each move
    Export {
        /// Only this member's
        #[arg(long)]
        member: Option<String>,
        /// Only those of cup, championship, ladder, "ladder 2" for a season, or a competition by its name
        #[arg(long, value_name = "NAME")]
        competition: Option<String>,
    },
    /// List games
    List {
        /// Only this member's
        #[arg(long)]
        member: Option<String>,
        /// Only those that are not over
        #[arg(long)]
        running: bool,
    },
    /// Show a game's position and clocks
    Show { id: GameId },
    /// Print a game as PGN
    Pgn { id: GameId },
    /// Show what was written and sent in a game
    History { id: GameId },
    /// Take back the last move, or a resignation, a draw or a set result
    Undo {
        id: GameId,
        /// How many moves, counting each side's singly
        #[arg(long, value_name = "N")]
        moves: Option<usize>,
        #[command(flatten)]
        why: Why,
    },
    /// Add to a player's time
    GiveTime {
        id: GameId,
        /// A name, or white or black
        player: String,
        /// Such as 5d or 12h
        span: Span,
        #[command(flatten)]
        why: Why,
    },
    /// Reopen a game that was lost on time; the move that was missed begins afresh
    Reinstate {
        id: GameId,
        #[command(flatten)]
        why: Why,
    },
    /// Restart a clock that stopped because a warning did not arrive; the player has been told by other means
    Release { id: GameId },
    /// Decide a game, or correct its result
    SetResult {
        id: GameId,
        /// 1-0, 0-1, 1/2-1/2 (or draw), or void
        result: Score,
        #[command(flatten)]
        why: Why,
    },
}

#[derive(Args)]
pub struct Why {
    /// Both players are told this
    #[arg(long, value_name = "TEXT")]
    pub reason: String,
}

#[derive(Subcommand)]
pub enum RatingsCommand {
    /// Read the list, and update every member who has an ECF code
    Import {
        /// A file or a web address; by default, the configured address
        source: Option<String>,
        /// The month of a file's list, if not this one
        #[arg(long, value_name = "YYYY-MM", value_parser = month)]
        month: Option<Date>,
        /// Show what a file would change, and change nothing
        #[arg(long, requires = "source")]
        dry_run: bool,
    },
}

#[derive(Subcommand)]
pub enum LeaveCommand {
    /// Show a member's leave, and the days left
    Show { member: String },
}

impl Details {
    pub fn into_edit(self) -> MemberEdit {
        let ratings = [
            (RatingKind::Standard, self.standard),
            (RatingKind::Provisional, self.provisional),
            (RatingKind::Rapid, self.rapid),
            (RatingKind::Online, self.online),
        ];
        MemberEdit {
            add_addresses: self.add_address,
            ratings: ratings
                .into_iter()
                .filter_map(|(kind, value)| Some((kind, value?)))
                .collect(),
            tier: self.membership,
            expires: self.expires,
            ecf_code: self.ecf_code,
            contact: self.contact,
            junior: self.junior,
            guardian: self.guardian,
            letters: self.pieces,
            confirm_moves: self.confirm_moves,
            ..MemberEdit::default()
        }
    }
}

fn letters(text: &str) -> Result<Letters, &'static str> {
    Letters::named(text).ok_or("choose English, German, French, Spanish or Dutch")
}

pub fn rate(text: &str) -> Result<Rate, &'static str> {
    if text.eq_ignore_ascii_case("blitz") {
        Ok(Rate::BLITZ)
    } else {
        text.parse().map(Rate).map_err(|_| "give a number of days")
    }
}

fn month(text: &str) -> Result<Date, &'static str> {
    format!("{text}-01")
        .parse()
        .map_err(|_| "write a month as in 2027-05")
}

pub fn rating(text: &str) -> Result<u16, &'static str> {
    text.parse()
        .ok()
        .filter(|&value| value <= crate::club::Rating::HIGHEST)
        .ok_or("a rating is a whole number from 0 to 3500")
}

fn yes_or_no(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => Err("write yes or no"),
    }
}

//! The grammar of the commands for competitions.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum};

use super::values::{Why, rating};
use crate::club::{Format, Play, ResultId, TimeControl, TournamentKind};
use crate::intent::LooseDate;

#[derive(Clone, Copy, ValueEnum)]
pub enum Where {
    Board,
    Email,
}

impl From<Where> for Play {
    fn from(place: Where) -> Self {
        match place {
            Where::Board => Self::Board,
            Where::Email => Self::Email,
        }
    }
}

#[derive(Args)]
pub struct PlayArgs {
    /// Where games are played; at the board by default
    #[arg(long)]
    pub play: Option<Where>,
    /// The time control by email: days for each period of moves, or as in 10/50, "30+3 max 60" or 3/move
    #[arg(long, visible_alias = "clock", value_name = "CONTROL")]
    pub rate: Option<TimeControl>,
}

#[derive(Args)]
pub struct LadderStart {
    /// Take every eligible member, and not only those who have entered
    #[arg(long)]
    pub all: bool,
    /// Begin from this order, the top first, with commas between the names
    #[arg(long, value_name = "MEMBERS", value_delimiter = ',')]
    pub order: Vec<String>,
    #[command(flatten)]
    pub terms: PlayArgs,
}

#[derive(Args)]
pub struct Submission {
    /// The code that the ECF gave the event
    #[arg(long, value_name = "CODE")]
    pub event_code: String,
    /// Higher with each submission for the same event
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub index: u32,
    /// Where to write it; standard output by default
    pub file: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum LadderCommand {
    /// Start the ladder, with the lowest rated at the top
    Start(LadderStart),
    /// End this season and begin the next, by rating or from the last order
    NewSeason {
        /// Begin from the last season's order
        #[arg(long, conflicts_with = "order")]
        keep_order: bool,
        #[command(flatten)]
        start: LadderStart,
    },
    /// Show the rungs
    Show {
        /// An earlier season
        #[arg(long, value_name = "N")]
        season: Option<u32>,
    },
    /// Put a member on the ladder, at the bottom or on a rung
    Place { member: String, rung: Option<usize> },
    /// Make a player inactive
    Pause { member: String },
    /// Make a paused player active again
    Resume { member: String },
    /// Take a player off the ladder
    Remove { member: String },
    /// Arrange a game that the rules would refuse
    Arrange {
        challenger: String,
        opponent: String,
        #[command(flatten)]
        why: Why,
    },
    /// Note dates on which the club is closed
    Closed {
        first: LooseDate,
        last: Option<LooseDate>,
    },
    /// Set the date of the play-off, or with no date show the play-off
    PlayOff { date: Option<LooseDate> },
    /// Give a match of the play-off to one of its players
    Award {
        winner: String,
        #[command(flatten)]
        why: Why,
    },
    /// Write the ECF results file
    EcfFile {
        #[arg(long, value_name = "N")]
        season: Option<u32>,
        #[command(flatten)]
        submission: Submission,
    },
}

#[derive(Args)]
pub struct TournamentArgs {
    /// The name for a new competition, or the name or id (as in "#3") of one of several
    #[arg(long, global = true)]
    pub name: Option<String>,
    #[command(subcommand)]
    pub command: TournamentCommand,
}

#[derive(Subcommand)]
pub enum TournamentCommand {
    /// Open it for entries
    Open {
        /// The last date for entries
        #[arg(long, value_name = "DATE")]
        closes: LooseDate,
        /// For the championship, which is all-play-all by default
        #[arg(long, value_parser = format(TournamentKind::Championship))]
        format: Option<Format>,
        #[command(flatten)]
        terms: PlayArgs,
    },
    /// Enter members, as from a sign-up sheet
    Enter {
        #[arg(required = true, value_name = "MEMBER")]
        members: Vec<String>,
    },
    /// Give a rating to a player who has none
    Estimate {
        member: String,
        #[arg(value_parser = rating)]
        rating: u16,
    },
    /// Make the draw, which closes the entries
    Draw {
        /// The last date of each round, or of all the games of a section
        #[arg(
            long,
            value_name = "DATE,DATE…",
            value_delimiter = ',',
            required = true
        )]
        deadlines: Vec<LooseDate>,
        /// Repeat the lot that has this seed
        #[arg(long, conflicts_with = "by_hand")]
        seed: Option<u64>,
        /// A draw made at the club, such as "Ann v Bob, Cy", where Cy has a bye
        #[arg(long, value_name = "MATCHES")]
        by_hand: Option<String>,
    },
    /// Show the entries, or the rounds and the table
    Show,
    /// Call it off before the draw
    CallOff,
    /// Make a deadline later: of the entries, the earliest round that is not over, another round, or one match
    Extend {
        until: LooseDate,
        #[arg(long)]
        member: Option<String>,
        #[arg(long, value_name = "N")]
        round: Option<usize>,
    },
    /// Give a match to one of its players
    Award {
        winner: String,
        /// Their opponent, where they have several matches or the match is over
        #[arg(long, value_name = "MEMBER")]
        against: Option<String>,
        #[command(flatten)]
        why: Why,
    },
    /// Take a player out; their opponents go through
    Withdraw { member: String },
    /// Write the ECF results file of a championship
    EcfFile(Submission),
}

#[derive(Subcommand)]
pub enum ResultCommand {
    /// List results, with their numbers
    List {
        /// Only those of this season of the ladder
        #[arg(long, value_name = "N")]
        season: Option<u32>,
    },
    /// Record a board result, such as "Ann beat Bob on 3 May"
    Add {
        #[arg(required = true)]
        text: Vec<String>,
        /// Record it although the ladder's rules refuse it, for this reason
        #[arg(long = "override", value_name = "REASON")]
        overriding: Option<String>,
    },
    /// Make a waiting, disputed or annulled result count
    Uphold { id: ResultId },
    /// Change a result, as in "Bob beat Ann"
    Correct {
        id: ResultId,
        #[arg(required = true)]
        text: Vec<String>,
        #[command(flatten)]
        why: Why,
    },
    /// Strike a result out
    Annul {
        id: ResultId,
        #[command(flatten)]
        why: Why,
    },
}

pub fn format(kind: TournamentKind) -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(kind.formats().iter().map(|format| format.name()));
    names.try_map(|name| Format::named(&name).ok_or("there is no such format"))
}

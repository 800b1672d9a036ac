//! The grammar of the commands for events, and for report files.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::competition::{PlayArgs, Submission, format};
use super::values::{Why, yes_or_no};
use crate::club::{Format, Name, RatingClass, TieBreak, TournamentKind};
use crate::intent::LooseDate;

/// EVENT is a name or an id.
#[derive(Subcommand)]
pub enum EventCommand {
    /// Open an event for entries
    Open(Box<OpenEvent>),
    /// Enter members or guests; a Swiss takes them after its start too
    Enter {
        event: String,
        #[arg(required = true, value_name = "MEMBER")]
        members: Vec<String>,
    },
    /// Enter the other club's players in a match, from a line each with a name, an address and a rating
    Guests {
        event: String,
        /// Standard input by default
        file: Option<PathBuf>,
    },
    /// Start it with those who have entered
    Start {
        event: String,
        /// The date of each round, or the one end date of a section or a match
        #[arg(long, visible_aliases = ["deadlines", "ends"], value_name = "DATE,DATE…", value_delimiter = ',')]
        dates: Vec<LooseDate>,
        /// Repeat the lot that has this seed
        #[arg(long, conflicts_with = "by_hand")]
        seed: Option<u64>,
        /// The boards or the first matches, such as "Ann v Al, Bob v Bea", or a section's players in order
        #[arg(long, value_name = "BOARDS")]
        by_hand: Option<String>,
    },
    /// Pair the next round of a Swiss, and send it
    Pair {
        event: String,
        /// Boards that are fixed, White first, such as "Ann v Bob, Cy", where Cy has the bye
        #[arg(long, value_name = "BOARDS")]
        by_hand: Option<String>,
        /// Show the pairings, and send nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Show the entries, or the games and the table
    Show { event: String },
    /// List all events, the cup and the championship among them
    List,
    /// Make a date later: the close of entries, the end, a round's, or that of one player's games
    Extend {
        event: String,
        until: LooseDate,
        #[arg(long)]
        member: Option<String>,
        #[arg(long, value_name = "N")]
        round: Option<usize>,
    },
    /// Give a game to one of its players by forfeit
    Award {
        event: String,
        winner: String,
        /// Their opponent, where they have several games or the game is over
        #[arg(long, value_name = "MEMBER")]
        against: Option<String>,
        #[command(flatten)]
        why: Why,
    },
    /// Take a player out; their opponents win the games that are left
    Withdraw { event: String, member: String },
    /// Call it off before its start, or close a standing list
    CallOff { event: String },
    /// Write FIDE's tournament report file (TRF)
    Export {
        event: String,
        /// Standard output by default
        file: Option<PathBuf>,
    },
    /// Take over a Swiss at the board from a TRF file; its players must be members
    Import {
        file: PathBuf,
        /// In place of the file's own
        #[arg(long)]
        name: Option<Name>,
        /// Likewise
        #[arg(long, value_name = "N")]
        rounds: Option<usize>,
    },
    /// Write the ECF results file of an event at the board
    EcfFile {
        event: String,
        #[command(flatten)]
        submission: Submission,
    },
}

#[derive(Args)]
pub struct OpenEvent {
    pub name: Name,
    /// Sections and matches are by email unless --play says otherwise, and so is anything with --clock or --from
    #[arg(long, value_parser = format(TournamentKind::Event))]
    pub format: Format,
    #[command(flatten)]
    pub terms: PlayArgs,
    /// The last date for entries; without it, they are taken until the start
    #[arg(long, value_name = "DATE")]
    pub closes: Option<LooseDate>,
    /// The last date for all games
    #[arg(long, value_name = "DATE")]
    pub ends: Option<LooseDate>,
    /// In place of --ends, how long it runs from its start; a year by default
    #[arg(long, value_name = "DAYS")]
    pub span: Option<u16>,
    /// For each pair in a section, or each board in a match
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    pub games: u8,
    /// Start every game from these moves, this position, or a position of Chess960
    #[arg(long, value_name = "MOVES|FEN|960")]
    pub from: Option<String>,
    /// In order, from DE, WIN, SB, BH and BH/C1
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub tie_breaks: Vec<TieBreak>,
    /// Keep each side's latest N moves in a running game from the public
    #[arg(long, value_name = "N")]
    pub hide_moves: Option<u16>,
    /// Make it a standing list, which starts a section whenever N players have entered
    #[arg(long, value_name = "N", help_heading = "For a standing list")]
    pub size: Option<usize>,
    /// Its club ratings, such as 1500-1799, "under 1500" or 1800+
    #[arg(long, value_name = "RATINGS", help_heading = "For a standing list")]
    pub class: Option<RatingClass>,
    /// The other club
    #[arg(long, value_name = "CLUB", help_heading = "For a match")]
    pub against: Option<Name>,
    /// Who is sent the score: a guest, or "NAME <ADDRESS>"
    #[arg(long, value_name = "WHO", help_heading = "For a match")]
    pub captain: Option<String>,
    /// 5 by default
    #[arg(long, value_name = "N", help_heading = "For a Swiss")]
    pub rounds: Option<usize>,
    /// The days between rounds at the board; 7 by default
    #[arg(long, value_name = "DAYS", help_heading = "For a Swiss")]
    pub every: Option<u16>,
    /// How many rounds a player can miss for half a point
    #[arg(long, value_name = "N", help_heading = "For a Swiss")]
    pub byes: Option<u16>,
    /// Whether pairings wait for an organiser; by default they do at the board
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no, help_heading = "For a Swiss")]
    pub approve: Option<bool>,
}

#[derive(Subcommand)]
pub enum TrfCommand {
    /// Pair the first round that has no games, without those who are marked absent in it
    Pair { file: PathBuf },
    /// Show the standings
    Rank {
        file: PathBuf,
        /// In order, from DE, WIN, SB, BH and BH/C1; by default the file's own, or those of a Swiss
        #[arg(long, value_name = "LIST", value_delimiter = ',')]
        tie_breaks: Vec<TieBreak>,
    },
}

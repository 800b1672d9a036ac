//! The grammar of the commands for games.

use std::path::PathBuf;

use clap::Subcommand;

use super::values::Why;
use crate::club::{GameId, Score, Span, TimeControl};

#[derive(Subcommand)]
pub enum GameCommand {
    /// Start a game by email
    New {
        white: String,
        black: String,
        /// The time control by email: days for each period of moves, or as in 10/50, "30+3 max 60" or 3/move
        #[arg(long, visible_alias = "clock", value_name = "CONTROL")]
        rate: Option<TimeControl>,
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
        /// The time control by email: days for each period of moves, or as in 10/50, "30+3 max 60" or 3/move
        #[arg(long, visible_alias = "clock", value_name = "CONTROL")]
        rate: Option<TimeControl>,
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

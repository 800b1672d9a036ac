//! Why a report cannot be read.

use crate::limits;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReport {
    #[error("it is larger than {} MB", limits::REPORT_BYTES >> 20)]
    TooLarge,
    #[error("it has no player, whose line would begin with 001")]
    NoPlayers,
    #[error("line {0}: {1}")]
    Line(usize, LineFault),
}

/// Rounds are counted from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineFault {
    #[error(
        "there are more than {} players or {} rounds",
        limits::REPORT_PLAYERS,
        limits::REPORT_ROUNDS
    )]
    TooMany,
    #[error("columns 5 to 8 must hold the player's starting number")]
    NoNumber,
    #[error("an earlier line has the starting number {0} too")]
    NumberTwice(u16),
    #[error(
        "round {0} has “{1}”, and should have an opponent, a colour and a result, as in “12 w 1” or “0000 - H”"
    )]
    BadRound(usize, String),
    #[error("round {0} names player {1}, who is not another player of the file")]
    NoOpponent(usize, usize),
    #[error("round {0} does not agree with line {1}, the opponent's")]
    Disagrees(usize, usize),
    #[error("round {0} has a game, although round {1} has none")]
    AfterGap(usize, usize),
    #[error("it should give {0}")]
    Expected(&'static str),
    #[error("{0} would change the pairings, and pawnpost does not have that")]
    Unsupported(&'static str),
}

//! A running game from another server, as a PGN file.

use crate::chess::{BySide, Side, pgn};
use crate::club::{Span, TimeControl};
use crate::config::text;
use crate::intent::GameImport;
use crate::limits;

#[derive(Debug, thiserror::Error)]
pub enum GameFileError {
    #[error("it must be a PGN file with exactly one game")]
    NotOneGame,
    #[error("its game has a result, and only a running game can be brought in")]
    Over,
    #[error("it has no moves")]
    NoMoves,
    #[error("it is a game of {0}, and not of ordinary chess")]
    Variant(String),
    #[error("it does not say who has {0}, so name that member")]
    NoName(Side),
}

/// `players` stand in for the names in the file.
pub fn read(
    file: &[u8],
    players: BySide<Option<String>>,
    rate: Option<TimeControl>,
    time_left: BySide<Span>,
) -> Result<GameImport, GameFileError> {
    let record =
        (file.len() <= limits::PGN_BYTES).then(|| pgn::Record::read(text::decode(file).as_bytes()));
    let record = record.flatten().ok_or(GameFileError::NotOneGame)?;
    let is_ordinary = |variant: &str| {
        ["standard", "chess", "normal", "from position"].contains(&variant.to_lowercase().as_str())
    };
    if let Some(variant) = record
        .tag("Variant")
        .filter(|variant| !is_ordinary(variant))
    {
        return Err(GameFileError::Variant(variant.to_owned()));
    } else if record.has_result || record.tag("Result").is_some_and(|result| result != "*") {
        return Err(GameFileError::Over);
    } else if record.moves.is_empty() && record.tag("FEN").is_none() {
        return Err(GameFileError::NoMoves);
    }
    let BySide { white, black } = players;
    let name = |given: Option<String>, side: Side| {
        given
            .or(record.tag(&side.to_string()).map(str::to_owned))
            .ok_or(GameFileError::NoName(side))
    };
    let players = BySide {
        white: name(white, Side::White)?,
        black: name(black, Side::Black)?,
    };
    Ok(GameImport {
        players,
        rate,
        fen: record.tag("FEN").map(str::to_owned),
        moves: record.moves,
        time_left,
    })
}

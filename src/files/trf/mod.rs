//! FIDE's tournament report file (TRF), which has a line of fixed columns for each player.

mod columns;
mod player_line;
mod problem;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use self::read::read;
pub use self::write::write;

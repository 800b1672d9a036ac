//! The game of chess: positions, moves as people write them, and PGN.
//!
//! Nothing here knows of members, clocks or mail.

mod conditional;
mod descriptive;
mod letters;
mod line;
mod matching;
mod opening;
pub mod pgn;
mod position;
mod sequence;
mod side;
mod sought;
mod written;

#[cfg(test)]
mod tests;

pub use self::sought::Sought;
pub use conditional::{BadCondition, Condition, Conditions, write_condition};
pub use letters::Letters;
pub use line::{Claim, Line, Natural, Played};
pub use matching::{Illegal, Misfit, Obstacle};
pub use opening::Opening;
pub use position::{BadPosition, Position, Start, squares};
pub use sequence::NoMove;
pub use side::{BySide, Side};
pub use written::Written;

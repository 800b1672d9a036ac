//! Where things stand in a line, counted in characters from 0.

use std::ops::Range;

pub const NUMBER: Range<usize> = 4..8;
pub const NAME: Range<usize> = 14..47;
pub const RATING: Range<usize> = 48..52;
/// Each round has an opponent's number, a colour and a result.
pub const FIRST_ROUND: usize = 91;
pub const ROUND_WIDTH: usize = 10;

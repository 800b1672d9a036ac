//! C6 and C7: what is noted against a move that has taken long.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Penalty { days: u16, days_left: i64 },
    Reminded,
}

/// Writes it as the rules and the JSON do.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Penalty { days, days_left } => write!(f, "(TL:-{days}d={days_left}d)"),
            Self::Reminded => f.write_str("move reminded!"),
        }
    }
}

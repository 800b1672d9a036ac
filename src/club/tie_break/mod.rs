//! H2: what parts players who are level on points. Each way has a module.

mod direct_encounter;
mod scorecard;
mod sonneborn_berger;

use crate::club::QuarterPoints;

pub use self::scorecard::Scorecard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    SonnebornBerger,
    DirectEncounter,
}

impl TieBreak {
    /// A player's value, of which more is better. `all` has every player's card, with the earlier tie-breaks on it.
    pub fn of(self, own: &Scorecard, all: &[Scorecard]) -> QuarterPoints {
        match self {
            Self::SonnebornBerger => sonneborn_berger::of(own, all),
            Self::DirectEncounter => direct_encounter::of(own, all),
        }
    }
}

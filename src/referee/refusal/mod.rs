//! Why something was not done. `text` puts each reason into words, with what would work instead.

mod competition;
mod error;
mod member;
mod organiser;

pub use self::competition::{CompetitionRefusal, UnreadResult};
pub use self::error::Error;
pub use self::member::{NoTakeBack, Refusal};
pub use self::organiser::{AdminError, CompetitionError, RowCause, RowProblem, Unfit};

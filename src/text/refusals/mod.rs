//! Says why something was not done, and what would work.

mod competition;
mod explain;
mod explainer;
mod leave;
mod moves;
mod organiser;

pub(super) use self::explain::who_has_read;
pub use self::explain::{explain, explain_in};
pub(super) use self::explainer::Explainer;

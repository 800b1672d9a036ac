//! Every action of the desk, by subject.

mod fields;
pub mod games;
pub mod ladder;
pub mod members;
pub mod outbox;
pub mod results;
pub mod tournaments;

use super::action::DeskAction;

pub fn named(name: &str) -> Option<&'static DeskAction> {
    [
        members::ALL,
        ladder::ALL,
        tournaments::ALL,
        games::ALL,
        results::ALL,
        outbox::ALL,
    ]
    .into_iter()
    .flatten()
    .find(|action| action.name == name)
}

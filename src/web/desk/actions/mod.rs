//! Every action of the desk, by subject.

pub mod club;
pub mod details;
pub mod events;
mod fields;
pub mod games;
pub mod ladder;
pub mod members;
pub mod night;
pub mod outbox;
pub mod results;
pub mod tournaments;

use super::action::DeskAction;

pub fn named(name: &str) -> Option<&'static DeskAction> {
    [
        club::ALL,
        members::ALL,
        ladder::ALL,
        tournaments::ALL,
        events::ALL,
        games::ALL,
        results::ALL,
        night::ALL,
        outbox::ALL,
    ]
    .into_iter()
    .flatten()
    .find(|action| action.name == name)
}

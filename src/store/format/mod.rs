//! The stored form of every record. Nothing reaches the store except through [`Stored`].
//!
//! Each type that is kept has a record type of its own, declared here with the names that it has on disk. So renaming
//! something elsewhere stops this from compiling, and cannot change the format. `golden.txt` has a sample of every
//! variant. A change to a line that a release has written needs a migration; see `docs/store.md`.

#[macro_use]
mod declare;
mod basics;
mod chess;
mod competitions;
mod events;
mod facts;
mod games;
mod instructions;
mod intents;
mod letters;
mod members;
mod news;
mod refusals;
mod service;
mod stored;
#[cfg(test)]
mod tests;
mod texts;
mod views;

pub use self::stored::{FORMAT, Stored, read};

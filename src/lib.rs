//! pawnpost referees a chess club by email.
//!
//! This library is the inside of the `pawnpost` binary, and [`main`] is all that it exports. Programs should
//! use the command line and its JSON. `docs/architecture.md` is the guide to the modules.

mod chess;
mod cli;
mod club;
mod config;
mod daemon;
mod dialogue;
mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod intent;
mod limits;
mod mail;
mod notice;
mod referee;
#[cfg(test)]
mod scenarios;
#[cfg(test)]
mod simulation;
mod store;
mod text;
mod web;

pub use cli::main;

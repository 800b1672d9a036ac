//! The real `pawnpost` binary against real and mock peers, all on loopback.

#![allow(
    clippy::unwrap_used,
    reason = "clippy does not count a harness as test code"
)]

mod blame;
mod commands;
mod competitions;
mod crowd;
mod delivery;
mod harness;
mod lifecycle;
mod listener;
mod mailbox;
mod master_game;
mod oauth;
mod operating;
mod pgn;
mod proof;
mod roster;
mod swiss;
mod web;

//! The running service: one writer thread, and tasks around it that take mail in, send it out and keep time.

pub mod control;
mod delivery;
mod imap;
mod intake;
pub mod oauth;
mod post;
mod ratings;
mod referee;
mod request;
mod retry;
mod schedule;
mod serve;
pub mod smtp;
mod tls;
pub mod visit;
mod watch;
mod web_client;
mod writer;

#[cfg(test)]
mod scenarios;

pub use post::Taken;
pub use request::{OutboxAction, Reply, Request, Status};
pub use serve::{Daemon, carry_out};
pub use writer::Writer;

//! The running service: one writer thread, and tasks around it that take mail in, send it out and keep time.

mod aside;
mod backup;
mod bounce;
mod command;
pub mod control;
mod delivery;
pub mod doctor;
mod imap;
mod intake;
pub mod oauth;
mod places;
mod post;
mod probe;
mod pulse;
mod ratings;
mod referee;
mod request;
mod retry;
mod schedule;
mod serve;
pub mod smtp;
mod systemd;
mod tls;
mod upkeep;
pub mod visit;
mod vitals;
mod watch;
mod web_client;
mod writer;

#[cfg(test)]
mod scenarios;

pub use aside::{AsideAction, KeptMail};
pub use backup::{back_up, verify};
pub use command::carry_out;
pub use places::Places;
pub use post::Taken;
pub use request::{OutboxAction, Reply, Request, Status};
pub use serve::Daemon;
pub use vitals::Vitals;
pub use watch::{Alarm, Part, wall_clock};
pub use writer::Writer;

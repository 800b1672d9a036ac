//! The club's pages, rendered on the server with no script, and the doors for chess programs and calendars.
//!
//! `routes` leads from an address to its handler in `public`, `member`, `desk` or `programs`. A handler takes what
//! is in `request`, and builds its answer from what is in `page`.
//!
//! A handler is given a [`request::Visitor`], which can only read. The means to change anything is on
//! [`request::Posted`], which exists only for a POST that has passed [`request::guard_forms`].

mod desk;
mod health;
mod member;
mod mishap;
mod page;
mod programs;
mod public;
mod rehearsal;
mod request;
mod routes;
mod server;

pub use self::server::WebServer;

//! Tests that read as a correspondence. Real mail goes into a real store and real mail comes out, on virtual
//! time and with no sockets. Each test is named for the rule that it shows.

mod asking;
mod chat;
mod clients;
mod clock;
pub mod club;
mod conditional;
mod courtesy;
mod events;
mod fixed_text;
mod game;
mod illness;
mod invitation;
mod juniors;
mod ladder;
mod languages;
mod layers;
mod leave;
mod less_mail;
mod members;
mod newcomers;
mod outage;
mod post;
mod ratings;
mod reaching;
mod result_sheets;
mod season;
mod secretary;
mod silence;
mod time_controls;

mod tournament;
mod trust;
mod warning;

pub use self::club::{ANN, BOB, CY, OLIVE, TestClub};
use crate::club::{Span, Time};

pub fn span(text: &str) -> Span {
    text.parse().unwrap()
}

fn time(text: &str) -> Time {
    format!("{}:00Z", text.replace(' ', "T")).parse().unwrap()
}

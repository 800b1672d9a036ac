//! What can be planned to happen.

use super::mail::{ClubLetter, MemberMail};

pub enum PlannedEvent {
    /// A member gets round to a letter.
    Reading(Box<ClubLetter>),
    /// A member writes unprompted.
    Whim,
    /// A mail reaches the club's mail system.
    Arrival(Box<MemberMail>),
    Bounce(String),
    Duty(Duty),
    Trouble,
    Recovery,
}

#[derive(Clone, Copy)]
pub enum Duty {
    Friendly,
    Ruling,
    Season,
    OpenCup,
    DrawCup,
    Resume(&'static str),
}

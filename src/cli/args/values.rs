//! The values that several commands take, and how each is read.

use clap::Args;

use crate::chess::Letters;
use crate::club::{Date, Zone};
use crate::intent::Clearable;
use serde::Deserialize;
use serde::de::IntoDeserializer;

#[derive(Args)]
pub struct Why {
    /// Both players are told this
    #[arg(long, value_name = "TEXT")]
    pub reason: String,
}

pub fn letters(text: &str) -> Result<Letters, &'static str> {
    Letters::named(text).ok_or("choose English, German, French, Spanish or Dutch")
}

pub fn month(text: &str) -> Result<Date, &'static str> {
    format!("{text}-01")
        .parse()
        .map_err(|_| "write a month as in 2027-05")
}

pub fn rating(text: &str) -> Result<u16, &'static str> {
    text.parse()
        .ok()
        .filter(|&value| value <= crate::club::Rating::HIGHEST)
        .ok_or("a rating is a whole number from 0 to 3500")
}

pub fn yes_or_no(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => Err("write yes or no"),
    }
}

pub fn clearable(text: &str) -> Result<Clearable, serde::de::value::Error> {
    Clearable::deserialize(text.into_deserializer())
}

pub fn zone(text: &str) -> Result<Zone, &'static str> {
    Zone::named(text).ok_or("name a large city, such as Paris or New York")
}

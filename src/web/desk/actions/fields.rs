//! The fields that several actions have.

use crate::club::{Club, Play, TimeControl};
use crate::files::roster::cells;
use crate::text;
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, DESK_LANGUAGE, Values};

pub fn reason() -> FormField {
    Input::Text
        .field("reason", "The reason, which the players are told")
        .required()
}

pub fn member(name: &'static str, label: &str) -> FormField {
    Input::Member.field(name, label).required()
}

/// Beside [`rate`], which it overrides.
pub fn clock() -> FormField {
    Input::Text.field(
        "clock",
        "Or another time control, such as 10/50 double 20, 30+3 max 60 or 3 days a move",
    )
}

pub fn rate(club: &Club) -> FormField {
    let rates = club
        .rules
        .rates
        .iter()
        .map(|&rate| (rate, text::rate(DESK_LANGUAGE, rate, club.rules.clock)));
    Input::choice(rates)
        .field("rate", "Time limit by email")
        .value(club.rules.default_rate)
}

pub fn read_rate(values: &Values) -> Result<Option<TimeControl>, BadForm> {
    Ok(values.optional("clock")?.or(values.optional("rate")?))
}

pub fn file(values: &Values) -> Result<Vec<u8>, BadForm> {
    let bytes = data_encoding::BASE64
        .decode(values.text("file").as_bytes())
        .unwrap_or_default();
    if bytes.is_empty() {
        Err("Please choose a file that is not empty.".to_owned().into())
    } else {
        Ok(bytes)
    }
}

pub fn terms(club: &Club) -> Vec<FormField> {
    vec![
        Input::choice([("board", "At the club"), ("email", "By email")])
            .field("play", "Games are played"),
        rate(club),
        clock(),
    ]
}

pub fn play(values: &Values) -> Play {
    if values.text("play") == "email" {
        Play::Email
    } else {
        Play::Board
    }
}

/// By the same rule as a roster's. There is none for a box that is empty.
pub fn rating(values: &Values, name: &str) -> Result<Option<u16>, BadForm> {
    let Some(text) = values.filled(name) else {
        return Ok(None);
    };
    let rating = cells::rating(&text).map_err(|cause| format!("“{text}” {cause}."))?;
    Ok(rating.map(|(value, _)| value))
}

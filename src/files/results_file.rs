//! The ECF's results file. Its format comes from public clients of the rating service, not from a specification,
//! and it has not been tried against the ECF.

use std::fmt::Write;

use crate::club::{Date, MemberId, Outcome};
use crate::config::Ecf;
use crate::referee::RatedGames;

/// A game at the board is played at this many minutes, with the increment below (L6, K6).
const MINUTES: u32 = 60;
const INCREMENT_SECONDS: u32 = 10;

#[derive(Debug, thiserror::Error)]
pub enum ResultsFileError {
    #[error("{0} has no rated games yet; forfeits and games by email are not rated")]
    NoGames(String),
    #[error("the event's code, which the ECF gives it, is letters and digits and cannot be empty")]
    BadCode,
}

/// What would keep the ECF from rating some of the games.
pub fn warnings(rated: &RatedGames) -> Vec<String> {
    let mut warnings = Vec::new();
    for player in rated.players.iter().filter(|player| player.code.is_none()) {
        let name = format!("{} {}", player.forenames, player.surname);
        let name = name.trim();
        warnings.push(if player.is_erased {
            format!("{name} has been erased, so the file has neither their name nor their ECF code. Put both in by hand, or their games cannot be rated.")
        } else {
            format!("{name} has no ECF code, so the ECF may take them for a new player. If they have one, add it to their details first.")
        });
    }
    warnings
}

/// Every submission repeats all of the event's games, under a higher `index`.
pub fn write(
    rated: &RatedGames,
    ecf: &Ecf,
    event_code: &str,
    index: u32,
) -> Result<String, ResultsFileError> {
    if !event_code.contains(|letter: char| letter.is_ascii_alphanumeric()) {
        return Err(ResultsFileError::BadCode);
    }
    let (first, last) = rated
        .games
        .first()
        .zip(rated.games.last())
        .ok_or_else(|| ResultsFileError::NoGames(rated.name.clone()))?;
    let date = |date: Date| date.format("%d/%m/%Y").to_string();
    let pin = |member: MemberId| member.to_string();
    let mut file = String::new();
    let mut line = |fields: &[(&str, String)]| {
        for (name, value) in fields {
            let value =
                deunicode::deunicode(value).replace(|c: char| c == '#' || c.is_control(), " ");
            let _ = if value.is_empty() {
                write!(file, "#{name}")
            } else {
                write!(file, "#{name}={}", value.trim())
            };
        }
        file.push_str("\r\n");
    };
    for field in [
        ("EVENT DETAILS", String::new()),
        ("EVENT CODE", event_code.to_owned()),
        ("SUBMISSION INDEX", index.to_string()),
        ("EVENT NAME", rated.name.clone()),
        ("EVENT DATE", date(first.date)),
        ("FINAL RESULT DATE", date(last.date)),
        ("RESULTS OFFICER", ecf.results_officer.clone()),
        (
            "RESULTS OFFICER ADDRESS",
            ecf.results_officer_address.clone(),
        ),
        ("TREASURER", ecf.treasurer.clone()),
        ("TREASURER ADDRESS", ecf.treasurer_address.clone()),
        ("MINUTES FOR GAME", MINUTES.to_string()),
        ("SECONDS PER MOVE", INCREMENT_SECONDS.to_string()),
        ("PLAYER LIST", String::new()),
    ] {
        line(&[field]);
    }
    for player in &rated.players {
        let (forenames, surname) = (&player.forenames, &player.surname);
        let name = if forenames.is_empty() {
            surname.clone()
        } else {
            format!("{surname}, {forenames}")
        };
        let fields = [
            Some(("PIN", pin(player.id))),
            player
                .code
                .as_ref()
                .map(|code| ("ECF CODE", code.to_string())),
            Some(("NAME", name)),
            Some(("CLUB CODE", ecf.club_code.clone())),
        ];
        line(&fields.into_iter().flatten().collect::<Vec<_>>());
    }
    line(&[("OTHER RESULTS", rated.name.clone())]);
    for game in &rated.games {
        let score = if game.outcome == Outcome::Draw {
            "55"
        } else {
            "10"
        };
        let mut fields = vec![
            ("PIN1", pin(game.players[0])),
            ("SCORE", score.to_owned()),
            ("PIN2", pin(game.players[1])),
            ("GAME DATE", date(game.date)),
        ];
        fields.extend(game.white.map(|white| {
            (
                "COLOUR",
                if white == game.players[0] {
                    "WHITE"
                } else {
                    "BLACK"
                }
                .to_owned(),
            )
        }));
        line(&fields);
    }
    Ok(file + "#FINISH#\r\n")
}

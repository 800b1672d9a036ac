//! What several of an organiser's commands take: a reason, a competition, its terms and a draw.

use super::found::Found;
use crate::club::{Play, TimeControl};

/// The reason is empty where none is given, and the referee then asks for one.
pub fn reason(found: &Found<'_>) -> String {
    let reason = found.text("reason").unwrap_or_default();
    reason.strip_prefix("of ").unwrap_or(&reason).to_owned()
}

/// Whether a newcomer is a junior, if the command says.
pub fn junior(found: &Found<'_>) -> Option<bool> {
    (found.has("junior") || found.has("adult")).then(|| found.has("junior"))
}

pub fn competition(found: &Found<'_>) -> String {
    found
        .competition("competition")
        .unwrap_or_else(|| "cup".to_owned())
}

pub fn terms(found: &Found<'_>) -> (Option<Play>, Option<TimeControl>) {
    let play = [("by_email", Play::Email), ("at_the_board", Play::Board)]
        .into_iter()
        .find(|(flag, _)| found.has(flag));
    (play.map(|(_, play)| play), found.clock())
}

/// `Ann v Bob, Cy`: the matches, each with its names.
pub fn read_hand_draw(text: &str) -> Vec<Vec<String>> {
    let names = |pair: &str| {
        pair.replace(" vs ", " v ")
            .split(" v ")
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.eq_ignore_ascii_case("bye"))
            .collect()
    };
    text.split([',', ';'])
        .filter(|pair| !pair.trim().is_empty())
        .map(names)
        .collect()
}

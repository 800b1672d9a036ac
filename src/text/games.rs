//! The words for a game that mails and pages share.

use super::catalogue::{Language, say};
use crate::chess::{Letters, Side, Start};
use crate::club::{ClockRules, Ending, Rate};
use crate::referee::GameView;

/// "White".
pub fn side(language: Language, side: Side) -> String {
    say!(language, "side-name", side)
}

/// "German".
pub fn letters_name(language: Language, letters: Letters) -> String {
    say!(language, "letters-name", letters)
}

/// "Game 1: Ann Archer v Bob Baker".
pub fn game_title(language: Language, view: &GameView) -> String {
    say!(
        language,
        "game-title",
        game = view.id,
        white = view.players.white.name,
        black = view.players.black.name
    )
}

/// "10 moves in 30 days".
pub fn rate(language: Language, rate: Rate, rules: ClockRules) -> String {
    let (moves, days) = (rules.moves_per_period, rate.0);
    if rate == Rate::BLITZ {
        say!(language, "rate-blitz", moves, days)
    } else {
        say!(language, "rate", moves, days)
    }
}

/// How a game ended, as a label beside its score. A sentence selects on the [`Ending`] itself.
pub fn ending(language: Language, ending: Ending) -> String {
    say!(language, "ending-label", ending)
}

/// K4 and K5 in plain words, where they apply.
pub fn odds_notes(language: Language, start: &Start) -> Vec<String> {
    let mut notes = Vec::new();
    if start.double_move {
        notes.push(say!(language, "odds-double-move"));
    }
    if start.rookless_castling {
        notes.push(say!(language, "odds-rookless-castling"));
    }
    notes
}

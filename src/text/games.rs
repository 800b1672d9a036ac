//! The words for a game that mails and pages share.

use super::catalogue::{Language, say};
use crate::chess::{BySide, Letters, Side, Start};
use crate::club::{End, Mark, Score};
use crate::intent::GameHeading;
use crate::referee::{GameView, Reason};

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
    let players = BySide::new_with(|side| view.players[side].name.clone());
    game_heading(
        language,
        &GameHeading {
            id: view.id,
            players,
        },
    )
}

pub fn game_heading(language: Language, game: &GameHeading) -> String {
    say!(
        language,
        "game-title",
        game = game.id,
        white = game.players.white,
        black = game.players.black
    )
}

/// How a game ended, as a label beside its score. A sentence selects on the ending itself.
pub fn ending(language: Language, end: End) -> String {
    match end.score {
        Score::Void => say!(language, "ending-label-void"),
        _ => say!(language, "ending-label", ending = end.ending),
    }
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

/// C6 and C7: the marks of the present move. That of a penalty is the same in every language.
pub fn marks(language: Language, marks: &[Mark]) -> String {
    let word = |mark: &Mark| match mark {
        Mark::Penalty { .. } => mark.to_string(),
        Mark::Reminded => say!(language, "mark-reminded"),
    };
    marks.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The words that join the moves of a conditional line.
pub fn if_and_then(language: Language) -> [String; 2] {
    [
        say!(language, "conditions-if"),
        say!(language, "conditions-then"),
    ]
}

/// Why a ruling was made.
pub fn reason(language: Language, reason: &Reason) -> String {
    match reason {
        Reason::Given(words) => words.clone(),
        Reason::Suspended { name, from } => say!(language, "reason-suspended", name, from),
        Reason::Unwarned(name) => say!(language, "reason-unwarned", name),
        Reason::ReadLate(name) => say!(language, "reason-read-late", name),
        Reason::EarlierResultChanged => say!(language, "reason-earlier-result"),
        Reason::MatchDecided => say!(language, "reason-match-decided"),
        Reason::MatchOutOfTime => say!(language, "reason-match-out-of-time"),
        Reason::RoundOutOfTime => say!(language, "reason-round-out-of-time"),
        Reason::Withdrawal => say!(language, "reason-withdrawal"),
        Reason::DrawTakenBack => say!(language, "reason-draw-taken-back"),
        Reason::NoWinClaimed => say!(language, "reason-no-win-claimed"),
        Reason::EndMoved(until) => say!(
            language,
            "reason-end-moved",
            date = super::phrases::date(language, *until)
        ),
    }
}

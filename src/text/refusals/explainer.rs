//! What the wording of a refusal depends on.

use crate::chess::{Letters, Line};
use crate::club::{Club, Zone};
use crate::referee::GameView;
use crate::text::catalogue::{Language, say};

pub struct Explainer<'a> {
    pub language: Language,
    pub club: &'a Club,
    pub letters: Letters,
    pub zone: Zone,
    /// The game that the refusal is about, if it is about one.
    pub game: Option<(&'a GameView, &'a Line)>,
}

impl Explainer<'_> {
    pub(super) fn spell_all(&self, sans: &[String]) -> Vec<String> {
        sans.iter().map(|san| self.letters.spell(san)).collect()
    }

    pub(super) fn last_move(&self) -> String {
        match self.game.and_then(|(_, line)| line.played().last()) {
            Some(last) => say!(
                self.language,
                "refusal-last-move",
                last = self.letters.spell(&last.numbered())
            ),
            None => say!(self.language, "refusal-no-last-move"),
        }
    }
}

//! What the wording of a refusal depends on.

use crate::chess::{Letters, Line};
use crate::club::{Club, Zone};
use crate::referee::GameView;
use crate::text::catalogue::{Language, say};
use crate::text::spoken::spoken_notation;

pub struct Explainer<'a> {
    pub language: Language,
    pub club: &'a Club,
    pub letters: Letters,
    /// Moves are put into words, for a screen reader.
    pub is_read_aloud: bool,
    pub zone: Zone,
    /// The game that the refusal is about, if it is about one.
    pub game: Option<(&'a GameView, &'a Line)>,
}

impl Explainer<'_> {
    fn name_move(&self, san: &str) -> String {
        if self.is_read_aloud {
            spoken_notation(self.language, san)
        } else {
            self.letters.spell(san)
        }
    }

    pub(super) fn name_moves(&self, sans: &[String]) -> Vec<String> {
        sans.iter().map(|san| self.name_move(san)).collect()
    }

    pub(super) fn last_move(&self) -> String {
        let Some((_, line)) = self.game else {
            return String::new();
        };
        match line.played().last() {
            Some(last) => say!(
                self.language,
                "refusal-last-move",
                last = self.name_move(&last.numbered())
            ),
            None => say!(self.language, "refusal-no-last-move"),
        }
    }
}

//! A phrase that has been found in a line, as the code that gives it its meaning sees it.

use std::ops::Range;
use std::str::FromStr;

use super::meaning::Meaning;
use super::phrase::{Capture, Fit};
use super::phrase_slot::PhraseSlot;
use super::slots::Slots;
use crate::club::TimeControl;
use crate::dialogue::order::Command;
use crate::intent::{LooseDate, Said};

pub type Build = fn(&Found<'_>) -> Option<Meaning>;

pub fn plain(command: Command) -> Option<Meaning> {
    Some(Meaning::Command(command))
}

/// A phrase where it was found, with what its slots took.
pub struct Found<'a> {
    pub slots: Slots<'a>,
    pub start: usize,
    pub fit: &'a Fit,
    pub inner: InnerReader,
}

/// Reads a command that stands inside another, as in "for Ann: resign".
///
/// The grammar is made of the functions that give phrases their meaning, so they are handed this and cannot import it.
#[derive(Clone, Copy)]
pub struct InnerReader {
    pub reads_as_command: fn(&str) -> bool,
    pub read_result: fn(&str) -> Option<Said>,
}

impl Found<'_> {
    pub fn tokens(&self, label: &str) -> Option<Range<usize>> {
        self.fit
            .captures
            .iter()
            .find(|capture| capture.label == label)
            .map(|capture| capture.tokens.clone())
    }

    pub fn has(&self, label: &str) -> bool {
        self.tokens(label).is_some()
    }

    pub fn is_on(&self) -> bool {
        !self.has("off")
    }

    /// What a slot took, as it was written but on one line.
    pub fn text(&self, label: &str) -> Option<String> {
        Some(
            self.slots
                .line
                .written(self.tokens(label)?)
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    pub fn name(&self, label: &str) -> Option<String> {
        self.tokens(label).map(|tokens| self.name_at(tokens))
    }

    fn name_at(&self, tokens: Range<usize>) -> String {
        let name = self.slots.line.written(tokens).replace('\n', " ");
        name.strip_suffix("'s")
            .or(name.strip_suffix("’s"))
            .unwrap_or(&name)
            .to_owned()
    }

    pub fn competition(&self, label: &str) -> Option<String> {
        if self.slots.language.is_english() {
            self.text(label)
        } else {
            Some(self.slots.competition(self.tokens(label)?))
        }
    }

    pub fn date(&self, label: &str) -> Option<LooseDate> {
        self.slots.date(self.tokens(label)?)
    }

    pub fn clock(&self) -> Option<TimeControl> {
        self.slots.clock(self.tokens("clock")?)
    }

    pub fn number<T: FromStr>(&self, label: &str) -> Option<T> {
        self.slots.line.folded(self.tokens(label)?).parse().ok()
    }

    /// Fails only if the slot was filled and its number is out of range.
    pub fn optional_number<T: FromStr>(&self, label: &str) -> Option<Option<T>> {
        if self.has(label) {
            self.number(label).map(Some)
        } else {
            Some(None)
        }
    }

    /// How many words stand for a member or a competition that the club does not have, or are marked as unread.
    pub fn unknown_words(&self) -> usize {
        let Slots { line, known, .. } = self.slots;
        let is_unknown = |capture: &&Capture| match capture.slot {
            Some(PhraseSlot::Name) => !known.is_member(&self.name_at(capture.tokens.clone())),
            Some(PhraseSlot::Competition) => {
                !known.is_competition(&self.slots.competition(capture.tokens.clone()))
            }
            _ => capture.label == "unread",
        };
        self.fit
            .captures
            .iter()
            .filter(is_unknown)
            .map(|capture| line.words_in(capture.tokens.clone()))
            .sum()
    }

    /// Whether a slot took the same detail twice, as in "on Monday on Tuesday".
    pub fn repeats(&self, label: &str) -> bool {
        self.fit
            .captures
            .iter()
            .filter(|capture| capture.label == label)
            .count()
            > 1
    }
}

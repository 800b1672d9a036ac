//! The phrases of every language, compiled, each with the code that gives it its meaning.

use std::collections::HashMap;
use std::ops::Range;
use std::str::FromStr;
use std::sync::LazyLock;

use super::order::{Command, GameRef};
use super::phrase::{Capture, Fit, Phrase};
use super::slots::{Slot, Slots};
use super::tokens::Line;
use super::{commands, organising};
use crate::club::LooseDate;
use crate::text::{self, Around, Vocabulary};

/// What some words of a line are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Unknown,
    Around(Around),
    Name(super::known::Whose),
    /// "Game 17:", which says what the commands beside it are for.
    Game(GameRef),
    /// "Tuesday night:", above a list of results.
    Day(LooseDate),
    Command(Command),
}

/// How sure a phrase is of its meaning, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Exact,
    /// It is a command, but a name or a date in it is not understood.
    Faulty,
    Likely,
    Possible,
}

pub type Build = fn(&Found<'_>) -> Option<Meaning>;

pub struct Rule {
    pub phrase: Phrase,
    pub language: &'static Vocabulary,
    pub certainty: Certainty,
    sense: Sense,
}

enum Sense {
    Around(Around),
    Built(Build),
}

pub struct Grammar {
    rules: Vec<Rule>,
    /// The rules that can fit only a line which holds this word.
    by_word: HashMap<String, Vec<usize>>,
    for_any_line: Vec<usize>,
}

pub static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::compile(text::vocabularies())
        .unwrap_or_else(|error| panic!("a phrase in text/ is faulty: {error}"))
});

impl Grammar {
    fn compile(vocabularies: &'static [Vocabulary]) -> Result<Self, String> {
        let mut grammar = Self {
            rules: Vec::new(),
            by_word: HashMap::new(),
            for_any_line: Vec::new(),
        };
        for language in vocabularies {
            for command in &language.commands {
                let build =
                    commands::builder(&command.name).or_else(|| organising::builder(&command.name));
                let build = build.ok_or_else(|| format!("there is no command {}", command.name))?;
                for (certainty, sources) in [
                    (Certainty::Exact, &command.exact),
                    (Certainty::Likely, &command.likely),
                    (Certainty::Possible, &command.possible),
                ] {
                    for source in sources {
                        grammar.add(source, language, certainty, Sense::Built(build))?;
                    }
                }
            }
            for (&around, sources) in &language.around {
                for source in sources {
                    grammar.add(source, language, Certainty::Exact, Sense::Around(around))?;
                }
            }
        }
        Ok(grammar)
    }

    fn add(
        &mut self,
        source: &'static str,
        language: &'static Vocabulary,
        certainty: Certainty,
        sense: Sense,
    ) -> Result<(), String> {
        let phrase =
            Phrase::parse(source, &language.parts).map_err(|error| format!("{source}: {error}"))?;
        let number = self.rules.len();
        match phrase.needed_words() {
            Some(words) => words.into_iter().for_each(|word| {
                self.by_word
                    .entry(word.to_owned())
                    .or_default()
                    .push(number)
            }),
            None => self.for_any_line.push(number),
        }
        self.rules.push(Rule {
            phrase,
            language,
            certainty,
            sense,
        });
        Ok(())
    }

    /// The rules that may fit somewhere in a line, in the order of the files.
    pub fn rules_for(&self, line: &Line) -> Vec<&Rule> {
        let by_word = line
            .tokens
            .iter()
            .filter_map(|token| self.by_word.get(&token.key))
            .flatten();
        let mut numbers: Vec<usize> = by_word.chain(&self.for_any_line).copied().collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
            .into_iter()
            .map(|number| &self.rules[number])
            .collect()
    }
}

impl Rule {
    pub fn meaning(&self, found: &Found<'_>) -> Option<Meaning> {
        match self.sense {
            Sense::Around(around) => Some(Meaning::Around(around)),
            Sense::Built(build) => build(found),
        }
    }
}

/// A phrase where it was found, with what its slots took.
pub struct Found<'a> {
    pub slots: Slots<'a>,
    pub start: usize,
    pub fit: &'a Fit,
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

    /// As it was written, on one line.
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
        let is_english = self.slots.language.other_words.is_empty();
        if is_english {
            self.text(label)
        } else {
            Some(self.slots.in_english(self.tokens(label)?))
        }
    }

    pub fn date(&self, label: &str) -> Option<LooseDate> {
        self.slots.date(self.tokens(label)?)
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

    /// How many words stand for a member or a competition that the club does not have.
    pub fn unknown_words(&self) -> usize {
        let Slots { line, known, .. } = self.slots;
        let is_unknown = |capture: &&Capture| match capture.slot {
            Some(Slot::Name) => !known.is_member(&self.name_at(capture.tokens.clone())),
            Some(Slot::Competition) => {
                !known.is_competition(&self.slots.in_english(capture.tokens.clone()))
            }
            _ => false,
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

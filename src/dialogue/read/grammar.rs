//! The phrases of every language, compiled, each with the code that gives it its meaning.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::found::{Build, Found};
use super::meaning::{Certainty, Meaning};
use super::phrase::Phrase;
use super::tokens::TokenLine;
use super::{commands, competing, events, organising, playing, settings};
use crate::text::{self, Around, Vocabulary};

/// Each finds the code for some commands, by the names that the files in `text/` give them.
const BUILDERS: [fn(&str) -> Option<Build>; 6] = [
    playing::builder,
    competing::builder,
    settings::builder,
    commands::builder,
    organising::builder,
    events::builder,
];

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
                let build = BUILDERS.iter().find_map(|builder| builder(&command.name));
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
            Some(words) => {
                for word in words {
                    self.by_word
                        .entry(word.to_owned())
                        .or_default()
                        .push(number);
                }
            }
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
    pub fn rules_for(&self, line: &TokenLine) -> Vec<&Rule> {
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

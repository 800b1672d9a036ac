//! Each language's keywords and courtesies, as data. `dialogue` compiles the phrases, and gives them their meaning.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use shakmaty::Role;

use super::catalogue::Language;
use super::folders::{file, folders};
use crate::chess::Letters;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    /// The name of the language's folder.
    #[serde(skip)]
    code: String,
    /// What the language is called in English, if it has a catalogue.
    pub name: Option<String>,
    /// What it calls itself.
    pub own_name: Option<String>,
    /// Where two languages use a piece letter differently, the one with the lower rank is proposed.
    #[serde(default = "last_rank")]
    rank: u32,
    letters: Alphabet,
    /// Pieces of phrases, which other phrases use as `<name>`.
    #[serde(default)]
    pub parts: BTreeMap<String, String>,
    /// What may stand around a command.
    pub around: BTreeMap<Around, Vec<String>>,
    #[serde(default, rename = "command")]
    pub commands: Vec<CommandWords>,
    /// The words of a spoken move, each with what it stands for in English or in algebraic notation.
    #[serde(default)]
    pub move_words: BTreeMap<String, String>,
    /// Those of them that leave no doubt, such as "Felix" for the f-file. They count among `move_words` too.
    #[serde(default)]
    pub exact_move_words: BTreeMap<String, String>,
    /// The words of dates and of competitions, each with its English.
    #[serde(default)]
    pub other_words: BTreeMap<String, String>,
    /// Words that speak of illness or the like. A mail that asks for leave with one of them goes to a person at once.
    #[serde(default)]
    pub troubles: Vec<String>,
    /// Words that put a sentence in the past, so that its date is not taken for the first of a leave.
    #[serde(default)]
    pub past: Vec<String>,
    /// Words that may mean `away`, in a reply about the next round of a Swiss that holds no command.
    #[serde(default)]
    pub absences: Vec<String>,
    /// Words that turn a command in their clause round, so that it is not proposed.
    #[serde(default)]
    pub negations: Vec<String>,
    /// Words after `say` that may make it a request to us, and no message for the opponent.
    #[serde(default)]
    pub addressees: Vec<String>,
    /// Words that are no part of a name, unless a member is so called.
    #[serde(default)]
    pub not_names: Vec<String>,
}

fn last_rank() -> u32 {
    u32::MAX
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Alphabet {
    /// One that a member can choose.
    Chosen(Letters),
    /// King, queen, rook, bishop and knight.
    Spelt(String),
}

impl Vocabulary {
    /// Its piece letters, if they are a set that members can have.
    pub fn letters(&self) -> Option<Letters> {
        match self.letters {
            Alphabet::Chosen(letters) => Some(letters),
            Alphabet::Spelt(_) => None,
        }
    }

    pub fn is_english(&self) -> bool {
        self.code == Language::ENGLISH.code()
    }

    /// The piece that a capital letter stands for.
    pub fn role(&self, letter: char) -> Option<Role> {
        match &self.letters {
            Alphabet::Chosen(letters) => Letters::PIECES
                .into_iter()
                .find(|&role| letters.letter(role) == Some(letter)),
            Alphabet::Spelt(letters) => Letters::PIECES.get(letters.find(letter)?).copied(),
        }
    }
}

/// The kinds of words that ask for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Around {
    /// "Dear", which a name may follow.
    Greeting,
    /// "Please" or "well", which may run straight into a command.
    Opener,
    /// "Thank you".
    Courtesy,
    /// "Nice move". It is about the opponent's play, so it must not run on into a command.
    Compliment,
    /// "My move is". A move must follow.
    LeadIn,
    /// A smile may be friendly beside a move, and a joke beside a resignation.
    Smile,
    /// "0-1", after a command.
    Score,
    /// "PS", under which a letter goes on.
    Postscript,
    /// "Sent from my iPhone".
    Signature,
    /// "Chess", as a subject.
    Title,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandWords {
    pub name: String,
    /// These can mean nothing else.
    #[serde(default)]
    pub exact: Vec<String>,
    /// These probably mean it, and are asked about.
    #[serde(default)]
    pub likely: Vec<String>,
    /// These may mean it, and are asked about where the mail holds nothing better.
    #[serde(default)]
    pub possible: Vec<String>,
    #[serde(default)]
    pub help: Vec<Help>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    pub section: Section,
    pub example: String,
    pub meaning: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Game,
    Leave,
    Friendly,
    Competitions,
    Results,
    AnyTime,
    Settings,
    Organisers,
}

/// In the order of their ranks, which puts English first.
pub fn vocabularies() -> &'static [Vocabulary] {
    static VOCABULARIES: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| {
        let mut vocabularies: Vec<Vocabulary> = folders().filter_map(read).collect();
        vocabularies.sort_by_key(|vocabulary| vocabulary.rank);
        vocabularies
    });
    &VOCABULARIES
}

fn read(code: &str) -> Option<Vocabulary> {
    let parse = |text| toml::from_str::<Vocabulary>(text).expect("the file is a constant");
    let mut vocabulary = parse(file(code, "words.toml")?);
    vocabulary.code = code.to_owned();
    for (word, meaning) in &vocabulary.exact_move_words {
        vocabulary
            .move_words
            .entry(word.clone())
            .or_insert_with(|| meaning.clone());
    }
    if let Some(organisers) = file(code, "organisers.toml").map(parse) {
        vocabulary.parts.extend(organisers.parts);
        vocabulary.commands.extend(organisers.commands);
    }
    Some(vocabulary)
}

pub fn vocabulary(language: Language) -> Option<&'static Vocabulary> {
    vocabularies()
        .iter()
        .find(|vocabulary| vocabulary.code == language.code())
}

/// Whether a word is this English one, or stands for it in some language.
pub fn is_word_for(word: &str, english: &str) -> bool {
    word == english
        || vocabularies().iter().any(|language| {
            language
                .other_words
                .get(word)
                .is_some_and(|own| own == english)
        })
}

/// The examples of a section of `help`, each with its meaning. The organisers' commands are English for everybody.
pub fn help(
    language: Language,
    section: Section,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let language = if section == Section::Organisers && vocabulary(language).is_some() {
        Language::ENGLISH
    } else {
        language
    };
    let rows = vocabulary(language)
        .into_iter()
        .flat_map(|vocabulary| &vocabulary.commands)
        .flat_map(|command| &command.help);
    rows.filter(move |row| row.section == section)
        .map(|row| (row.example.as_str(), row.meaning.as_str()))
}

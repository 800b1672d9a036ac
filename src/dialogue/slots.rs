//! The places in a phrase that take a name, a date, a move or free text, and how far each can reach.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::NaiveTime;
use regex::regex;

use super::known::Known;
use super::moves;
use super::tokens::Line;
use crate::club::{LooseDate, LooseDates};
use crate::text::Vocabulary;

const NAME_WORDS: usize = 4;
const COMPETITION_WORDS: usize = 6;
const DATE_TOKENS: usize = 9;
const DATES_TOKENS: usize = 22;
const FEW_TOKENS: usize = 8;
const TEXT_TOKENS: usize = 60;

/// The words that any competition may be called by.
const COMPETITION_KINDS: [&str; 9] = [
    "ladder",
    "cup",
    "championship",
    "trophy",
    "shield",
    "plate",
    "open",
    "knockout",
    "tournament",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    // These take no words, and say where a phrase may stand.
    LineStart,
    /// The start of a sentence, or the place after "game 17".
    Start,
    /// Before any punctuation, or a courtesy such as "please".
    Pause,
    /// The end of a sentence.
    Stop,
    LineEnd,

    /// Any punctuation that ends no sentence.
    Gap,
    Number,
    Time,
    Name,
    Address,
    Competition,
    Date,
    Dates,
    Moves,
    /// The moves of a conditional line, in which a colon is never a capture.
    Line,
    Spoken,

    // These take anything.
    Word,
    Words,
    Text,
    /// Up to the end of the sentence.
    Sentence,
    /// Up to the last word of the line.
    Rest,
    /// Up to the very end of the line.
    Verbatim,
}

impl Slot {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "line_start" => Self::LineStart,
            "start" => Self::Start,
            "pause" => Self::Pause,
            "stop" => Self::Stop,
            "line_end" => Self::LineEnd,
            "gap" => Self::Gap,
            "number" => Self::Number,
            "time" => Self::Time,
            "name" => Self::Name,
            "address" => Self::Address,
            "competition" => Self::Competition,
            "date" => Self::Date,
            "dates" => Self::Dates,
            "moves" => Self::Moves,
            "line" => Self::Line,
            "spoken" => Self::Spoken,
            "word" => Self::Word,
            "words" => Self::Words,
            "text" => Self::Text,
            "sentence" => Self::Sentence,
            "rest" => Self::Rest,
            "verbatim" => Self::Verbatim,
            _ => return None,
        })
    }
}

/// A line, as the phrases of one language see it.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub line: &'a Line,
    pub language: &'static Vocabulary,
    pub known: &'a Known,
}

impl Slots<'_> {
    /// The tokens before which a slot that begins at `at` can end, the nearest first.
    pub fn ends(&self, slot: Slot, at: usize) -> Vec<usize> {
        let line = self.line;
        let here = |holds: bool| if holds { vec![at] } else { Vec::new() };
        let within =
            |most: usize| (at + 1..=line.len().min(at + most)).filter(|&end| line.is_word(end - 1));
        match slot {
            Slot::LineStart => here(line.starts_line(at)),
            Slot::Start => here(self.starts_sentence(at)),
            Slot::Pause => here(
                !line.is_word(at) || ["please", "thanks", "thank", "and"].contains(&line.key(at)),
            ),
            Slot::Stop => here(line.ends_line(at) || ends_sentence(line.key(at))),
            Slot::LineEnd => here(line.ends_line(at)),
            Slot::Gap => {
                let marks = line.tokens[at..]
                    .iter()
                    .take_while(|token| !token.is_word && !ends_sentence(&token.key));
                vec![at + marks.count()]
            }
            Slot::Verbatim if at < line.len() => vec![line.len()],
            Slot::Moves | Slot::Line => moves::scan(line, at, slot)
                .map(|(_, end)| end)
                .into_iter()
                .collect(),
            _ if !line.is_word(at) => Vec::new(),
            Slot::Number => within(1).filter(|_| is_number(line.key(at))).collect(),
            Slot::Time => within(8)
                .filter(|&end| self.time(at..end).is_some())
                .collect(),
            Slot::Name => self.name_ends(at),
            Slot::Address => self.address_end(at).into_iter().collect(),
            Slot::Competition => self.competition_ends(at),
            Slot::Date => within(DATE_TOKENS)
                .filter(|&end| self.date(at..end).is_some())
                .collect(),
            Slot::Dates => within(DATES_TOKENS)
                .filter(|&end| self.dates(at..end).is_some())
                .collect(),
            Slot::Spoken => moves::scan_spoken(line, at, self.language)
                .map(|(_, end)| end)
                .into_iter()
                .collect(),
            Slot::Word => within(1).collect(),
            Slot::Words => {
                let ends = within(FEW_TOKENS).take_while(|&end| !self.crosses_sentence(at..end));
                // "GMT+1" is not "GMT".
                ends.filter(|&end| {
                    !(line.is_glued(end) && line.is_word(end) && line.is_glued(end + 1))
                })
                .collect()
            }
            Slot::Text => within(TEXT_TOKENS).collect(),
            Slot::Sentence => within(TEXT_TOKENS)
                .take_while(|&end| !self.crosses_sentence(at..end))
                .last()
                .into_iter()
                .collect(),
            Slot::Rest | Slot::Verbatim => {
                let full_stops = line
                    .tokens
                    .iter()
                    .rev()
                    .take_while(|token| token.key == ".")
                    .count();
                vec![line.len() - full_stops]
            }
        }
    }

    fn starts_sentence(&self, at: usize) -> bool {
        let line = self.line;
        line.starts_line(at)
            || line
                .marks_before(at)
                .any(|mark| ends_sentence(mark) || mark == ":")
            || is_number(line.key(at - 1 - line.marks_before(at).count()))
    }

    /// The full stop of a move's number ends no sentence.
    fn crosses_sentence(&self, tokens: Range<usize>) -> bool {
        let line = self.line;
        tokens.skip(1).any(|at| {
            ends_sentence(line.key(at)) && line.is_word(at - 1) && !is_number(line.key(at - 1))
        })
    }

    /// Tokens with no space between them, as far as their last word.
    fn glued_end(&self, at: usize) -> usize {
        let glued = (at + 1..self.line.len())
            .take(TEXT_TOKENS)
            .take_while(|&next| self.line.is_glued(next));
        let inside = glued.take_while(|&next| self.line.key(next) != ">");
        inside
            .filter(|&next| self.line.is_word(next))
            .last()
            .unwrap_or(at)
            + 1
    }

    /// A mail address, or one on the web.
    fn address_end(&self, at: usize) -> Option<usize> {
        let end = self.glued_end(at);
        let text = self.line.folded(at..end);
        (text.contains('@') || text.contains("://")).then_some(end)
    }

    fn name_ends(&self, at: usize) -> Vec<usize> {
        let line = self.line;
        let digits = at + usize::from(line.key(at) == "#");
        if let Some(end) = self
            .address_end(at)
            .or(is_number(line.key(digits)).then_some(digits + 1))
        {
            return vec![end];
        }
        let (mut ends, mut next) = (Vec::new(), at);
        while ends.len() < NAME_WORDS && self.may_be_in_a_name(next) {
            let is_short = line.key(next).len() <= 2;
            next += 1;
            ends.push(next);
            let is_hyphen = line.key(next) == "-" && line.is_glued(next) && line.is_glued(next + 1);
            next += usize::from(is_hyphen || is_short && line.key(next) == ".");
        }
        ends
    }

    fn may_be_in_a_name(&self, at: usize) -> bool {
        let word = self.line.key(at);
        let is_excluded = self.language.not_names.iter().any(|other| other == word);
        let is_writer =
            ["i", "me"].contains(&word) && (at == 0 || !self.line.is_word(at - 1) || word == "me");
        word.starts_with(char::is_alphabetic)
            && !word.contains(|c: char| c.is_ascii_digit())
            && (!is_excluded || !is_writer && self.known.is_in_a_members_name(word))
    }

    /// A competition's name ends with its kind and perhaps a year, unless it is one of the club's.
    fn competition_ends(&self, at: usize) -> Vec<usize> {
        let line = self.line;
        let is_in_a_name = |&next: &usize| line.is_word(next) || line.key(next) == "-";
        let words = (at..line.len())
            .take(COMPETITION_WORDS)
            .take_while(is_in_a_name);
        let is_name = |end: usize| {
            let name = self.in_english(at..end);
            let last = name
                .rsplit(' ')
                .find(|word| !is_number(word))
                .unwrap_or_default();
            let is_excluded = |word: &str| {
                word != "the" && self.language.not_names.iter().any(|other| other == word)
            };
            self.known.is_competition(&name)
                || COMPETITION_KINDS.contains(&last) && !name.split(' ').any(is_excluded)
        };
        words
            .map(|last| last + 1)
            .filter(|&end| line.is_word(end - 1) && is_name(end))
            .collect()
    }

    /// In lower case.
    pub fn in_english(&self, tokens: Range<usize>) -> String {
        translate(self.line, tokens, &self.language.other_words)
    }

    pub fn date(&self, tokens: Range<usize>) -> Option<LooseDate> {
        LooseDate::parse(&self.in_english(tokens))
    }

    pub fn dates(&self, tokens: Range<usize>) -> Option<LooseDates> {
        LooseDates::parse(&self.in_english(tokens))
    }

    /// Clubs meet in the evening, so `7:30` is 19:30; `07:30` and `7:30 am` are not.
    pub fn time(&self, tokens: Range<usize>) -> Option<NaiveTime> {
        let text = self.line.folded(tokens).to_ascii_lowercase();
        let found =
            regex!(r"^(?<hour>[0-9]{1,2})(?:[:.](?<minute>[0-9]{2}))? ?(?:(?<half>[ap])\.?m)?$")
                .captures(&text)?;
        let hour: u32 = found["hour"].parse().ok()?;
        let minute = found
            .name("minute")
            .map_or(Some(0), |minute| minute.as_str().parse().ok())?;
        let is_morning =
            text.starts_with('0') || found.name("half").is_some_and(|half| half.as_str() == "a");
        NaiveTime::from_hms_opt(
            if hour < 12 && !is_morning {
                hour + 12
            } else {
                hour
            },
            minute,
            0,
        )
    }
}

/// Word for word. The Dutch `t/m` is three tokens, of which the last is left out, so a slash before such a word goes too.
pub fn translate(
    line: &Line,
    tokens: Range<usize>,
    dictionary: &BTreeMap<String, String>,
) -> String {
    let mut text = String::new();
    for at in tokens {
        let word = dictionary
            .get(line.key(at))
            .map_or(line.key(at), String::as_str);
        if word.is_empty() {
            text.truncate(text.trim_end_matches('/').len());
            continue;
        }
        if !text.is_empty() && !line.is_glued(at) {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}

pub fn ends_sentence(mark: &str) -> bool {
    mark == "." || mark == "!"
}

pub fn is_number(word: &str) -> bool {
    (1..=9).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

//! How far each slot of a phrase can reach in a line, and what the words in it stand for.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::NaiveTime;
use regex::regex;

use super::known::Known;
use super::moves;
use super::phrase_slot::PhraseSlot;
use super::tokens::{TokenLine, ends_sentence, is_number, translate};
use crate::club::TimeControl;
use crate::intent::{LooseDate, LooseDates};
use crate::text::{Vocabulary, is_word_for};

const NAME_WORDS: usize = 4;
const COMPETITION_WORDS: usize = 8;
const CLOCK_TOKENS: usize = 14;
const DATE_TOKENS: usize = 9;
const DATES_TOKENS: usize = 22;
const FEW_TOKENS: usize = 8;
const TEXT_TOKENS: usize = 60;

/// The words that any competition may be called by.
const COMPETITION_KINDS: [&str; 10] = [
    "event",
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

/// A line, as the phrases of one language see it.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub line: &'a TokenLine,
    pub language: &'static Vocabulary,
    pub known: &'a Known,
}

impl Slots<'_> {
    /// The tokens before which a slot that begins at `at` can end, the nearest first.
    pub fn ends(&self, slot: PhraseSlot, at: usize) -> Vec<usize> {
        let line = self.line;
        let here = |holds: bool| if holds { vec![at] } else { Vec::new() };
        let within =
            |most: usize| (at + 1..=line.len().min(at + most)).filter(|&end| line.is_word(end - 1));
        match slot {
            PhraseSlot::LineStart => here(line.starts_line(at)),
            PhraseSlot::Start => here(self.starts_sentence(at)),
            PhraseSlot::Pause => here(
                !line.is_word(at)
                    || ["please", "thanks", "thank", "and"]
                        .iter()
                        .any(|word| is_word_for(line.key(at), word)),
            ),
            PhraseSlot::Stop => here(line.ends_line(at) || ends_sentence(line.key(at))),
            PhraseSlot::LineEnd => here(line.ends_line(at)),
            PhraseSlot::Gap => {
                let marks = line.tokens[at..]
                    .iter()
                    .take_while(|token| !token.is_word && !ends_sentence(&token.key));
                vec![at + marks.count()]
            }
            PhraseSlot::Verbatim if at < line.len() => vec![line.len()],
            PhraseSlot::Line => moves::scan_line(line, at, self.language)
                .map(|(_, end)| end)
                .into_iter()
                .collect(),
            PhraseSlot::Moves => moves::scan(line, at, slot)
                .map(|(_, end)| end)
                .into_iter()
                .collect(),
            _ if !line.is_word(at) => Vec::new(),
            PhraseSlot::Number => within(1).filter(|_| is_number(line.key(at))).collect(),
            PhraseSlot::Time => within(8)
                .filter(|&end| self.time(at..end).is_some())
                .collect(),
            PhraseSlot::Clock => within(CLOCK_TOKENS)
                .filter(|&end| self.clock(at..end).is_some())
                .collect(),
            PhraseSlot::Name => self.name_ends(at),
            PhraseSlot::Address => self.address_end(at).into_iter().collect(),
            PhraseSlot::Competition => self.competition_ends(at),
            PhraseSlot::Date => within(DATE_TOKENS)
                .filter(|&end| self.date(at..end).is_some())
                .collect(),
            PhraseSlot::Dates => within(DATES_TOKENS)
                .filter(|&end| self.dates(at..end).is_some())
                .collect(),
            PhraseSlot::Spoken => moves::scan_spoken(line, at, self.language)
                .map(|(_, end)| end)
                .into_iter()
                .collect(),
            PhraseSlot::Worded => moves::scan_worded(line, at, self.language)
                .map(|(_, end)| end)
                .into_iter()
                .collect(),
            PhraseSlot::Word => within(1).collect(),
            PhraseSlot::Words => {
                let ends = within(FEW_TOKENS).take_while(|&end| !self.crosses_sentence(at..end));
                // "GMT+1" is not "GMT".
                ends.filter(|&end| {
                    !(line.is_glued(end) && line.is_word(end) && line.is_glued(end + 1))
                })
                .collect()
            }
            PhraseSlot::Text => within(TEXT_TOKENS).collect(),
            PhraseSlot::Clause => within(TEXT_TOKENS)
                .take_while(|&end| (at..end).all(|own| line.key(own) != ","))
                .last()
                .into_iter()
                .collect(),
            PhraseSlot::Sentence => within(TEXT_TOKENS)
                .take_while(|&end| !self.crosses_sentence(at..end))
                .last()
                .into_iter()
                .collect(),
            PhraseSlot::Rest | PhraseSlot::Verbatim => {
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
            ends.extend(self.member_number_end(next));
            let is_hyphen = line.key(next) == "-" && line.is_glued(next) && line.is_glued(next + 1);
            next += usize::from(is_hyphen || is_short && line.key(next) == ".");
        }
        ends
    }

    /// The number that follows a name which two members share, as in `Jo S (#12)`.
    fn member_number_end(&self, at: usize) -> Option<usize> {
        let line = self.line;
        let hash = at + usize::from(line.key(at) == "(");
        let end = hash + 2;
        (line.key(hash) == "#" && is_number(line.key(hash + 1)))
            .then(|| end + usize::from(hash > at && line.key(end) == ")"))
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
        let is_in_a_name =
            |&next: &usize| line.is_word(next) && line.key(next) != "?" || line.key(next) == "-";
        let words = (at..line.len())
            .take(COMPETITION_WORDS)
            .take_while(is_in_a_name);
        let is_name = |end: usize| {
            let name = self.competition(at..end);
            let last = name
                .rsplit(' ')
                .find(|word| !is_number(word))
                .unwrap_or_default();
            let is_excluded = |word: &str| {
                word != "the" && self.language.not_names.iter().any(|other| other == word)
            };
            self.known.is_competition(&name)
                || self.may_be_a_title(at..end)
                || COMPETITION_KINDS.contains(&last) && !name.split(' ').any(is_excluded)
        };
        words
            .map(|last| last + 1)
            .filter(|&end| line.is_word(end - 1) && is_name(end))
            .collect()
    }

    /// With no club to ask, the capitals of "in the Friends Bowl" make it a competition, which is looked up later.
    fn may_be_a_title(&self, tokens: Range<usize>) -> bool {
        let line = self.line;
        let is_capital = |at: usize| {
            line.written(at..at + 1)
                .starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
        };
        self.known.assumes_members
            && tokens.start > 0
            && ["in", "for"].contains(&line.key(tokens.start - 1))
            && is_capital(tokens.end - 1)
            && tokens
                .clone()
                .all(|at| is_capital(at) || ["the", "of", "-"].contains(&line.key(at)))
    }

    /// What a competition is called: by its title if that has several words, or else by the English for them.
    pub fn competition(&self, tokens: Range<usize>) -> String {
        let as_written = self.as_in_titles(&translate(self.line, tokens.clone(), &BTreeMap::new()));
        if tokens.len() > 1 && self.known.is_competition(&as_written) {
            as_written
        } else {
            self.as_in_titles(&self.in_english(tokens))
        }
    }

    /// Gives a word whose umlauts are spelt out, as in "Fruehjahr", the form that it has in the club's titles.
    fn as_in_titles(&self, name: &str) -> String {
        let short = |word: &str| {
            word.replace("ae", "a")
                .replace("oe", "o")
                .replace("ue", "u")
        };
        let titles = &self.known.club.tournaments;
        let respell = |word: &str| {
            let shortened = short(word);
            if shortened == word || titles.contains(word) {
                return word.to_owned();
            }
            let fitting = titles
                .iter()
                .filter(|own| own.len() < word.len() && short(own) == shortened);
            fitting.min().map_or(word, String::as_str).to_owned()
        };
        name.split(' ').map(respell).collect::<Vec<_>>().join(" ")
    }

    /// Some tokens, translated into English and in lower case.
    pub fn in_english(&self, tokens: Range<usize>) -> String {
        translate(self.line, tokens, &self.language.other_words)
    }

    pub fn clock(&self, tokens: Range<usize>) -> Option<TimeControl> {
        self.in_english(tokens).parse().ok()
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

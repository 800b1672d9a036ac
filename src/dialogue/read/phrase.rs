//! The notation in which `text/` gives its phrases, and the matching of one against a line.
//!
//! `(a|b)` is a choice, `[a]` is optional, `<part>` is a named piece and `<part>*` repeats it. `{slot}` or
//! `{label:slot}` takes words that the code reads. `@flag` takes none, and notes that this way was taken.
//! Signs of the notation itself are written between backticks.

use std::collections::BTreeMap;
use std::ops::Range;

use super::phrase_slot::PhraseSlot;
use super::slots::Slots;
use super::tokens::TokenLine;

const MOST_REPEATS: usize = 5;

#[derive(Debug)]
pub enum Phrase {
    Word(String),
    Sequence(Vec<Phrase>),
    Choice(Vec<Phrase>),
    Repeat(Box<Phrase>),
    Slot {
        label: &'static str,
        slot: PhraseSlot,
    },
    Flag(&'static str),
}

/// One way in which a phrase fits, up to the token `end`.
#[derive(Clone, Debug, Default)]
pub struct Fit {
    pub end: usize,
    pub captures: Vec<Capture>,
}

#[derive(Clone, Debug)]
pub struct Capture {
    pub label: &'static str,
    /// The slot that took the tokens, which is `None` for a flag.
    pub slot: Option<PhraseSlot>,
    pub tokens: Range<usize>,
}

impl Phrase {
    /// # Errors
    ///
    /// Says what is wrong with the notation.
    pub fn parse(
        source: &'static str,
        parts: &'static BTreeMap<String, String>,
    ) -> Result<Self, String> {
        let mut parser = Parser {
            rest: source,
            parts,
        };
        let phrase = parser.choice()?;
        if parser.rest.is_empty() {
            Ok(phrase)
        } else {
            Err(format!("nothing is open at {:?}", parser.rest))
        }
    }

    /// Words of which every line that fits holds at least one; none if there are no such words.
    pub fn needed_words(&self) -> Option<Vec<&str>> {
        match self {
            Self::Word(word) => Some(vec![word]),
            // Long words are rare, and so rule out most lines.
            Self::Sequence(parts) => parts
                .iter()
                .filter_map(Self::needed_words)
                .max_by_key(|words| words.iter().map(|word| word.len()).min()),
            Self::Choice(ways) => Some(
                ways.iter()
                    .map(Self::needed_words)
                    .collect::<Option<Vec<_>>>()?
                    .concat(),
            ),
            Self::Repeat(_) | Self::Slot { .. } | Self::Flag(_) => None,
        }
    }

    /// Every way in which the phrase fits the line from the token `at` on.
    pub fn fits(&self, slots: &Slots<'_>, at: usize) -> Vec<Fit> {
        let mut fits = Vec::new();
        self.go_on(
            slots,
            &Fit {
                end: at,
                captures: Vec::new(),
            },
            &mut |fit| fits.push(fit.clone()),
        );
        fits
    }

    fn go_on(&self, slots: &Slots<'_>, fit: &Fit, found: &mut dyn FnMut(&Fit)) {
        let with = |label, slot, end| {
            let mut captures = fit.captures.clone();
            captures.push(Capture {
                label,
                slot,
                tokens: fit.end..end,
            });
            Fit { end, captures }
        };
        match self {
            Self::Word(word) if slots.line.key(fit.end) == word => found(&Fit {
                end: fit.end + 1,
                ..fit.clone()
            }),
            Self::Word(_) => {}
            Self::Sequence(parts) => Self::go_through(parts, slots, fit, found),
            Self::Choice(ways) => {
                for way in ways {
                    way.go_on(slots, fit, found);
                }
            }
            Self::Repeat(part) => part.repeat(MOST_REPEATS, slots, fit, found),
            Self::Flag(label) => found(&with(label, None, fit.end)),
            &Self::Slot { label, slot } => {
                for end in slots.ends(slot, fit.end) {
                    found(&with(label, Some(slot), end));
                }
            }
        }
    }

    fn go_through(parts: &[Self], slots: &Slots<'_>, fit: &Fit, found: &mut dyn FnMut(&Fit)) {
        match parts.split_first() {
            Some((first, rest)) => first.go_on(slots, fit, &mut |fit| {
                Self::go_through(rest, slots, fit, found)
            }),
            None => found(fit),
        }
    }

    fn repeat(&self, most: usize, slots: &Slots<'_>, fit: &Fit, found: &mut dyn FnMut(&Fit)) {
        found(fit);
        if most > 0 {
            // Only the longest is followed, since the ways to cut up a row of dates would multiply.
            let mut longest: Option<Fit> = None;
            self.go_on(slots, fit, &mut |next| {
                if next.end > longest.as_ref().unwrap_or(fit).end {
                    longest = Some(next.clone());
                }
            });
            if let Some(longest) = longest {
                self.repeat(most - 1, slots, &longest, found);
            }
        }
    }
}

struct Parser {
    rest: &'static str,
    parts: &'static BTreeMap<String, String>,
}

impl Parser {
    fn take(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest
            .strip_prefix(sign)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn take_until(&mut self, closer: char) -> Result<&'static str, String> {
        let (inside, rest) = self
            .rest
            .split_once(closer)
            .ok_or_else(|| format!("{closer} is missing"))?;
        self.rest = rest;
        Ok(inside)
    }

    fn take_word(&mut self) -> &'static str {
        let end = self
            .rest
            .find(|c: char| c.is_whitespace() || "()[]{}<>|@`".contains(c));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn choice(&mut self) -> Result<Phrase, String> {
        let mut ways = vec![self.sequence()?];
        while self.take('|') {
            ways.push(self.sequence()?);
        }
        Ok(if ways.len() == 1 {
            ways.remove(0)
        } else {
            Phrase::Choice(ways)
        })
    }

    fn sequence(&mut self) -> Result<Phrase, String> {
        let mut parts = Vec::new();
        while let Some(part) = self.element()? {
            parts.push(part);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            Phrase::Sequence(parts)
        })
    }

    fn closed_by(&mut self, closer: char) -> Result<Phrase, String> {
        let inside = self.choice()?;
        if self.take(closer) {
            Ok(inside)
        } else {
            Err(format!("{closer} is missing before {:?}", self.rest))
        }
    }

    fn element(&mut self) -> Result<Option<Phrase>, String> {
        Ok(Some(if self.take('(') {
            self.closed_by(')')?
        } else if self.take('[') {
            Phrase::Choice(vec![Phrase::Sequence(Vec::new()), self.closed_by(']')?])
        } else if self.take('<') {
            let name = self.take_until('>')?;
            let part = Phrase::parse(
                self.parts
                    .get(name)
                    .ok_or_else(|| format!("there is no part {name}"))?,
                self.parts,
            )?;
            if self.take('*') {
                Phrase::Repeat(Box::new(part))
            } else {
                part
            }
        } else if self.take('{') {
            let inside = self.take_until('}')?;
            let (label, name) = inside.split_once(':').unwrap_or((inside, inside));
            Phrase::Slot {
                label,
                slot: PhraseSlot::named(name).ok_or_else(|| format!("there is no slot {name}"))?,
            }
        } else if self.take('@') {
            Phrase::Flag(self.take_word())
        } else if self.take('`') {
            literal(self.take_until('`')?)
        } else {
            match self.take_word() {
                "" => return Ok(None),
                word => spellings(word),
            }
        }))
    }
}

/// An umlaut may be typed with an e after its vowel.
fn spellings(word: &str) -> Phrase {
    let spelt_out = word
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue");
    if spelt_out == word {
        literal(word)
    } else {
        Phrase::Choice(vec![literal(word), literal(&spelt_out)])
    }
}

fn literal(text: &str) -> Phrase {
    let mut words: Vec<Phrase> = TokenLine::new(text)
        .tokens
        .into_iter()
        .map(|token| Phrase::Word(token.key))
        .collect();
    if words.len() == 1 {
        words.remove(0)
    } else {
        Phrase::Sequence(words)
    }
}

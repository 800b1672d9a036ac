//! Cuts a line into words and punctuation.
//!
//! Only plain punctuation can go unaccounted for. A question mark, a wink or any other sign counts as a word.

use std::collections::BTreeMap;
use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::fold::{Folded, fold};

const PUNCTUATION: &str = ".,;:!-()[]\"'•·¡";
/// Signs that are made of punctuation, the longer first.
const SIGNS: [&str; 9] = ["(=)", ":-)", ":-(", ";-)", ":)", ":(", ";)", ":-D", ":-P"];

#[derive(Debug)]
pub struct Token {
    /// The token's text in lower case, and with no accents.
    pub key: String,
    pub is_word: bool,
    /// Where the token stands in the folded text.
    span: Range<usize>,
}

#[derive(Debug)]
pub struct TokenLine {
    pub written: String,
    folded: Folded,
    pub tokens: Vec<Token>,
}

impl TokenLine {
    pub fn new(written: &str) -> Self {
        let folded = fold(written);
        let (mut tokens, mut start) = (Vec::new(), 0);
        while let Some(first) = folded.text[start..].chars().next() {
            let text = &folded.text[start..];
            let text = &text[..token_length(text, first)];
            if first != ' ' {
                let is_word = text.len() > first.len_utf8() || !PUNCTUATION.contains(first);
                tokens.push(Token {
                    key: key(text),
                    is_word,
                    span: start..start + text.len(),
                });
            }
            start += text.len();
        }
        Self {
            written: written.to_owned(),
            folded,
            tokens,
        }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// A token's key, which is empty beyond the end of the line.
    pub fn key(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.key)
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_word)
    }

    pub fn words_in(&self, tokens: Range<usize>) -> usize {
        self.tokens[tokens]
            .iter()
            .filter(|token| token.is_word)
            .count()
    }

    /// Whether no space stands between this token and the one before.
    pub fn is_glued(&self, at: usize) -> bool {
        at > 0 && at < self.len() && self.tokens[at - 1].span.end == self.tokens[at].span.start
    }

    /// The punctuation that stands right before a token.
    pub fn marks_before(&self, at: usize) -> impl Iterator<Item = &str> {
        self.tokens[..at]
            .iter()
            .rev()
            .take_while(|token| !token.is_word)
            .map(|token| token.key.as_str())
    }

    pub fn starts_line(&self, at: usize) -> bool {
        self.marks_before(at).count() == at
    }

    pub fn ends_line(&self, at: usize) -> bool {
        self.tokens[at..].iter().all(|token| !token.is_word)
    }

    pub fn folded(&self, tokens: Range<usize>) -> &str {
        if tokens.is_empty() {
            return "";
        }
        &self.folded.text
            [self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end]
    }

    /// Where some tokens stand in the line as it was written.
    pub fn written_span(&self, tokens: Range<usize>) -> Range<usize> {
        if tokens.is_empty() {
            return 0..0;
        }
        let origins = &self.folded.origins;
        let last = origins[self.tokens[tokens.end - 1].span.end - 1];
        origins[self.tokens[tokens.start].span.start]..self.written.ceil_char_boundary(last + 1)
    }

    pub fn written(&self, tokens: Range<usize>) -> &str {
        &self.written[self.written_span(tokens)]
    }

    /// The token that follows the first `bytes` of the folded text from `at` on, unless they end within one.
    pub fn token_after(&self, at: usize, bytes: usize) -> Option<usize> {
        let end = self.tokens[at].span.start + bytes;
        let next = self.tokens.partition_point(|token| token.span.end <= end);
        self.tokens
            .get(next)
            .is_none_or(|token| token.span.start >= end)
            .then_some(next)
    }
}

/// Translates word for word. The Dutch `t/m` is three tokens, of which the last is left out, so a slash before such a
/// word goes too.
pub fn translate(
    line: &TokenLine,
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

fn token_length(text: &str, first: char) -> usize {
    if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return sign.len();
    }
    if !first.is_alphanumeric() {
        return first.len_utf8();
    }
    // A stroke through a word is a combining mark, and makes it another word.
    let goes_on = |&(at, c): &(usize, char)| {
        c.is_alphanumeric()
            || is_combining_mark(c)
            || c == '\'' && text[at + 1..].starts_with(char::is_alphabetic)
    };
    text.char_indices()
        .find(|found| !goes_on(found))
        .map_or(text.len(), |(end, _)| end)
}

/// Other scripts are not transliterated, since a Russian word could then pass for an English one.
fn key(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    for c in text.chars().flat_map(char::to_lowercase) {
        match deunicode::deunicode_char(c).filter(|_| ('\u{c0}'..='\u{24f}').contains(&c)) {
            Some(plain) => key.push_str(plain),
            None => key.push(c),
        }
    }
    key
}

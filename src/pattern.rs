//! Regular expressions that are compiled at their first use, and kept small.
//!
//! Unicode's classes of letters take up to a megabyte wherever they are repeated, and the readers have about a
//! hundred patterns. So each class stands for a few wide ranges here, which leave out the blocks of punctuation,
//! symbols and emoji.

use std::borrow::Cow;
use std::iter::successors;
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

use regex::{Captures, Match, Regex, Replacer};

const LETTERS: &str = r"A-Za-z\xC0-\xD6\xD8-\xF6\xF8-\u{1FFF}\u{3040}-\u{D7FF}";
/// Latin, with Vietnamese, Greek and Cyrillic.
const CASED: &str = r"\x00-\u{21F}\u{386}-\u{3CE}\u{400}-\u{491}\u{1EA0}-\u{1EFF}";

/// Declares one as a static.
macro_rules! pattern {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $source:expr) => {
        $(#[$doc])*
        $visibility static $name: std::sync::LazyLock<$crate::pattern::Pattern> =
            std::sync::LazyLock::new(|| $crate::pattern::compile(&$source));
    };
}
pub(crate) use pattern;

static ALL: Mutex<Vec<Pattern>> = Mutex::new(Vec::new());

/// A `Regex` that can be made to drop its caches.
#[derive(Clone, Copy)]
pub struct Pattern(&'static RwLock<Regex>);

/// Only for a source that is a constant, and only once: the result is never freed.
pub fn compile(source: &str) -> Pattern {
    let source = source
        .replace(r"\pL", &format!("[{LETTERS}]"))
        .replace(r"\w", &format!("[0-9_{LETTERS}]"))
        .replace(r"\W", &format!("[^0-9_{LETTERS}]"))
        .replace(r"\p{Lu}", &format!(r"[\p{{Lu}}&&[{CASED}]]"))
        .replace(r"\p{Ll}", &format!(r"[\p{{Ll}}&&[{CASED}]]"));
    let pattern = Pattern(Box::leak(Box::new(RwLock::new(Regex::new(&source).expect("the pattern is a constant")))));
    ALL.lock().unwrap_or_else(PoisonError::into_inner).push(pattern);
    pattern
}

/// A `Regex` keeps a cache for each of several threads that have used it. Its clone starts with none.
pub fn drop_caches() {
    for Pattern(regex) in ALL.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        if let Ok(mut regex) = regex.try_write() {
            *regex = regex.clone();
        }
    }
}

impl Pattern {
    fn regex(self) -> RwLockReadGuard<'static, Regex> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_match(self, text: &str) -> bool {
        self.regex().is_match(text)
    }

    pub fn find(self, text: &str) -> Option<Match<'_>> {
        self.find_at(text, 0)
    }

    pub fn find_at(self, text: &str, start: usize) -> Option<Match<'_>> {
        self.regex().find_at(text, start)
    }

    /// Only for a pattern that cannot match nothing.
    pub fn find_iter(self, text: &str) -> impl Iterator<Item = Match<'_>> {
        successors(self.find(text), move |last| self.find_at(text, last.end()))
    }

    /// Most texts fail, and finding that out first spares making room for the groups.
    pub fn captures(self, text: &str) -> Option<Captures<'_>> {
        self.is_match(text).then(|| self.regex().captures(text))?
    }

    pub fn all_captures(self, text: &str) -> Vec<Captures<'_>> {
        self.regex().captures_iter(text).collect()
    }

    pub fn replace_all(self, text: &str, with: impl Replacer) -> Cow<'_, str> {
        self.regex().replace_all(text, with)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_of_any_name_are_letters_and_signs_are_not() {
        pattern!(WORD = r"^\pL+$");
        pattern!(NAME = r"^\p{Lu}\p{Ll}+$");
        pattern!(SIGNS = r"^\W+$");
        for name in ["Zoë", "Łukasz", "Ștefan", "Nguyễn", "Σοφία", "Ґалина"] {
            assert!(WORD.is_match(name) && NAME.is_match(name) && !SIGNS.is_match(name), "{name}");
        }
        assert!(["李明", "さくら", "민준", "محمد", "שרה"].iter().all(|name| WORD.is_match(name)));
        assert!(SIGNS.is_match("×÷½–“…€→♞。：🙂"));
    }
}

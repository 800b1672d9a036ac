//! Regular expressions that are compiled at their first use, and kept small.
//!
//! Unicode's classes of letters take up to a megabyte wherever they are repeated, and the readers have about a
//! hundred patterns. So each class stands for a few wide ranges here, which leave out the blocks of punctuation,
//! symbols and emoji.

use regex::Regex;

const LETTERS: &str = r"A-Za-z\xC0-\xD6\xD8-\xF6\xF8-\u{1FFF}\u{3040}-\u{D7FF}";
/// Latin, with Vietnamese, Greek and Cyrillic.
const CASED: &str = r"\x00-\u{21F}\u{386}-\u{3CE}\u{400}-\u{491}\u{1EA0}-\u{1EFF}";

/// Declares one as a static.
macro_rules! pattern {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $source:expr) => {
        $(#[$doc])*
        $visibility static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::pattern::compile(&$source));
    };
}
pub(crate) use pattern;

/// Only for a source that is a constant.
pub fn compile(source: &str) -> Regex {
    let source = source
        .replace(r"\pL", &format!("[{LETTERS}]"))
        .replace(r"\w", &format!("[0-9_{LETTERS}]"))
        .replace(r"\W", &format!("[^0-9_{LETTERS}]"))
        .replace(r"\p{Lu}", &format!(r"[\p{{Lu}}&&[{CASED}]]"))
        .replace(r"\p{Ll}", &format!(r"[\p{{Ll}}&&[{CASED}]]"));
    Regex::new(&source).expect("the pattern is a constant")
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

//! Names as rosters have them: in capitals.

use regex::regex;

/// "ALAN O'BRIEN-McDONALD" as "Alan O'Brien-McDonald". Initials, and whatever has small letters too, stay.
pub fn without_shouting(name: &str) -> String {
    let is_all_capitals = !name.contains(char::is_lowercase);
    let calm = |word: &regex::Captures<'_>| {
        let word = &word[0];
        let (prefix, rest) = match word.strip_prefix("MC").or(word.strip_prefix("Mc")) {
            Some(rest) if rest.len() > 1 => ("Mc", rest),
            _ => ("", word),
        };
        let has_vowel = deunicode::deunicode(rest).contains(['A', 'E', 'I', 'O', 'U', 'Y']);
        let is_word = has_vowel && (is_all_capitals || rest.chars().count() > 2);
        if rest.contains(char::is_lowercase) || !is_word || ["II", "III", "IV"].contains(&rest) {
            return word.to_owned();
        }
        let mut letters = rest.chars();
        let first: String = letters.next().into_iter().collect();
        format!("{prefix}{first}{}", letters.as_str().to_lowercase())
    };
    regex!(r"[\p{L}\p{M}]+")
        .replace_all(name, calm)
        .into_owned()
}

//! Names as rosters have them: in capitals, or with a note that their bearer is a junior.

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

fn junior_mark() -> &'static regex::Regex {
    regex!(
        r"(?i)[\s,-]*(\(j\)|[(\[]?\b(jnr|jr|junior|juniors|(u|under)[ -]?(0?[6-9]|1[0-8]))\b\.?[)\]]?)"
    )
}

/// Whether a cell says that somebody is a junior, or may be saying so: "jnr" is also a son with his father's name.
pub fn hints_at_junior(cell: &str) -> bool {
    junior_mark().is_match(cell)
}

/// Such a mark would otherwise be taken for a surname, and the true one be shown.
pub fn without_junior_mark(name: &str) -> String {
    junior_mark().replace_all(name, "").trim().to_owned()
}

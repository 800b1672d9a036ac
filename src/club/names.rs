//! Compares names.

use unicode_normalization::UnicodeNormalization;

/// The words of a name, with accents, letter case and punctuation set aside.
pub fn words(name: &str) -> Vec<String> {
    let plain = deunicode::deunicode(name)
        .to_lowercase()
        .replace(['\'', '`'], "");
    plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The same, with umlauts and their like spelt as somebody without those keys would: Günter as Guenter.
pub fn words_spelt_out(name: &str) -> Vec<String> {
    let spellings = [
        ('ä', "ae"),
        ('ö', "oe"),
        ('ü', "ue"),
        ('ø', "oe"),
        ('å', "aa"),
    ];
    let name: String = name.to_lowercase().nfc().collect();
    words(
        &spellings
            .iter()
            .fold(name, |name, (letter, spelt)| name.replace(*letter, spelt)),
    )
}

/// Whether one word may be a slip for the other.
pub fn is_slip_for(typed: &str, word: &str) -> bool {
    let most = match typed.len().min(word.len()) {
        ..3 => 0,
        3..7 => 1,
        7.. => 2,
    };
    typed.len().abs_diff(word.len()) <= most && strsim::osa_distance(typed, word) <= most
}

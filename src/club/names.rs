//! Compares names.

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

//! The signs that somebody may be a junior, whose surname must not be published.

use regex::{Regex, regex};

/// A note that is added to a name.
fn mark() -> &'static Regex {
    regex!(
        r"(?ix)[\s,-]*(
            \((j|child|(aged?\ )?(0?[4-9]|1[0-7]))\)
          | [(\[]?\b(jnr|jr|junior|juniors|(u|under)[\ -]?(0?[6-9]|1[0-8])(['’]?s)?|aged?\ (0?[4-9]|1[0-7]))\b\.?[)\]]?
        )"
    )
}

/// Whether a name or a short note may say that somebody is a junior: "jnr" is also a son with his father's name.
pub fn is_hinted(text: &str) -> bool {
    mark().is_match(text)
        || age_in(text).is_some()
        || regex!(r"\b(child|children|kid|youth)\b|(?i:^(child|youth|minor|jugend|jugendliche)$)")
            .is_match(text)
}

/// The words of a text that give a child's age.
pub fn age_in(text: &str) -> Option<&str> {
    let age = regex!(
        r"(?ix)\b(
            (aged?:?|i\ am|i['’]?m|s?he\ is|s?he['’]s|who\ is)\ (only\ |nearly\ |just\ )?
            ([4-9]|1[0-7]|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven)teen)
          | ([4-9]|1[0-7])[\ -]?((years?|yrs?)[\ -]old|y/?o)
        )\b"
    );
    age.find(text).map(|found| found.as_str())
}

/// The words of a letter that suggest that it is from a child, or about one.
pub fn hint_in_letter(text: &str) -> Option<&str> {
    let words = regex!(
        r"(?i)\b(juniors?|(u|under)[ -]?([6-9]|1[0-8])s?|(my|our) (grand)?(son|daughter|child|children|boy|girl)|(my|at|primary|secondary) school)\b"
    );
    age_in(text).or_else(|| words.find(text).map(|found| found.as_str()))
}

/// Such a mark would otherwise be taken for a surname, and the true one be shown.
pub fn without_mark(name: &str) -> String {
    mark().replace_all(name, "").trim().to_owned()
}

//! The language of the pages.

use crate::club::Club;
use crate::text::Language;

/// The organisers' pages are in English for everybody.
pub const DESK_LANGUAGE: Language = Language::ENGLISH.for_page();

/// The one that a browser likes best of those that we write (RFC 9110, 12.5.4), or else the club's.
pub(super) fn preferred(club: &Club, accept_language: &str) -> Language {
    let mut best = (0.0, Language::of_club(club));
    for item in accept_language.split(',') {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight
            .trim()
            .strip_prefix("q=")
            .and_then(|number| number.parse().ok())
            .unwrap_or(0.0_f32);
        let tag = tag.trim();
        let language = Language::tagged(tag).or_else(|| Language::tagged(tag.split_once('-')?.0));
        if let Some(language) = language.filter(|_| weight > best.0) {
            best = (weight, language);
        }
    }
    best.1.for_page()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_gets_the_best_language_that_we_write() {
        for (header, code) in [
            ("de-AT,de;q=0.9,en;q=0.8", "de"),
            ("fr, en;q=0.5, DE ; q=0.7", "de"),
            ("en-GB,de", "en"),
            ("de;q=0", "en"),
            ("de;q=NaN,*", "en"),
            (";,-;", "en"),
            ("", "en"),
        ] {
            assert_eq!(
                preferred(&Club::nameless(), header).code(),
                code,
                "{header}"
            );
        }
    }
}

//! Which language, and which piece letters, a reader has.

use deunicode::deunicode;

use super::catalogue::Language;
use super::vocabulary::{Vocabulary, vocabulary};
use crate::chess::Letters;
use crate::club::{Club, LanguageTag, Preferences};

impl Language {
    pub fn of_club(club: &Club) -> Self {
        Self::tagged(club.language.as_str()).unwrap_or(Self::ENGLISH)
    }

    pub fn of_member(club: &Club, preferences: Preferences) -> Self {
        let chosen = preferences
            .language
            .and_then(|tag| Self::tagged(tag.as_str()));
        chosen.unwrap_or_else(|| Self::of_club(club))
    }

    /// From its tag, or its name in itself or in English.
    pub fn named(name: &str) -> Option<Self> {
        let name = deunicode(name.trim());
        Self::all().find(|language| {
            [
                language.code(),
                language.own_name(),
                language.english_name(),
            ]
            .iter()
            .any(|own| deunicode(own).eq_ignore_ascii_case(&name))
        })
    }

    /// The same for the configuration and the command line, which say what there is to choose from.
    pub fn tag_named(name: &str) -> Result<LanguageTag, String> {
        Self::named(name).map(Self::tag).ok_or_else(|| {
            let codes: Vec<&str> = Self::all().map(Self::code).collect();
            format!("choose one of these languages: {}", codes.join(", "))
        })
    }

    pub fn tag(self) -> LanguageTag {
        self.code()
            .parse()
            .expect("a folder is named for its language")
    }

    /// "Deutsch".
    pub fn own_name(self) -> &'static str {
        vocabulary(self)
            .and_then(|words| words.own_name.as_deref())
            .unwrap_or(self.code())
    }

    /// "German".
    pub fn english_name(self) -> &'static str {
        vocabulary(self)
            .and_then(|words| words.name.as_deref())
            .unwrap_or(self.code())
    }

    /// The piece letters that come with it.
    pub fn letters(self) -> Letters {
        vocabulary(self)
            .and_then(Vocabulary::letters)
            .unwrap_or_default()
    }
}

/// Those that a member has chosen, or else those of their language.
pub fn letters_of(club: &Club, preferences: Preferences) -> Letters {
    if preferences.has_default_letters() {
        Language::of_member(club, preferences).letters()
    } else {
        preferences.letters
    }
}

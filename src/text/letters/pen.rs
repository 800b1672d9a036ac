//! What the wording of a letter depends on.

use super::document::Document;
use crate::chess::Letters;
use crate::club::{Club, Date, Dates, MemberId, Time, Zone};
use crate::notice::Letter;
use crate::text::catalogue::Language;
use crate::text::choice::letters_of;
use crate::text::phrases;
use crate::text::spoken::spoken_notation;

/// Who is reading, and so how things are put. Each subject adds its methods in a file of its own.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub language: Language,
    pub club: &'a Club,
    pub letter: &'a Letter,
    /// None where the words are not for the member's own mailbox.
    pub secrets: Option<&'a Secrets>,
}

/// What a letter may hold only on its way to the member's own mailbox.
pub struct Secrets {
    /// The `mailto:` address that an answer goes to.
    pub mailto: String,
    /// The key that an answer must carry.
    pub key: String,
    /// The link or the password, in a letter that gives one out.
    pub pass: Option<String>,
    /// The page that answers the letter's question, if it has a question and the club a public website.
    pub answer_link: Option<String>,
}

impl Pen<'_> {
    pub(super) fn reader(self) -> MemberId {
        self.letter.to.member
    }

    pub(super) fn letters(self) -> Letters {
        letters_of(self.club, self.letter.to.preferences)
    }

    pub(super) fn is_read_aloud(self) -> bool {
        self.letter.to.preferences.screen_reader
    }

    pub(super) fn spell(self, san: &str) -> String {
        self.letters().spell(san)
    }

    /// A move in the reader's letters; or in words, for a screen reader.
    pub(super) fn name_move(self, san: &str) -> String {
        if self.is_read_aloud() {
            spoken_notation(self.language, san)
        } else {
            self.spell(san)
        }
    }

    pub(super) fn zone(self) -> Zone {
        self.letter.to.preferences.zone.unwrap_or(self.club.zone)
    }

    pub(super) fn time(self, time: Time) -> String {
        phrases::time(self.language, time, self.zone())
    }

    pub(super) fn date(self, date: Date) -> String {
        phrases::date(self.language, date)
    }

    pub(super) fn dates(self, dates: Dates) -> String {
        phrases::dates(self.language, dates)
    }

    /// Begins a mail that is about no one game.
    pub(super) fn document(self, subject: impl Into<String>) -> Document {
        Document::new(&self.club.name, subject)
    }
}

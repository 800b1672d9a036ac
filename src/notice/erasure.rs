//! What goes when a member is erased. The store only walks its records, and asks here about each.
//!
//! Where a method takes `strings`, those are all the strings in the record, with every name and address among them.

use super::office::Stranger;
use crate::club::{Address, Member, MemberId, Name};
use crate::intent::Questions;
use crate::notice::{HistoryEntry, Letter, Note};

#[derive(Clone, Debug)]
pub struct Erasure {
    member: MemberId,
    addresses: Vec<Address>,
    guardian: Option<Address>,
    /// Their names, their ECF code and their phone number.
    names: Vec<String>,
}

impl Erasure {
    pub fn of(member: &Member) -> Self {
        let mut names = vec![member.name.to_string(), member.short_name().to_string()];
        names.extend(member.ecf_code.iter().map(ToString::to_string));
        names.extend(member.phone.iter().map(ToString::to_string));
        Self {
            member: member.id,
            addresses: member.addresses.clone(),
            guardian: member.guardian.clone(),
            names,
        }
    }

    pub fn member(&self) -> MemberId {
        self.member
    }

    pub fn own_addresses(&self) -> &[Address] {
        &self.addresses
    }

    /// It goes by address alone: an opponent's mail has the member's name in its subject, and is still to be read.
    pub fn takes_mail(&self, headers: &str) -> bool {
        self.addresses
            .iter()
            .chain(&self.guardian)
            .any(|address| has_word(headers, address.as_str()))
    }

    fn is_named_in(&self, text: &str) -> bool {
        self.takes_mail(text) || self.names.iter().any(|name| has_word(text, name))
    }

    /// A letter to somebody else that is only waiting is their mail, and is gone in a moment.
    pub fn takes_letter(&self, letter: &Letter, has_failed: bool, strings: &str) -> bool {
        letter.to.member == self.member || has_failed && self.is_named_in(strings)
    }

    pub fn takes_stranger(&self, stranger: &Stranger) -> bool {
        let name = stranger.name.as_ref().map_or("", Name::as_str);
        stranger
            .may_be
            .as_ref()
            .is_some_and(|person| person.id == self.member)
            || [stranger.address.as_str(), name, &stranger.words]
                .iter()
                .any(|text| self.is_named_in(text))
    }

    /// Says whether it has changed them.
    pub fn scrub_questions(&self, questions: &mut Questions, strings: &str) -> bool {
        let is_concerned = self.is_named_in(strings);
        if is_concerned {
            questions.clear();
        }
        is_concerned
    }

    /// Says whether it has changed the entry. `strings` are those of its notes.
    pub fn scrub_entry(&self, entry: &mut HistoryEntry, strings: &str) -> bool {
        let is_about_them = entry.author.is_none()
            && entry.games.is_empty()
            && entry.sent.iter().any(|&(to, _)| to == self.member);
        let is_concerned = entry.author == Some(self.member)
            || is_about_them
            || self.is_named_in(&entry.text)
            || self.is_named_in(strings);
        if is_concerned {
            entry.text.clear();
            entry.notes = vec![Note::Erased];
        }
        is_concerned
    }
}

/// Whether a text has some words whole, in any letter case.
fn has_word(text: &str, words: &str) -> bool {
    let (text, words) = (text.to_lowercase(), words.to_lowercase());
    text.match_indices(&words).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + words.len()..].starts_with(char::is_alphanumeric)
    })
}

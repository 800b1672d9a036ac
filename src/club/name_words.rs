//! The words that the names of a club's members and events are made of.

use std::collections::HashSet;

use super::member::Member;
use super::names::{words, words_spelt_out};
use super::tournament::Tournament;

#[derive(Debug, Default)]
pub struct NameWords {
    pub public: HashSet<String>,
    /// Juniors' full names.
    pub private: HashSet<String>,
    pub tournaments: HashSet<String>,
}

impl NameWords {
    pub fn of(members: &[Member], tournaments: &[Tournament]) -> Self {
        let mut all = Self::default();
        for member in members {
            let public = member.names_in_words(!member.junior);
            all.public.extend(public.into_iter().flatten());
            if member.junior {
                all.private.extend(member.names_in_words(true).concat());
            }
        }
        for tournament in tournaments {
            all.tournaments.extend(words(&tournament.title.to_string()));
        }
        all
    }
}

impl Member {
    /// The words of each name that they go by.
    pub fn names_in_words(&self, with_full_name: bool) -> Vec<Vec<String>> {
        let mut names = Vec::new();
        if with_full_name {
            names.push(words(self.name.as_str()));
            if self.shares_short_name {
                names.push(words(self.distinct_name().as_str()));
            }
            if !self.name.as_str().is_ascii() {
                names.push(words_spelt_out(self.name.as_str()));
            }
        }
        if self.junior {
            names.push(words(self.public_name().as_str()));
        }
        names
    }
}

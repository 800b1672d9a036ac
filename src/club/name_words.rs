//! The words that the names of a club's members and events are made of.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::id::MemberId;
use super::member::Member;
use super::names::{is_slip_for, words, words_spelt_out};
use super::tournament::Tournament;

#[derive(Debug, Default)]
pub struct NameWords {
    pub public: Bearers,
    /// Juniors' full names.
    pub private: Bearers,
    pub tournaments: HashSet<String>,
}

/// For each word, the members who have it in a name.
#[derive(Debug, Default)]
pub struct Bearers(HashMap<String, BTreeSet<MemberId>>);

impl Bearers {
    fn add(&mut self, member: MemberId, names: Vec<Vec<String>>) {
        for word in names.into_iter().flatten() {
            self.0.entry(word).or_default().insert(member);
        }
    }

    pub fn contains(&self, word: &str) -> bool {
        self.0.contains_key(word)
    }

    pub fn has_one_like(&self, typed: &str) -> bool {
        self.0.keys().any(|word| is_slip_for(typed, word))
    }

    pub fn is_borne_by_any(&self, word: &str, members: &BTreeSet<MemberId>) -> bool {
        self.0
            .get(word)
            .is_some_and(|bearers| bearers.intersection(members).next().is_some())
    }
}

impl NameWords {
    pub fn of(members: &[Member], tournaments: &[Tournament]) -> Self {
        let mut all = Self::default();
        for member in members {
            all.public
                .add(member.id, member.names_in_words(!member.junior));
            if member.junior {
                all.private.add(member.id, member.names_in_words(true));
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

//! The values of a form, or of an address's query.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::ParseIntError;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::intent::LooseDate;
use crate::text::{Language, say};
use crate::web::page::Typed;

#[derive(Clone, Debug, Default)]
pub struct Values(BTreeMap<String, String>);

/// Why a form cannot be acted on. Those with a `text` are about what was typed into one box.
#[derive(Debug)]
pub enum BadForm {
    Incomplete,
    NotANumber {
        text: String,
    },
    NotADate {
        text: String,
    },
    NotATime {
        text: String,
    },
    Unreadable {
        text: String,
        reason: String,
    },
    /// For a reason that the form's own reader has put into words.
    Explained(String),
}

impl From<String> for BadForm {
    fn from(reason: String) -> Self {
        Self::Explained(reason)
    }
}

impl BadForm {
    pub fn explain(self, language: Language) -> String {
        match self {
            Self::Incomplete => say!(language, "page-form-incomplete"),
            Self::NotANumber { text } => say!(language, "page-form-not-a-number", text),
            Self::NotADate { text } => say!(language, "page-form-not-a-date", text),
            Self::NotATime { text } => say!(language, "page-form-not-a-time", text),
            Self::Unreadable { text, reason } => {
                say!(language, "page-form-unreadable", text, reason)
            }
            Self::Explained(reason) => reason,
        }
    }
}

impl Values {
    /// The hidden field that has what a form was filled in with.
    pub const BEFORE: &str = "before";

    pub fn parse(encoded: &[u8]) -> Self {
        Self(url::form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn with(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.0.insert(name.into(), value.to_string());
        self
    }

    /// Keeps the present values among themselves, for [`Self::is_changed`] to compare with when the form comes back.
    pub fn remembered(self) -> Self {
        let mut encoded = url::form_urlencoded::Serializer::new(String::new());
        let encoded = encoded.extend_pairs(&self.0).finish();
        self.with(Self::BEFORE, encoded)
    }

    /// Whether a box differs from how it was shown. What was left alone must not undo a change made elsewhere.
    pub fn is_changed(&self, name: &str) -> bool {
        self.filled(Self::BEFORE)
            .is_none_or(|before| Self::parse(before.as_bytes()).text(name) != self.text(name))
    }

    /// The boxes that differ from how they were shown. They are kept in memory, so no more are taken than a form has.
    pub(super) fn changed_names(&self) -> Vec<String> {
        const MOST: usize = 40;
        let before = Self::parse(self.text(Self::BEFORE).as_bytes());
        let is_changed =
            |name: &&String| name.len() <= MOST && before.text(name) != self.text(name);
        before
            .0
            .keys()
            .filter(is_changed)
            .take(MOST)
            .cloned()
            .collect()
    }

    pub fn typed_for(&self, action: &str) -> Typed {
        Typed {
            action: action.to_owned(),
            values: self.0.clone(),
        }
    }

    /// The same for the same values sent to the same address, in every run of the daemon.
    pub(super) fn digest(&self, action: &str) -> u64 {
        let texts = self.0.iter().flat_map(|(name, value)| [name, value]);
        let mut hash = Sha256::new();
        for text in texts.map(String::as_str).chain([action]) {
            hash.update(text.len().to_le_bytes());
            hash.update(text);
        }
        let hash = hash.finalize();
        u64::from_le_bytes(std::array::from_fn(|at| hash[at]))
    }

    /// All but those that every form has.
    pub fn given(&self) -> impl Iterator<Item = (&String, &String)> {
        let all = self.0.iter();
        all.filter(|(name, _)| !["token", "once"].contains(&name.as_str()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Empty if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }

    /// None if it is empty.
    pub fn filled(&self, name: &str) -> Option<String> {
        Some(self.text(name).to_owned()).filter(|text| !text.is_empty())
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        self.text(name) == "yes"
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name).parse().ok()
    }

    /// None if it is empty.
    pub fn optional<T>(&self, name: &str) -> Result<Option<T>, BadForm>
    where
        T: FromStr<Err: Display> + 'static,
    {
        let Some(text) = self.filled(name) else {
            return Ok(None);
        };
        let reason = match text.parse::<T>() {
            Ok(value) => return Ok(Some(value)),
            Err(error) => error.to_string(),
        };
        let error = TypeId::of::<T::Err>();
        Err(if error == TypeId::of::<ParseIntError>() {
            BadForm::NotANumber { text }
        } else if error == TypeId::of::<chrono::ParseError>() {
            BadForm::NotATime { text }
        } else if TypeId::of::<T>() == TypeId::of::<LooseDate>() {
            BadForm::NotADate { text }
        } else {
            BadForm::Unreadable { text, reason }
        })
    }

    /// None if it is empty, or as it was shown.
    pub fn changed<T>(&self, name: &str) -> Result<Option<T>, BadForm>
    where
        T: FromStr<Err: Display> + 'static,
    {
        Ok(self.optional(name)?.filter(|_| self.is_changed(name)))
    }

    pub fn required<T>(&self, name: &str) -> Result<T, BadForm>
    where
        T: FromStr<Err: Display> + 'static,
    {
        self.optional(name)?.ok_or(BadForm::Incomplete)
    }

    /// The items of a list that has one to a line, or commas between them.
    pub fn list(&self, name: &str) -> Vec<String> {
        self.text(name)
            .split([',', '\n'])
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(str::to_owned)
            .collect()
    }
}

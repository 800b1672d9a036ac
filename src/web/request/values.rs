//! The values of a form, or of an address's query.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::ParseIntError;
use std::str::FromStr;

#[derive(Clone, Debug, Default)]
pub struct Values(BTreeMap<String, String>);

impl Values {
    pub fn parse(encoded: &[u8]) -> Self {
        Self(url::form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn with(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.0.insert(name.into(), value.to_string());
        self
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

    /// None if it is empty, and an explanation if it cannot be read.
    pub fn optional<T: FromStr<Err: Display + 'static>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, String> {
        let read = |text: String| {
            text.parse()
                .map_err(|error: T::Err| match &error as &dyn Any {
                    any if any.is::<ParseIntError>() => {
                        format!("“{text}” is not a whole number of the right size.")
                    }
                    any if any.is::<chrono::ParseError>() => {
                        format!("“{text}” is not a date or time that we can read.")
                    }
                    _ => format!("“{text}” cannot be read: {error}."),
                })
        };
        self.filled(name).map(read).transpose()
    }

    pub fn required<T: FromStr<Err: Display + 'static>>(&self, name: &str) -> Result<T, String> {
        self.optional(name)?
            .ok_or_else(|| "Please fill in every box that is needed.".to_owned())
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

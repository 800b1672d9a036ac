//! Forms as data, and the values that come back from them.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::ParseIntError;
use std::str::FromStr;

use askama::Template;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Hidden,
    Text,
    Email,
    Date,
    Time,
    Number,
    Lines,
    Tick,
    File,
    /// Text, with the page's list of members to pick from.
    Member,
    /// Each choice is a value and its label.
    Choice(Vec<(String, String)>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: &'static str,
    pub label: String,
    pub input: Input,
    pub value: String,
    pub is_required: bool,
}

impl Input {
    pub fn choice(choices: impl IntoIterator<Item = (impl Display, impl Display)>) -> Self {
        Self::Choice(
            choices
                .into_iter()
                .map(|(value, label)| (value.to_string(), label.to_string()))
                .collect(),
        )
    }

    pub fn field(self, name: &'static str, label: impl Into<String>) -> Field {
        Field {
            name,
            label: label.into(),
            input: self,
            value: String::new(),
            is_required: false,
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Email => "email",
            Self::Date => "date",
            Self::Time => "time",
            Self::Number => "number",
            _ => "text",
        }
    }
}

impl Field {
    pub fn hidden(name: &'static str, value: impl Display) -> Self {
        Input::Hidden.field(name, "").value(value)
    }

    pub fn tick(name: &'static str, label: &str, is_ticked: bool) -> Self {
        Input::Tick
            .field(name, label)
            .value(if is_ticked { "yes" } else { "" })
    }

    pub fn value(self, value: impl Display) -> Self {
        Self {
            value: value.to_string(),
            ..self
        }
    }

    pub fn required(self) -> Self {
        Self {
            is_required: true,
            ..self
        }
    }
}

#[derive(Clone, Debug, Template)]
#[template(path = "web/form.html")]
pub struct Form {
    action: String,
    is_post: bool,
    fields: Vec<Field>,
    button: String,
    class: &'static str,
}

impl Form {
    /// One that only leads to another page.
    pub fn get(action: impl Into<String>, button: impl Into<String>) -> Self {
        Self {
            action: action.into(),
            is_post: false,
            fields: Vec::new(),
            button: button.into(),
            class: "",
        }
    }

    pub(super) fn post(self, token: &str) -> Self {
        Self {
            is_post: true,
            ..self
        }
        .hidden("token", token)
        .hidden("once", rand::random::<u64>())
    }

    pub fn with(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.fields.extend(fields);
        self
    }

    pub fn hidden(self, name: &'static str, value: impl Display) -> Self {
        self.with([Field::hidden(name, value)])
    }

    /// Its button is not the one that most people want.
    pub fn quiet(self) -> Self {
        Self {
            class: "quiet",
            ..self
        }
    }

    fn has_file(&self) -> bool {
        self.fields.iter().any(|field| field.input == Input::File)
    }
}

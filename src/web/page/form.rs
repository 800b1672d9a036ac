//! Forms as data.

use std::fmt::Display;

use askama::Template;

use super::cell::Flash;
use crate::text::{Language, say};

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
    /// Text, with the page's list of competitions to pick from.
    Competition,
    /// Not a box: it begins a row of them, and its label is the row's.
    Row,
    /// Each choice is a value and its label.
    Choice(Vec<(String, String)>),
}

#[derive(Clone, Debug)]
pub struct FormField {
    pub name: String,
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

    pub fn field(self, name: impl Into<String>, label: impl Into<String>) -> FormField {
        FormField {
            name: name.into(),
            label: label.into(),
            input: self,
            value: String::new(),
            is_required: false,
        }
    }

    /// The id of the list that it offers.
    pub fn list(&self) -> Option<&'static str> {
        match self {
            Self::Member => Some("members"),
            Self::Competition => Some("competitions"),
            _ => None,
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

impl FormField {
    pub fn hidden(name: impl Into<String>, value: impl Display) -> Self {
        Input::Hidden.field(name, "").value(value)
    }

    pub fn tick(name: &'static str, label: impl Into<String>, is_ticked: bool) -> Self {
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

    pub fn begins_row(&self) -> bool {
        self.input == Input::Row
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
    language: Language,
    pub(super) action: String,
    is_post: bool,
    pub(super) fields: Vec<FormField>,
    button: String,
    class: &'static str,
    /// It has a second button, which leads back to the form that was filled in.
    has_way_back: bool,
    /// What is said above it, if it is shown again as it was filled in.
    pub(super) remarks: Option<Vec<Flash>>,
}

impl Form {
    /// One that only leads to another page.
    pub fn get(language: Language, action: impl Into<String>, button: impl Into<String>) -> Self {
        Self {
            language,
            action: action.into(),
            is_post: false,
            fields: Vec::new(),
            button: button.into(),
            class: "",
            has_way_back: false,
            remarks: None,
        }
    }

    pub fn post(self, token: &str) -> Self {
        Self {
            is_post: true,
            ..self
        }
        .hidden("token", token)
        .hidden("once", rand::random::<u64>())
    }

    pub fn with(mut self, fields: impl IntoIterator<Item = FormField>) -> Self {
        self.fields.extend(fields);
        self
    }

    pub fn hidden(self, name: impl Into<String>, value: impl Display) -> Self {
        self.with([FormField::hidden(name, value)])
    }

    /// The “Yes” and “No” of a page that asks first. The “Yes” acts once, whatever is sent in between.
    pub fn confirming(self) -> Self {
        Self {
            has_way_back: true,
            ..self.hidden("confirmed", "yes")
        }
    }

    /// Its button is not the one that most people want.
    pub fn quiet(self) -> Self {
        Self {
            class: "quiet",
            ..self
        }
    }

    /// What a list shows until something is chosen from it.
    fn unchosen(&self) -> String {
        say!(self.language, "page-form-choose")
    }

    fn way_back(&self) -> String {
        say!(self.language, "page-confirm-no")
    }

    /// The fields before any row, and then each row's.
    fn rows(&self) -> impl Iterator<Item = &[FormField]> {
        self.fields.chunk_by(|_, next| !next.begins_row())
    }

    fn has_file(&self) -> bool {
        self.fields.iter().any(|field| field.input == Input::File)
    }
}

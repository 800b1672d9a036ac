//! The smallest things on a page: a flash, a link and a cell.

use std::fmt::Display;

use askama::Template;
use chrono::Datelike;

use crate::club::Date;
use crate::text::{Language, say};

#[derive(Clone, Debug)]
pub struct Flash {
    pub is_bad: bool,
    pub text: String,
}

impl Flash {
    pub fn good(text: impl Into<String>) -> Self {
        Self {
            is_bad: false,
            text: text.into(),
        }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self {
            is_bad: true,
            text: text.into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub text: String,
    pub href: String,
    pub class: &'static str,
}

impl Link {
    pub fn new(text: impl Display, href: impl Into<String>) -> Self {
        Self {
            text: text.to_string(),
            href: href.into(),
            class: "",
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }
}

#[derive(Clone, Debug, Default, Template)]
#[template(path = "web/cell.html")]
pub struct Cell {
    pub text: String,
    pub href: Option<String>,
    pub class: &'static str,
    /// What a screen reader says in place of the text.
    pub spoken: Option<String>,
    /// A smaller line under the text.
    pub detail: Option<String>,
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Cell {
    pub fn new(text: impl Display) -> Self {
        Self {
            text: text.to_string(),
            ..Self::default()
        }
    }

    pub fn date(language: Language, date: Date) -> Self {
        let month = say!(language, "page-date-month", number = date.month());
        Self::new(say!(
            language,
            "page-date",
            day = date.day(),
            month,
            year = date.year()
        ))
        .class("date")
    }

    pub fn to(self, href: impl Into<String>) -> Self {
        Self {
            href: Some(href.into()),
            ..self
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn spoken(self, words: impl Into<String>) -> Self {
        Self {
            spoken: Some(words.into()),
            ..self
        }
    }

    pub fn detail(self, words: impl Into<String>) -> Self {
        Self {
            detail: Some(words.into()).filter(|words| !words.is_empty()),
            ..self
        }
    }
}

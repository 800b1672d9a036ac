//! A table on a page.

use std::fmt::Display;

use super::cell::Cell;
use crate::club::MemberId;
use crate::referee::Person;

#[derive(Debug)]
pub struct PageTable {
    /// For screen readers.
    pub caption: String,
    pub class: &'static str,
    /// A head's class is its whole column's.
    pub head: Vec<Cell>,
    /// Each with its class.
    pub rows: Vec<(&'static str, Vec<Cell>)>,
}

impl PageTable {
    /// Each head is its text and its column's class.
    pub fn new(caption: impl Into<String>, head: &[(impl Display, &'static str)]) -> Self {
        let head = head
            .iter()
            .map(|(text, class)| Cell::new(text).class(class))
            .collect();
        Self {
            caption: caption.into(),
            class: "",
            head,
            rows: Vec::new(),
        }
    }

    pub fn with(mut self, rows: impl IntoIterator<Item = (&'static str, Vec<Cell>)>) -> Self {
        self.rows.extend(rows);
        self
    }
}

/// The class of a row that is about the reader.
pub fn own_if<'a>(
    reader: Option<MemberId>,
    people: impl IntoIterator<Item = &'a Person>,
) -> &'static str {
    if people.into_iter().any(|person| Some(person.id) == reader) {
        "own"
    } else {
        ""
    }
}

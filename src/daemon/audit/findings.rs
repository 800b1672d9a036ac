//! Gathers what is wrong, as sentences for whoever looks after the server.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::notice::MailRecords;
use crate::referee::{Fault, Tx};

/// The sentences so far, and what the next ones are about.
#[derive(Default)]
pub struct Findings {
    subject: String,
    pub sentences: Vec<String>,
}

impl Findings {
    /// Runs the checks on one subject. Only a failing disk stops them all.
    pub fn about(
        &mut self,
        subject: impl Display,
        check: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.subject = subject.to_string();
        match check(self) {
            Err(Fault::Bug(problem)) => {
                self.note(format_args!("cannot be checked: {problem}"));
                Ok(())
            }
            other => other,
        }
    }

    pub fn note(&mut self, flaw: impl Display) {
        self.sentences.push(format!("{} {flaw}.", self.subject));
    }

    /// Notes the flaw unless the invariant holds.
    pub fn unless(&mut self, holds: bool, flaw: &str) {
        if !holds {
            self.note(flaw);
        }
    }

    pub fn counted(&mut self, id: u32, last: u32) {
        self.unless(
            (1..=last).contains(&id),
            "has a number that has not been given out",
        );
    }
}

pub fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

/// The club under inspection.
pub struct Auditor<'a> {
    pub tx: &'a Tx<'a>,
    pub records: &'a dyn MailRecords,
}

//! Writes a mail to many members a slice at a time, so that no move waits for them all.

use super::announce::{write_ladder, write_outcome};
use super::digest;
use super::exchange::Exchange;
use super::history::Note;
use super::mailing::{Mailing, MailingContents};
use crate::club::MemberId;
use crate::referee::Fault;

/// In a club of up to this many, every mailing is written at once.
const SLICE: usize = 100;

impl Exchange<'_> {
    /// Writes the first slice now, and leaves the rest among the effects.
    pub(super) fn send_to_all(
        &mut self,
        readers: &[MemberId],
        contents: MailingContents,
    ) -> Result<(), Fault> {
        let (now, later) = readers.split_at(readers.len().min(SLICE));
        match &contents {
            MailingContents::Same(notice) => self.send_each(now, notice)?,
            MailingContents::Ladder { season, news } => write_ladder(self, *season, *news, now)?,
            MailingContents::Outcome(id) => write_outcome(self, *id, now)?,
            MailingContents::Digest(last) => digest::write(self, last, now)?,
        }
        if !later.is_empty() {
            let readers = later.to_vec();
            self.pending
                .effects
                .mailings
                .push(Mailing { readers, contents });
        }
        Ok(())
    }
}

impl Mailing {
    pub fn write_next_slice(self, exchange: &mut Exchange<'_>) -> Result<(), Fault> {
        exchange.note(Note::Mailing);
        exchange.send_to_all(&self.readers, self.contents)
    }

    /// What is left when the next slice cannot be written.
    pub fn without_next_slice(mut self) -> Option<Self> {
        self.readers.drain(..self.readers.len().min(SLICE));
        (!self.readers.is_empty()).then_some(self)
    }
}

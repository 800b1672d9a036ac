//! Takes a mail's bytes from any door to the writer. Reading happens here, outside the writer.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::post::{Door, Taken};
use super::probe::Sighting;
use super::referee::contain;
use super::writer::Writer;
use crate::club::Time;
use crate::engine::Fault;
use crate::mail::read::{Envelope, Mail, Origin, Unreadable};
use crate::store::SetAside;

/// A larger mail is read on a thread that may block.
const SMALL: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum NotTaken {
    #[error("the mail was refused because {0}")]
    Unreadable(#[from] Unreadable),
    /// The sender should try again later.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// For a mail that has already given trouble.
pub(super) fn read_headers(raw: &[u8], envelope: &Envelope) -> Option<Mail> {
    contain(|| Ok(Mail::read_headers(raw, envelope))).ok().flatten()
}

impl Writer {
    /// Returns once the mail's effects are durable.
    pub async fn receive(&self, raw: &[u8], envelope: &Envelope, door: Door, arrived: Time) -> Result<Taken, NotTaken> {
        let taken = match self.take(raw, envelope, door, arrived).await {
            Err(NotTaken::Fault(Fault::Bug(problem))) => {
                self.set_aside(raw, envelope, arrived, &problem).await.map_err(NotTaken::from)
            }
            // The mailbox's reader notes this itself, since it must also tell the writer.
            Err(NotTaken::Unreadable(reason)) if door != Door::Imap => {
                if let Some(mail) = read_headers(raw, envelope) {
                    let remark = format!("A mail came that was refused because {reason}.");
                    drop(self.run(move |referee| referee.note_ignored(&mail, arrived, &remark)).await);
                }
                Err(reason.into())
            }
            other => other,
        };
        self.traffic.note_receiving(&taken);
        taken
    }

    /// One attempt, with nothing set aside.
    pub(super) async fn take(
        &self,
        raw: &[u8],
        envelope: &Envelope,
        door: Door,
        arrived: Time,
    ) -> Result<Taken, NotTaken> {
        let read = || contain(|| Ok(Mail::read(raw, envelope)));
        let mail = if raw.len() <= SMALL { read() } else { tokio::task::block_in_place(read) }??;
        if let Some(sighting) = Sighting::of(&mail, raw) {
            self.sightings.add(sighting);
            return Ok(Taken::Machine);
        }
        Ok(self.run(move |referee| referee.take(&mail, door, arrived)).await?)
    }

    async fn set_aside(&self, raw: &[u8], envelope: &Envelope, arrived: Time, problem: &str) -> Result<Taken, Fault> {
        tracing::error!(problem, "a mail cannot be handled");
        let name = HEXLOWER.encode(&Sha256::digest(raw)[..12]);
        let written = tokio::task::block_in_place(|| SetAside::of(&self.config.store).keep(&name, raw, arrived));
        let file = written.map_err(|error| Fault::Storage(error.to_string()))?;
        let from = read_headers(raw, envelope).filter(|mail| mail.origin == Origin::Person).and_then(|mail| mail.from);
        let noted = self
            .run(move |referee| {
                referee.take_unhandled(&name, from.as_ref(), Some(file), "it met a fault in our program")
            })
            .await;
        // The mail itself is safe, even if nobody could be told.
        noted.or_else(|fault| if matches!(fault, Fault::Bug(_)) { Ok(Taken::SetAside) } else { Err(fault) })
    }
}

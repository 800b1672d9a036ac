//! Takes a mail's bytes from any door to the writer. Reading happens here, outside the writer.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::post::{Door, Taken};
use super::probe::Sighting;
use super::runner::contain;
use super::writer::Writer;
use crate::club::Time;
use crate::mail::read::{Envelope, Mail, Origin};
use crate::notice::{Note, SetAsideCause, Unreadable};
use crate::referee::Fault;
use crate::store::{Attempt, SetAside};

/// A larger mail is read on a thread that may block, and one at a time, since it takes several times its size.
const SMALL: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum NotTaken {
    #[error("the mail was refused because {0}")]
    Unreadable(#[from] Unreadable),
    /// The sender should try again later.
    #[error(transparent)]
    Fault(#[from] Fault),
}

fn metric_label(taken: &Result<Taken, NotTaken>) -> &'static str {
    match taken {
        Ok(Taken::Read) => "read",
        Ok(Taken::Duplicate) => "duplicate",
        Ok(Taken::Stranger) => "stranger",
        Ok(Taken::Machine) => "machine",
        Ok(Taken::SetAside) => "set_aside",
        Err(NotTaken::Unreadable(_)) => "refused",
        Err(NotTaken::Fault(_)) => "put_off",
    }
}

fn name_of(raw: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(raw)[..12])
}

/// Reads the headers of a mail that has already given trouble, and survives a panic in doing so.
pub(super) fn read_headers(raw: &[u8], envelope: &Envelope) -> Option<Mail> {
    contain(|| Ok(Mail::read_headers(raw, envelope)))
        .ok()
        .flatten()
}

impl Writer {
    /// Returns once the mail's effects are durable.
    pub async fn receive(
        &self,
        raw: &[u8],
        envelope: &Envelope,
        door: Door,
        arrived: Time,
    ) -> Result<Taken, NotTaken> {
        let taken = match self.take(raw, envelope, door, arrived).await {
            Err(NotTaken::Fault(Fault::Bug(problem))) => self
                .set_aside(raw, envelope, arrived, &problem)
                .await
                .map_err(NotTaken::from),
            // The mailbox's reader notes this itself, since it must also tell the writer.
            Err(NotTaken::Unreadable(reason)) if door != Door::Imap => {
                if let Some(mail) = read_headers(raw, envelope) {
                    let note = Note::Refused(reason);
                    drop(
                        self.run(move |runner| runner.note_ignored(&mail, arrived, &note))
                            .await,
                    );
                }
                Err(reason.into())
            }
            other => other,
        };
        self.traffic.note_receiving(metric_label(&taken));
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
        let mail = if raw.len() <= SMALL {
            self.read(raw, envelope)?
        } else {
            let _only_one = self.large_mail.lock().await;
            tokio::task::block_in_place(|| self.read(raw, envelope))?
        };
        if let Some(sighting) = Sighting::of(&mail, raw) {
            self.sightings.add(sighting);
            return Ok(Taken::Machine);
        }
        Ok(self
            .run(move |runner| runner.take(&mail, door, arrived))
            .await?)
    }

    /// A mail that has killed the process is not read again. A small one is likelier to have been there by chance, or
    /// to be two copies at once, so it has more lives.
    fn read(&self, raw: &[u8], envelope: &Envelope) -> Result<Mail, NotTaken> {
        let lives = if raw.len() <= SMALL { 3 } else { 1 };
        // With a full disk there is no count, and the mail is put off in any case.
        let attempt = Attempt::begin(&self.config.store, &name_of(raw)).ok();
        if attempt
            .as_ref()
            .is_some_and(|attempt| attempt.earlier_deaths >= lives)
        {
            return Err(
                Fault::Bug("the process died while this mail was being read".to_owned()).into(),
            );
        }
        Ok(contain(|| Ok(Mail::read(raw, envelope)))??)
    }

    async fn set_aside(
        &self,
        raw: &[u8],
        envelope: &Envelope,
        arrived: Time,
        problem: &str,
    ) -> Result<Taken, Fault> {
        tracing::error!(problem, "a mail cannot be handled");
        let name = name_of(raw);
        let written = tokio::task::block_in_place(|| {
            SetAside::of(&self.config.store).keep(&name, raw, arrived)
        });
        let file = written.map_err(|error| Fault::Storage(error.to_string()))?;
        let from = read_headers(raw, envelope)
            .filter(|mail| mail.origin == Origin::Person)
            .and_then(|mail| mail.from);
        let noted = self
            .run(move |runner| {
                runner.take_unhandled(&name, from.as_ref(), Some(file), SetAsideCause::OurFault)
            })
            .await;
        // The mail itself is safe, even if nobody could be told.
        noted.or_else(|fault| {
            if matches!(fault, Fault::Bug(_)) {
                Ok(Taken::SetAside)
            } else {
                Err(fault)
            }
        })
    }
}

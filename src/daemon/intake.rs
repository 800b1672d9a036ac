//! Takes a mail's bytes from any door to the writer. Reading happens here, outside the writer.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::post::{Door, Taken};
use super::referee::contain;
use super::writer::Writer;
use crate::club::Time;
use crate::engine::Fault;
use crate::mail::read::{Envelope, Mail, Origin, Unreadable};
use crate::store;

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

impl Writer {
    /// Returns once the mail's effects are durable.
    pub async fn receive(&self, raw: &[u8], envelope: &Envelope, door: Door, arrived: Time) -> Result<Taken, NotTaken> {
        let read = || contain(|| Ok(Mail::read(raw, envelope)));
        let read = if raw.len() <= SMALL { read() } else { tokio::task::block_in_place(read) };
        let taken = match read {
            Ok(mail) => {
                let mail = mail?;
                self.run(move |referee| referee.take(&mail, door, arrived)).await
            }
            Err(fault) => Err(fault),
        };
        match taken {
            Err(Fault::Bug(problem)) => Ok(self.set_aside(raw, envelope, &problem).await?),
            other => Ok(other?),
        }
    }

    async fn set_aside(&self, raw: &[u8], envelope: &Envelope, problem: &str) -> Result<Taken, Fault> {
        tracing::error!(problem, "a mail cannot be handled");
        let name = HEXLOWER.encode(&Sha256::digest(raw)[..12]);
        let written = tokio::task::block_in_place(|| store::set_aside(&self.config.store, &name, raw));
        let file = written.map_err(|error| Fault::Storage(error.to_string()))?;
        let headers = contain(|| Ok(Mail::read_headers(raw, envelope))).ok().flatten();
        let from = headers.filter(|mail| mail.origin == Origin::Person).and_then(|mail| mail.from);
        let noted = self
            .run(move |referee| {
                referee.take_unhandled(&name, from.as_ref(), Some(file), "it met a fault in our program")
            })
            .await;
        // The mail itself is safe, even if nobody could be told.
        noted.or_else(|fault| if matches!(fault, Fault::Bug(_)) { Ok(Taken::SetAside) } else { Err(fault) })
    }
}

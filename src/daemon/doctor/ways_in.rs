//! Watches the mailbox and the listeners for a test mail.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::config::{Config, Imap};
use crate::daemon::imap::MailboxReader;
use crate::daemon::imap::session::ImapSession;
use crate::daemon::probe::{self, Probe, Sighting};
use crate::daemon::writer::Writer;
use crate::daemon::{Reply, Request, control};
use crate::mail::read::{Envelope, Mail};

const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct WatchedMailbox {
    session: ImapSession,
    inbox: String,
    /// Each folder's name, with the last UID that has been looked at.
    folders: Vec<(String, u32)>,
}

pub struct WaysIn {
    pub mailbox: Option<WatchedMailbox>,
    /// The writer that stands behind the listeners if the daemon is not running.
    pub stand_in: Option<Writer>,
}

pub struct Arrival {
    pub sighting: Sighting,
    pub junk_folder: Option<String>,
}

impl WatchedMailbox {
    pub async fn open(config: &Config, settings: &Imap) -> Result<Self> {
        let mut reader = MailboxReader::new(config, settings)?;
        let mut session = reader.open().await?;
        let mut folders = Vec::new();
        for name in reader.folders(&mut session).await? {
            let last_uid = session
                .examine(&name)
                .await?
                .uid_next
                .map_or(0, |next| next.saturating_sub(1));
            folders.push((name, last_uid));
        }
        Ok(Self {
            session,
            inbox: reader.inbox().to_owned(),
            folders,
        })
    }

    /// Adds the probes that have newly come to `arrivals`. Of other mail it reads only the headers.
    async fn look(&mut self, probes: &[Probe], arrivals: &mut Vec<Arrival>) -> Result<()> {
        let Self {
            session,
            inbox,
            folders,
        } = self;
        let envelope = Envelope::default();
        for (name, last_uid) in folders {
            let folder = session.examine(name).await?;
            for listed in session.newer(folder, *last_uid).await? {
                *last_uid = listed.uid.max(*last_uid);
                let headers = session
                    .peek(listed.uid, "HEADER")
                    .await?
                    .unwrap_or_default();
                let is_ours = probes
                    .iter()
                    .any(|probe| String::from_utf8_lossy(&headers).contains(&probe.id));
                if is_ours && listed.size <= probe::LARGEST {
                    let raw = session.peek(listed.uid, "").await?.unwrap_or_default();
                    let sighting = Mail::read(&raw, &envelope)
                        .ok()
                        .and_then(|mail| Sighting::of(&mail, &raw));
                    let junk_folder = (name != inbox).then(|| name.clone());
                    if let Some(sighting) = sighting {
                        arrivals.push(Arrival {
                            sighting,
                            junk_folder,
                        });
                    }
                }
            }
        }
        Ok(())
    }
}

impl WaysIn {
    /// Each probe's arrival, if it came in time.
    pub async fn wait_for(
        &mut self,
        config: &Config,
        probes: &[Probe],
        wait: Duration,
    ) -> Result<Vec<Option<Arrival>>> {
        let began = Instant::now();
        let mut found: Vec<Option<Arrival>> = probes.iter().map(|_| None).collect();
        loop {
            let mut arrivals = Vec::new();
            if let Some(mailbox) = &mut self.mailbox {
                mailbox.look(probes, &mut arrivals).await?;
            }
            for sighting in self.heard(config).await? {
                arrivals.push(Arrival {
                    sighting,
                    junk_folder: None,
                });
            }
            for arrival in arrivals {
                if let Some(at) = probes
                    .iter()
                    .position(|probe| probe.id == arrival.sighting.id)
                {
                    found[at].get_or_insert(arrival);
                }
            }
            if found.iter().all(Option::is_some) || began.elapsed() >= wait {
                return Ok(found);
            }
            tokio::time::sleep(
                (began.elapsed() / 2).clamp(Duration::from_millis(20), LONGEST_PAUSE),
            )
            .await;
        }
    }

    /// What has come through the listeners.
    async fn heard(&self, config: &Config) -> Result<Vec<Sighting>> {
        match &self.stand_in {
            Some(writer) => Ok(writer.sightings.all()),
            None => match control::ask(&config.store, &Request::Sightings).await? {
                Some(Reply::Sightings(sightings)) => Ok(sightings),
                _ => bail!("the daemon has stopped answering"),
            },
        }
    }
}

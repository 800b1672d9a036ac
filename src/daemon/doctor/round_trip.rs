//! Sends the club a test mail, and sees what is left of its key when it comes back.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::{Doctor, fix};
use crate::club::Address;
use crate::config::{Config, Imap};
use crate::daemon::delivery::relay::Relay;
use crate::daemon::imap::session::Session;
use crate::daemon::imap::{Reader, newer};
use crate::daemon::probe::{self, Place, Probe, Sighting};
use crate::daemon::writer::Writer;
use crate::daemon::{Reply, Request, control};
use crate::mail::read::{Envelope, Mail, vouch};

const CHECK: &str = "round trip";
const OUTSIDE: &str = "outside";
const PLUS: &str = "plus-addressing";
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct Mailbox {
    session: Session,
    inbox: String,
    /// Each with the last UID that has been looked at.
    folders: Vec<(String, u32)>,
}

pub struct WaysIn {
    pub mailbox: Option<Mailbox>,
    /// Behind the listeners, if the daemon is not.
    pub stand_in: Option<Writer>,
}

struct Arrival {
    sighting: Sighting,
    junk_folder: Option<String>,
}

impl Mailbox {
    pub async fn open(config: &Config, settings: &Imap) -> Result<Self> {
        let mut reader = Reader::new(config, settings)?;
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

    /// Of other mail it reads only the headers.
    async fn look(&mut self, probes: &[Probe], arrivals: &mut Vec<Arrival>) -> Result<()> {
        let (
            Self {
                session,
                inbox,
                folders,
            },
            envelope,
        ) = (self, Envelope::default());
        for (name, last_uid) in folders {
            let folder = session.examine(name).await?;
            for listed in newer(session, folder, *last_uid).await? {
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
                    arrivals.extend(sighting.map(|sighting| Arrival {
                        sighting,
                        junk_folder,
                    }));
                }
            }
        }
        Ok(())
    }
}

impl WaysIn {
    /// Each probe's arrival, if it came in time.
    async fn wait_for(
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
            arrivals.extend(
                self.heard(config)
                    .await?
                    .into_iter()
                    .map(|sighting| Arrival {
                        sighting,
                        junk_folder: None,
                    }),
            );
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

impl Doctor<'_> {
    pub(super) async fn round_trip(
        &mut self,
        relay: &mut Relay,
        mut ways_in: WaysIn,
        wait: Duration,
    ) {
        let config = self.config.clone();
        let mut send = async |is_tagged| {
            let probe = Probe::new(&config, is_tagged)?;
            relay.send(&probe.to, &probe.message).await?;
            anyhow::Ok(probe)
        };
        let mut probes = match send(false)
            .await
            .map_err(|error| format!("the test mail did not go: {error:#}"))
        {
            Ok(probe) => vec![probe],
            Err(error) => return self.fail(CHECK, &error, fix::sending(&error)),
        };
        if config.plus_addressing {
            match send(true).await {
                Ok(probe) => probes.push(probe),
                Err(error) => self.fail(
                    PLUS,
                    &format!("mail to a tagged address did not go: {error:#}"),
                    fix::NO_PLUS,
                ),
            }
        }
        let arrivals = match ways_in.wait_for(&config, &probes, wait).await {
            Ok(arrivals) => arrivals,
            Err(error) => return self.fail(CHECK, &format!("{error:#}"), "Run this again."),
        };
        let Some(Some(plain)) = arrivals.first() else {
            let way = if ways_in.mailbox.is_some() {
                "that [inbound.imap] reads that mailbox, and that no filter moves the mail to another folder"
            } else {
                "that the domain's MX or your mail server hands that address to the listener"
            };
            let detail = format!(
                "the test mail to {} has not come back in {} s",
                config.club.address,
                wait.as_secs()
            );
            return self.fail(
                CHECK,
                &detail,
                &format!("Check {way}. For a slow provider, give a longer --wait."),
            );
        };
        self.judge(plain);
        let tagged = format!(
            "{}+…@{}",
            config.club.address.local_part(),
            config.club.address.domain()
        );
        match arrivals.get(1) {
            Some(Some(_)) => self.pass(PLUS, &format!("mail to {tagged} arrives")),
            Some(None) => self.fail(
                PLUS,
                &format!("mail to {tagged} has not come back, so replies would be lost"),
                fix::NO_PLUS,
            ),
            None => {}
        }
    }

    /// A provider takes mail for its own mailboxes more readily than for anybody else's.
    pub(super) async fn send_outside(&mut self, relay: &mut Relay, to: &Address) {
        let sent = async {
            anyhow::Ok(
                relay
                    .send(to, &Probe::to(Some(to), &self.config, false)?.message)
                    .await?,
            )
        };
        match sent
            .await
            .map_err(|error| format!("the test mail to {to} did not go: {error:#}"))
        {
            Ok(()) => self.pass(
                OUTSIDE,
                &format!(
                    "the relay took a test mail for {to}; see that it arrives, and not as junk"
                ),
            ),
            Err(error) => self.fail(OUTSIDE, &error, fix::sending(&error)),
        }
    }

    fn judge(
        &mut self,
        Arrival {
            sighting,
            junk_folder,
        }: &Arrival,
    ) {
        let config = self.config.clone();
        let mut places = vec![
            (Place::ReplyTo, "the reply address"),
            (Place::Thread, "the thread's headers"),
            (Place::Text, "the text"),
        ];
        places.retain(|&(place, _)| place != Place::ReplyTo || config.plus_addressing);
        let names = |is_kept| {
            let chosen = places
                .iter()
                .filter(|(place, _)| sighting.places.contains(place) == is_kept);
            chosen.map(|&(_, name)| name).collect::<Vec<_>>().join(", ")
        };
        let (kept, lost) = (names(true), names(false));
        let fix = "Turn off whatever rewrites mail at the relay, or use another relay.";
        if kept.is_empty() {
            self.fail(
                CHECK,
                "the test mail came back with no key left, so no reply could be trusted",
                fix,
            );
        } else if lost.is_empty() {
            self.pass(
                CHECK,
                &format!("the test mail came back with its key in {kept}"),
            );
        } else {
            self.warn(
                CHECK,
                &format!(
                    "the key survived in {kept}, but not in {lost}; more replies will need a yes"
                ),
                fix,
            );
        }
        if sighting.from.as_ref() != Some(&config.club.address) {
            let from = sighting
                .from
                .as_ref()
                .map_or("nobody", |from| from.as_str());
            self.warn(
                CHECK,
                &format!("the relay changed the sender to {from}"),
                "Let the login send as the club's address, or make this one the club's.",
            );
        }
        if let Some(folder) = junk_folder {
            self.warn(
                CHECK,
                &format!("it landed in {folder}, as members' copies may"),
                "Set up SPF, DKIM and DMARC for the club's domain.",
            );
        }
        if let Some((set, seen)) = config
            .inbound
            .authserv_id
            .as_ref()
            .zip(sighting.authserv_id.as_ref())
            && !vouch::is_under(seen, set)
        {
            self.warn(
                CHECK,
                &format!("the provider signs its checks as {seen:?}, not {set:?}"),
                "Correct authserv_id under [inbound].",
            );
        }
    }
}

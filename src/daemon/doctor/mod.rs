//! `pawnpost doctor`: tries everything that the daemon depends on, and names the fix for what fails.
//!
//! It never opens or makes a store, so it can run beside the daemon, and before a restore.

mod domain;
mod fix;
mod port;
mod round_trip;

use std::fs;
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::round_trip::{Mailbox, WaysIn};
use super::delivery::relay::Relay;
use super::smtp::{Listener, Protocol};
use super::watch::{Watch, wall_clock};
use super::writer::Writer;
use super::{Reply, Request, Status, control};
use crate::club::{Address, Span};
use crate::config::{Config, Destination, Secret, Server, Web};
use crate::mail::cut_keys;
use crate::store;

/// For connecting and logging in. Somebody is watching, so it is less than the daemon allows.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Ok,
    /// The club can run like this.
    Warning,
    Failed,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub check: &'static str,
    pub grade: Grade,
    pub detail: String,
    pub fix: Option<String>,
}

struct Doctor<'a> {
    config: Arc<Config>,
    report: &'a mut dyn FnMut(Finding),
}

pub struct Options {
    /// How long the test mail may take to come back.
    pub wait: Duration,
    /// An address elsewhere that is to get one too.
    pub outside: Option<Address>,
    /// A name server in place of this machine's.
    pub resolver: Option<SocketAddr>,
}

/// Reports each finding as it is made.
pub async fn examine(config: Arc<Config>, options: &Options, report: &mut dyn FnMut(Finding)) {
    let mut doctor = Doctor {
        config: config.clone(),
        report,
    };
    doctor.folders();
    doctor.secrets();
    let status = doctor.daemon().await;
    doctor.web(status.is_some()).await;

    // With no daemon the doctor listens in its place, and puts off all mail but its own.
    let stopping = CancellationToken::new();
    let _stop = stopping.clone().drop_guard();
    let stand_in = status
        .is_none()
        .then(|| Writer::closed(config.clone(), Watch::new(wall_clock)));
    let is_listening = doctor.listeners(stand_in.as_ref(), &stopping).await;
    let mailbox = doctor.mailbox().await;
    doctor.domain(options.resolver).await;
    let Some(mut relay) = doctor.relay().await else {
        return;
    };
    if let Some(outside) = &options.outside {
        doctor.send_outside(&mut relay, outside).await;
    }
    if mailbox.is_some() || is_listening && config.inbound.imap.is_none() {
        doctor
            .round_trip(&mut relay, WaysIn { mailbox, stand_in }, options.wait)
            .await;
    }
    relay.close().await;
}

/// Whether a file can be made in the folder, or where the folder would be made.
fn try_writing(folder: &Path) -> Result<()> {
    let existing = folder
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(folder);
    tempfile::tempfile_in(existing)
        .map(drop)
        .with_context(|| format!("cannot write in {}", existing.display()))
}

async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work)
        .await
        .context("it did not answer in time")?
}

impl Doctor<'_> {
    fn find(&mut self, check: &'static str, grade: Grade, detail: &str, fix: Option<&str>) {
        (self.report)(Finding {
            check,
            grade,
            detail: cut_keys(detail).into_owned(),
            fix: fix.map(str::to_owned),
        });
    }

    fn pass(&mut self, check: &'static str, detail: &str) {
        self.find(check, Grade::Ok, detail, None);
    }

    fn warn(&mut self, check: &'static str, detail: &str, fix: &str) {
        self.find(check, Grade::Warning, detail, Some(fix));
    }

    fn fail(&mut self, check: &'static str, detail: &str, fix: &str) {
        self.find(check, Grade::Failed, detail, Some(fix));
    }

    fn folders(&mut self) {
        let config = self.config.clone();
        let path = &config.store;
        match store::Folder::check(path)
            .map_err(anyhow::Error::from)
            .and_then(|_| try_writing(path))
        {
            Ok(()) if store::has_store(path) => {
                self.pass("store", &format!("in {}", path.display()))
            }
            Ok(()) => self.pass("store", &format!("will be made in {}", path.display())),
            Err(error) => self.fail("store", &format!("{error:#}"), fix::STORE),
        }
        let folder = &config.backup.folder;
        match try_writing(folder) {
            _ if config.backup.keep == 0 => self.warn(
                "backups",
                "no daily backup is taken",
                "Remove keep = 0 from [backup].",
            ),
            Ok(()) => self.pass(
                "backups",
                &format!(
                    "the last {} are kept in {}",
                    config.backup.keep,
                    folder.display()
                ),
            ),
            Err(error) => self.fail(
                "backups",
                &format!("{error:#}"),
                "Set folder under [backup] to one that this user can write in.",
            ),
        }
    }

    fn secrets(&mut self) {
        let config = self.config.clone();
        let relay = if let Destination::Relay(server) = &config.outbound.url {
            Some(server)
        } else {
            None
        };
        let servers = config
            .inbound
            .imap
            .iter()
            .map(|imap| imap.server())
            .chain(relay);
        let mut secrets: Vec<&Secret> = servers
            .filter_map(|server| server.password.as_ref())
            .collect();
        secrets.extend(
            config
                .oauth
                .as_ref()
                .and_then(|oauth| oauth.client_secret.as_ref()),
        );
        secrets.dedup();
        for secret in secrets {
            if let Secret::File { file } = secret
                && fs::metadata(file).is_ok_and(|file| file.permissions().mode() & 0o004 != 0)
            {
                let file = file.display();
                self.warn(
                    "secrets",
                    &format!("every user can read {file}"),
                    &format!("Run `chmod 600 {file}`."),
                );
            }
        }
    }

    async fn daemon(&mut self) -> Option<Status> {
        let problem = match control::ask(&self.config.store, &Request::Status).await {
            Ok(Some(Reply::Status(status))) => {
                self.status(&status);
                return Some(status);
            }
            Ok(None) => {
                self.warn(
                    "daemon",
                    "not running",
                    "Start it with `pawnpost serve` or as a service, once all else is well.",
                );
                return None;
            }
            Ok(Some(Reply::No(reason))) => reason,
            Ok(Some(_)) => "its answer makes no sense".to_owned(),
            Err(error) => format!("cannot talk to it: {error}"),
        };
        self.fail(
            "daemon",
            &problem,
            "Run this as the daemon's user, read the daemon's log, and see that the disk is not full.",
        );
        None
    }

    fn status(&mut self, status: &Status) {
        self.pass(
            "daemon",
            if status.rehearsal {
                "running, as a rehearsal"
            } else {
                "running"
            },
        );
        for trouble in &status.troubles {
            self.warn(
                "daemon",
                trouble,
                "If nothing below has failed, restart it: it reads the configuration only as it starts.",
            );
        }
        if status.outbox_failed > 0 {
            self.warn(
                "outbox",
                &format!("{} failed", status.outbox_failed),
                "See `pawnpost outbox`.",
            );
        }
        if status.set_aside > 0 {
            self.warn(
                "set aside",
                &format!("{} not handled", status.set_aside),
                "See `pawnpost set-aside`.",
            );
        }
        let stale = self.config.club.zone.date(wall_clock() - Span::days(2));
        if let Some(date) = status
            .last_backup
            .filter(|&date| date <= stale && self.config.backup.keep > 0)
        {
            self.warn(
                "backups",
                &format!("the newest is of {date}"),
                "The daemon's log says why.",
            );
        }
    }

    async fn web(&mut self, is_running: bool) {
        let address = self.config.web.listen.unwrap_or(Web::DEFAULT_LISTEN);
        let bound = if is_running {
            Ok(())
        } else {
            TcpListener::bind(address).await.map(drop)
        };
        match bound {
            Err(error) => {
                let error = format!("cannot listen on {address}: {error}");
                self.fail("web", &error, &fix::listening(&error, "web"));
            }
            Ok(()) if self.config.web.has_url() => self.pass(
                "web",
                &format!("links begin with {}", self.config.web.site()),
            ),
            Ok(()) => self.warn(
                "web",
                "members have no address at which to reach the pages",
                "If they are to use them, put a reverse proxy in front and set url under [web].",
            ),
        }
    }

    /// Says whether there are listeners and all of them work.
    async fn listeners(&mut self, stand_in: Option<&Writer>, stopping: &CancellationToken) -> bool {
        let inbound = self.config.inbound.clone();
        let mut outcomes = Vec::new();
        for (protocol, table, settings) in [
            (Protocol::Smtp, "inbound.smtp", inbound.smtp),
            (Protocol::Lmtp, "inbound.lmtp", inbound.lmtp),
        ] {
            let Some(settings) = settings else { continue };
            let listen = async |writer: &Writer| {
                let serving = Listener::bind(protocol, &settings).await?.serve(
                    writer.clone(),
                    stopping.clone(),
                    TaskTracker::new(),
                );
                tokio::spawn(stopping.clone().run_until_cancelled_owned(serving));
                anyhow::Ok(())
            };
            let outcome = if let Some(writer) = stand_in {
                listen(writer).await
            } else {
                Ok(())
            };
            outcomes.push(outcome.is_ok());
            match outcome.map_err(|error| format!("{error:#}")) {
                Ok(()) => self.pass("listener", &format!("[{table}] on {}", settings.listen)),
                Err(error) => self.fail("listener", &error, &fix::listening(&error, table)),
            }
        }
        !outcomes.is_empty() && !outcomes.contains(&false)
    }

    /// Reports how connecting and logging in went.
    async fn reached<T>(
        &mut self,
        check: &'static str,
        table: &str,
        server: &Server,
        outcome: Result<T>,
    ) -> Option<T> {
        let place = format!("{}:{}", server.host, server.port);
        match (&outcome, &server.user) {
            (Ok(_), Some(user)) => self.pass(check, &format!("logged in to {place} as {user}")),
            (Ok(_), None) => self.pass(check, &format!("connected to {place}")),
            (Err(error), _) => {
                let error = format!("{error:#}");
                let fix = port::mismatch(server, table)
                    .await
                    .unwrap_or_else(|| fix::connecting(&error, table, server));
                self.fail(check, &format!("{place}: {error}"), &fix);
            }
        }
        outcome.ok()
    }

    async fn mailbox(&mut self) -> Option<Mailbox> {
        let config = self.config.clone();
        let settings = config.inbound.imap.as_ref()?;
        let opened = in_time(Mailbox::open(&config, settings)).await;
        self.reached("mailbox", "inbound.imap", settings.server(), opened)
            .await
    }

    async fn relay(&mut self) -> Option<Relay> {
        let config = self.config.clone();
        let server = match &config.outbound.url {
            Destination::Relay(server) => server,
            Destination::Maildir(folder) => {
                match try_writing(folder) {
                    Ok(()) => self.warn(
                        "relay",
                        &format!(
                            "there is none: mail is only written to {}, so no test mail was sent",
                            folder.display()
                        ),
                        "For a real club, set url under [outbound].",
                    ),
                    Err(error) => self.fail(
                        "relay",
                        &format!("{error:#}"),
                        "Give [outbound] a Maildir that this user can write in.",
                    ),
                }
                return None;
            }
        };
        let opening = async {
            let mut relay = Relay::new(&config, server)?;
            relay.open().await.map(|()| relay)
        };
        let opened = in_time(opening).await;
        self.reached("relay", "outbound", server, opened).await
    }
}

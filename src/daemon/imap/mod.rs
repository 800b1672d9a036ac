//! Takes mail from an ordinary mailbox, which people may be using too. Nothing in it is ever changed.
//!
//! Each pass lists what is new in the inbox and the junk folders, and handles it in the order in which it was
//! received. The cursor is saved after the pass; if a pass is cut short, the seen-marks stop any repeat.

pub(super) mod session;

use std::time::Duration;

use anyhow::{Context, Result};
use tracing::{info, warn};

use self::session::{Folder, Listed, Session};
use super::intake::NotTaken;
use super::oauth::Login;
use super::post::Door;
use super::watch::Part;
use super::writer::Writer;
use super::{retry, tls};
use crate::club::Span;
use crate::config::{Config, Imap, limits};
use crate::engine::Fault;
use crate::mail::cut_keys;
use crate::mail::read::{Envelope, Mail, Origin, Unreadable};
use crate::store::{Cursor, Mailbox};

const POLL: Duration = Duration::from_secs(60);
/// A mail can show up a little after the time that it bears, and the server's clock may differ from ours.
const LAG: Span = Span::MINUTE;

pub struct Reader {
    settings: Imap,
    login: Login,
}

impl Reader {
    pub fn new(config: &Config, settings: &Imap) -> Result<Self> {
        settings.ca_file.as_deref().map(tls::certificates).transpose()?;
        let login = Login::new(config, settings.server(), settings.oauth)?.context("[inbound.imap] needs a login")?;
        Ok(Self { settings: settings.clone(), login })
    }

    /// Notes the first start, if this is it, even if the mailbox cannot be reached yet.
    ///
    /// Mail is dated in whole seconds, and that second's counts as old. So this waits for it to pass, and all
    /// that is delivered once the daemon is ready counts as new.
    pub async fn begin(writer: &Writer) -> Result<()> {
        let since = load(writer).await?.since;
        while writer.watch.now() == since {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }

    pub async fn open(&mut self) -> Result<Session> {
        Session::open(self.settings.server(), self.settings.ca_file.as_deref(), &mut self.login).await
    }

    pub fn inbox(&self) -> &str {
        self.settings.folder.as_deref().unwrap_or("INBOX")
    }

    /// The junk folders, and last the inbox.
    pub async fn folders(&self, session: &mut Session) -> Result<Vec<String>> {
        let mut folders = match &self.settings.junk_folder {
            Some(name) => vec![name.clone()],
            None => session.junk_folders().await?,
        };
        folders.retain(|name| name != self.inbox());
        folders.push(self.inbox().to_owned());
        Ok(folders)
    }

    pub async fn run(mut self, writer: Writer) {
        let mut failures = 0;
        loop {
            let Err(error) = self.read_for_ever(&writer, &mut failures).await;
            let server = self.settings.server();
            let trouble = cut_keys(&format!("cannot read the mailbox at {}:{}: {error:#}", server.host, server.port))
                .into_owned();
            warn!("{trouble}");
            writer.watch.report(Part::Mailbox, Some(trouble));
            tokio::time::sleep(retry::back_off(failures, limits::LONGEST_RECONNECT)).await;
            failures += 1;
        }
    }

    async fn read_for_ever(&mut self, writer: &Writer, failures: &mut u32) -> Result<std::convert::Infallible> {
        let mut mailbox = load(writer).await?;
        let mut session = self.open().await?;
        info!(host = self.settings.server().host, "reading the mailbox");
        let poll = self.settings.poll_seconds.map_or(POLL, |seconds| Duration::from_secs(seconds.get().into()));
        let inbox = self.inbox();
        loop {
            let began = writer.watch.now();
            let folders = self.folders(&mut session).await?;
            let before = mailbox.clone();
            pass(writer, &mut session, &folders, &mut mailbox).await?;
            if mailbox != before {
                let mailbox = mailbox.clone();
                writer.run(move |referee| referee.store.write(|transaction| transaction.set_mailbox(&mailbox))).await?;
            }
            writer.watch.set_mailbox_read_until(began - LAG);
            writer.watch.report(Part::Mailbox, None);
            *failures = 0;
            // IDLE would not report what came while the pass ran.
            let folder = session.examine(inbox).await?;
            let last_uid = mailbox.cursors.get(inbox).map_or(0, |cursor| cursor.last_uid);
            if newer(&mut session, folder, last_uid).await?.is_empty() {
                session = session.wait(poll).await?;
            }
        }
    }
}

async fn load(writer: &Writer) -> Result<Mailbox> {
    Ok(writer.run(|referee| referee.store.mailbox_or_begin(referee.watch.now())).await?)
}

pub(super) async fn newer(session: &mut Session, folder: Folder, last_uid: u32) -> Result<Vec<Listed>> {
    if folder.is_empty || folder.uid_next.is_some_and(|next| next <= last_uid.saturating_add(1)) {
        return Ok(Vec::new());
    }
    // `N:*` always includes the last mail, however old.
    let listed = session.list(&format!("{}:*", last_uid.saturating_add(1))).await?;
    Ok(listed.into_iter().filter(|mail| mail.uid > last_uid).collect())
}

async fn pass(writer: &Writer, session: &mut Session, folders: &[String], mailbox: &mut Mailbox) -> Result<()> {
    let mut news = Vec::new();
    for name in folders {
        let folder = session.examine(name).await?;
        let cursor = mailbox.cursors.get(name).filter(|cursor| cursor.uid_validity == folder.uid_validity);
        // With no cursor to go by, only the date tells what was there before the first start.
        let (last_uid, from) =
            cursor.map_or((0, mailbox.since + Span::SECOND), |cursor| (cursor.last_uid, mailbox.since - LAG));
        let listed = newer(session, folder, last_uid).await?;
        let last_uid = listed.iter().map(|mail| mail.uid).fold(last_uid, u32::max);
        mailbox.cursors.insert(name.clone(), Cursor { uid_validity: folder.uid_validity, last_uid });
        news.extend(
            listed.into_iter().filter(|mail| mail.received_at >= from).map(|mail| (name, folder.uid_validity, mail)),
        );
    }
    news.sort_by_key(|(_, _, mail)| (mail.received_at, mail.uid));
    let mut examined = folders.last();
    for (name, uid_validity, mail) in news {
        if examined.replace(name) != Some(name) {
            anyhow::ensure!(
                session.examine(name).await?.uid_validity == uid_validity,
                "{name} was renumbered while it was being read"
            );
        }
        take(writer, session, mail).await?;
    }
    Ok(())
}

async fn take(writer: &Writer, session: &mut Session, listed: Listed) -> Result<()> {
    let envelope = Envelope::default();
    let headers = session.peek(listed.uid, "HEADER").await?.and_then(|headers| Mail::read_headers(&headers, &envelope));
    let Some(headers) = headers.filter(|mail| mail.is_addressed_to(&writer.config.club.address)) else { return Ok(()) };
    let arrived = listed.received_at.min(writer.watch.now());
    if headers.origin == Origin::Automatic {
        let taken = writer.run(move |referee| referee.take(&headers, Door::Imap, arrived)).await;
        // Only a remark in the history depends on it, so it must not hold up the mail behind it.
        return if let Err(fault @ Fault::Storage(_)) = taken { Err(fault.into()) } else { Ok(()) };
    }
    let reason = if listed.size > limits::MAIL_BYTES {
        Unreadable::TooLarge
    } else {
        let Some(raw) = session.peek(listed.uid, "").await? else { return Ok(()) };
        match writer.receive(&raw, &envelope, Door::Imap, arrived).await {
            Ok(_) => return Ok(()),
            Err(NotTaken::Unreadable(reason)) => reason,
            Err(NotTaken::Fault(fault)) => return Err(fault.into()),
        }
    };
    // There is no sending server left to refuse it to, so its writer is told by mail.
    let from = headers.from.filter(|_| headers.origin == Origin::Person);
    writer
        .run(move |referee| referee.take_unhandled(&headers.identity, from.as_ref(), None, &reason.to_string()))
        .await?;
    Ok(())
}

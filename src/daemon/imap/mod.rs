//! Takes mail from an ordinary mailbox. Nothing in it is ever changed.

mod pass;
pub(super) mod session;

use std::time::Duration;

use anyhow::{Context, Result};
use tracing::{info, warn};

use self::pass::{LAG, MailboxPass};
use self::session::ImapSession;
use super::oauth::Login;
use super::watch::Subsystem;
use super::writer::Writer;
use super::{retry, tls};
use crate::config::{Config, Imap};
use crate::limits;
use crate::mail::cut_keys;
use crate::store::Mailbox;

const POLL: Duration = Duration::from_secs(60);

pub struct MailboxReader {
    settings: Imap,
    login: Login,
}

impl MailboxReader {
    pub fn new(config: &Config, settings: &Imap) -> Result<Self> {
        settings
            .ca_file
            .as_deref()
            .map(tls::certificates)
            .transpose()?;
        let login = Login::new(config, settings.server(), settings.oauth)?
            .context("[inbound.imap] needs a login")?;
        Ok(Self {
            settings: settings.clone(),
            login,
        })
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

    pub async fn open(&mut self) -> Result<ImapSession> {
        ImapSession::open(
            self.settings.server(),
            self.settings.ca_file.as_deref(),
            &mut self.login,
        )
        .await
    }

    pub fn inbox(&self) -> &str {
        self.settings.folder.as_deref().unwrap_or("INBOX")
    }

    /// The junk folders, and last the inbox.
    pub async fn folders(&self, session: &mut ImapSession) -> Result<Vec<String>> {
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
            let trouble = cut_keys(&format!(
                "cannot read the mailbox at {}:{}: {error:#}",
                server.host, server.port
            ))
            .into_owned();
            warn!("{trouble}");
            writer.watch.report(Subsystem::Mailbox, Some(trouble));
            tokio::time::sleep(retry::back_off(failures, limits::LONGEST_RECONNECT)).await;
            failures += 1;
        }
    }

    async fn read_for_ever(
        &mut self,
        writer: &Writer,
        failures: &mut u32,
    ) -> Result<std::convert::Infallible> {
        let mut mailbox = load(writer).await?;
        let mut session = self.open().await?;
        info!(host = self.settings.server().host, "reading the mailbox");
        let poll = self
            .settings
            .poll_seconds
            .map_or(POLL, |seconds| Duration::from_secs(seconds.get().into()));
        let inbox = self.inbox();
        loop {
            let began = writer.watch.now();
            let folders = self.folders(&mut session).await?;
            let mut pass = MailboxPass {
                writer,
                session: &mut session,
                mailbox: &mut mailbox,
            };
            pass.run(&folders).await?;
            let trouble = pass.trouble();
            if trouble.is_none() {
                writer.watch.set_mailbox_read_until(began - LAG);
            }
            writer.watch.report(Subsystem::Mailbox, trouble);
            *failures = 0;
            // IDLE would not report what came while the pass ran.
            let folder = session.examine(inbox).await?;
            let last_uid = mailbox
                .cursors
                .get(inbox)
                .map_or(0, |cursor| cursor.last_uid);
            if session.newer(folder, last_uid).await?.is_empty() {
                let retries = mailbox
                    .unfetched
                    .iter()
                    .map(|mail| (mail.retry_at - writer.watch.now()).to_std());
                let next_retry = retries
                    .map(|wait| wait.unwrap_or_default().max(limits::FIRST_RETRY))
                    .min();
                session = session
                    .wait(next_retry.map_or(poll, |wait| wait.min(poll)))
                    .await?;
            }
        }
    }
}

async fn load(writer: &Writer) -> Result<Mailbox> {
    Ok(writer
        .run(|runner| runner.store.mailbox_or_begin(runner.watch.now()))
        .await?)
}

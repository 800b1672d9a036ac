//! Checks the ports on which the daemon listens.

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::findings::Doctor;
use super::fix;
use crate::config::{Listener, Web};
use crate::daemon::smtp::{MailListener, Protocol, listen_on};
use crate::daemon::writer::Writer;

impl Doctor<'_> {
    pub async fn web(&mut self, is_running: bool) {
        let address = self.config.web.listen.unwrap_or(Web::DEFAULT_LISTEN);
        if !is_running && let Err(error) = listen_on(address).await {
            let error = anyhow::Error::from(error);
            return self.fail("web", &format!("{error:#}"), &fix::listening(&error, "web"));
        }
        if self.config.web.has_url() {
            self.pass(
                "web",
                &format!("links begin with {}", self.config.web.website()),
            );
        } else {
            self.warn(
                "web",
                "members have no address at which to reach the pages",
                "If they are to use them, put a reverse proxy in front and set url under [web].",
            );
        }
    }

    /// Says whether there are listeners and all of them work.
    pub async fn listeners(
        &mut self,
        stand_in: Option<&Writer>,
        stopping: &CancellationToken,
    ) -> bool {
        let inbound = self.config.inbound.clone();
        let mut all_work = inbound.smtp.is_some() || inbound.lmtp.is_some();
        for (protocol, table, settings) in [
            (Protocol::Smtp, "inbound.smtp", inbound.smtp),
            (Protocol::Lmtp, "inbound.lmtp", inbound.lmtp),
        ] {
            let Some(settings) = settings else { continue };
            if let Some(writer) = stand_in
                && let Err(error) = listen_as_daemon(protocol, &settings, writer, stopping).await
            {
                all_work = false;
                self.fail(
                    "listener",
                    &format!("{error:#}"),
                    &fix::listening(&error, table),
                );
            } else {
                self.pass("listener", &format!("[{table}] on {}", settings.listen));
            }
        }
        all_work
    }
}

async fn listen_as_daemon(
    protocol: Protocol,
    settings: &Listener,
    writer: &Writer,
    stopping: &CancellationToken,
) -> Result<()> {
    let listener = MailListener::bind(protocol, settings).await?;
    let serving = listener.serve(writer.clone(), stopping.clone(), TaskTracker::new());
    tokio::spawn(stopping.clone().run_until_cancelled_owned(serving));
    Ok(())
}

//! Connects to the mailbox and the relay, and logs in.

use anyhow::Result;

use super::findings::{Doctor, in_time};
use super::folders::try_writing;
use super::ways_in::WatchedMailbox;
use super::{fix, port};
use crate::config::{Destination, Server};
use crate::daemon::delivery::relay::Relay;

impl Doctor<'_> {
    pub async fn mailbox(&mut self) -> Option<WatchedMailbox> {
        let config = self.config.clone();
        let settings = config.inbound.imap.as_ref()?;
        let opened = in_time(WatchedMailbox::open(&config, settings)).await;
        self.reached("mailbox", "inbound.imap", settings.server(), opened)
            .await
    }

    pub async fn relay(&mut self) -> Option<Relay> {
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
            relay.open().await?;
            Ok(relay)
        };
        let opened = in_time(opening).await;
        self.reached("relay", "outbound", server, opened).await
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
                let fix = port::mismatch(server, table)
                    .await
                    .unwrap_or_else(|| fix::connecting(error, table, server));
                self.fail(check, &format!("{place}: {error:#}"), &fix);
            }
        }
        outcome.ok()
    }
}

//! A logged-in IMAP connection that only ever reads: folders are examined, and bodies are peeked at.
//!
//! async-imap's own `fetch` and `list` end quietly when the server refuses or hangs up, which would look like
//! an empty mailbox. So commands are run here, and count only with the server's OK.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use async_imap::imap_proto::{
    AttributeValue, MailboxDatum, NameAttribute, Response, ResponseCode, Status,
};
use async_imap::{Authenticator, Client};
use chrono::DateTime;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::club::Time;
use crate::config::{Security, Server};
use crate::daemon::oauth::{Login, LoginError};
use crate::daemon::tls::{self, Stream};
use crate::limits;

const EXAMINE: &str = "EXAMINE";

const JUNK_NAMES: [&str; 6] = [
    "junk",
    "spam",
    "junk email",
    "junk e-mail",
    "bulk",
    "bulk mail",
];

pub struct ImapSession {
    inner: async_imap::Session<Box<dyn Stream>>,
    can_idle: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FolderStatus {
    pub uid_validity: u32,
    pub uid_next: Option<u32>,
    pub is_empty: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Listed {
    pub uid: u32,
    pub received_at: Time,
    pub size: usize,
}

/// The server has said NO or BAD, and the connection can go on.
#[derive(Debug, thiserror::Error)]
#[error("{command} was refused: {reason}")]
pub struct CommandRefused {
    command: String,
    reason: String,
}

impl CommandRefused {
    /// Whether the command was the one that opens a folder.
    pub fn is_of_folder(&self) -> bool {
        self.command.starts_with(EXAMINE)
    }
}

/// Answers the first challenge with the token. A second one reports an error, and gets an empty line.
struct XOAuth2(Option<String>);

impl Authenticator for XOAuth2 {
    type Response = String;

    fn process(&mut self, _challenge: &[u8]) -> String {
        self.0.take().unwrap_or_default()
    }
}

async fn secure(
    stream: Box<dyn Stream>,
    server: &Server,
    ca_file: Option<&Path>,
) -> Result<Box<dyn Stream>> {
    let connecting = tls::connector(ca_file)?.connect(server.host.clone().try_into()?, stream);
    let secured = connecting.await?;
    Ok(Box::new(secured))
}

impl ImapSession {
    pub async fn open(server: &Server, ca_file: Option<&Path>, login: &mut Login) -> Result<Self> {
        let opening = async {
            let plain: Box<dyn Stream> =
                Box::new(TcpStream::connect((server.host.as_str(), server.port)).await?);
            let mut client = Client::new(if server.security == Security::Tls {
                secure(plain, server, ca_file).await?
            } else {
                plain
            });
            client
                .read_response()
                .await?
                .context("the server hung up")?;
            if matches!(
                server.security,
                Security::StartTls | Security::Opportunistic
            ) {
                client.run_command_and_check_ok("STARTTLS", None).await?;
                client = Client::new(secure(client.into_inner(), server, ca_file).await?);
            }
            let secret = login.secret().await?;
            let logged_in = if login.is_oauth() {
                client
                    .authenticate(
                        "XOAUTH2",
                        XOAuth2(Some(format!(
                            "user={}\x01auth=Bearer {secret}\x01\x01",
                            login.user
                        ))),
                    )
                    .await
            } else {
                client.login(&login.user, &secret).await
            };
            let mut inner = logged_in
                .map_err(|(error, _)| error)
                .context(LoginError::Refused)?;
            login.worked();
            Ok(Self {
                can_idle: inner.capabilities().await?.has_str("IDLE"),
                inner,
            })
        };
        timeout(limits::REPLY_TIME, opening).await?
    }

    async fn run(
        &mut self,
        command: &str,
        mut take: impl FnMut(&Response<'_>) + Send,
    ) -> Result<()> {
        let id = timeout(limits::REPLY_TIME, self.inner.run_command(command)).await??;
        loop {
            let response = timeout(limits::FETCH_TIME, self.inner.read_response()).await?;
            // The library's error quotes what it could not parse, which may be a member's mail.
            let response = response
                .map_err(|error| std::io::Error::from(error.kind()))?
                .context("the server hung up")?;
            match response.parsed() {
                Response::Done {
                    tag,
                    status: Status::Ok,
                    ..
                } if *tag == id => return Ok(()),
                Response::Done { tag, outcome, .. } if *tag == id => {
                    let reason = outcome.information.as_deref().unwrap_or_default();
                    bail!(CommandRefused {
                        command: command.to_owned(),
                        reason: reason.to_owned()
                    });
                }
                other => take(other),
            }
        }
    }

    /// The folders that the server marks as junk, or that are named so.
    pub async fn junk_folders(&mut self) -> Result<Vec<String>> {
        let mut folders = Vec::new();
        self.run(r#"LIST "" "*""#, |response| {
            if let Response::MailboxData(MailboxDatum::List(listed)) = response {
                let (name, name_attributes) = (&listed.name, &listed.name_attributes);
                let lower = name.to_lowercase();
                let is_named = JUNK_NAMES.contains(
                    &lower
                        .trim_start_matches("inbox.")
                        .trim_start_matches("inbox/")
                        .trim_start_matches("[gmail]/"),
                );
                if (is_named || name_attributes.contains(&NameAttribute::Junk))
                    && !name_attributes.contains(&NameAttribute::NoSelect)
                {
                    folders.push(name.to_string());
                }
            }
        })
        .await?;
        Ok(folders)
    }

    pub async fn examine(&mut self, name: &str) -> Result<FolderStatus> {
        let mut folder = FolderStatus::default();
        let quoted = name
            .replace(char::is_control, "")
            .replace('\\', "\\\\")
            .replace('"', "\\\"");
        self.run(
            &format!("{EXAMINE} \"{quoted}\""),
            |response| match response {
                Response::MailboxData(MailboxDatum::Exists(count)) => folder.is_empty = *count == 0,
                Response::Data { outcome, .. } => match outcome.code {
                    Some(ResponseCode::UidValidity(value)) => folder.uid_validity = value,
                    Some(ResponseCode::UidNext(value)) => folder.uid_next = Some(value),
                    _ => {}
                },
                _ => {}
            },
        )
        .await?;
        Ok(folder)
    }

    /// The mails that have come after `last_uid`, in the folder that was examined last.
    pub async fn newer(&mut self, folder: FolderStatus, last_uid: u32) -> Result<Vec<Listed>> {
        let first = last_uid.saturating_add(1);
        if folder.is_empty || folder.uid_next.is_some_and(|next| next <= first) {
            return Ok(Vec::new());
        }
        let mut listed = self.list(&format!("{first}:*")).await?;
        // `N:*` always includes the last mail, however old.
        listed.retain(|mail| mail.uid > last_uid);
        Ok(listed)
    }

    /// The mails in a set of UIDs, in the folder that was examined last.
    pub async fn list(&mut self, uids: &str) -> Result<Vec<Listed>> {
        match self.describe(uids).await {
            Err(error) if error.is::<CommandRefused>() => {}
            listed => return listed,
        }
        // One damaged mail can spoil the answer for all.
        let (mut found, mut listed) = (Vec::new(), Vec::new());
        self.run(&format!("UID SEARCH UID {uids}"), |response| {
            if let Response::MailboxData(MailboxDatum::Search(uids)) = response {
                found.extend_from_slice(uids);
            }
        })
        .await?;
        for uid in found {
            match self.describe(&uid.to_string()).await {
                Err(error) if error.is::<CommandRefused>() => listed.push(Listed {
                    uid,
                    received_at: Time::MAX_UTC,
                    size: 0,
                }),
                described => listed.extend(described?),
            }
        }
        Ok(listed)
    }

    async fn describe(&mut self, uids: &str) -> Result<Vec<Listed>> {
        let mut listed = Vec::new();
        self.run(
            &format!("UID FETCH {uids} (UID INTERNALDATE RFC822.SIZE)"),
            |response| {
                let Response::Fetch(_, attributes) = response else {
                    return;
                };
                let (mut uid, mut date, mut size) = (None, None, 0);
                for attribute in attributes {
                    match attribute {
                        AttributeValue::Uid(value) => uid = Some(*value),
                        AttributeValue::InternalDate(text) => {
                            date = Some(DateTime::parse_from_str(
                                text.trim(),
                                "%d-%b-%Y %H:%M:%S %z",
                            ));
                        }
                        AttributeValue::Rfc822Size(value) => size = *value as usize,
                        _ => {}
                    }
                }
                // A date that cannot be read must not hide the mail: it then counts from now.
                let received_at = date.map(|date| date.map_or(Time::MAX_UTC, |date| date.to_utc()));
                listed.extend(uid.zip(received_at).map(|(uid, received_at)| Listed {
                    uid,
                    received_at,
                    size,
                }));
            },
        )
        .await?;
        Ok(listed)
    }

    /// A mail's `HEADER`, or with an empty section all of it. None if the server has nothing to give.
    pub async fn peek(&mut self, uid: u32, section: &str) -> Result<Option<Vec<u8>>> {
        let mut bytes = None;
        self.run(
            &format!("UID FETCH {uid} BODY.PEEK[{section}]"),
            |response| {
                let Response::Fetch(_, attributes) = response else {
                    return;
                };
                for attribute in attributes {
                    if let AttributeValue::BodySection {
                        data: Some(data), ..
                    } = attribute
                    {
                        bytes = (!data.is_empty()).then(|| data.to_vec());
                    }
                }
            },
        )
        .await?;
        Ok(bytes)
    }

    /// Waits for news in the folder that was examined last, for at most `longest`.
    pub async fn wait(self, longest: Duration) -> Result<Self> {
        if !self.can_idle {
            tokio::time::sleep(longest).await;
            return Ok(self);
        }
        let mut idle = self.inner.idle();
        timeout(limits::REPLY_TIME, idle.init()).await??;
        let (news, _interrupt) = idle.wait();
        if let Ok(news) = timeout(longest, news).await {
            news?;
        }
        Ok(Self {
            inner: timeout(limits::REPLY_TIME, idle.done()).await??,
            can_idle: true,
        })
    }
}

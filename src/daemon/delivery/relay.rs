//! Hands mail to the club's SMTP relay.
//!
//! It drives lettre's connection step by step, so that an address can be asked about without sending to it, and
//! because lettre's own time-out covers only connecting.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use lettre::transport::smtp;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, Certificate, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::response::Response;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::failure::{RelayRefusal, SendFailure};
use crate::club::Address;
use crate::config::{Config, Security, Server};
use crate::daemon::oauth::{Login, LoginError};
use crate::daemon::tls;
use crate::limits;
use std::sync::Arc;
use tokio::sync::Mutex;

pub struct Relay {
    server: Server,
    tls: Option<TlsParameters>,
    /// All connections share it, so that a token is renewed once.
    login: Option<Arc<Mutex<Login>>>,
    sender: Address,
    connection: Option<AsyncSmtpConnection>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RelayStep {
    Sender,
    Recipient,
    Content,
}

/// Where a conversation went wrong. There is no code if the relay gave no reply.
struct FailedStep {
    step: RelayStep,
    code: Option<u16>,
    reason: String,
}

impl From<FailedStep> for SendFailure {
    fn from(FailedStep { step, code, reason }: FailedStep) -> Self {
        Self::Refused {
            refusal: RelayRefusal {
                reason,
                is_final: code >= Some(500),
            },
            is_of_address: step == RelayStep::Recipient,
        }
    }
}

impl Relay {
    pub fn new(config: &Config, server: &Server) -> Result<Self> {
        let mut tls = TlsParameters::builder(server.host.clone());
        for certificate in config
            .outbound
            .ca_file
            .as_deref()
            .map(tls::certificates)
            .transpose()?
            .unwrap_or_default()
        {
            tls = tls.add_root_certificate(Certificate::from_der(certificate.to_vec())?);
        }
        Ok(Self {
            server: server.clone(),
            tls: (server.security != Security::None)
                .then(|| tls.build_rustls())
                .transpose()?,
            login: Login::new(config, server, config.outbound.oauth)?
                .map(|login| Arc::new(Mutex::new(login))),
            sender: config.club.address.clone(),
            connection: None,
        })
    }

    /// The same relay, for a connection of its own.
    pub fn another(&self) -> Self {
        Self {
            server: self.server.clone(),
            tls: self.tls.clone(),
            login: self.login.clone(),
            sender: self.sender.clone(),
            connection: None,
        }
    }

    async fn connect(&mut self) -> Result<AsyncSmtpConnection> {
        let Server {
            host,
            port,
            security,
            path,
            ..
        } = &self.server;
        let hello = ClientId::Domain(
            path.clone()
                .unwrap_or_else(|| self.sender.domain().to_owned()),
        );
        let mut connection = if *security == Security::Tls {
            AsyncSmtpConnection::connect_tokio1(
                (host.as_str(), *port),
                None,
                &hello,
                self.tls.clone(),
                None,
            )
            .await?
        } else {
            let stream = TcpStream::connect((host.as_str(), *port)).await?;
            // lettre writes the final dot by itself, which would otherwise wait 40 ms for an acknowledgement.
            stream.set_nodelay(true)?;
            AsyncSmtpConnection::connect_with_transport(Box::new(stream), &hello).await?
        };
        let upgrades = *security == Security::StartTls
            || *security == Security::Opportunistic && connection.can_starttls();
        if let Some(tls) = self.tls.clone().filter(|_| upgrades) {
            connection.starttls(tls, &hello).await?;
        }
        if let Some(login) = &self.login {
            let mut login = login.lock().await;
            if !connection.is_encrypted() && !self.server.is_loopback() {
                bail!("it offers no TLS, and a login is never sent in the clear");
            }
            let mechanisms: &[Mechanism] = if login.is_oauth() {
                &[Mechanism::Xoauth2]
            } else {
                &[Mechanism::Plain, Mechanism::Login]
            };
            let credentials = Credentials::new(login.user.clone(), login.secret().await?);
            connection
                .auth(mechanisms, &credentials)
                .await
                .context(LoginError::Refused)?;
            login.worked();
        }
        Ok(connection)
    }

    /// Connects and logs in ahead of the first mail.
    pub async fn open(&mut self) -> Result<()> {
        self.connection = Some(self.connect().await?);
        Ok(())
    }

    /// A connection on which the relay has taken the club's address as the sender.
    async fn begin_mail(&mut self) -> Result<AsyncSmtpConnection, SendFailure> {
        // A relay may take only so many mails on one connection, or have closed it meanwhile.
        if let Some(mut used) = self.connection.take()
            && self.name_sender(&mut used).await.is_ok()
        {
            return Ok(used);
        }
        let mut fresh = match timeout(limits::REPLY_TIME, self.connect()).await {
            Ok(connected) => connected.map_err(|error| self.down(&error))?,
            Err(elapsed) => return Err(self.down(&elapsed.into())),
        };
        match self.name_sender(&mut fresh).await {
            Ok(()) => Ok(fresh),
            Err(FailedStep {
                code: None, reason, ..
            }) => Err(self.down(&anyhow!(reason))),
            Err(failed) => Err(failed.into()),
        }
    }

    pub async fn send(&mut self, to: &Address, message: &[u8]) -> Result<(), SendFailure> {
        let mut connection = self.begin_mail().await?;
        let conversation = async {
            name_recipient(&mut connection, to).await?;
            take_step(
                RelayStep::Content,
                limits::REPLY_TIME,
                connection.command(Data),
            )
            .await?;
            take_step(
                RelayStep::Content,
                limits::FINAL_DOT_TIME,
                connection.message(message),
            )
            .await
        };
        let Err(failed) = conversation.await else {
            self.connection = Some(connection);
            return Ok(());
        };
        if failed.code.is_some() {
            self.keep_if_reset(connection).await;
        }
        Err(failed.into())
    }

    /// Asks about an address and sends nothing. None if the relay does not get as far as an answer.
    pub async fn would_take(&mut self, to: &Address) -> Option<bool> {
        let mut connection = self.begin_mail().await.ok()?;
        let answer = name_recipient(&mut connection, to).await.is_ok();
        self.keep_if_reset(connection).await;
        Some(answer)
    }

    async fn name_sender(&self, connection: &mut AsyncSmtpConnection) -> Result<(), FailedStep> {
        let sender = Mail::new(Some(parse(RelayStep::Sender, &self.sender)?), Vec::new());
        take_step(
            RelayStep::Sender,
            limits::REPLY_TIME,
            connection.command(sender),
        )
        .await
    }

    async fn keep_if_reset(&mut self, mut connection: AsyncSmtpConnection) {
        let is_reset = matches!(
            timeout(limits::FIRST_RETRY, connection.command(Rset)).await,
            Ok(Ok(_))
        );
        self.connection = is_reset.then_some(connection);
    }

    fn down(&self, error: &anyhow::Error) -> SendFailure {
        let reason = format!(
            "cannot use the relay {}:{}: {error:#}",
            self.server.host, self.server.port
        );
        let has_replied = error
            .downcast_ref::<smtp::Error>()
            .is_some_and(|error| error.status().is_some());
        if has_replied {
            SendFailure::ShutOut(reason)
        } else {
            SendFailure::Down(reason)
        }
    }

    pub async fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            drop(timeout(limits::FIRST_RETRY, connection.quit()).await);
        }
    }
}

async fn name_recipient(
    connection: &mut AsyncSmtpConnection,
    to: &Address,
) -> Result<(), FailedStep> {
    let recipient = Rcpt::new(parse(RelayStep::Recipient, to)?, Vec::new());
    take_step(
        RelayStep::Recipient,
        limits::REPLY_TIME,
        connection.command(recipient),
    )
    .await
}

fn parse(step: RelayStep, address: &Address) -> Result<lettre::Address, FailedStep> {
    address.as_str().parse().map_err(|_| FailedStep {
        step,
        code: None,
        reason: format!("{address} is unusable"),
    })
}

async fn take_step(
    step: RelayStep,
    patience: Duration,
    reply: impl Future<Output = Result<Response, smtp::Error>>,
) -> Result<(), FailedStep> {
    let (code, reason) = match timeout(patience, reply).await {
        Ok(Ok(_)) => return Ok(()),
        Ok(Err(error)) if error.status().is_some() => {
            (error.status().map(u16::from), error.to_string())
        }
        Ok(Err(error)) => (None, format!("the relay broke off: {error}")),
        Err(_) => (None, "the relay did not answer in time".to_owned()),
    };
    Err(FailedStep { step, code, reason })
}

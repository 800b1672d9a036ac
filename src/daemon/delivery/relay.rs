//! Hands mail to the club's SMTP relay, and works out whose fault a failure is.
//!
//! It drives lettre's connection step by step, because the step that fails tells a dead relay from a dead
//! address, and because lettre's own time-out covers only connecting.

use anyhow::{Context, Result, bail};
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, Certificate, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::ClientId;
use regex::regex;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Failure;
use crate::club::Address;
use crate::config::{Config, Security, Server, limits};
use crate::daemon::oauth::Login;
use crate::daemon::tls;

pub struct Relay {
    server: Server,
    tls: Option<TlsParameters>,
    login: Option<Login>,
    sender: Address,
    connection: Option<AsyncSmtpConnection>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Sender,
    Recipient,
    Content,
}

impl Relay {
    pub fn new(config: &Config, server: &Server) -> Result<Self> {
        let mut tls = TlsParameters::builder(server.host.clone());
        for certificate in config.outbound.ca_file.as_deref().map(tls::certificates).transpose()?.unwrap_or_default() {
            tls = tls.add_root_certificate(Certificate::from_der(certificate.to_vec())?);
        }
        Ok(Self {
            server: server.clone(),
            tls: (server.security != Security::None).then(|| tls.build_rustls()).transpose()?,
            login: Login::new(config, server, config.outbound.oauth)?,
            sender: config.club.address.clone(),
            connection: None,
        })
    }

    async fn connect(&mut self) -> Result<AsyncSmtpConnection> {
        let Server { host, port, security, path, .. } = &self.server;
        let hello = ClientId::Domain(path.clone().unwrap_or_else(|| self.sender.domain().to_owned()));
        let mut connection = if *security == Security::Tls {
            AsyncSmtpConnection::connect_tokio1((host.as_str(), *port), None, &hello, self.tls.clone(), None).await?
        } else {
            let stream = TcpStream::connect((host.as_str(), *port)).await?;
            // lettre writes the final dot by itself, which would otherwise wait 40 ms for an acknowledgement.
            stream.set_nodelay(true)?;
            AsyncSmtpConnection::connect_with_transport(Box::new(stream), &hello).await?
        };
        let upgrades =
            *security == Security::StartTls || *security == Security::Opportunistic && connection.can_starttls();
        if let Some(tls) = self.tls.clone().filter(|_| upgrades) {
            connection.starttls(tls, &hello).await?;
        }
        if let Some(login) = &mut self.login {
            if !connection.is_encrypted() && !self.server.is_loopback() {
                bail!("it offers no TLS, and a login is never sent in the clear");
            }
            let mechanisms: &[Mechanism] =
                if login.is_oauth() { &[Mechanism::Xoauth2] } else { &[Mechanism::Plain, Mechanism::Login] };
            let credentials = Credentials::new(login.user.clone(), login.secret().await?);
            connection.auth(mechanisms, &credentials).await.context("the login failed")?;
            login.worked();
        }
        Ok(connection)
    }

    /// Connects and logs in ahead of the first mail.
    pub async fn open(&mut self) -> Result<()> {
        self.connection = Some(self.connect().await?);
        Ok(())
    }

    pub async fn send(&mut self, to: &Address, message: &[u8]) -> Result<(), Failure> {
        let down = |error: anyhow::Error, server: &Server| {
            Failure::Down(format!("cannot use the relay {}:{}: {error:#}", server.host, server.port))
        };
        let (from, to) = match (self.sender.as_str().parse(), to.as_str().parse()) {
            (Ok(from), Ok(to)) => (from, to),
            _ => return Err(Failure::Rejected("the address is unusable".to_owned())),
        };
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => match timeout(limits::REPLY_TIME, self.connect()).await {
                Ok(connected) => connected.map_err(|error| down(error, &self.server))?,
                Err(elapsed) => return Err(down(elapsed.into(), &self.server)),
            },
        };
        let conversation = async {
            connection.command(Mail::new(Some(from), Vec::new())).await.map_err(|error| (Step::Sender, error))?;
            connection.command(Rcpt::new(to, Vec::new())).await.map_err(|error| (Step::Recipient, error))?;
            connection.command(Data).await.map_err(|error| (Step::Content, error))?;
            connection.message(message).await.map_err(|error| (Step::Content, error))
        };
        let failure = match timeout(limits::REPLY_TIME, conversation).await {
            Ok(Ok(_)) => {
                self.connection = Some(connection);
                return Ok(());
            }
            Ok(Err((step, error))) => match error.status() {
                Some(code) => blame(step, code.into(), error.to_string()),
                None if step == Step::Sender => return Err(down(error.into(), &self.server)),
                None => {
                    return Err(Failure::Unsure { reason: format!("the relay broke off: {error}"), is_final: false });
                }
            },
            Err(_) => {
                return Err(Failure::Unsure { reason: "the relay did not answer in time".to_owned(), is_final: false });
            }
        };
        let is_reset = matches!(timeout(limits::FIRST_RETRY, connection.command(Rset)).await, Ok(Ok(_)));
        self.connection = is_reset.then_some(connection);
        Err(failure)
    }

    pub async fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            drop(timeout(limits::FIRST_RETRY, connection.quit()).await);
        }
    }
}

/// By the reply code and the subject of the enhanced one (RFC 3463): 1 is the address and 2 the mailbox.
fn blame(step: Step, code: u16, reason: String) -> Failure {
    let enhanced_pattern = regex!(r"\b[45]\.([0-9])\.[0-9]{1,3}\b");
    let ours_pattern =
        regex!(r"(?i)\brelay|authenticat|\bsender\b|sending (?:limit|quota)|submission ?quota|rate.?limit|daily");
    let subject = enhanced_pattern.captures(&reason).map(|found| found[1].to_owned());
    let is_final = code >= 500;
    let is_theirs = !ours_pattern.is_match(&reason)
        && match (step, subject.as_deref()) {
            (Step::Sender, _) => false,
            (Step::Recipient, Some("1" | "2")) | (Step::Content, Some("2")) => true,
            (Step::Recipient, None | Some("0")) => matches!(code, 450 | 452 | 550..=554),
            (Step::Recipient, _) => false,
            (Step::Content, _) => is_final,
        };
    match (is_theirs, is_final) {
        (true, true) => Failure::Rejected(reason),
        (true, false) => Failure::Deferred(reason),
        (false, _) if step == Step::Sender => Failure::Down(format!("the relay refuses our mail: {reason}")),
        (false, _) => Failure::Unsure { reason, is_final },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fault_of_the_recipient_is_held_against_them() {
        let kind = |step, reply: &str| match blame(step, reply[..3].parse().unwrap(), reply.to_owned()) {
            Failure::Rejected(_) => "rejected",
            Failure::Deferred(_) => "deferred",
            Failure::Unsure { .. } => "unsure",
            Failure::Down(_) => "down",
            Failure::Broken(_) => "broken",
        };
        assert_eq!(kind(Step::Recipient, "550 5.1.1 No such user"), "rejected");
        assert_eq!(kind(Step::Recipient, "550 Unknown mailbox"), "rejected");
        assert_eq!(kind(Step::Recipient, "452 4.2.2 Mailbox full"), "deferred");
        assert_eq!(kind(Step::Recipient, "554 5.7.1 Relay access denied"), "unsure");
        assert_eq!(kind(Step::Recipient, "553 5.1.8 Sender address rejected"), "unsure");
        assert_eq!(kind(Step::Recipient, "451 4.3.0 Local error"), "unsure");
        assert_eq!(kind(Step::Content, "550 5.4.5 Daily user sending limit exceeded"), "unsure");
        assert_eq!(kind(Step::Content, "554 5.6.0 Content refused"), "rejected");
        assert_eq!(kind(Step::Sender, "530 5.7.0 Authentication required"), "down");
    }
}

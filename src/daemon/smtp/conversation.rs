//! The commands of SMTP (RFC 5321) and LMTP (RFC 2033), with no I/O. It takes mail for one address and has
//! no way to relay.

use smtp_proto::{Error, Request};

use crate::club::Address;
use crate::limits;
use crate::mail::read::Envelope;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Smtp,
    Lmtp,
}

/// What to do after sending the reply.
#[derive(Debug)]
pub enum Next {
    Command,
    Data(Envelope),
    StartTls,
    Close,
}

pub struct SmtpConversation {
    protocol: Protocol,
    club: Address,
    can_start_tls: bool,
    is_greeted: bool,
    envelope: Option<Envelope>,
    /// Commands since the last mail.
    idle_commands: usize,
}

pub fn too_large() -> String {
    format!(
        "552 5.3.4 The mail is larger than {} MB; please send it without the attachment",
        limits::MAIL_BYTES >> 20
    )
}

/// The parser knows neither a bare `postmaster` nor an address literal, and RFC 5321 asks for both (4.1.1.3, 4.1.3).
/// Of a sender we use only whether there is one.
fn in_parsers_terms(line: &[u8], domain: &str) -> Vec<u8> {
    let literal = regex::bytes::regex!(r"(?i-u)^(mail from:\s*<[^<>]+@)\[[0-9a-z.:]+\]>");
    let postmaster = regex::bytes::regex!(r"(?i-u)^(rcpt to:\s*<postmaster)>");
    let line = literal.replace(line, b"${1}literal.invalid>".as_slice());
    postmaster
        .replace(&line, format!("${{1}}@{domain}>").as_bytes())
        .into_owned()
}

impl SmtpConversation {
    pub fn new(protocol: Protocol, club: Address, can_start_tls: bool) -> Self {
        Self {
            protocol,
            club,
            can_start_tls,
            is_greeted: false,
            envelope: None,
            idle_commands: 0,
        }
    }

    pub fn banner(&self) -> String {
        format!(
            "220 {} {} pawnpost",
            self.club.domain(),
            if self.protocol == Protocol::Smtp {
                "ESMTP"
            } else {
                "LMTP"
            }
        )
    }

    /// Takes one line with its line end.
    pub fn command(&mut self, line: &[u8]) -> (String, Next) {
        self.idle_commands += 1;
        if self.idle_commands > limits::IDLE_COMMANDS {
            return (
                "421 4.7.0 Too many commands without a mail".to_owned(),
                Next::Close,
            );
        }
        let reply = match Request::parse(&mut in_parsers_terms(line, self.club.domain()).iter()) {
            Ok(Request::Helo { .. }) if self.protocol == Protocol::Smtp => {
                return (self.greet(false), Next::Command);
            }
            Ok(Request::Ehlo { .. }) if self.protocol == Protocol::Smtp => {
                return (self.greet(true), Next::Command);
            }
            Ok(Request::Lhlo { .. }) if self.protocol == Protocol::Lmtp => {
                return (self.greet(true), Next::Command);
            }
            Ok(Request::Helo { .. } | Request::Ehlo { .. }) => {
                "500 5.5.1 This is LMTP; greet with LHLO"
            }
            Ok(Request::Mail { .. }) if !self.is_greeted => "503 5.5.1 Greet first",
            Ok(Request::Mail { .. }) if self.envelope.is_some() => {
                "503 5.5.1 A mail has been begun already"
            }
            Ok(Request::Mail { from }) if from.size > limits::MAIL_BYTES => {
                return (too_large(), Next::Command);
            }
            Ok(Request::Mail { from }) => {
                self.envelope = Some(Envelope {
                    has_null_sender: from.address.is_empty(),
                    recipients: Vec::new(),
                });
                "250 2.1.0 OK"
            }
            Ok(Request::Rcpt { to }) => self.add_recipient(&to.address),
            Ok(Request::Data) => match self
                .envelope
                .take_if(|envelope| !envelope.recipients.is_empty())
            {
                Some(envelope) => {
                    self.idle_commands = 0;
                    return ("354 Go ahead".to_owned(), Next::Data(envelope));
                }
                None => "503 5.5.1 There is no valid recipient",
            },
            Ok(Request::StartTls) if self.can_start_tls => {
                // RFC 3207: all that was said in the clear is forgotten.
                *self = Self::new(self.protocol, self.club.clone(), false);
                return ("220 2.0.0 Ready for TLS".to_owned(), Next::StartTls);
            }
            Ok(Request::Rset) => {
                self.envelope = None;
                "250 2.0.0 OK"
            }
            Ok(Request::Noop { .. }) => "250 2.0.0 OK",
            Ok(Request::Vrfy { .. }) => "252 2.5.0 Addresses are not looked up here",
            Ok(Request::Quit) => return ("221 2.0.0 Goodbye".to_owned(), Next::Close),
            Ok(_) => "502 5.5.1 That command is not offered",
            Err(Error::UnknownCommand) => "500 5.5.2 Unknown command",
            Err(Error::UnsupportedParameter { .. }) => "555 5.5.4 Unknown parameter",
            Err(_) => "501 5.5.2 Bad syntax",
        };
        (reply.to_owned(), Next::Command)
    }

    fn greet(&mut self, is_extended: bool) -> String {
        (self.is_greeted, self.envelope) = (true, None);
        let host = self.club.domain();
        if !is_extended {
            return format!("250 {host}");
        }
        let tls = if self.can_start_tls {
            "250-STARTTLS\r\n"
        } else {
            ""
        };
        format!(
            "250-{host}\r\n250-SIZE {}\r\n250-PIPELINING\r\n250-8BITMIME\r\n250-SMTPUTF8\r\n{tls}250 ENHANCEDSTATUSCODES",
            limits::MAIL_BYTES
        )
    }

    fn add_recipient(&mut self, address: &str) -> &'static str {
        // Mail for the postmaster must be taken too (RFC 5321, 4.5.1).
        let (local, domain) = address
            .rsplit_once('@')
            .unwrap_or((address, self.club.domain()));
        let is_postmaster = local.eq_ignore_ascii_case("postmaster")
            && domain.eq_ignore_ascii_case(self.club.domain());
        match &mut self.envelope {
            None => "503 5.5.1 Name the sender first",
            Some(_) if !self.club.receives(address) && !is_postmaster => {
                "550 5.1.1 Only mail for the club's address is taken here; nothing is relayed"
            }
            Some(envelope) if envelope.recipients.len() >= limits::RECIPIENTS => {
                "452 4.5.3 Too many recipients"
            }
            Some(envelope) => {
                envelope.recipients.push(address.to_owned());
                "250 2.1.5 OK"
            }
        }
    }
}

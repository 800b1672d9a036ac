//! A mock SMTP relay that records what it is given, and refuses what it is told to.

use std::io;
use std::net::TcpListener;
use std::sync::atomic::{AtomicIsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use chrono::{DateTime, Utc};
use data_encoding::BASE64;

use super::net::{self, Wire};
use super::{Certificate, Club, Letter, Reserved};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    Plain,
    StartTls,
    Tls,
}

/// Where a refusal can come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// About the decoded credentials.
    Login,
    /// About the recipient, as is the next.
    Recipient,
    Content,
}

#[derive(Clone, Default)]
pub struct Record {
    /// Decoded credentials, taken or not.
    pub logins: Vec<String>,
    /// Whether a login or a mail was begun without TLS.
    pub heard_in_clear: bool,
    /// Each RCPT, and when it came.
    pub recipients: Vec<(String, DateTime<Utc>)>,
    pub taken: Vec<Letter>,
    pub refused: Vec<Letter>,
}

type Script = Box<dyn FnMut(Step, &str) -> Option<String> + Send>;

struct Shared {
    security: Security,
    certificate: Certificate,
    record: Mutex<Record>,
    script: Mutex<Script>,
    hanging: Mutex<Vec<String>>,
    /// How many more connections it takes.
    room: AtomicIsize,
    mails_per_connection: AtomicIsize,
}

pub struct Relay {
    place: Reserved,
    shared: Arc<Shared>,
}

impl Relay {
    /// It refuses connections until [`Self::start`].
    pub fn down(security: Security) -> Self {
        let script: Script = Box::new(|_, _| None);
        let shared = Shared {
            security,
            certificate: Certificate::new(),
            record: Mutex::default(),
            script: script.into(),
            hanging: Mutex::default(),
            room: AtomicIsize::new(100),
            mails_per_connection: AtomicIsize::new(isize::MAX),
        };
        Self {
            place: Reserved::new(),
            shared: Arc::new(shared),
        }
    }

    pub fn up(security: Security) -> Self {
        let relay = Self::down(security);
        relay.start();
        relay
    }

    pub fn start(&self) {
        let shared = self.shared.clone();
        net::serve(
            TcpListener::bind(self.place.address).unwrap(),
            move |mut wire| {
                let outcome = if shared.room.fetch_sub(1, Ordering::SeqCst) > 0 {
                    shared.converse(wire)
                } else {
                    wire.write("421 Too many connections\r\n")
                };
                shared.room.fetch_add(1, Ordering::SeqCst);
                outcome
            },
        );
    }

    /// `script` gives the reply where a step is to be refused. An empty one hangs up.
    pub fn refuse(&self, script: impl FnMut(Step, &str) -> Option<String> + Send + 'static) {
        *self.shared.script.lock().unwrap() = Box::new(script);
    }

    /// It gives no answer about these addresses for as long as they are set.
    pub fn hang_on(&self, addresses: &[&str]) {
        *self.shared.hanging.lock().unwrap() =
            addresses.iter().map(|&own| own.to_owned()).collect();
    }

    pub fn allow_one_connection(&self) {
        self.shared.room.store(1, Ordering::SeqCst);
    }

    pub fn take_per_connection(&self, mails: isize) {
        self.shared
            .mails_per_connection
            .store(mails, Ordering::SeqCst);
    }

    pub fn record(&self) -> Record {
        self.shared.record.lock().unwrap().clone()
    }

    pub fn url(&self, security: Security) -> String {
        let address = self.place.address;
        match security {
            Security::Plain => format!("smtp://{address}"),
            Security::StartTls => format!("smtp://{address}?tls=required"),
            Security::Tls => format!("smtps://{address}"),
        }
    }

    /// A rehearsal that trusts this relay and sends through it. `more` goes on from `[outbound]`.
    pub fn club(&self, more: &str) -> Club {
        let url = self.url(self.shared.security);
        let club = Club::rehearsal(&format!(
            "[outbound]\nurl = '{url}'\nca_file = 'relay.pem'\n{more}"
        ));
        club.write("relay.pem", &self.shared.certificate.pem);
        club
    }
}

impl Shared {
    fn refusal(&self, step: Step, about: &str) -> Option<String> {
        self.script.lock().unwrap()(step, about)
    }

    fn converse(&self, mut wire: Wire) -> io::Result<()> {
        let mut is_secure = self.security == Security::Tls;
        if is_secure {
            wire = wire.accept_tls(&self.certificate);
        }
        wire.write("220 relay.example\r\n")?;
        let mut recipient = String::new();
        let mut mails = 0..self.mails_per_connection.load(Ordering::SeqCst);
        loop {
            let line = wire.line()?;
            let verb = line.split(' ').next().unwrap();
            self.record.lock().unwrap().heard_in_clear |=
                !is_secure && ["AUTH", "MAIL"].contains(&verb);
            let reply = match verb {
                "EHLO" if self.security == Security::StartTls && !is_secure => {
                    "250-relay.example\r\n250 STARTTLS".to_owned()
                }
                "EHLO" => "250-relay.example\r\n250 AUTH PLAIN XOAUTH2".to_owned(),
                "STARTTLS" => {
                    wire.write("220 Go ahead\r\n")?;
                    (wire, is_secure) = (wire.accept_tls(&self.certificate), true);
                    continue;
                }
                "AUTH" => {
                    let encoded = line.rsplit(' ').next().unwrap();
                    let login =
                        String::from_utf8(BASE64.decode(encoded.as_bytes()).unwrap()).unwrap();
                    self.record.lock().unwrap().logins.push(login.clone());
                    self.refusal(Step::Login, &login)
                        .unwrap_or("235 Welcome".to_owned())
                }
                "MAIL" if mails.next().is_none() => return wire.write("421 Too many mails\r\n"),
                "RCPT" => {
                    recipient = line.split(['<', '>']).nth(1).unwrap().to_owned();
                    self.record
                        .lock()
                        .unwrap()
                        .recipients
                        .push((recipient.clone(), Utc::now()));
                    while self.hanging.lock().unwrap().contains(&recipient) {
                        thread::sleep(Duration::from_millis(10));
                    }
                    self.refusal(Step::Recipient, &recipient)
                        .unwrap_or("250 OK".to_owned())
                }
                "DATA" => self.take(&mut wire, &recipient)?,
                "QUIT" => return wire.write("221 Goodbye\r\n"),
                _ => "250 OK".to_owned(),
            };
            if reply.is_empty() {
                return Ok(());
            }
            wire.write(&format!("{reply}\r\n"))?;
        }
    }

    fn take(&self, wire: &mut Wire, recipient: &str) -> io::Result<String> {
        wire.write("354 Go ahead\r\n")?;
        let mut raw = String::new();
        loop {
            match wire.line()?.as_str() {
                "." => break,
                line => raw.extend([line.strip_prefix('.').unwrap_or(line), "\r\n"]),
            }
        }
        let letter = Letter::parse(raw.as_bytes());
        // Real servers quote the Message-ID or the Reply-To in a refusal, and both hold a key.
        let refusal = self
            .refusal(Step::Content, recipient)
            .map(|reply| reply.replace("$ID", &letter.id));
        let record = &mut *self.record.lock().unwrap();
        if refusal.is_some() {
            &mut record.refused
        } else {
            &mut record.taken
        }
        .push(letter);
        Ok(refusal.unwrap_or("250 Queued".to_owned()))
    }
}

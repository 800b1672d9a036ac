//! An SMTP and LMTP client that says exactly what it is told to.

use std::io;
use std::net::{SocketAddr, TcpStream};

use super::net::Wire;
use super::{CLUB, Certificate};

pub struct Smtp(Wire);

/// A mail as it follows DATA, up to its last dot.
fn stuffed(mail: &str) -> String {
    format!("{}.", mail.replace("\n.", "\n.."))
}

impl Smtp {
    /// The banner is still to be read.
    pub fn connect(address: SocketAddr) -> Self {
        Self(Wire::new(TcpStream::connect(address).unwrap()))
    }

    /// Connects and greets, in whichever protocol the banner names.
    #[track_caller]
    pub fn open(address: SocketAddr) -> Self {
        let mut client = Self::connect(address);
        let is_lmtp = client.expect("220").contains("LMTP");
        client.say(
            if is_lmtp {
                "LHLO member.example"
            } else {
                "EHLO member.example"
            },
            "250",
        );
        client
    }

    pub fn write(&mut self, text: &str) {
        self.0.write(text).unwrap();
    }

    /// All the lines of one reply.
    fn reply(&mut self) -> io::Result<String> {
        let mut lines = vec![self.0.line()?];
        while lines.last().unwrap().as_bytes().get(3) == Some(&b'-') {
            lines.push(self.0.line()?);
        }
        Ok(lines.join("\n"))
    }

    /// Reads a reply, which must begin with `code`.
    #[track_caller]
    pub fn expect(&mut self, code: &str) -> String {
        let reply = self.reply().unwrap();
        assert!(reply.starts_with(code), "expected {code}, not {reply:?}");
        reply
    }

    /// Offers one mail to a server that may die at any moment, and returns the reply to its end.
    pub fn offer(address: SocketAddr, mail: &str) -> io::Result<String> {
        let mut client = Self(Wire::new(TcpStream::connect(address)?));
        let recipient = format!("RCPT TO:<{CLUB}>");
        for line in [
            "EHLO member.example",
            "MAIL FROM:<member@member.example>",
            &recipient,
            "DATA",
            &stuffed(mail),
        ] {
            client.reply()?;
            client.0.write(&format!("{line}\r\n"))?;
        }
        client.reply()
    }

    #[track_caller]
    pub fn say(&mut self, command: &str, code: &str) -> String {
        self.write(&format!("{command}\r\n"));
        self.expect(code)
    }

    /// Goes as far as the 354, for a mail to the club.
    #[track_caller]
    pub fn begin_mail(&mut self) {
        self.say("MAIL FROM:<member@member.example>", "250");
        self.say(&format!("RCPT TO:<{CLUB}>"), "250");
        self.say("DATA", "354");
    }

    #[track_caller]
    pub fn send(&mut self, mail: &str, code: &str) -> String {
        self.begin_mail();
        self.say(&stuffed(mail), code)
    }

    /// The handshake, after the server has agreed to it.
    pub fn secure(self, trusted: &Certificate) -> Self {
        Self(self.0.connect_tls(trusted))
    }
}

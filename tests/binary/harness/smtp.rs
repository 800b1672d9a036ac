//! An SMTP and LMTP client that says exactly what it is told to.

use std::net::{SocketAddr, TcpStream};

use super::net::Wire;
use super::{CLUB, Certificate};

pub struct Smtp(Wire);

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
        client.say(if is_lmtp { "LHLO member.example" } else { "EHLO member.example" }, "250");
        client
    }

    pub fn write(&mut self, text: &str) {
        self.0.write(text).unwrap();
    }

    /// Reads all the lines of one reply, which must begin with `code`.
    #[track_caller]
    pub fn expect(&mut self, code: &str) -> String {
        let mut lines = vec![self.0.line().unwrap()];
        while lines.last().unwrap().as_bytes()[3] == b'-' {
            lines.push(self.0.line().unwrap());
        }
        assert!(lines[0].starts_with(code), "expected {code}, not {lines:?}");
        lines.join("\n")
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
        self.say(&format!("{}.", mail.replace("\n.", "\n..")), code)
    }

    /// The handshake, after the server has agreed to it.
    pub fn secure(self, trusted: &Certificate) -> Self {
        Self(self.0.connect_tls(trusted))
    }
}

//! A mock IMAP server that keeps mail back, in the ways that real ones do.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};

use super::Club;
use super::net::{self, Wire};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Nothing,
    /// `OK`, with `NIL` for the body.
    Nil,
    /// `NO` for the headers as well.
    Refusing,
    HangingUp,
}

#[derive(Clone)]
pub struct Stubborn {
    address: SocketAddr,
    /// The mails in the order of their UIDs, which are counted from 1.
    mails: Arc<Mutex<Vec<(String, Keeping)>>>,
}

impl Stubborn {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            address: listener.local_addr().unwrap(),
            mails: Arc::default(),
        };
        let shared = server.clone();
        net::serve(listener, move |wire| shared.converse(wire));
        server
    }

    pub fn club(&self) -> Club {
        let url = format!("imap://{}", self.address);
        Club::rehearsal(&format!(
            "[inbound.imap]\nurl = '{url}'\npassword = {{ env = 'PASSWORD' }}\npoll_seconds = 1"
        ))
    }

    pub fn deliver(&self, mail: &str, keeping: Keeping) {
        self.mails.lock().unwrap().push((mail.to_owned(), keeping));
    }

    pub fn relent(&self) {
        for (_, keeping) in self.mails.lock().unwrap().iter_mut() {
            *keeping = Keeping::Nothing;
        }
    }

    fn converse(&self, mut wire: Wire) -> io::Result<()> {
        wire.write("* OK\r\n")?;
        loop {
            let (line, mails) = (wire.line()?, self.mails.lock().unwrap().clone());
            let words: Vec<&str> = line.split(' ').collect();
            let (mut data, mut status) = (String::new(), "OK");
            match words[1..] {
                ["CAPABILITY"] => data = "* CAPABILITY IMAP4rev1\r\n".to_owned(),
                ["EXAMINE", ..] => {
                    data = format!("* {} EXISTS\r\n* OK [UIDVALIDITY 1] Fine\r\n", mails.len())
                }
                ["UID", "FETCH", uids, "(UID", ..] => {
                    let first: usize = uids.trim_end_matches(":*").parse().unwrap();
                    let now = chrono::Utc::now().format("%d-%b-%Y %H:%M:%S +0000");
                    for uid in first..=mails.len() {
                        data += &format!(
                            "* {uid} FETCH (UID {uid} INTERNALDATE \"{now}\" RFC822.SIZE 999)\r\n"
                        );
                    }
                }
                ["UID", "FETCH", uid, item] => {
                    let (mail, keeping) = &mails[uid.parse::<usize>().unwrap() - 1];
                    let section = item.trim_start_matches("BODY.PEEK");
                    match (keeping, section) {
                        (Keeping::Refusing, _) => status = "NO",
                        (Keeping::HangingUp, _) => return Ok(()),
                        (Keeping::Nil, "[]") => {
                            data = format!("* {uid} FETCH (UID {uid} BODY[] NIL)\r\n")
                        }
                        _ => {
                            data = format!(
                                "* {uid} FETCH (UID {uid} BODY{section} {{{}}}\r\n{mail})\r\n",
                                mail.len()
                            )
                        }
                    }
                }
                _ => {}
            }
            wire.write(&format!("{data}{} {status} Done\r\n", words[0]))?;
        }
    }
}

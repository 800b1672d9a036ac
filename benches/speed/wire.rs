//! The two ends of the mail system: a client that sends replies, and a relay that swallows what it is given.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use mail_parser::MessageParser;

pub const CLUB: &str = "chess@club.example";
const REPLY_BYTES: usize = 4_096;

/// Waits for each answer before the next command, and keeps its connection.
pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut client = Self(BufReader::new(stream));
        client.say("", "220");
        client.say("EHLO bench.example\r\n", "250");
        client
    }

    fn say(&mut self, text: &str, code: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
        let mut line = String::new();
        while line.get(3..4) != Some(" ") {
            line.clear();
            assert!(
                self.0.read_line(&mut line).unwrap() > 0,
                "the server hung up"
            );
        }
        assert!(line.starts_with(code), "{line}");
    }

    /// Returns the instant at which the end of the data went out. By then it has been acknowledged.
    pub fn send(&mut self, data: &str) -> Instant {
        self.say("MAIL FROM:<member@example.org>\r\n", "250");
        self.say(&format!("RCPT TO:<{CLUB}>\r\n"), "250");
        self.say("DATA\r\n", "354");
        let sent = Instant::now();
        self.say(data, "250");
        sent
    }
}

/// A mail of the club's.
#[derive(Clone)]
pub struct Letter {
    pub at: Instant,
    pub raw: Vec<u8>,
}

impl Letter {
    pub fn text(&self) -> String {
        MessageParser::default()
            .parse(&self.raw)
            .unwrap()
            .body_text(0)
            .unwrap()
            .into_owned()
    }

    /// Writes a reply that is ready to follow DATA. It has a greeting, a name and this mail quoted, up to the size of a
    /// real one.
    pub fn reply(&self, words: &str) -> String {
        let mail = MessageParser::default().parse(&self.raw).unwrap();
        let first = |list: Option<&mail_parser::Address<'_>>| {
            list.unwrap().first().unwrap().address().unwrap().to_owned()
        };
        let name = mail.to().and_then(|to| to.first()?.name()).unwrap();
        // The surnames here hold digits, and a signature with digits would be asked about.
        let name = name.split(' ').next().unwrap();
        let mut reply = format!(
            "From: {}\r\nTo: {}\r\nSubject: Re: {}\r\nMessage-ID: <{:x}@example.org>\r\nIn-Reply-To: <{}>\r\nContent-Type: text/plain; charset=utf-8\r\n\r\nHello,\r\n\r\n{words}\r\n\r\nRegards\r\n{name}\r\n\r\nOn Monday, 4 January 2027, Bench Club <{CLUB}> wrote:\r\n",
            first(mail.to()),
            first(mail.reply_to()),
            mail.subject().unwrap(),
            rand::random::<u128>(),
            mail.message_id().unwrap()
        );
        let text = mail.body_text(0).unwrap();
        for line in text.lines().cycle() {
            if reply.len() >= REPLY_BYTES {
                break;
            }
            reply.extend(["> ", line, "\r\n"]);
        }
        reply + ".\r\n"
    }
}

/// Letters by their game, which is 0 for none, and their address.
type Kept = HashMap<(u32, String), Letter>;

#[derive(Default)]
pub struct Sink {
    pub is_down: AtomicBool,
    /// It takes 50 ms to answer each command.
    pub is_slow: AtomicBool,
    /// Every letter, while somebody wants them.
    tape: Mutex<Option<Vec<Letter>>>,
    /// The last mail to each reader is kept for games up to this number.
    pub kept_games: AtomicUsize,
    kept: Mutex<Kept>,
    arrived: Condvar,
}

impl Sink {
    pub fn start() -> (Arc<Self>, SocketAddr) {
        let (sink, listener) = (
            Arc::new(Self::default()),
            TcpListener::bind("127.0.0.1:0").unwrap(),
        );
        let (shared, address) = (sink.clone(), listener.local_addr().unwrap());
        thread::spawn(move || {
            for stream in listener
                .incoming()
                .flatten()
                .filter(|_| !shared.is_down.load(Ordering::Relaxed))
            {
                let sink = shared.clone();
                thread::spawn(move || sink.converse(&stream));
            }
        });
        (sink, address)
    }

    fn converse(&self, mut stream: &TcpStream) -> std::io::Result<()> {
        stream.set_nodelay(true)?;
        stream.write_all(b"220 sink\r\n")?;
        let (mut reader, mut line) = (BufReader::with_capacity(1 << 16, stream), String::new());
        while reader.read_line(&mut line)? > 0 {
            if line.starts_with("DATA") {
                self.dawdle();
                stream.write_all(b"354 go on\r\n")?;
                let mut raw = Vec::new();
                while !raw.ends_with(b"\r\n.\r\n") && reader.read_until(b'\n', &mut raw)? > 0 {}
                raw.truncate(raw.len().saturating_sub(3));
                self.keep(Letter {
                    at: Instant::now(),
                    raw,
                });
            }
            self.dawdle();
            stream.write_all(if line.starts_with("QUIT") {
                b"221 bye\r\n"
            } else {
                b"250 ok\r\n"
            })?;
            line.clear();
        }
        Ok(())
    }

    fn dawdle(&self) {
        if self.is_slow.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// The next `count` letters from the start of the work.
    pub fn record(&self, count: usize, work: impl FnOnce()) -> Vec<Letter> {
        *self.tape.lock().unwrap() = Some(Vec::new());
        work();
        while self.tape.lock().unwrap().as_ref().unwrap().len() < count {
            thread::sleep(Duration::from_millis(2));
        }
        self.tape.lock().unwrap().take().unwrap()
    }

    fn keep(&self, letter: Letter) {
        if let Some(tape) = &mut *self.tape.lock().unwrap() {
            tape.push(letter.clone());
        }
        let length = memchr::memmem::find(&letter.raw, b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&letter.raw[..length]).into_owned();
        let header = |name| head.lines().find_map(|line| line.strip_prefix(name));
        let game = header("X-Pawnpost-Game: ").map_or(0, |id| id.parse().unwrap());
        if game as usize <= self.kept_games.load(Ordering::Relaxed) {
            let to = header("To: ").unwrap().split(['<', '>']).nth(1).unwrap();
            self.kept
                .lock()
                .unwrap()
                .insert((game, to.to_owned()), letter);
            self.arrived.notify_all();
        }
    }

    /// Waits for one that came after `since`, if that is given.
    pub fn last(&self, game: u32, address: &str, since: Option<Instant>) -> Letter {
        let key = (game, address.to_owned());
        let is_missing =
            |kept: &mut Kept| kept.get(&key).is_none_or(|letter| Some(letter.at) <= since);
        self.arrived
            .wait_while(self.kept.lock().unwrap(), is_missing)
            .unwrap()[&key]
            .clone()
    }
}

//! The harness: a club of four, and their mail programs.

mod received;
mod translated;

use std::sync::{Arc, Mutex};
use std::thread;

use tempfile::TempDir;

pub use self::received::{Sent, SentMail};
use super::{span, time};
use crate::club::{GameId, Span, Time, TimeControl};
use crate::config::Config;
use crate::daemon::delivery::{Blame, RelayRefusal};
use crate::daemon::post::{Door, Taken};
use crate::daemon::runner::Runner;
use crate::daemon::watch::{Subsystem, Watch};
use crate::daemon::{Reply, Request};
use crate::dialogue::{Answer, Query, reads_as_command};
use crate::intent::{Instruction, MemberEdit, NewMember};
use crate::mail::Key;
use crate::mail::read::{Envelope, Mail};
use crate::mail::write::Printer;
use crate::notice::Notice;
use crate::referee::{GameView, LeaveView};
use crate::store::{Folder, Queued};

pub const ANN: &str = "Ann";
pub const BOB: &str = "Bob";
pub const CY: &str = "Cy";
/// The organiser.
pub const OLIVE: &str = "Olive";

pub fn address(name: &str) -> String {
    format!("{}@example.org", name.to_lowercase())
}

pub struct TestClub {
    pub runner: Runner,
    wall_clock: Arc<Mutex<Time>>,
    /// Every mail that has been sent.
    pub archive: Vec<SentMail>,
    /// The addresses for which the relay takes no mail.
    pub refusing: Vec<String>,
    /// Whether the organiser's digest is among the mails while no competition is going on. Most tests would trip over it.
    pub sees_idle_digests: bool,
    written: u32,
    folder: (Folder, TempDir),
}

impl TestClub {
    /// A rehearsal that starts on Monday 4 January 2027 at 09:00.
    pub fn new() -> Self {
        Self::at("2027-01-04 09:00")
    }

    /// With game 1 begun, in which Ann has White against Bob at 10 moves in `rate` days.
    pub fn playing(rate: u16) -> Self {
        let mut club = Self::new();
        club.start(ANN, BOB, rate);
        club
    }

    pub fn at(start: &str) -> Self {
        Self::with(&format!(
            "[rehearsal]\nstart = \"{}\"",
            time(start).to_rfc3339()
        ))
    }

    /// With more configuration, which goes on from the `[club]` table. It is a real store unless that says otherwise.
    pub fn with(more: &str) -> Self {
        let scratch = TempDir::new().unwrap();
        let text = format!(
            "[club]\nname = \"Test Club\"\naddress = \"chess@club.example\"\ntimezone = \"Europe/London\"\n{more}"
        );
        let config = Arc::new(Config::parse(&text, &scratch.path().join("pawnpost.toml")).unwrap());
        let wall_clock = Arc::new(Mutex::new(time("2027-01-04 09:00")));
        let shared = wall_clock.clone();
        let watch = Watch::new(move || *shared.lock().unwrap());
        watch.report(Subsystem::Daemon, None);
        let folder = Folder::claim(&config.store).unwrap();
        let runner = Runner::open(&folder, config, watch).unwrap();
        let mut club = Self {
            runner,
            wall_clock,
            archive: Vec::new(),
            refusing: Vec::new(),
            written: 0,
            sees_idle_digests: false,
            folder: (folder, scratch),
        };
        for name in ["Ann Archer", "Bob Baker", "Cy Cooper", "Olive Oak"] {
            club.add(
                name,
                MemberEdit {
                    organiser: Some(name.starts_with(OLIVE)),
                    ..MemberEdit::default()
                },
            );
        }
        club
    }

    /// Their address is made from their first name, unless `details` give one.
    pub fn add(&mut self, name: &str, details: MemberEdit) -> Sent {
        let own = address(name.split(' ').next().unwrap()).parse().ok();
        let details = MemberEdit {
            address: details.address.clone().or(own),
            ..details
        };
        self.admin(Instruction::AddMember(NewMember {
            name: name.parse().unwrap(),
            details,
        }))
    }

    pub fn request(&mut self, request: Request) -> (Reply, Sent) {
        (self.runner.handle(request).unwrap(), self.collect())
    }

    #[track_caller]
    pub fn admin(&mut self, admin: Instruction) -> Sent {
        match self.request(Request::Instruct(admin)) {
            (Reply::Done(_), sent) => sent,
            (other, _) => panic!("{other:?}"),
        }
    }

    /// The reason for a refusal, which must have sent nothing.
    #[track_caller]
    pub fn refuses(&mut self, admin: Instruction) -> String {
        match self.request(Request::Instruct(admin)) {
            (Reply::No(reason), sent) if sent.0.is_empty() => reason,
            other => panic!("{other:?}"),
        }
    }

    pub fn start(&mut self, white: &str, black: &str, rate: u16) -> Sent {
        self.admin(Instruction::NewGame {
            white: white.into(),
            black: black.into(),
            rate: Some(TimeControl::days(rate)),
            fen: None,
        })
    }

    pub fn start_from(&mut self, fen: &str) -> Sent {
        self.admin(Instruction::NewGame {
            white: ANN.into(),
            black: BOB.into(),
            rate: None,
            fen: Some(fen.into()),
        })
    }

    pub fn query(&self, query: &Query) -> Answer {
        self.runner.query(query).unwrap().unwrap()
    }

    pub fn game(&self, id: u32) -> Box<GameView> {
        let Answer::Game(view) = self.query(&Query::Game(GameId(id))) else {
            panic!("not a game")
        };
        view
    }

    /// The moves of game 1.
    pub fn score(&self) -> String {
        self.game(1).moves.join(" ")
    }

    pub fn leave(&self, member: &str) -> LeaveView {
        let Answer::Leave(view) = self.query(&Query::Leave(member.into())) else {
            panic!("not leave")
        };
        view
    }

    pub fn now(&self) -> Time {
        self.runner.moment(None).unwrap().now
    }

    /// Moves a rehearsal on.
    pub fn wait(&mut self, text: &str) -> Sent {
        self.request(Request::Advance {
            span: span(text),
            is_outage: false,
        })
        .1
    }

    pub fn wait_until(&mut self, text: &str) -> Sent {
        self.request(Request::Advance {
            span: Span::between(self.now(), time(text)),
            is_outage: false,
        })
        .1
    }

    pub fn outage(&mut self, text: &str) -> Sent {
        self.request(Request::Advance {
            span: span(text),
            is_outage: true,
        })
        .1
    }

    /// Moves the wall clock, with nothing running meanwhile.
    pub fn jump(&mut self, span: Span) {
        let then = self.runner.watch.now() + span;
        *self.wall_clock.lock().unwrap() = then;
        // The writer does this before each job.
        self.runner.mind_clock().unwrap();
    }

    /// Moves the wall clock with the daemon up, and notes what all its pulses on the way would have.
    pub fn idle(&mut self, span: Span) {
        self.runner.pulse().unwrap();
        self.jump(span);
        let Runner { store, watch, .. } = &mut self.runner;
        if watch.is_working() {
            store
                .write(|transaction| transaction.set_working_at(watch.now()))
                .unwrap();
        }
    }

    /// The last mail to a member.
    pub fn last(&self, member: &str) -> SentMail {
        self.archive
            .iter()
            .rfind(|mail| mail.to == member)
            .unwrap()
            .clone()
    }

    pub fn last_about(&self, member: &str, game: u32) -> SentMail {
        self.archive
            .iter()
            .rfind(|mail| {
                mail.to == member && mail.raw.contains(&format!("X-Pawnpost-Game: {game}\r"))
            })
            .unwrap()
            .clone()
    }

    /// Answers the last mail to a member.
    pub fn reply(&mut self, member: &str, words: &str) -> Sent {
        self.reply_to(&self.last(member), words)
    }

    pub fn reply_to(&mut self, mail: &SentMail, words: &str) -> Sent {
        self.reply_from(&mail.address, mail, words)
    }

    pub fn reply_from(&mut self, from: &str, mail: &SentMail, words: &str) -> Sent {
        let raw = self.compose(
            from,
            &mail.reply_headers(),
            &format!("{words}\n\nOn Monday, Test Club wrote:\n{}", mail.quoted()),
        );
        self.deliver(&raw, Door::Smtp)
    }

    /// Writes a new mail, which has no key.
    pub fn write(&mut self, member: &str, words: &str) -> Sent {
        let raw = self.compose(
            &address(member),
            "To: chess@club.example\nSubject: Chess\n",
            words,
        );
        self.deliver(&raw, Door::Smtp)
    }

    /// Plays moves in turn, each in reply to the mail about the one before.
    #[track_caller]
    pub fn play(&mut self, game: u32, moves: &str) -> Sent {
        let mut sent = Sent(Vec::new());
        for san in moves.split(' ') {
            let view = self.game(game);
            let mover = view.players[view.to_move]
                .name
                .as_str()
                .split(' ')
                .next()
                .unwrap();
            sent = self.reply_to(&self.last_about(mover, game), san);
            assert_eq!(
                self.game(game).moves.len(),
                view.moves.len() + 1,
                "{san} was not played: {sent:#?}"
            );
        }
        sent
    }

    /// `headers` may give a Content-Type.
    pub fn compose(&mut self, from: &str, headers: &str, body: &str) -> String {
        self.written += 1;
        let kind = if headers.contains("Content-Type") {
            ""
        } else {
            "Content-Type: text/plain; charset=utf-8\n"
        };
        format!(
            "From: {from}\nDate: {}\nMessage-ID: <{}@example.org>\n{headers}{kind}\n{body}\n",
            self.now().to_rfc2822(),
            self.written
        )
    }

    pub fn deliver(&mut self, raw: &str, door: Door) -> Sent {
        self.deliver_at(raw, door, self.runner.watch.now()).1
    }

    pub fn deliver_at(&mut self, raw: &str, door: Door, arrived: Time) -> (Taken, Sent) {
        let mail = Mail::read(raw.as_bytes(), &Envelope::default()).unwrap();
        (
            self.runner.take(&mail, door, arrived).unwrap(),
            self.collect(),
        )
    }

    /// Empties the outbox.
    pub fn collect(&mut self) -> Sent {
        let is_idle_digest = |queued: &Queued| matches!(&queued.letter.notice, Notice::Digest(own) if own.ladder.is_none() && own.tournaments.is_empty());
        let mut taken = self.take_outbox();
        taken.retain(|queued| self.sees_idle_digests || !is_idle_digest(queued));
        let sent: Vec<SentMail> = taken.iter().map(|queued| self.print(queued)).collect();
        taken
            .iter()
            .for_each(|queued| self.check_translations(queued));
        self.archive.extend(sent.iter().cloned());
        Sent(sent)
    }

    pub fn take_outbox(&mut self) -> Vec<Queued> {
        let mut taken = Vec::new();
        // A letter that goes can cause another.
        loop {
            while self.runner.continue_mailing().unwrap() {}
            let waiting = self.runner.store.outbox().unwrap().letters;
            let mut letters = self.runner.freshen(waiting).unwrap();
            let refused = |queued: &mut Queued| {
                self.refusing
                    .contains(&queued.letter.to.address.to_string())
            };
            let refused: Vec<Queued> = letters
                .extract_if(.., refused)
                .filter(|own| own.attempts.is_none())
                .collect();
            if letters.is_empty() && refused.is_empty() {
                return taken;
            }
            for queued in &refused {
                let refusal = RelayRefusal {
                    reason: "452 4.2.2 Mailbox full".to_owned(),
                    is_final: false,
                };
                self.runner
                    .note_refused(queued, &refusal, Blame::Recipient)
                    .unwrap();
            }
            letters
                .iter()
                .for_each(|queued| self.runner.note_sent(queued).unwrap());
            taken.extend(letters);
        }
    }

    /// Puts a letter into words, and audits them.
    pub fn print(&self, queued: &Queued) -> SentMail {
        let Runner {
            config, keyring, ..
        } = &self.runner;
        let printer = Printer {
            club: Arc::new(self.runner.club().unwrap().into_owned()),
            keyring: keyring.clone(),
            plus_addressing: config.plus_addressing,
        };
        let raw = printer.print(queued.serial, &queued.letter).unwrap();
        let mail = SentMail::parse(queued.letter.to.name.as_str(), &raw);
        let everything = [&mail.raw, &mail.text, &mail.html]
            .map(String::as_str)
            .concat();
        let strangers_key = Key::find_all(&everything)
            .find(|key| key.member() != queued.letter.to.member && keyring.check(key, 0).is_some());
        assert!(
            strangers_key.is_none(),
            "somebody else's key is in {}",
            mail.text
        );
        let command = mail
            .text
            .lines()
            .chain([mail.subject.as_str()])
            .find(|line| reads_as_command(line));
        assert_eq!(
            command, None,
            "a line of ours reads as a command in {}",
            mail.text
        );
        mail
    }

    /// Closes the store and opens it again, so that only what is on the disk is left.
    pub fn reopen(&mut self) {
        self.runner.store.sync().unwrap();
        let (config, watch) = (self.runner.config.clone(), self.runner.watch.clone());
        let open = |folder: &Folder| Runner::open(folder, config.clone(), watch.clone());
        // The field cannot be empty meanwhile.
        let stand_in = TempDir::new().unwrap();
        self.runner = open(&Folder::claim(stand_in.path()).unwrap()).unwrap();
        self.folder.0.wait_for_sled();
        self.runner = open(&self.folder.0).unwrap();
    }

    /// All that is wrong with the store.
    pub fn audit(&self) -> Vec<String> {
        self.runner.verify().unwrap()
    }
}

/// Every test ends with an audit.
impl Drop for TestClub {
    fn drop(&mut self) {
        if !thread::panicking() {
            assert_eq!(self.audit(), [""; 0], "the test has left the store unsound");
        }
    }
}

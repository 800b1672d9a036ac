//! A configuration and a store, driven through the command line.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Daemon, Letter, SECRET, assert_has, files, wait_until};

pub const CLUB: &str = "chess@club.example";
pub const ANN: &str = "ann@example.org";
pub const BOB: &str = "bob@example.net";
pub const OLGA: &str = "olga@example.com";

pub struct Club {
    folder: TempDir,
    environment: Vec<(&'static str, OsString)>,
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(
        Output {
            status,
            stdout,
            stderr,
        }: Output,
    ) -> Self {
        Self {
            code: status.code(),
            out: String::from_utf8(stdout).unwrap(),
            err: String::from_utf8(stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Standard output, given status 0.
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn refused(self, reason: &str) {
        assert_eq!(self.code, Some(1), "{self:?}");
        assert_has(&self.err, reason);
    }
}

impl Club {
    /// `tables` are added to the configuration. Unless they say otherwise, SMTP listens on a free port.
    pub fn real(tables: &str) -> Self {
        let club = Self {
            folder: TempDir::new().unwrap(),
            environment: Vec::new(),
        };
        club.configure(tables);
        club
    }

    pub fn rehearsal(tables: &str) -> Self {
        Self::real(&format!(
            "[rehearsal]\nstart = '2027-01-04T09:00:00Z'\n{tables}"
        ))
    }

    pub fn configure(&self, tables: &str) {
        let smtp = if tables.contains("[inbound.smtp]") {
            ""
        } else {
            "[inbound.smtp]\nlisten = '127.0.0.1:0'"
        };
        let web = if tables.contains("[web]") {
            ""
        } else {
            "[web]\nlisten = '127.0.0.1:0'"
        };
        let club = format!(
            "[club]\nname = 'Test Chess Club'\naddress = '{CLUB}'\ntimezone = 'Europe/London'"
        );
        self.write(
            "pawnpost.toml",
            &format!("{club}\n{tables}\n{smtp}\n{web}\n"),
        );
    }

    /// Sets a variable for every later run of the binary.
    pub fn set_env(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.environment.push((name, value.into()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// The binary in the club's folder, with `$PASSWORD` set and nothing of the caller's environment.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pawnpost"));
        command
            .args(args)
            .current_dir(self.folder.path())
            .stdin(Stdio::null());
        command
            .env_clear()
            .env("PASSWORD", SECRET)
            .env("TMPDIR", self.folder.path());
        command.envs(self.environment.iter().cloned());
        command
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        self.command(args).output().unwrap().into()
    }

    pub fn pipe(&self, args: &[&str], input: &str) -> Outcome {
        let mut command = self.command(args);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        self.run(args).done()
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[args, &["--json"]].concat())).unwrap()
    }

    #[track_caller]
    pub fn serve(&self) -> Daemon {
        Daemon::start(self)
    }

    /// Game 1, in which Ann has White against Bob. Four letters come of it.
    pub fn begin_game(&self) {
        self.ok(&["member", "add", "Ann Archer", ANN]);
        self.ok(&["member", "add", "Bob Baker", BOB]);
        self.ok(&["game", "new", "Ann Archer", "Bob Baker"]);
    }

    pub fn status(&self) -> Value {
        self.json(&["status"])
    }

    pub fn game(&self) -> Value {
        self.json(&["game", "show", "1"])
    }

    pub fn moves(&self) -> Vec<String> {
        serde_json::from_value(self.game()["moves"].take()).unwrap()
    }

    #[track_caller]
    pub fn wait_for_moves(&self, moves: &[&str]) {
        wait_until(&format!("the moves {moves:?}"), || self.moves() == moves);
    }

    #[track_caller]
    pub fn wait_for_trouble(&self, words: &str) {
        wait_until(&format!("a trouble with {words:?}"), || {
            self.status()["troubles"].to_string().contains(words)
        });
    }

    /// By then the mailbox, if there is one, has been read through.
    #[track_caller]
    pub fn wait_until_well(&self) {
        wait_until("all troubles to end", || {
            self.status()["troubles"] == json!([])
        });
    }

    #[track_caller]
    pub fn wait_until_sent(&self) {
        wait_until("the outbox to empty", || {
            self.status()["outbox_pending"] == 0
        });
    }

    /// All that has gone to the Maildir once the outbox is empty, oldest first.
    pub fn letters(&self) -> impl DoubleEndedIterator<Item = Letter> + use<> {
        self.wait_until_sent();
        files(&self.path("outbox/new"))
            .into_iter()
            .map(|file| Letter::parse(&fs::read(file).unwrap()))
    }

    pub fn last_to(&self, address: &str) -> Letter {
        self.letters().rfind(|letter| letter.to == address).unwrap()
    }
}

//! A daemon with a club of some size. It is set up over the control socket, which spares a process per command.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::wire::{CLUB, Client, Sink};

pub const CONNECTIONS: usize = 20;
pub const REHEARSAL: &str = "[rehearsal]\nstart = '2027-01-04T09:00:00Z'\n";

pub struct Club {
    pub folder: TempDir,
    pub sink: Arc<Sink>,
    pub relay: SocketAddr,
    daemon: Option<Child>,
    members: u32,
}

/// Does the work for 1 to `count` on several threads, which share their syncs.
pub fn each(count: u32, work: impl Fn(u32) + Sync) {
    thread::scope(|scope| {
        for first in (1..).take(CONNECTIONS) {
            let work = &work;
            scope.spawn(move || {
                for number in (first..=count).step_by(CONNECTIONS) {
                    work(number);
                }
            });
        }
    });
}

pub fn address(member: u32) -> String {
    format!("member{member}@example.org")
}

impl Club {
    pub fn start(tables: &str, members: u32) -> Self {
        // Beside the binary, since the system's folder for scratch files may be in memory.
        let (folder, (sink, relay)) = (
            TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
            Sink::start(),
        );
        let config = format!(
            "[club]\nname = 'Bench Club'\naddress = '{CLUB}'\ntimezone = 'Europe/London'\n[inbound.smtp]\nlisten = '127.0.0.1:0'\n[outbound]\nurl = 'smtp://{relay}'\n[web]\nlisten = '127.0.0.1:0'\n[backup]\nkeep = 0\n{tables}"
        );
        fs::write(folder.path().join("pawnpost.toml"), config).unwrap();
        let mut club = Self {
            folder,
            sink,
            relay,
            daemon: None,
            members,
        };
        club.serve();
        let row = |id| {
            format!(
                "Member Number{id},{},{},Gold,{}\n",
                address(id),
                1_000 + id % 1_000,
                100_000 + id
            )
        };
        let roster = format!(
            "Name,Email,Grade,Membership,ECF code\n{}",
            (1..=members).map(row).collect::<String>()
        );
        fs::write(club.folder.path().join("roster.csv"), roster).unwrap();
        club.run(&["member", "import", "roster.csv", "--no-welcome"]);
        club
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pawnpost"));
        command.current_dir(self.folder.path()).env_clear();
        command
    }

    pub fn run(&self, args: &[&str]) -> String {
        let output = self
            .command()
            .args(args)
            .stderr(Stdio::inherit())
            .output()
            .unwrap();
        assert!(output.status.success(), "{args:?} failed");
        String::from_utf8(output.stdout).unwrap()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Returns how long it took to be ready.
    pub fn serve(&mut self) -> Duration {
        let (log, began) = (
            fs::File::create(self.folder.path().join("log")).unwrap(),
            Instant::now(),
        );
        self.daemon = Some(self.command().arg("serve").stderr(log).spawn().unwrap());
        while !self.log().contains(" ready ") {
            assert!(
                self.daemon.as_mut().unwrap().try_wait().unwrap().is_none(),
                "{}",
                self.log()
            );
            thread::sleep(Duration::from_millis(1));
        }
        began.elapsed()
    }

    pub fn stop(&mut self) {
        if let Some(mut daemon) = self.daemon.take() {
            rustix::process::kill_process(
                rustix::process::Pid::from_child(&daemon),
                rustix::process::Signal::TERM,
            )
            .unwrap();
            daemon.wait().unwrap();
        }
    }

    pub fn kill(&mut self) {
        let mut daemon = self.daemon.take().unwrap();
        daemon.kill().and_then(|()| daemon.wait()).unwrap();
    }

    /// `Smtp` or `Web`.
    pub fn listening(&self, protocol: &str) -> SocketAddr {
        self.log()
            .split_once(&format!("protocol={protocol} address="))
            .unwrap()
            .1
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    pub fn resident_megabytes(&self) -> f64 {
        self.megabytes("VmRSS:")
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.megabytes("VmHWM:")
    }

    pub fn store_megabytes(&self) -> f64 {
        fn bytes(path: &Path) -> u64 {
            match fs::read_dir(path) {
                Ok(entries) => entries.flatten().map(|entry| bytes(&entry.path())).sum(),
                Err(_) => path.metadata().map_or(0, |file| file.len()),
            }
        }
        bytes(&self.folder.path().join("data")) as f64 / 1e6
    }

    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[args, &["--json"]].concat())).unwrap()
    }

    /// Makes a move every 50 ms while the work is done, and gives how long each took to be acknowledged.
    pub fn moves_during(&self, games: &Games, work: impl FnOnce() + Send) -> Vec<Duration> {
        let mut client = Client::connect(self.listening("Smtp"));
        thread::scope(|scope| {
            let (work, mut waits) = (scope.spawn(work), Vec::new());
            while !work.is_finished() {
                let (count, made) = (
                    games.players.len(),
                    games.made.fetch_add(1, Ordering::Relaxed),
                );
                let mail = self
                    .reply(
                        games,
                        u32::try_from(made % count).unwrap() + 1,
                        made / count,
                    )
                    .0;
                waits.push(client.send(&mail).elapsed());
                thread::sleep(Duration::from_millis(50));
            }
            waits
        })
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!(
            "/proc/{}/status",
            self.daemon.as_ref().unwrap().id()
        ))
        .unwrap();
        status
            .split_once(field)
            .unwrap()
            .1
            .split_whitespace()
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
            * 1_024.0
            / 1e6
    }

    pub fn ask(&self, request: &Value) -> Value {
        let mut socket = UnixStream::connect(self.folder.path().join("data/control.sock")).unwrap();
        socket
            .write_all(request.to_string().as_bytes())
            .and_then(|()| socket.shutdown(Shutdown::Write))
            .unwrap();
        let mut reply = String::new();
        socket.read_to_string(&mut reply).unwrap();
        let reply: Value = serde_json::from_str(&reply).unwrap();
        assert!(reply["no"].is_null(), "{reply}");
        reply
    }

    pub fn says(&self, member: u32, text: &str) {
        self.ask(&json!({ "as": { "member": member.to_string(), "text": text } }));
    }

    pub fn advance(&self, hours: i64) {
        self.ask(&json!({ "advance": { "span": hours * 3_600, "is_outage": false } }));
    }

    /// Opens a `cup` or a `championship`, and draws the first `count` members in order, with a round each month.
    pub fn draw(&self, kind: &str, count: u32, rounds: u32) {
        let deadlines: Vec<String> = (0..rounds)
            .map(|round| format!("{}-{:02}-01", 2028 + round / 12, round % 12 + 1))
            .collect();
        let joint = if kind == "cup" { " v " } else { "," };
        let pairs: Vec<String> = (1..=count)
            .step_by(2)
            .map(|id| format!("{id}{joint}{}", id + 1))
            .collect();
        self.run(&[kind, "open", "--closes", "2027-12-01"]);
        self.run(&[
            kind,
            "draw",
            "--deadlines",
            &deadlines.join(","),
            "--by-hand",
            &pairs.join(","),
        ]);
    }

    /// Starts games, and returns the players of each by its number. The mail of the first `kept` can be answered.
    pub fn begin_games(&self, count: u32, kept: usize) -> Games {
        self.sink.kept_games.store(kept, Ordering::Relaxed);
        let players = Mutex::new(HashMap::new());
        each(count, |at| {
            let pair = [
                at % self.members + 1,
                (at + 1 + at / self.members % (self.members - 1)) % self.members + 1,
            ];
            let done = self.ask(
                &json!({ "admin": { "new_game": { "white": pair[0].to_string(), "black": pair[1].to_string() } } }),
            );
            players.lock().unwrap().insert(
                u32::try_from(done["done"]["id"].as_u64().unwrap()).unwrap(),
                pair,
            );
        });
        self.wait_until_sent();
        Games {
            players: players.into_inner().unwrap(),
            made: AtomicUsize::new(0),
        }
    }

    pub fn wait_until_sent(&self) {
        loop {
            let began = Instant::now();
            if self.ask(&json!("status"))["status"]["outbox_pending"] == 0 {
                return;
            }
            // Counting a long outbox takes time from the daemon, so it is asked for seldom.
            thread::sleep(Duration::from_millis(20) + began.elapsed() * 20);
        }
    }

    /// A daemon that has been left alone for some seconds may compact its store, which must not slow Postfix down.
    pub fn wait_until_idle(&self) {
        let ticks = || -> u64 {
            let path = format!("/proc/{}/stat", self.daemon.as_ref().unwrap().id());
            let stat = fs::read_to_string(path).unwrap();
            let user_and_system = stat.split(' ').skip(13).take(2);
            user_and_system.map(|own| own.parse::<u64>().unwrap()).sum()
        };
        thread::sleep(Duration::from_secs(6));
        loop {
            let before = ticks();
            thread::sleep(Duration::from_secs(1));
            if ticks() - before < 5 {
                return;
            }
        }
    }

    /// The reply that makes a game's move of this number, counted from 0, and the member who is then to move.
    pub fn reply(&self, games: &Games, game: u32, ply: usize) -> (String, u32) {
        let (players, san) = (games.players[&game], crate::moves::san(game, ply));
        let words = format!(
            "{}{} {san}",
            ply / 2 + 1,
            if ply.is_multiple_of(2) { "." } else { "..." }
        );
        (
            self.sink
                .last(game, &address(players[ply % 2]), None)
                .reply(&words),
            players[1 - ply % 2],
        )
    }

    /// Guards against a figure for mail that was only accepted.
    pub fn check_played(&self, games: u32, plies: usize) {
        each(games, |game| {
            let view = self.ask(&json!({ "query": { "game": game } }));
            assert_eq!(
                view["answer"]["game"]["moves"].as_array().unwrap().len(),
                plies,
                "game {game}"
            );
        });
    }
}

pub struct Games {
    players: HashMap<u32, [u32; 2]>,
    /// How many moves [`Club::moves_during`] has made.
    made: AtomicUsize,
}

impl Drop for Club {
    fn drop(&mut self) {
        self.stop();
    }
}

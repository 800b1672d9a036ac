//! A club in a scratch folder, and the peers that it talks to.

mod clock;
mod club;
mod daemon;
mod dovecot;
mod letter;
mod net;
mod provider;
mod relay;
mod smtp;
mod stubborn;
mod volume;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

pub use clock::Clock;
pub use club::{ANN, BOB, CLUB, Club, OLGA, Outcome};
pub use daemon::Daemon;
pub use dovecot::Dovecot;
pub use letter::{Letter, mail, vouched};
pub use net::{Certificate, Reserved};
pub use provider::Provider;
pub use relay::{Relay, Security, Step};
pub use smtp::Smtp;
pub use stubborn::{Keeping, Stubborn};
pub use volume::Volume;

/// Every password and token in these tests has this word in it, so that one search of a log finds any.
pub const SECRET: &str = "sesame";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(
            (began.elapsed() / 4).clamp(Duration::from_millis(5), Duration::from_millis(200)),
        );
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Finds another project's program, or says what is left out for want of it.
pub fn peer(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/sbin", "/usr/games"].map(PathBuf::from));
    let found = folders
        .map(|folder| folder.join(program))
        .find(|file| file.is_file());
    if found.is_none() {
        leave_out(&format!("{program} is not installed"));
    }
    found
}

pub fn leave_out(reason: &str) {
    assert!(
        env::var("CI").as_deref() != Ok("true"),
        "{reason}, and nothing may be left out under CI=true"
    );
    say_left_out(reason);
}

fn say_left_out(reason: &str) {
    // The test runner would swallow `eprintln!`.
    let line = format!(
        "LEFT OUT of {}: {reason}\n",
        thread::current().name().unwrap_or("a test")
    );
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Every file below a folder, in order of name.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let mut all: Vec<PathBuf> = entries
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect();
    all.sort();
    all
}

//! A system clock for the binary alone, which a test can set. libfaketime reads it from a file.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::{Club, Outcome, peer, wait_for};

pub struct Clock {
    file: PathBuf,
}

impl Clock {
    /// Gives a club a clock that stands at `time`, which is `YYYY-MM-DD HH:MM:SS` in UTC. Timers run as ever.
    pub fn fit(club: &mut Club, time: &str) -> Option<Self> {
        let wrapper = peer("faketime")?;
        // The wrapper fails if a process that was killed has left a semaphore under the same process id.
        let preload = wait_for("faketime to name its library", || {
            let arguments = ["-m", "-f", "+0", "printenv", "LD_PRELOAD"];
            let asked = Command::new(&wrapper).args(arguments).output().unwrap();
            asked.status.success().then(|| Outcome::from(asked).done())
        });
        let clock = Self {
            file: club.path("clock"),
        };
        club.set_env("LD_PRELOAD", preload.trim());
        club.set_env("FAKETIME_TIMESTAMP_FILE", &clock.file);
        club.set_env("TZ", "UTC");
        for switch in [
            "FAKETIME_NO_CACHE",
            "FAKETIME_DONT_FAKE_MONOTONIC",
            "NO_FAKE_STAT",
        ] {
            club.set_env(switch, "1");
        }
        clock.set(time);
        Some(clock)
    }

    /// It stands still there.
    pub fn set(&self, time: &str) {
        let draft = self.file.with_extension("new");
        fs::write(&draft, time).unwrap();
        fs::rename(draft, &self.file).unwrap();
    }

    pub fn run_from(&self, time: &str) {
        self.set(&format!("@{time}"));
    }
}

//! A running `pawnpost serve`. It logs all that it can, and its log is audited when it stops.

use std::fs;
use std::net::SocketAddr;
use std::process::{Child, Command};

use regex::Regex;
use tempfile::NamedTempFile;

use super::{Club, SECRET, wait_for, wait_until};

pub struct Daemon {
    child: Child,
    log: NamedTempFile,
}

pub(super) fn terminate(child: &Child) {
    Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", child.id())])
        .status()
        .unwrap();
}

impl Daemon {
    #[track_caller]
    pub(super) fn start(club: &Club) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut command = club.command(&["serve"]);
        if command.get_envs().all(|(name, _)| name != "PAWNPOST_LOG") {
            command.env("PAWNPOST_LOG", "trace");
        }
        let child = command.stderr(log.reopen().unwrap()).spawn();
        let mut daemon = Self {
            child: child.unwrap(),
            log,
        };
        wait_until("the daemon to be ready", || {
            assert_eq!(
                daemon.child.try_wait().unwrap(),
                None,
                "the daemon did not start"
            );
            daemon.log().contains(" ready ")
        });
        daemon
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    fn address(&self, protocol: &str) -> SocketAddr {
        let log = self.log();
        let (_, rest) = log
            .split_once(&format!("listening protocol={protocol} address="))
            .unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    }

    pub fn smtp(&self) -> SocketAddr {
        self.address("Smtp")
    }

    pub fn web(&self) -> SocketAddr {
        self.address("Web")
    }

    /// The status of `/healthz`.
    pub fn health(&self) -> u16 {
        self.status_of("healthz")
    }

    pub fn status_of(&self, path: &str) -> u16 {
        let agent: ureq::Agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .into();
        agent
            .get(format!("http://{}/{path}", self.web()))
            .call()
            .unwrap()
            .status()
            .as_u16()
    }

    pub fn lmtp(&self) -> SocketAddr {
        self.address("Lmtp")
    }

    /// Sends SIGTERM, expects status 0, and returns the log.
    #[track_caller]
    pub fn stop(mut self) -> String {
        terminate(&self.child);
        let status = wait_for("the daemon to stop", || self.child.try_wait().unwrap());
        assert_eq!(status.code(), Some(0));
        self.log()
    }

    /// Sends SIGKILL.
    pub fn kill(self) {
        drop(self);
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        drop((self.child.kill(), self.child.wait()));
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("The daemon's log:\n{log}");
        } else {
            let forbidden =
                Regex::new(&format!("(?i-u)pp[a-z2-7]{{36}}|{SECRET}|panicked")).unwrap();
            assert!(
                !forbidden.is_match(&log),
                "the log has a key, a secret or a panic:\n{log}"
            );
        }
    }
}

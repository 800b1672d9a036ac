//! The pages over HTTP and in a browser, and the doors for chess programs and calendars.

mod accessibility;
mod answer;
mod browser;
mod chromium;
mod client;
mod desk;
mod forms;
mod languages;
mod manager;
mod matches;
mod mishaps;
mod pages;
mod previews;
mod programs;
mod safety;

use self::client::Client;
use crate::harness::{ANN, BOB, Club, Daemon, OLGA};

/// A rehearsal with game 1 between Ann and Bob, and a ladder that Olga runs.
struct Site {
    daemon: Daemon,
    club: Club,
}

impl Site {
    /// `web` are more keys of the `[web]` table, and any tables after it.
    fn start(web: &str) -> Self {
        let club = Club::rehearsal(&format!("[web]\nlisten = '127.0.0.1:0'\n{web}"));
        let daemon = club.serve();
        club.begin_game();
        club.ok(&["member", "add", "Olga Orlova", OLGA, "--organiser"]);
        club.ok(&["ladder", "start", "--order", "Ann,Bob,Olga"]);
        Self { daemon, club }
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}/{path}", self.daemon.web())
    }

    fn stranger(&self) -> Client {
        Client::new(self.url(""))
    }

    /// The path of the link in the last mail to an address.
    fn mailed(&self, address: &str, start: &str) -> String {
        let text = self.club.last_to(address).text;
        let link = text
            .split_whitespace()
            .find_map(|word| word.find(&format!("/{start}/")).map(|at| &word[at + 1..]));
        link.unwrap_or_else(|| panic!("no link in {text}"))
            .to_owned()
    }

    fn sign_in(&self, address: &str) -> Client {
        let mut client = self.stranger();
        self.club.ok(&["as", address, "login"]);
        client
            .open(&self.mailed(address, "login"))
            .press("Open my games", &[])
            .has("My games");
        client
    }

    fn ann_and_bob(&self) -> [Client; 2] {
        [ANN, BOB].map(|address| self.sign_in(address))
    }

    fn ladder(&self) -> String {
        let rungs = self.club.json(&["ladder", "show"])["rungs"].take();
        rungs
            .as_array()
            .unwrap()
            .iter()
            .map(|rung| &rung["member"]["name"].as_str().unwrap()[..1])
            .collect()
    }
}

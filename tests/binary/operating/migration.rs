//! The way from format 1 to the present one.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;
use std::time::Instant;

use flate2::read::GzDecoder;

use super::releases::{assert_whole, fixtures, from_backup, from_store};
use crate::harness::{BOB, Club, Letter, assert_has};

fn first_release() -> PathBuf {
    fixtures().join("0.1.0")
}

fn records(backup: &Path) -> Vec<String> {
    let mut text = String::new();
    GzDecoder::new(File::open(backup).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text.lines()
        .filter(|line| line.starts_with("{\"record\""))
        .map(str::to_owned)
        .collect()
}

fn announcements(club: &Club) -> Vec<Letter> {
    club.letters()
        .filter(|letter| letter.kind == "announcement" && letter.to == BOB)
        .collect()
}

#[test]
fn members_of_a_release_start_with_chat_on_and_are_told_once() {
    for open in [from_store, from_backup] {
        let club = open(&first_release());
        assert_eq!(club.json(&["member", "show", BOB])["chat"], true);
        club.ok(&["member", "add", "Nell Newman", "nell@example.org"]);
        assert_eq!(club.json(&["member", "show", "Nell"])["chat"], false);

        let your_move = Letter::parse(&fs::read(first_release().join("your-move.eml")).unwrap());
        club.pipe(&["ingest"], &your_move.reply("e5\r\nThe roses are out."))
            .done();
        // The clocks are still stopped after the outage that the fixture ends with.
        club.ok(&["advance", "6h"]);
        assert_eq!(club.moves(), ["e4", "e5"]);
        let [announcement] = &announcements(&club)[..] else {
            panic!("{:#?}", announcements(&club))
        };
        assert_has(&announcement.text, "chat off");
    }
}

#[test]
fn the_backup_from_before_it_has_the_records_as_the_release_left_them() {
    let club = from_store(&first_release());
    club.ok(&["verify"]);
    let backup = club.path("data/backups/format-1.jsonl.gz");
    assert_eq!(
        records(&backup),
        records(&first_release().join("backup.jsonl.gz"))
    );
}

#[test]
fn a_store_stays_as_it_was_if_no_backup_can_be_written() {
    let club = from_store(&first_release());
    club.write("data/backups", "a file where the folder should be");
    assert_has(&club.run(&["status"]).err, "it was not upgraded");
    assert_eq!(fs::read_to_string(club.path("data/FORMAT")).unwrap(), "1\n");
    fs::remove_file(club.path("data/backups")).unwrap();
    assert_whole(&club, &first_release());
}

#[test]
fn a_kill_at_any_moment_of_it_loses_nothing() {
    const KILLS: u32 = 8;
    let (timed, began) = (from_store(&first_release()), Instant::now());
    timed.ok(&["member", "list"]);
    let (span, original) = (
        began.elapsed(),
        records(&timed.path("data/backups/format-1.jsonl.gz")),
    );
    for kill in 1..=KILLS {
        let club = from_store(&first_release());
        // Most of a run is spent on sending the announcements, so the early moments are tried most closely.
        let mut opening = club
            .command(&["member", "list"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(span * kill * kill / (KILLS * KILLS));
        opening.kill().and_then(|()| opening.wait()).unwrap();

        club.ok(&["verify"]);
        assert_eq!(club.json(&["member", "show", BOB])["chat"], true);
        assert_eq!(
            records(&club.path("data/backups/format-1.jsonl.gz")),
            original
        );
        let mut ids: Vec<String> = announcements(&club)
            .into_iter()
            .map(|letter| letter.id)
            .collect();
        ids.dedup();
        assert_eq!(ids.len(), 1);
    }
}

//! What each release wrote, as `tests/fixtures/write.sh` has kept it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::harness::{BOB, Club, Letter, Outcome, Smtp, files};

fn releases() -> Vec<PathBuf> {
    let all = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let releases: Vec<PathBuf> =
        all.iter().filter(|file| file.ends_with("store.tar.gz")).map(|file| file.with_file_name("")).collect();
    assert!(!releases.is_empty());
    releases
}

/// A later release may add fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => then.iter().all(|(key, then)| includes(&now[key], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

fn is_whole_and_plays_on(club: &Club, release: &Path) {
    club.ok(&["verify"]);
    let shown: Value = serde_json::from_slice(&fs::read(release.join("shown.json")).unwrap()).unwrap();
    for (command, then) in shown.as_object().unwrap() {
        let now = club.json(&command.split(' ').collect::<Vec<_>>());
        assert!(includes(&now, then), "`{command}` for {} gave {now:#}", release.display());
    }
    assert!(club.letters().any(|letter| letter.kind == "help"), "the outbox was lost");

    let daemon = club.serve();
    let mut smtp = Smtp::open(daemon.smtp());
    let answered = fs::read_to_string(release.join("answered.eml")).unwrap();
    assert_eq!(club.pipe(&["ingest", "--json"], &answered).done().split('"').nth(3), Some("duplicate"));
    smtp.send(&Letter::parse(&fs::read(release.join("your-move.eml")).unwrap()).reply("e5"), "250");
    assert_eq!(club.moves(), ["e4", "e5"]);
    assert!(club.letters().any(|letter| letter.to == BOB && letter.kind == "receipt"));
    club.ok(&["advance", "90d"]);
    assert_eq!(club.game()["ending"], "time");
    club.ok(&["verify"]);
}

#[test]
fn the_store_of_every_release_opens_whole_and_plays_on() {
    for release in releases() {
        let club = Club::rehearsal("");
        let mut tar = Command::new("tar");
        tar.arg("--no-same-owner").arg("-xzf").arg(release.join("store.tar.gz")).current_dir(club.path(""));
        Outcome::from(tar.output().unwrap()).done();
        is_whole_and_plays_on(&club, &release);
    }
}

#[test]
fn the_backup_of_every_release_restores_whole_and_plays_on() {
    for release in releases() {
        let club = Club::rehearsal("");
        club.ok(&["restore", release.join("backup.jsonl.gz").to_str().unwrap()]);
        is_whole_and_plays_on(&club, &release);
    }
}

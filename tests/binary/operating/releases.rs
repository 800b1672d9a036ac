//! What each release wrote, as `tests/fixtures/write.sh` has kept it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{BOB, Club, Letter, Outcome, Smtp, files};

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// The folder of each club, of any release, that has a file of this name.
fn folders_with(name: &str) -> Vec<PathBuf> {
    let all = files(&fixtures());
    let folders: Vec<PathBuf> = all
        .iter()
        .filter(|file| file.ends_with(name))
        .map(|file| file.with_file_name(""))
        .collect();
    assert!(!folders.is_empty());
    folders
}

pub fn from_store(folder: &Path) -> Club {
    let club = Club::rehearsal("");
    let mut tar = Command::new("tar");
    tar.arg("--no-same-owner")
        .arg("-xzf")
        .arg(folder.join("store.tar.gz"))
        .current_dir(club.path(""));
    Outcome::from(tar.output().unwrap()).done();
    club
}

pub fn from_backup(folder: &Path) -> Club {
    let club = Club::rehearsal("");
    club.ok(&["restore", folder.join("backup.jsonl.gz").to_str().unwrap()]);
    club
}

/// A later release may add fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(key, then)| includes(&now[key], then))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

/// The file has queries, each with the answer that the release gave.
fn assert_shows(club: &Club, file: &Path) {
    let shown: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    for (command, then) in shown.as_object().unwrap() {
        let now = club.json(&command.split(' ').collect::<Vec<_>>());
        assert!(
            includes(&now, then),
            "`{command}` for {} gave {now:#}",
            file.display()
        );
    }
}

/// The file must have the same lines, each as many times, in any order.
fn assert_lines(mut now: Vec<String>, file: &Path) {
    let mut then: Vec<String> = fs::read_to_string(file)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    now.sort();
    then.sort();
    assert_eq!(now, then, "for {}", file.display());
}

/// Takes the mails out of the Maildir, and gives the recipient and the kind of each.
///
/// With no daemon, a command sends its letters before it ends. A later release may add announcements.
fn collect(club: &Club) -> Vec<String> {
    let mut sent = Vec::new();
    for file in files(&club.path("outbox/new")) {
        let letter = Letter::parse(&fs::read(&file).unwrap());
        fs::remove_file(file).unwrap();
        if letter.kind != "announcement" {
            sent.push(format!("{} {}", letter.to, letter.kind));
        }
    }
    sent
}

/// Leaves the outbox and the Maildir empty.
pub fn assert_whole(club: &Club, folder: &Path) {
    club.ok(&["verify"]);
    club.wait_until_sent();
    assert_shows(club, &folder.join("shown.json"));
    if club.status()["outbox_failed"] != 0 {
        club.ok(&["outbox", "retry"]);
    }
    assert_eq!(club.json(&["outbox", "list"]), json!([]));
    assert_lines(collect(club), &folder.join("sent.txt"));
}

fn plays_on(open: fn(&Path) -> Club) {
    for folder in folders_with("your-move.eml") {
        let club = open(&folder);
        assert_whole(&club, &folder);

        let daemon = club.serve();
        let mut smtp = Smtp::open(daemon.smtp());
        let answered = fs::read_to_string(folder.join("answered.eml")).unwrap();
        assert_eq!(
            club.pipe(&["ingest", "--json"], &answered)
                .done()
                .split('"')
                .nth(3),
            Some("duplicate")
        );
        smtp.send(
            &Letter::parse(&fs::read(folder.join("your-move.eml")).unwrap()).reply("e5"),
            "250",
        );
        assert_eq!(club.moves(), ["e4", "e5"]);
        assert!(
            club.letters()
                .any(|letter| letter.to == BOB && letter.kind == "receipt")
        );
        club.ok(&["advance", "90d"]);
        assert_eq!(club.game()["ending"], "time");
        club.ok(&["verify"]);
    }
}

fn sends_its_letters(open: fn(&Path) -> Club) {
    for folder in folders_with("letters/sent.txt") {
        let club = open(&folder);
        assert_whole(&club, &folder);
        club.ok(&["verify"]);
    }
}

fn takes_its_answers(open: fn(&Path) -> Club) {
    for folder in folders_with("answers.txt") {
        let club = open(&folder);
        assert_whole(&club, &folder);

        let mut sent = Vec::new();
        for file in files(&folder.join("asked")) {
            let name = file.file_stem().unwrap().to_str().unwrap();
            club.pipe(
                &["ingest"],
                &Letter::parse(&fs::read(&file).unwrap()).reply("yes"),
            )
            .done();
            sent.extend(
                collect(&club)
                    .iter()
                    .map(|letter| format!("{name} {letter}")),
            );
        }
        assert!(
            sent.iter()
                .any(|line| line == "00-lapsed kit@example.org refused"),
            "{sent:#?}"
        );
        assert_eq!(
            club.json(&["leave", "show", "Kit"])["periods"],
            json!([]),
            "a lapsed question was acted on"
        );
        assert_lines(sent, &folder.join("answers.txt"));
        assert_shows(&club, &folder.join("confirmed.json"));
        club.ok(&["verify"]);
    }
}

#[test]
fn the_store_of_every_release_opens_whole_and_plays_on() {
    plays_on(from_store);
}

#[test]
fn the_backup_of_every_release_restores_whole_and_plays_on() {
    plays_on(from_backup);
}

#[test]
fn every_letter_that_waits_in_the_store_of_a_release_is_sent() {
    sends_its_letters(from_store);
}

#[test]
fn every_letter_that_waits_in_the_backup_of_a_release_is_sent() {
    sends_its_letters(from_backup);
}

#[test]
fn every_question_in_the_store_of_a_release_takes_a_yes_unless_it_has_lapsed() {
    takes_its_answers(from_store);
}

#[test]
fn every_question_in_the_backup_of_a_release_takes_a_yes_unless_it_has_lapsed() {
    takes_its_answers(from_backup);
}

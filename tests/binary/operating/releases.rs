//! What each release wrote, as `tests/fixtures/write.sh` has kept it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::read::GzDecoder;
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

/// The names that are found in backups, by what they are names of.
#[derive(Default)]
struct Inventory(BTreeMap<String, BTreeSet<String>>);

/// In JSON, a variant is its name, or an object with its name as the only key.
fn variant(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| value.as_object().unwrap().keys().next().unwrap())
}

impl Inventory {
    fn add(&mut self, group: &str, name: &str) {
        self.0
            .entry(group.to_owned())
            .or_default()
            .insert(name.to_owned());
    }

    fn add_backup(&mut self, file: &Path) {
        let mut now = String::new();
        for line in BufReader::new(GzDecoder::new(File::open(file).unwrap())).lines() {
            let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
            self.add("line", variant(&line));
            let (Some(key), value) = (line["record"]["key"].as_str(), &line["record"]["value"])
            else {
                continue;
            };
            let parts: Vec<&str> = key.split('/').collect();
            self.add("record", parts[0]);
            // Records come in the order of their keys, so the club's time is known before any question.
            if key == "club/rehearsal-time" {
                now = value.as_str().unwrap().to_owned();
            }
            match parts[0] {
                "club" | "due-time" | "history-of" | "queue" => {
                    self.add(&format!("{}/", parts[0]), parts[1])
                }
                "letter" => self.add_letter(value),
                "questions" => self.add_questions(value, &now),
                _ => {}
            }
        }
    }

    fn add_letter(&mut self, queued: &Value) {
        let attempts = &queued["attempts"];
        if !attempts.is_null() && attempts["retry_at"].is_null() {
            return self.add("letter", "failed");
        }
        self.add(
            "letter",
            if attempts.is_null() {
                "untried"
            } else {
                "to_retry"
            },
        );
        self.add("capacity", variant(&queued["letter"]["to"]["capacity"]));
        let notice = &queued["letter"]["notice"];
        let name = variant(notice);
        self.add("notice", name);
        match name {
            "attention" => self.add("concern", variant(&notice[name])),
            "own_leave" | "opponent_leave" => {
                self.add("leave event", variant(&notice[name]["event"]))
            }
            "game" | "invitation" | "ladder" | "result" | "tournament" => {
                self.add(&format!("{name} event"), variant(&notice[name]["event"]));
            }
            _ => {}
        }
    }

    fn add_questions(&mut self, questions: &Value, now: &str) {
        for question in questions["open"].as_array().unwrap() {
            if question["lapses_at"].as_str().unwrap() < now {
                self.add("question", "lapsed");
                continue;
            }
            self.add("question", "open");
            self.add("doubt", variant(&question["doubt"]));
            for deed in question["deeds"].as_array().unwrap() {
                self.add_deed(deed);
            }
        }
    }

    fn add_deed(&mut self, deed: &Value) {
        self.add("deed", variant(deed));
        match variant(deed) {
            "contest" => self.add("contest deed", variant(&deed["contest"])),
            "for" => self.add_deed(&deed["for"]["deed"]),
            _ => {}
        }
    }
}

/// Apart from the `bytes` line, which only damage makes, these lists name every variant that the release had.
const IN_THE_FIRST_RELEASE: &[(&str, &str)] = &[
    ("line", "pawnpost_backup record mail end"),
    (
        "record",
        "address club competition-of due due-time failed game history history-of invitation ladder letter member
         played questions queue result running seen tally tournament",
    ),
    (
        "club/",
        "secret counters outages working-at rehearsal-time last-serial mailbox sent rating-refresh running-games
         forgotten restored digest",
    ),
    ("due-time/", "game invitation member result season tournament weekly-digest"),
    ("history-of/", "member game"),
    ("queue/", "urgent other"),
    ("letter", "untried to_retry failed"),
    ("capacity", "own shared contact guardian"),
    (
        "notice",
        "welcome help preferences address_changed keys_renewed games game daily archive pass own_leave opponent_leave
         invitation ladder result tournament digest refused question dropped unread set_aside key_elsewhere forwarded
         attention renewal report roster status",
    ),
    ("game event", "started acted alert flagged ruled shown listed resent restored pgn"),
    ("leave event", "booked extended cancelled ended suspended resumed retired"),
    ("invitation event", "made accepted withdrawn declined lapsed"),
    ("concern", "ratings_not_refreshed failing_address set_aside"),
    ("ladder event", "shown started entered placed removed paused resumed no_play_off"),
    ("result event", "reported to_confirm counted disputed corrected annulled to_decide"),
    ("tournament event", "shown entered withdrawn paired bye awarded warning expired extended over"),
    ("question", "open lapsed"),
    ("doubt", "no_key other_game old_mail unclear conditions from_today preference organiser"),
    (
        "deed",
        "game board pgn all_pgn list_conditions book_leave cancel_leave back invite answer_invitation games help set
         pass admin for members status contest",
    ),
    (
        "contest deed",
        "enter_ladder leave_ladder pause_ladder show_ladder challenge withdraw_challenge enter withdraw show_tournament
         report confirm dispute digest",
    ),
];

#[test]
fn the_fixture_of_the_first_release_holds_every_kind_of_record_notice_doubt_and_deed() {
    let mut found = Inventory::default();
    for file in files(&fixtures().join("0.1.0"))
        .iter()
        .filter(|file| file.ends_with("backup.jsonl.gz"))
    {
        found.add_backup(file);
    }
    for (group, names) in IN_THE_FIRST_RELEASE {
        let expected: BTreeSet<String> = names.split_whitespace().map(str::to_owned).collect();
        assert_eq!(
            found.0.remove(*group).unwrap_or_default(),
            expected,
            "for {group}"
        );
    }
    assert_eq!(found.0, BTreeMap::new());
}

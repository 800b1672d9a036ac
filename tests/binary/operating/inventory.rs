//! The first release's fixture holds every kind of thing that the release could store.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use flate2::read::GzDecoder;
use serde_json::Value;

use super::releases::fixtures;
use crate::harness::files;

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

//! The format changes only when `golden.txt` does, and nothing that a release has stored is dropped on reading.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use super::*;
use crate::club::{Game, GameResult, Invitation, Ladder, Member, Time, Tournament};
use crate::intent::Questions;
use crate::notice::HistoryEntry;
use crate::store::{Birth, Folder, Journal, OpenError, Queued, Sources, Store, restore};

#[test]
fn every_variant_is_stored_as_its_golden_sample() {
    let lines = [
        texts::lines(),
        service::struct_lines(),
        service::enum_lines(),
        members::struct_lines(),
        members::enum_lines(),
        games::struct_lines(),
        games::enum_lines(),
        events::struct_lines(),
        events::enum_lines(),
        competitions::struct_lines(),
        competitions::enum_lines(),
        intents::struct_lines(),
        intents::enum_lines(),
        news::struct_lines(),
        news::enum_lines(),
        facts::struct_lines(),
        facts::enum_lines(),
        chess::struct_lines(),
        chess::enum_lines(),
        letters::struct_lines(),
        letters::enum_lines(),
        refusals::struct_lines(),
        refusals::enum_lines(),
        instructions::struct_lines(),
        instructions::enum_lines(),
        views::struct_lines(),
        views::enum_lines(),
    ];
    let now: BTreeSet<String> = lines.concat().into_iter().collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store/format/golden.txt");
    if std::env::var_os("PAWNPOST_WRITE_GOLDEN").is_some() {
        fs::write(&path, Vec::from_iter(now.clone()).join("\n") + "\n").unwrap();
    }
    let golden: BTreeSet<String> = fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    let changed: Vec<&String> = golden.symmetric_difference(&now).collect();
    assert!(
        changed.is_empty(),
        "the stored format has changed; see docs/store.md\n{changed:#?}"
    );
}

/// A later format may add fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(key, then)| now.get(key).is_some_and(|now| includes(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

/// Returns how many records there are under the prefix.
fn assert_kept<T: Stored>(store: &Store, prefix: &str) -> usize {
    let mut count = 0;
    for record in store.tree.scan(prefix) {
        let (_, json) = record.unwrap();
        let then: Value = serde_json::from_slice(&json).unwrap();
        let value: T = read(&json).unwrap_or_else(|error| panic!("{error}: {then}"));
        let now = serde_json::to_value(value.to_record()).unwrap();
        assert!(includes(&now, &then), "{then}\nhas become\n{now}");
        count += 1;
    }
    count
}

#[test]
fn no_field_of_the_first_release_is_lost_in_reading() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0");
    let mut totals = [0; 9];
    for club in ["", "letters", "questions"] {
        let (scratch, now) = (tempfile::tempdir().unwrap(), Time::UNIX_EPOCH);
        let (file, path) = (
            release.join(club).join("backup.jsonl.gz"),
            scratch.path().join("store"),
        );
        restore(
            &Sources {
                file: Some(&file),
                spares: Vec::new(),
                journal: Journal::of(&path),
            },
            &path,
            now,
        )
        .unwrap();
        // sled's threads hold its lock for a moment after the restore.
        let folder = loop {
            match Folder::claim(&path) {
                Err(OpenError::Busy(_)) => std::thread::yield_now(),
                claimed => break claimed.unwrap(),
            }
        };
        let store = Store::open(
            &folder,
            &Birth {
                secret: [0; 32],
                now,
                rehearsal: None,
            },
        )
        .unwrap();
        let counts = [
            assert_kept::<Member>(&store, "member/"),
            assert_kept::<Game>(&store, "game/"),
            assert_kept::<Invitation>(&store, "invitation/"),
            assert_kept::<Ladder>(&store, "ladder/"),
            assert_kept::<Tournament>(&store, "tournament/"),
            assert_kept::<GameResult>(&store, "result/"),
            assert_kept::<Questions>(&store, "questions/"),
            assert_kept::<Queued>(&store, "letter/"),
            assert_kept::<HistoryEntry>(&store, "history/"),
        ];
        for (total, count) in totals.iter_mut().zip(counts) {
            *total += count;
        }
    }
    assert!(!totals.contains(&0), "{totals:?}");
}

//! Each kind of damage is planted under every key of a small club's store in turn.

use std::collections::BTreeSet;

use tempfile::TempDir;

use super::*;
use crate::club::{GameId, Score};
use crate::config::Config;
use crate::dialogue::read_result;
use crate::intent::{CompetitionInstruction, FirstOrder, Instruction, MemberEdit, NewMember};
use crate::notice::Exchange;
use crate::referee::Moment;
use crate::store::{Attempts, Birth, Folder, Stored};

const INDEXES: [&str; 8] = [
    "address",
    "competition-of",
    "due-time",
    "failed",
    "history-of",
    "played",
    "queue",
    "running",
];

struct Sample {
    store: Store,
    _folder: (Folder, TempDir),
}

fn commands() -> Vec<Instruction> {
    let add = |name: &str| {
        let details = MemberEdit {
            address: format!("{name}@example.org").parse().ok(),
            ..MemberEdit::default()
        };
        Instruction::AddMember(NewMember {
            name: name.parse().unwrap(),
            details,
        })
    };
    let game = Instruction::NewGame {
        white: "Ann".into(),
        black: "Bob".into(),
        rate: None,
        fen: None,
    };
    let (order, play, rate) = (FirstOrder::ByRating, None, None);
    vec![
        add("Ann"),
        add("Bob"),
        game.clone(),
        game,
        Instruction::SetResult {
            game: GameId(1),
            score: Score::Draw,
            reason: "Agreed at the club".into(),
        },
        Instruction::Competition(CompetitionInstruction::StartLadder {
            is_new_season: false,
            everyone: true,
            order,
            play,
            rate,
        }),
        Instruction::Competition(CompetitionInstruction::Record(
            read_result("Ann beat Bob").unwrap(),
        )),
    ]
}

impl Sample {
    fn new() -> Self {
        let (scratch, now) = (
            TempDir::new().unwrap(),
            "2027-01-04T20:00:00Z".parse().unwrap(),
        );
        let text = "[club]\nname = 'Test Club'\naddress = 'chess@club.example'\ntimezone = 'Europe/London'";
        let config = Config::parse(text, &scratch.path().join("pawnpost.toml")).unwrap();
        let folder = Folder::claim(&config.store).unwrap();
        let mut store = Store::open(
            &folder,
            &Birth {
                secret: [7; 32],
                now,
                rehearsal: None,
            },
        )
        .unwrap();
        let moment = Moment {
            now,
            wall_clock: now,
            arrived: now,
            read_until: now,
            trouble_since: None,
            is_rehearsal: true,
            lot: 0,
        };
        for command in commands() {
            let mut exchange = Exchange::new(&store, &config.club, moment).unwrap();
            crate::dialogue::instruct(&mut exchange, None, &command)
                .unwrap()
                .unwrap();
            let changes = exchange.finish().unwrap();
            store
                .write(|transaction| transaction.apply(changes))
                .unwrap();
        }
        for (queued, retry_at) in store
            .outbox()
            .unwrap()
            .letters
            .iter()
            .zip([None, Some(now)])
        {
            let attempts = Attempts {
                count: 1,
                first_at: now,
                last_error: "no".into(),
                retry_at,
                is_singled_out: false,
            };
            store
                .write(|transaction| transaction.set_attempts(queued.serial, Some(attempts)))
                .unwrap();
        }
        assert_eq!(store.broken_records().unwrap(), [""; 0]);
        Self {
            store,
            _folder: (folder, scratch),
        }
    }

    /// The first record of each of these families, all of which must be there.
    fn first_of(&self, families: &[&str]) -> Vec<(String, Vec<u8>)> {
        let first = |family| {
            self.store
                .tree
                .scan(&format!("{family}/"))
                .next()
                .unwrap()
                .unwrap()
        };
        families
            .iter()
            .map(first)
            .map(|(key, value)| (String::from_utf8(key.to_vec()).unwrap(), value.to_vec()))
            .collect()
    }

    /// Checks that a sentence has these words while a key has another value, or none.
    #[track_caller]
    fn notices(&self, key: &str, value: Option<&[u8]>, words: &str) {
        let set = |value: Option<&[u8]>| {
            self.store
                .tree
                .settled()
                .unwrap()
                .fetch_and_update(key, |_| value)
                .unwrap()
        };
        let before = set(value);
        let broken = self.store.broken_records().unwrap();
        assert!(
            broken.iter().any(|sentence| sentence.contains(words)),
            "{key}: {words:?} is not in {broken:#?}"
        );
        set(before.as_deref());
    }
}

#[test]
fn a_record_of_the_wrong_shape_is_named() {
    let sample = Sample::new();
    let keys = sample
        .store
        .tree
        .scan("")
        .map(|record| String::from_utf8(record.unwrap().0.to_vec()).unwrap());
    let mut families = BTreeSet::from(INDEXES.map(String::from));
    let is_new = |key: &String| {
        key.starts_with("club/") || families.insert(key.split('/').next().unwrap().to_owned())
    };
    for key in keys.filter(is_new).collect::<Vec<_>>() {
        sample.notices(&key, Some(b"true"), &format!("{key} cannot be read"));
    }
    sample.notices("unknown", Some(b"{"), "unknown cannot be read");
}

#[test]
fn an_index_entry_that_is_missing_wrong_or_stray_is_named() {
    let sample = Sample::new();
    for (key, value) in sample.first_of(&INDEXES) {
        sample.notices(&key, None, &format!("{key} is missing"));
        sample.notices(&key, Some(b"99"), &format!("{key} is 99, not"));
        sample.notices(
            &format!("{key}0"),
            Some(&value),
            &format!("{key}0 has no record behind it"),
        );
    }
}

#[test]
fn a_record_that_is_lost_or_misfiled_is_noticed() {
    let sample = Sample::new();
    for (key, value) in sample.first_of(&["member", "game", "letter", "result", "due"]) {
        sample.notices(&key, None, "has no record behind it");
        sample.notices(
            &format!("{key}0"),
            Some(&value),
            &format!("belongs under {key}"),
        );
    }
    sample.notices(keys::SECRET, None, "club/secret is missing");
}

#[test]
fn a_task_that_is_due_twice_or_a_serial_that_would_be_used_again_is_named() {
    let mut sample = Sample::new();
    let again = (Time::UNIX_EPOCH, Task::Game(GameId(2)));
    sample.notices(
        &keys::due(again.0, again.1),
        Some(&serde_json::to_vec(&again.to_record()).unwrap()),
        "both claim",
    );
    sample.store.last_serial -= 1;
    assert!(
        sample
            .store
            .broken_records()
            .unwrap()
            .concat()
            .contains("would be overwritten")
    );
}

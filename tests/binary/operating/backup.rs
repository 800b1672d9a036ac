use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use chrono::{DateTime, TimeDelta, Utc};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::harness::{ANN, BOB, Club, Dovecot, Smtp, assert_has, files, mail, wait_until};

const FILE: &str = "club.jsonl.gz";

/// A new backup's lines, read as the manual describes them.
pub fn back_up(club: &Club) -> Vec<Value> {
    club.ok(&["backup", FILE]);
    let mut text = String::new();
    GzDecoder::new(fs::File::open(club.path(FILE)).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn pack(lines: &[Value]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    for line in lines {
        writeln!(packed, "{line}").unwrap();
    }
    packed.finish().unwrap()
}

pub fn record<'a>(lines: &'a mut [Value], key: &str) -> &'a mut Value {
    &mut lines
        .iter_mut()
        .find(|line| line["record"]["key"] == key)
        .unwrap()["record"]["value"]
}

pub fn restore(club: Club, lines: &[Value]) -> Club {
    fs::write(club.path(FILE), pack(lines)).unwrap();
    club.ok(&["restore", FILE]);
    club
}

#[test]
fn a_running_club_is_restored_elsewhere_and_its_old_mail_still_plays() {
    let club = Club::rehearsal("");
    club.begin_game();
    let daemon = club.serve();
    Smtp::open(daemon.smtp()).send(&club.last_to(ANN).reply("e4"), "250");
    let to_bob = club.last_to(BOB);
    let lines = back_up(&club);
    assert_eq!(
        club.path(FILE).metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert_has(&club.ok(&["verify"]), "sound");
    assert_has(&club.ok(&["verify", FILE]), "sound");
    let game = club.game();
    club.ok(&["as", BOB, "c5"]);

    let restored = restore(Club::rehearsal(""), &lines);
    assert_eq!(
        (restored.game(), &restored.status()["games_running"]),
        (game, &json!(1))
    );
    assert_eq!(restored.letters().count(), 0);
    let daemon = restored.serve();
    wait_until("the position to be sent again", || {
        restored.letters().any(|letter| letter.to == BOB)
    });
    Smtp::open(daemon.smtp()).send(&to_bob.reply("e5"), "250");
    assert_eq!(restored.moves(), ["e4", "e5"]);
    assert!(
        restored
            .letters()
            .all(|new| club.letters().all(|old| old.id != new.id))
    );
    daemon.stop();
    let _daemon = restored.serve();
    restored.ok(&["verify"]);
    assert_eq!(restored.letters().count(), 4);
}

#[test]
fn the_gap_since_the_backup_is_an_outage() {
    let club = Club::real("");
    club.begin_game();
    let deadline = |club: &Club| {
        serde_json::from_value::<DateTime<Utc>>(club.game()["deadline"].take()).unwrap()
    };
    let mut lines = back_up(&club);
    *record(&mut lines, "club/working-at") = json!(Utc::now() - TimeDelta::days(3));
    let restored = restore(Club::real(""), &lines);
    let daemon = restored.serve();
    wait_until("the outage to end", || {
        daemon.log().contains("an outage has ended")
    });
    assert!(deadline(&restored) >= deadline(&club) + TimeDelta::hours(4));
}

#[test]
fn a_mailbox_brings_back_the_moves_made_since_the_backup() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let new_club = || dovecot.club("password = { env = 'PASSWORD' }\npoll_seconds = 1");
    let club = new_club();
    club.begin_game();
    let daemon = club.serve();
    club.wait_until_well();
    let lines = back_up(&club);
    dovecot.deliver(&format!(
        "Auto-Submitted: auto-replied\r\n{}",
        mail(BOB, "I am away")
    ));
    dovecot.deliver(&club.last_to(ANN).reply("e4"));
    club.wait_for_moves(&["e4"]);
    assert_has(&club.ok(&["member", "history", BOB]), "looked automatic");
    daemon.kill();

    let restored = restore(new_club(), &lines);
    let _daemon = restored.serve();
    restored.wait_for_moves(&["e4"]);
}

#[test]
fn a_backup_that_is_not_whole_restores_nothing() {
    let club = Club::rehearsal("");
    club.begin_game();
    let lines = back_up(&club);
    let whole = pack(&lines);
    let mut flipped = whole.clone();
    flipped[whole.len() - 6] ^= 1;
    let mut newer = lines.clone();
    newer[0]["pawnpost_backup"]["store_format"] = json!(999);
    let empty = Club::rehearsal("");
    for (bytes, reason) in [
        (whole[..whole.len() * 3 / 4].to_vec(), "cut short"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        (flipped, "damaged"),
        (pack(&lines[..lines.len() - 1]), "cut short"),
        (pack(&[&lines[..3], &lines[4..]].concat()), "damaged"),
        (pack(&newer), "cannot read it"),
        (b"name,email\n".to_vec(), "not a pawnpost backup"),
    ] {
        fs::write(empty.path(FILE), bytes).unwrap();
        empty.run(&["restore", FILE]).refused(reason);
        empty.run(&["verify", FILE]).refused(reason);
    }
    empty
        .run(&["backup", "nothing.gz"])
        .refused("there is no store");
    assert_has(&empty.ok(&["verify"]), "no store");
    assert!(!empty.path("data").exists());
}

#[test]
fn neither_a_store_nor_any_file_but_a_backup_is_overwritten() {
    let club = Club::rehearsal("");
    club.begin_game();
    club.ok(&["backup", FILE]);
    club.ok(&["as", ANN, "e4"]);
    club.run(&["restore", FILE]).refused("never overwritten");
    club.run(&["backup", "pawnpost.toml"])
        .refused("something other than a backup");
    club.ok(&["backup", FILE]);
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn the_daemon_takes_a_daily_backup_that_restores() {
    let club = Club::real("[backup]\nfolder = 'safe'");
    club.begin_game();
    let _daemon = club.serve();
    wait_until("the daily backup", || {
        club.status()["last_backup"].is_string()
    });
    let restored = Club::real("");
    restored.ok(&["restore", files(&club.path("safe"))[0].to_str().unwrap()]);
    assert_eq!(restored.game()["white"], club.game()["white"]);
}

#[test]
fn a_mail_that_meets_damage_is_kept_through_a_backup_and_read_again_after_the_repair() {
    let club = Club::rehearsal("");
    club.begin_game();
    let reply = club.last_to(ANN).reply("e4")
        + &"> Enough to need several lines of a backup.\r\n".repeat(2_000);
    let mut lines = back_up(&club);
    let game = std::mem::replace(record(&mut lines, "game/0000000001"), json!("damaged"));

    let damaged = restore(Club::rehearsal(""), &lines);
    let verified = damaged.run(&["verify"]);
    assert_has(&verified.out, "The record game/0000000001 cannot be read");
    verified.refused("problem");
    assert_has(&damaged.pipe(&["ingest"], &reply).done(), "set aside");
    let listed = damaged.json(&["set-aside"])[0].take();
    let id = listed["id"].as_str().unwrap();
    assert_eq!(listed["from"], ANN);
    assert_eq!(damaged.ok(&["set-aside", "show", id]), reply);
    damaged
        .run(&["set-aside", "retry"])
        .refused("It stays set aside");
    damaged
        .run(&["set-aside", "show", "../FORMAT"])
        .refused("not the id");
    let mut lines = back_up(&damaged);
    *record(&mut lines, "game/0000000001") = game;

    let repaired = restore(Club::rehearsal(""), &lines);
    assert_eq!(repaired.json(&["set-aside", "list"]), json!([listed]));
    assert_has(
        &repaired.ok(&["set-aside", "retry", id]),
        "The mail was read",
    );
    assert_eq!(repaired.moves(), ["e4"]);
    repaired.run(&["set-aside", "drop", id]).refused("No mail");
}

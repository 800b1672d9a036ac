//! Records that have been damaged, and the way back.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::backup::{back_up, record, restore};
use crate::harness::{ANN, BOB, Club, OLGA, Relay, Security, Smtp, assert_has, files, wait_until};

const MOVES: [&str; 3] = ["e4", "e5", "Nf3"];

/// The moves come by mail and by the command line, after the day's backup, and the daemon is then killed.
fn played() -> Club {
    let club = Club::rehearsal("");
    club.begin_game();
    let daemon = club.serve();
    wait_until("the daily backup", || {
        daemon.log().contains("the daily backup was taken")
    });
    Smtp::open(daemon.smtp()).send(&club.last_to(ANN).reply("e4"), "250");
    club.ok(&["as", BOB, "e5"]);
    Smtp::open(daemon.smtp()).send(&club.last_to(ANN).reply("Nf3"), "250");
    club.wait_until_sent();
    daemon.kill();
    club
}

fn change(file: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(file).unwrap();
    change(&mut bytes);
    fs::write(file, bytes).unwrap();
}

/// Where the last copy of some text is.
fn place_of(text: &str, bytes: &[u8]) -> usize {
    bytes
        .windows(text.len())
        .rposition(|window| window == text.as_bytes())
        .unwrap()
}

#[test]
fn damage_is_noticed_and_a_restore_brings_back_every_move() {
    let damages: [fn(&Path); 4] = [
        |db| change(db, |bytes| bytes.truncate(place_of("Nf3", bytes))),
        |db| {
            change(db, |bytes| {
                let at = place_of("Nf3", bytes);
                bytes[at] ^= 1;
            });
        },
        |db| fs::remove_file(db).unwrap(),
        |db| fs::remove_dir_all(db.parent().unwrap()).unwrap(),
    ];
    for damage in damages {
        let club = played();
        damage(&club.path("data/records/db"));
        for command in ["serve", "verify", "status"] {
            club.run(&[command]).refused("pawnpost restore");
        }
        assert_has(&club.ok(&["restore"]), "all that was acknowledged");
        assert_eq!(club.moves(), MOVES);
        club.ok(&["verify"]);
        club.run(&["restore"]).refused("never overwritten");
    }
}

#[test]
fn the_journal_serves_with_no_daily_backup_and_from_a_folder_that_was_moved_away() {
    let club = played();
    fs::remove_dir_all(club.path("data/backups")).unwrap();
    fs::rename(club.path("data"), club.path("moved")).unwrap();
    club.ok(&["restore", "--journal-of", "moved"]);
    assert_eq!(club.moves(), MOVES);
}

#[test]
fn a_journal_that_is_damaged_too_gives_what_it_can_and_says_so() {
    let club = played();
    let log = files(&club.path("data/journal"))
        .into_iter()
        .find(|file| file.extension().is_some_and(|end| end == "log"));
    change(&log.unwrap(), |bytes| {
        bytes.truncate(
            bytes
                .windows(3)
                .position(|window| window == b"Nf3")
                .unwrap(),
        )
    });
    fs::remove_file(club.path("data/records/db")).unwrap();
    assert_has(&club.ok(&["restore"]), "could not be brought back");
    assert_eq!(club.moves(), MOVES[..2]);
}

#[test]
fn a_lost_journal_is_begun_again() {
    let club = played();
    fs::remove_dir_all(club.path("data/journal")).unwrap();
    club.ok(&["as", BOB, "Nc6"]);
    fs::remove_file(club.path("data/records/db")).unwrap();
    club.ok(&["restore"]);
    assert_eq!(club.moves(), ["e4", "e5", "Nf3", "Nc6"]);
}

#[test]
fn a_reply_to_a_mail_from_the_lost_time_is_not_played() {
    let club = Club::rehearsal("");
    club.begin_game();
    let lines = back_up(&club);
    club.ok(&["as", ANN, "e4"]);
    let about_e4 = club.last_to(BOB);

    let restored = restore(Club::rehearsal(""), &lines);
    let daemon = restored.serve();
    for player in [ANN, BOB] {
        wait_until("the news", || {
            restored
                .letters()
                .any(|mail| mail.to == player && mail.text.contains("restored"))
        });
    }
    restored.ok(&["as", ANN, "d4"]);
    for words in ["e5", "1... e5"] {
        Smtp::open(daemon.smtp()).send(&about_e4.reply(words), "250");
        assert_eq!(
            (restored.moves(), restored.last_to(BOB).kind),
            (vec!["d4".to_owned()], "refused".to_owned())
        );
    }
}

#[test]
fn an_unreadable_letter_holds_up_no_other_and_can_be_dropped() {
    let relay = Relay::down(Security::Plain);
    let club = relay.club("");
    club.begin_game();
    let mut lines = back_up(&club);
    record(&mut lines, "letter/00000000000000000001")["letter"] = json!("?");
    let restored = restore(Club::rehearsal(""), &lines);
    assert_eq!(restored.letters().count(), 3);
    assert_has(&restored.ok(&["outbox"]), "cannot be read");
    restored.ok(&["outbox", "drop", "1"]);
    restored.ok(&["verify"]);
}

#[test]
fn an_unreadable_member_or_result_raises_an_alarm_and_breaks_neither_status_nor_the_home_page() {
    let club = Club::rehearsal("");
    club.begin_game();
    club.ok(&["member", "add", "Olga Orlova", OLGA, "--organiser"]);
    club.ok(&["ladder", "start", "--order", "Ann,Bob,Olga"]);
    club.ok(&["as", BOB, "I beat Ann"]);
    for key in ["member/0000000002", "result/0000000001/0000000001"] {
        let mut lines = back_up(&club);
        record(&mut lines, key)["id"] = json!("?");
        let restored = restore(Club::rehearsal(""), &lines);
        let daemon = restored.serve();
        restored.wait_for_trouble(key);
        assert_eq!((daemon.health(), daemon.status_of("")), (503, 200));
        wait_until("the organiser to be told", || {
            restored
                .letters()
                .any(|mail| mail.to == OLGA && mail.text.contains(key))
        });
        wait_until("the daily backup", || {
            daemon.log().contains("the daily backup was taken")
        });
    }
}

#[test]
fn no_empty_club_is_begun_where_backups_show_that_one_has_been_lost() {
    let club = played();
    for folder in ["data/records", "data/journal"] {
        fs::remove_dir_all(club.path(folder)).unwrap();
    }
    for command in ["serve", "status"] {
        club.run(&[command]).refused("pawnpost restore");
    }
    assert_has(&club.ok(&["restore"]), "There was no journal");
    assert_eq!(club.json(&["game", "show", "1"])["id"], 1);
}

#[test]
fn the_organisers_are_told_when_the_journal_has_gone() {
    let club = played();
    club.ok(&["member", "add", "Olga Oak", OLGA, "--organiser"]);
    fs::remove_dir_all(club.path("data/journal")).unwrap();
    assert_eq!(club.moves(), MOVES);
    assert_has(&club.last_to(OLGA).text, "the journal was missing");
}

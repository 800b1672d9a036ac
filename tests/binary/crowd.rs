//! Mail to many members, and mail that is slow to go.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::{ANN, BOB, Club, Relay, Security, Step, wait_until};

fn add_members(club: &Club, count: u32) {
    let rows: String = (1..=count)
        .map(|id| format!("Member Number{id},member{id}@example.org\n"))
        .collect();
    club.write("roster.csv", &format!("Name,Email\n{rows}"));
    club.ok(&["member", "import", "roster.csv", "--no-welcome"]);
}

fn kinds_to(relay: &Relay, address: &str) -> Vec<String> {
    let taken = relay.record().taken.into_iter();
    taken
        .filter(|letter| letter.to == address)
        .map(|letter| letter.kind)
        .collect()
}

#[test]
fn a_recipient_who_hangs_delays_nobody_else_and_keeps_their_order() {
    let relay = Relay::up(Security::Plain);
    relay.hang_on(&[ANN]);
    let club = relay.club("");
    let _daemon = club.serve();
    club.begin_game();
    wait_until("Bob's mail", || {
        kinds_to(&relay, BOB) == ["welcome", "game-started"]
    });
    club.ok(&["as", ANN, "e4"]);
    wait_until("Bob's turn", || kinds_to(&relay, BOB).len() == 3);
    assert!(kinds_to(&relay, ANN).is_empty());

    relay.hang_on(&[]);
    club.wait_until_sent();
    assert_eq!(kinds_to(&relay, ANN), ["welcome", "your-move", "receipt"]);
    assert_eq!(club.status()["troubles"], json!([]));
}

#[test]
fn a_long_mailing_survives_a_kill_and_goes_behind_the_mail_of_a_game() {
    let relay = Relay::down(Security::Plain);
    let club = relay.club("");
    add_members(&club, 300);
    let daemon = club.serve();
    club.ok(&["ladder", "start", "--all"]);
    daemon.kill();
    club.ok(&["game", "new", "1", "2"]);
    assert_eq!(club.status()["outbox_pending"], 302);

    relay.start();
    let _daemon = club.serve();
    club.wait_until_sent();
    let taken = relay.record().taken;
    let readers: BTreeSet<&str> = taken
        .iter()
        .filter(|letter| letter.kind == "ladder")
        .map(|letter| letter.to.as_str())
        .collect();
    assert_eq!((taken.len(), readers.len()), (302, 300));
    assert_eq!(
        kinds_to(&relay, "member1@example.org"),
        ["your-move", "ladder"]
    );
    let place = taken.iter().position(|letter| letter.kind == "your-move");
    assert!(place < Some(100), "{place:?}");
    club.ok(&["verify"]);
}

#[test]
fn a_relay_that_allows_one_connection_is_no_trouble() {
    let relay = Relay::up(Security::Plain);
    relay.allow_one_connection();
    let club = relay.club("");
    add_members(&club, 30);
    let daemon = club.serve();
    club.ok(&["ladder", "start", "--all"]);
    club.wait_until_sent();
    assert_eq!(relay.record().taken.len(), 30);
    let log = daemon.stop();
    assert!(
        log.contains("one connection") && !log.contains("WARN"),
        "{log}"
    );
}

#[test]
fn as_many_hanging_recipients_as_connections_do_not_stop_the_rest() {
    let relay = Relay::up(Security::Plain);
    let hanging = [1, 2, 3].map(|id| format!("member{id}@example.org"));
    relay.hang_on(&hanging.each_ref().map(String::as_str));
    let club = relay.club("");
    add_members(&club, 20);
    let _daemon = club.serve();
    club.ok(&["announce", "The AGM is on Tuesday."]);
    wait_until("the other mail", || relay.record().taken.len() == 17);
    relay.hang_on(&[]);
    club.wait_until_sent();
    assert_eq!(relay.record().taken.len(), 20);
}

#[test]
fn mail_that_waits_for_a_relay_that_hangs_is_a_trouble() {
    let relay = Relay::up(Security::Plain);
    relay.hang_on(&[ANN]);
    let club = relay.club("connections = 1\n");
    let _daemon = club.serve();
    club.begin_game();
    let troubles = || club.status()["troubles"].to_string();
    wait_until("the trouble", || troubles().contains("does not answer"));
    relay.hang_on(&[]);
    club.wait_until_sent();
    wait_until("its end", || troubles() == "[]");
}

#[test]
fn a_relay_that_takes_few_mails_on_a_connection_is_no_trouble() {
    let relay = Relay::up(Security::Plain);
    relay.take_per_connection(2);
    let club = relay.club("");
    add_members(&club, 30);
    let daemon = club.serve();
    club.ok(&["announce", "The AGM is on Tuesday."]);
    club.wait_until_sent();
    assert_eq!(relay.record().taken.len(), 30);
    let log = daemon.stop();
    assert!(!log.contains("WARN"), "{log}");
}

#[test]
fn a_mail_that_is_put_off_twice_is_not_overtaken() {
    let relay = Relay::up(Security::Plain);
    let club = relay.club("");
    let _daemon = club.serve();
    club.begin_game();
    club.wait_until_sent();
    let mut refusals = 0..2;
    relay.refuse(move |step, to| {
        (step == Step::Content && to == BOB && refusals.next().is_some())
            .then(|| "451 Later".to_owned())
    });
    club.ok(&["as", ANN, "e4"]);
    club.ok(&["as", BOB, "e5"]);
    club.wait_until_sent();
    assert_eq!(kinds_to(&relay, BOB)[2..], ["your-move", "receipt"]);
}

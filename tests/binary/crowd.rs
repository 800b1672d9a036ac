//! Mail to many members, and mail that is slow to go.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::{ANN, BOB, Club, Relay, Security, wait_until};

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
    relay.hang_on(Some(ANN));
    let club = relay.club("");
    let _daemon = club.serve();
    club.begin_game();
    wait_until("Bob's mail", || {
        kinds_to(&relay, BOB) == ["welcome", "game-started"]
    });
    club.ok(&["as", ANN, "e4"]);
    wait_until("Bob's turn", || kinds_to(&relay, BOB).len() == 3);
    assert!(kinds_to(&relay, ANN).is_empty());

    relay.hang_on(None);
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

//! Whose fault it is when the relay refuses mail: the club's (C10), or one address's (C11).

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use serde_json::{Value, json};

use crate::delivery::outbox;
use crate::harness::{ANN, BOB, OLGA, Relay, SECRET, Security, Step, assert_has, wait_until};

#[test]
fn a_refused_mail_is_shown_as_failed_and_the_organisers_are_told() {
    let relay = Relay::up(Security::Plain);
    let club = relay.club("");
    let _daemon = club.serve();
    club.ok(&["member", "add", "Olga Organiser", OLGA, "--organiser"]);
    club.begin_game();
    club.wait_until_sent();
    relay.refuse(|step, to| {
        (step == Step::Recipient && to == BOB).then(|| "550 5.1.1 No such user".into())
    });
    club.ok(&["as", ANN, "e4"]);
    club.ok(&["as", BOB, "help"]);
    wait_until("one mail to fail", || {
        club.status()["outbox_failed"] == 1 && club.status()["outbox_pending"] == 1
    });

    // The mail that gives a deadline is not given up.
    let states: Vec<Value> = outbox(&club)
        .into_iter()
        .map(|mail| json!([mail["kind"], mail["state"]]))
        .collect();
    assert_eq!(
        states,
        [json!(["your-move", "pending"]), json!(["help", "failed"])]
    );
    let status = club.status();
    assert_eq!(status["troubles"], json!([]));
    assert_eq!(status["failing_addresses"][0]["address"], BOB);
    assert_eq!(status["failing_addresses"][0]["games_at_risk"][0]["id"], 1);
    assert_has(&club.ok(&["status"]), "1 failed");
    assert_has(&club.ok(&["outbox"]), "No such user");
    let told = relay
        .record()
        .taken
        .into_iter()
        .find(|letter| letter.kind == "attention")
        .unwrap();
    assert_eq!(told.to, OLGA);
    assert_has(&told.text, BOB);

    relay.refuse(|_, _| None);
    club.ok(&["outbox", "retry"]);
    club.wait_until_sent();
    assert!(
        relay
            .record()
            .taken
            .iter()
            .any(|letter| letter.to == BOB && letter.kind == "your-move")
    );
    assert_eq!(outbox(&club).len(), 0);
    assert_eq!(club.status()["failing_addresses"], json!([]));
}

#[test]
fn a_relay_that_refuses_everybody_is_the_clubs_trouble_at_any_step_and_in_any_words() {
    for (at, reply) in [
        (Step::Recipient, "554 5.7.1 Relay access denied"),
        (Step::Recipient, "550 Request failed; Mailbox unavailable"),
        (
            Step::Content,
            "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException",
        ),
    ] {
        let relay = Relay::up(Security::Plain);
        relay.refuse(move |step, _| (step == at).then(|| reply.into()));
        let club = relay.club("");
        club.begin_game();
        let daemon = club.serve();
        club.wait_for_trouble(&reply[10..]);
        assert_eq!(daemon.health(), 503);
        relay.refuse(|_, _| None);
        club.wait_until_sent();
        assert_eq!((relay.record().taken.len(), outbox(&club).len()), (4, 0));
        assert_eq!(club.status()["failing_addresses"], json!([]));
    }
}

#[test]
fn a_daily_limit_that_gives_back_room_one_mail_at_a_time_fails_none() {
    let relay = Relay::down(Security::Plain);
    let room = Arc::new(AtomicUsize::new(1));
    let shared = room.clone();
    relay.refuse(move |step, _| {
        let is_full = step == Step::Content
            && shared
                .try_update(SeqCst, SeqCst, |room| room.checked_sub(1))
                .is_err();
        is_full.then(|| "550 5.4.5 Daily user sending limit exceeded".into())
    });
    let club = relay.club("");
    club.begin_game();
    relay.start();
    let _daemon = club.serve();
    for waiting in [3, 2, 1] {
        wait_until("the room to be used", || {
            club.status()["outbox_pending"] == waiting
        });
        club.wait_for_trouble("5.4.5");
        room.store(1, SeqCst);
    }
    club.wait_until_sent();
    let status = club.status();
    assert_eq!(
        (
            relay.record().taken.len(),
            &status["outbox_failed"],
            &status["failing_addresses"]
        ),
        (4, &json!(0), &json!([]))
    );
}

#[test]
fn c11_a_player_whose_mail_alone_is_put_off_does_not_lose() {
    for at in [Step::Recipient, Step::Content] {
        let relay = Relay::up(Security::Plain);
        relay.refuse(move |step, to| {
            (step == at && to == ANN).then(|| "452 4.2.2 Mailbox full".into())
        });
        let club = relay.club("");
        let daemon = club.serve();
        club.ok(&["member", "add", "Olga Organiser", OLGA, "--organiser"]);
        club.begin_game();
        club.ok(&["advance", "30d"]);
        assert_eq!(
            (&club.game()["result"], &club.game()["deadline"]),
            (&json!("*"), &Value::Null)
        );
        assert_has(
            &club.ok(&["game", "history", "1"]),
            "Our warning did not arrive",
        );
        wait_until("the opponent to be told", || {
            relay
                .record()
                .taken
                .iter()
                .any(|letter| letter.kind == "clock")
        });
        club.wait_until_well();
        assert_eq!(daemon.health(), 200);
        club.ok(&["game", "release", "1"]);
        assert_eq!(club.game()["deadline"], "2027-02-21T09:00:00Z");
    }
}

#[test]
fn c11_nobody_loses_in_a_rehearsal_while_the_relay_refuses_the_login() {
    let relay = Relay::up(Security::Plain);
    let club = relay.club(&format!("password = '{SECRET}'"));
    let _daemon = club.serve();
    club.begin_game();
    club.wait_until_sent();
    relay.refuse(|step, _| (step == Step::Login).then(|| "535 5.7.8 Not accepted".into()));
    club.ok(&["advance", "60d"]);
    assert_eq!(club.json(&["game", "show", "1"])["result"], "*");
}

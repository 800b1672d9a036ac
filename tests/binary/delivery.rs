//! The outbox, against a mock relay.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use chrono::{DateTime, Utc};
use data_encoding::BASE64;
use serde_json::{Value, json};

use crate::harness::{
    ANN, BOB, CLUB, Club, OLGA, Relay, SECRET, Security, Smtp, Step, assert_has, wait_for,
    wait_until,
};

const OPENING: [&str; 4] = ["welcome", "welcome", "your-move", "game-started"];

fn kinds(relay: &Relay) -> Vec<String> {
    relay
        .record()
        .taken
        .into_iter()
        .map(|letter| letter.kind)
        .collect()
}

fn outbox(club: &Club) -> Vec<Value> {
    serde_json::from_value(club.json(&["outbox"])).unwrap()
}

#[test]
fn mail_goes_over_tls_with_a_login_that_reaches_no_log() {
    for (security, password) in [
        (Security::Tls, "{ file = 'password' }"),
        (Security::StartTls, "{ env = 'PASSWORD' }"),
    ] {
        let relay = Relay::up(security);
        let club = relay.club(&format!("password = {password}"));
        club.write("password", &format!("{SECRET}\n"));
        let daemon = club.serve();
        club.begin_game();
        club.wait_until_sent();
        assert_eq!(kinds(&relay), OPENING);
        Smtp::open(daemon.smtp()).send(&relay.record().taken[2].reply("e4"), "250");
        club.wait_until_sent();

        let (record, login) = (relay.record(), format!("\0{CLUB}\0{SECRET}"));
        assert_has(&record.taken.last().unwrap().text, "played 1. e4");
        assert_eq!((&record.logins[0], record.heard_in_clear), (&login, false));
        // Stopping searches the log for keys and for the password as it is typed.
        let log = daemon.stop();
        assert_has(&log, "DEBUG");
        assert!(!log.contains(&BASE64.encode(login.as_bytes())));
    }
}

#[test]
fn nothing_is_given_to_a_relay_that_cannot_prove_itself() {
    for (offered, wanted, trouble) in [
        (Security::Tls, Security::Tls, "certificate"),
        (Security::StartTls, Security::StartTls, "certificate"),
        (Security::Plain, Security::StartTls, "STARTTLS"),
    ] {
        let relay = Relay::up(offered);
        let club = Club::rehearsal(&format!(
            "[outbound]\nurl = '{}'\npassword = '{SECRET}'",
            relay.url(wanted)
        ));
        let _daemon = club.serve();
        club.ok(&["member", "add", "Ann Archer", ANN]);
        club.wait_for_trouble(trouble);
        assert_eq!(
            (relay.record().logins.len(), relay.record().taken.len()),
            (0, 0)
        );
        assert_eq!(club.status()["outbox_pending"], 1);
    }
}

#[test]
fn a_wrong_password_fails_no_mail_and_is_mended_without_a_restart() {
    let relay = Relay::up(Security::Tls);
    relay.refuse(|step, login| {
        (step == Step::Login && login.contains("old")).then(|| "535 5.7.8 Not accepted".into())
    });
    let club = relay.club("password = { file = 'password' }");
    club.write("password", &format!("old-{SECRET}"));
    let _daemon = club.serve();
    club.begin_game();
    club.wait_for_trouble("the login failed");
    club.write("password", SECRET);
    club.wait_until_sent();
    assert_eq!(kinds(&relay), OPENING);
}

#[test]
fn a_relay_that_is_down_loses_nothing_even_across_a_kill() {
    let relay = Relay::down(Security::Plain);
    let club = relay.club("");
    let daemon = club.serve();
    club.begin_game();
    club.wait_for_trouble("cannot use the relay");
    daemon.kill();
    assert_eq!(club.status()["outbox_pending"], 4);
    let _daemon = club.serve();
    club.wait_for_trouble("cannot use the relay");
    relay.start();
    club.wait_until_sent();
    club.wait_until_well();
    assert_eq!(kinds(&relay), OPENING);
}

#[test]
fn a_retry_is_the_same_mail_even_from_another_process() {
    let relay = Relay::up(Security::Plain);
    let mut replies = ["451 4.3.0 Cannot queue <$ID>", ""].into_iter();
    relay.refuse(move |step, _| {
        if step == Step::Content {
            replies.next().map(String::from)
        } else {
            None
        }
    });
    let club = relay.club("");
    let outcome = club.run(&["member", "add", "Ann Archer", ANN]);
    let first = relay.record().refused.remove(0);
    assert_has(&outcome.err, "Cannot queue");
    assert!(!outcome.err.contains(&first.id), "a key is in {outcome:?}");
    let _daemon = club.serve();
    club.wait_until_sent();
    assert_eq!(relay.record().refused, [first.clone(), first.clone()]);
    assert_eq!(relay.record().taken, [first]);
}

#[test]
fn a_mail_that_is_put_off_waits_longer_each_time_and_holds_up_no_other() {
    let relay = Relay::up(Security::Plain);
    relay.refuse(|step, to| {
        (step == Step::Recipient && to == ANN).then(|| "452 4.2.2 Mailbox full".into())
    });
    let club = relay.club("");
    let _daemon = club.serve();
    club.ok(&["member", "add", "Ann Archer", ANN]);
    club.ok(&["member", "add", "Bob Baker", BOB]);
    let waiting = wait_for("a third attempt", || {
        outbox(&club)
            .into_iter()
            .find(|mail| mail["attempts"].as_u64() >= Some(3))
    });
    assert_eq!(waiting["state"], "pending");
    assert_has(waiting["error"].as_str().unwrap(), "Mailbox full");
    assert_eq!(relay.record().taken[0].to, BOB);
    assert_eq!(club.status()["troubles"], json!([]));
    // The waits are of one second, then two, then four.
    let retry_at: DateTime<Utc> = waiting["retry_at"].as_str().unwrap().parse().unwrap();
    // Each attempt asks about the address twice.
    let attempts = relay
        .record()
        .recipients
        .into_iter()
        .filter(|(to, _)| to == ANN)
        .map(|(_, at)| at.timestamp());
    assert!(retry_at.timestamp() - attempts.take(5).last().unwrap() >= 4);

    relay.refuse(|_, _| None);
    club.ok(&["outbox", "retry", &waiting["id"].to_string()]);
    club.wait_until_sent();
    assert_eq!(relay.record().taken[1].to, ANN);
}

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
fn pacing_sends_your_move_mails_first_and_survives_a_restart() {
    let relay = Relay::down(Security::Plain);
    let club = relay.club("per_day = 2");
    club.begin_game();
    club.ok(&["game", "new", BOB, ANN]);
    relay.start();
    let daemon = club.serve();
    wait_until("the day's ration to go", || {
        club.status()["outbox_pending"] == 4
    });
    daemon.stop();
    // Without the daemon, this tries the outbox before it answers.
    assert_eq!(club.status()["outbox_pending"], 4);
    assert_eq!(kinds(&relay), ["your-move"; 2]);

    club.ok(&["outbox", "drop", &outbox(&club)[0]["id"].to_string()]);
    assert_eq!(club.status()["outbox_pending"], 3);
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

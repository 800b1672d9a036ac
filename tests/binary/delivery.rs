//! The outbox, against a mock relay.

use chrono::{DateTime, Utc};
use data_encoding::BASE64;
use serde_json::{Value, json};

use crate::harness::{
    ANN, BOB, CLUB, Club, Relay, SECRET, Security, Smtp, Step, assert_has, wait_for, wait_until,
};

const OPENING: [&str; 4] = ["welcome", "your-move", "welcome", "game-started"];

/// By reader, since one reader's mail may go past another's that is slow.
fn kinds(relay: &Relay) -> Vec<String> {
    let mut taken = relay.record().taken;
    taken.sort_by(|one, other| one.to.cmp(&other.to));
    taken.into_iter().map(|letter| letter.kind).collect()
}

pub fn outbox(club: &Club) -> Vec<Value> {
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
        let taken = relay.record().taken;
        let turn = taken.iter().find(|letter| letter.kind == "your-move");
        Smtp::open(daemon.smtp()).send(&turn.unwrap().reply("e4"), "250");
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

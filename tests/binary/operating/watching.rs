use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::net::UnixDatagram;
use std::process::Stdio;

use serde_json::json;

use crate::harness::{
    ANN, BOB, Club, Daemon, Relay, Security, Smtp, assert_has, mail, wait_for, wait_until,
};

fn get(daemon: &Daemon, path: &str) -> String {
    let mut stream = TcpStream::connect(daemon.web()).unwrap();
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn health_and_metrics_follow_the_relay_and_name_nobody() {
    let relay = Relay::down(Security::Plain);
    let club = relay.club("");
    club.begin_game();
    let daemon = club.serve();
    club.wait_for_trouble("cannot use the relay");
    let (health, metrics) = (get(&daemon, "/healthz"), get(&daemon, "/metrics"));
    assert!(
        health.starts_with("HTTP/1.1 503") && health.ends_with("not working: sending\n"),
        "{health}"
    );
    for line in [
        "working{part=\"sending\"} 0",
        "working{part=\"store\"} 1",
        "outbox_pending 4",
        "games_running 1",
    ] {
        assert_has(&metrics, &format!("\npawnpost_{line}\n"));
    }

    relay.start();
    club.ok(&["outbox", "retry"]);
    club.wait_until_sent();
    Smtp::open(daemon.smtp()).send(&mail(ANN, "help"), "250");
    club.ok(&["game", "set-result", "1", "1-0", "--reason", "Agreed"]);
    assert!(get(&daemon, "/healthz").starts_with("HTTP/1.1 200"));
    let metrics = get(&daemon, "/metrics");
    for line in [
        "mails_received_total{outcome=\"read\"} 1",
        "games_running 0",
        "outages_total 0",
    ] {
        assert_has(&metrics, &format!("\npawnpost_{line}\n"));
    }
    assert!(
        !["@", "Ann", "Archer"]
            .iter()
            .any(|personal| metrics.contains(personal))
    );
}

#[test]
fn systemd_hears_that_it_is_ready_and_then_that_it_is_alive() {
    let club = Club::real("");
    // The scratch folder's path may be too long for a socket.
    let short = tempfile::tempdir_in("/tmp").unwrap();
    let path = short.path().join("notify");
    let systemd = UnixDatagram::bind(&path).unwrap();
    systemd.set_nonblocking(true).unwrap();
    let serve = club.command(&["serve"]);
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", "WATCHDOG_PID=$$ exec \"$0\" serve"])
        .arg(serve.get_program())
        .current_dir(club.path(""));
    let mut child = shell
        .env_clear()
        .env("NOTIFY_SOCKET", &path)
        .env("WATCHDOG_USEC", "40000")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut heard = String::new();
    while !heard.contains("READY=1") || heard.matches("WATCHDOG=1").count() < 3 {
        let mut buffer = [0; 64];
        let length = wait_for("a notification", || systemd.recv(&mut buffer).ok());
        heard += str::from_utf8(&buffer[..length]).unwrap();
    }
    let is_running = club.status()["daemon_running"].take();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(is_running, true);
}

#[test]
fn the_history_says_why_a_mail_that_came_had_no_effect() {
    let club = Club::rehearsal("");
    club.begin_game();
    let daemon = club.serve();
    let (mut smtp, your_move) = (Smtp::open(daemon.smtp()), club.last_to(ANN));
    let history = || club.ok(&["member", "history", ANN]);

    let reply = your_move.reply("e4");
    for _ in 0..2 {
        smtp.send(&format!("Precedence: bulk\r\n{reply}"), "250");
    }
    assert_eq!(history().matches("looked automatic").count(), 1);
    smtp.send(&your_move.reply(&"board\r\n".repeat(300)), "554");
    assert_has(&history(), "was refused because");
    for _ in 0..21 {
        smtp.send(&your_move.reply("e5"), "250");
    }
    assert_eq!(
        club.ok(&["game", "history", "1"])
            .matches("e5 / (Not answered")
            .count(),
        1
    );

    // The copy that was ignored has not used up the mail.
    smtp.send(&reply, "250");
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn the_history_says_that_a_dropped_mail_never_went() {
    let club = Relay::down(Security::Plain).club("");
    club.ok(&["member", "add", "Ann Archer", ANN]);
    club.ok(&[
        "outbox",
        "drop",
        &club.json(&["outbox"])[0]["id"].to_string(),
    ]);
    assert_has(
        &club.ok(&["member", "history", ANN]),
        "Our welcome mail of 2027-01-04 never went",
    );
}

#[test]
fn erasing_a_member_removes_their_set_aside_mail_and_nobody_elses() {
    let club = Club::rehearsal("");
    club.begin_game();
    fs::create_dir(club.path("data/set-aside")).unwrap();
    club.write("data/set-aside/a.eml", &club.last_to(ANN).reply("e4"));
    club.write("data/set-aside/b.eml", &club.last_to(BOB).reply("board"));
    let _daemon = club.serve();
    wait_until("both to be counted", || club.status()["set_aside"] == 2);
    club.ok(&["member", "erase", ANN, "--yes"]);
    let left = club.json(&["set-aside"]);
    assert_eq!(json!([left[0]["from"], left[1]]), json!([BOB, null]));
    club.ok(&["set-aside", "drop", "b"]);
    assert_has(&club.ok(&["set-aside"]), "No mail");
}

//! IMAP, against a real Dovecot.

use std::time::{Duration, SystemTime};

use chrono::{DateTime, SecondsFormat, Utc};

use crate::harness::{
    ANN, BOB, CLUB, Club, Daemon, Dovecot, Keeping, SECRET, Stubborn, assert_has, mail, vouched,
    wait_until,
};

/// Longer than any test waits, so that only IDLE or a new connection can find a mail.
const SELDOM: &str = "password = { env = 'PASSWORD' }\npoll_seconds = 240";
const OFTEN: &str = "password = { env = 'PASSWORD' }\npoll_seconds = 1";

fn playing(club: Club) -> (Club, Daemon) {
    club.begin_game();
    let daemon = club.serve();
    club.wait_until_well();
    (club, daemon)
}

/// Mail is dated in whole seconds, so this is the first instant that is surely after all that has happened.
fn next_second() -> SystemTime {
    let now = Utc::now().timestamp();
    wait_until("the next second", || Utc::now().timestamp() > now);
    SystemTime::now()
}

#[test]
fn idle_finds_a_move_over_tls() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let (club, _daemon) = playing(dovecot.club(SELDOM));
    wait_until("IDLE", || dovecot.transcript().contains("+ idling"));
    dovecot.deliver(&club.last_to(ANN).reply("e4"));
    club.wait_for_moves(&["e4"]);
    dovecot.deliver(&club.last_to(BOB).reply("e5"));
    club.wait_for_moves(&["e4", "e5"]);
}

#[test]
fn polling_finds_a_move_over_starttls_where_idle_is_not_offered() {
    let Some(dovecot) = Dovecot::with_password("imap_capability = IMAP4rev1") else {
        return;
    };
    let url = format!("imap://{}?tls=required", dovecot.starttls.address);
    let (club, _daemon) = playing(dovecot.club_at(
        &url,
        &format!("{OFTEN}\n[inbound]\nauthserv_id = 'mx.club.example'"),
    ));
    dovecot.deliver(&vouched("mx.club.example", ANN, "e4"));
    club.wait_for_moves(&["e4"]);
    assert_has(&dovecot.transcript(), "EXAMINE");
    assert!(!dovecot.transcript().contains("idling"));
}

#[test]
fn a_wrong_password_or_certificate_is_a_trouble_that_holds_the_clocks() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let distrustful = Club::real(&format!(
        "[inbound.imap]\nurl = 'imaps://{}'\n{OFTEN}",
        dovecot.imaps.address
    ));
    let _daemon = distrustful.serve();
    distrustful.wait_for_trouble("certificate");

    let club = dovecot.club("password = { file = 'password' }");
    club.write("password", &format!("old-{SECRET}"));
    let _daemon = club.serve();
    club.wait_for_trouble("the login failed");
    assert!(club.status()["clocks_held_since"].is_string());
    club.write("password", SECRET);
    club.wait_until_well();
    assert!(club.status()["clocks_held_since"].is_null());
}

#[test]
fn it_reconnects_after_a_restart_and_repeats_nothing_after_a_renumbering() {
    let Some(mut dovecot) = Dovecot::with_password("") else {
        return;
    };
    let (club, _daemon) = playing(dovecot.club(SELDOM));
    // Each of these would be answered again if it were read again.
    dovecot.deliver(&mail(BOB, "help"));
    dovecot.deliver(&mail(BOB, "games").replace("Message-ID", "X-No-Id"));
    dovecot.deliver(&club.last_to(ANN).reply("e4"));
    club.wait_for_moves(&["e4"]);
    let (before, reply) = (club.letters().count(), club.last_to(BOB).reply("e5"));

    dovecot.stop();
    club.wait_for_trouble("cannot read the mailbox");
    dovecot.deliver(&reply);
    dovecot.renumber(1_234_567);
    dovecot.start();
    club.wait_for_moves(&["e4", "e5"]);
    club.wait_until_well();
    assert_has(&dovecot.transcript(), "UIDVALIDITY 1234567");
    assert_eq!(
        club.letters()
            .skip(before)
            .map(|letter| letter.kind)
            .collect::<Vec<_>>(),
        ["receipt", "your-move"]
    );
}

#[test]
fn junk_folders_are_read_by_mark_and_by_name_and_other_folders_are_not() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let (club, _daemon) = playing(dovecot.club(OFTEN));
    let now = SystemTime::now();
    dovecot.deliver_to("Archive", now, "", &club.last_to(ANN).reply("d4"));
    dovecot.deliver_to("Unwanted", now, "", &club.last_to(ANN).reply("e4"));
    club.wait_for_moves(&["e4"]);
    dovecot.deliver_to(
        "Spam",
        SystemTime::now(),
        "",
        &club.last_to(BOB).reply("e5"),
    );
    club.wait_for_moves(&["e4", "e5"]);
}

#[test]
fn old_mail_and_other_peoples_mail_are_left_alone() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let club = dovecot.club(SELDOM);
    club.begin_game();
    let (letter, before) = (club.last_to(ANN), club.letters().count());
    dovecot.deliver(&letter.reply("resign"));
    let _daemon = club.serve();
    club.wait_until_well();

    let last_week = SystemTime::now() - Duration::from_secs(7 * 86_400);
    dovecot.deliver_to("INBOX", last_week, "", &letter.reply("d4"));
    dovecot.deliver(&mail(ANN, "help\r\nA private matter").replace(CLUB, "secretary@club.example"));
    // Somebody has opened and flagged this one before we come to it.
    dovecot.deliver_to("INBOX", SystemTime::now(), "FS", &letter.reply("e4"));
    club.wait_for_moves(&["e4"]);
    assert_eq!(club.letters().count(), before + 2);
    assert_eq!(dovecot.flags(), ["", "", "", "FS"]);
    assert!(!dovecot.transcript().contains("A private matter"));
}

#[test]
fn mail_that_comes_just_after_the_first_start_counts_though_the_mailbox_was_down() {
    let Some(mut dovecot) = Dovecot::with_password("") else {
        return;
    };
    dovecot.stop();
    let club = dovecot.club(SELDOM);
    club.begin_game();
    let reply = club.last_to(ANN).reply("e4");
    next_second();
    let daemon = club.serve();
    dovecot.deliver(&reply);
    daemon.kill();
    dovecot.start();
    let _daemon = club.serve();
    club.wait_until_well();
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn a_mail_counts_from_when_the_mailbox_received_it() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let (club, daemon) = playing(dovecot.club(SELDOM));
    daemon.stop();
    let resignation = club.last_to(ANN).reply("resign");
    let received = next_second();
    dovecot.deliver_to("INBOX", received, "", &resignation);
    next_second();
    let _daemon = club.serve();
    club.wait_until_well();
    assert_eq!(
        club.game()["ended_at"],
        DateTime::<Utc>::from(received).to_rfc3339_opts(SecondsFormat::Secs, true)
    );
}

#[test]
fn a_mail_past_a_limit_is_explained_to_its_writer_and_blocks_no_other() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let (club, _daemon) = playing(dovecot.club(SELDOM));
    let letter = club.last_to(ANN);
    dovecot.deliver(&mail(
        BOB,
        &format!("{}\r\n", "x".repeat(1_022)).repeat(37 << 10),
    ));
    dovecot.deliver(&letter.reply(&"help\r\n".repeat(201)));
    dovecot.deliver(&format!(
        "{}Content-Type: image/jpeg\r\n\r\n{}\r\n",
        letter.reply_headers(),
        "x".repeat(10 << 20)
    ));
    dovecot.deliver(&letter.reply("e4"));
    club.wait_for_moves(&["e4"]);
    for (to, reason) in [(BOB, "36 MB"), (ANN, "200 commands")] {
        let says = |text: &str| {
            text.split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains(reason)
        };
        assert!(
            club.letters()
                .any(|letter| letter.to == to && says(&letter.text)),
            "{reason}"
        );
    }
}

#[test]
fn a_move_that_the_mailbox_keeps_back_stops_its_writers_clock_and_is_played_when_it_comes() {
    let mailbox = Stubborn::start();
    let club = mailbox.club();
    club.begin_game();
    let _daemon = club.serve();
    mailbox.deliver(&club.last_to(ANN).reply("e4"), Keeping::Nil);
    wait_until("the clock to stop", || club.game()["deadline"].is_null());
    assert!(club.last_to(ANN).text.contains("will not hand it over"));
    mailbox.relent();
    club.wait_for_moves(&["e4"]);
}

#[test]
fn a_mail_that_cannot_be_fetched_holds_up_no_other() {
    for keeping in [Keeping::Refusing, Keeping::HangingUp] {
        let mailbox = Stubborn::start();
        let club = mailbox.club();
        club.begin_game();
        let _daemon = club.serve();
        mailbox.deliver(&mail("spam@elsewhere.example", "Buy now"), keeping);
        mailbox.deliver(&club.last_to(ANN).reply("e4"), Keeping::Nothing);
        club.wait_for_moves(&["e4"]);
        club.wait_until_well();
    }
}

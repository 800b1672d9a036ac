//! C10 with the real daemon. Each test has a Blitz game that begins at 09:56, four minutes before an hourly job.

use crate::harness::{ANN, BOB, Clock, Club, Daemon, Dovecot, Relay, Security, Smtp, wait_until};

const START: &str = "2026-01-05 09:56:00";
const THREE_DAYS_ON: &str = "2026-01-08 09:56:00";
/// The first day, with three days of outage and four hours of grace.
const MOVED_DEADLINE: &str = "2026-01-09T13:56:00Z";

fn begin_blitz(club: &Club) {
    club.ok(&["member", "add", "Ann Archer", ANN]);
    club.ok(&["member", "add", "Bob Baker", BOB]);
    club.ok(&["game", "new", ANN, BOB, "--rate", "1"]);
    assert_eq!(club.game()["deadline"], "2026-01-06T09:56:00Z");
}

fn relayed(relay: &Relay) -> Club {
    Club::real(&format!(
        "[outbound]\nurl = '{}'",
        relay.url(Security::Plain)
    ))
}

/// Does something, and waits until the log has these words once more.
#[track_caller]
fn leads_to(daemon: &Daemon, words: &str, act: impl FnOnce()) {
    let count = || daemon.log().matches(words).count();
    let before = count();
    act();
    wait_until(words, || count() > before);
}

fn serve(club: &Club) -> Daemon {
    let daemon = club.serve();
    wait_until("the first hourly job", || {
        daemon.log().contains("the hourly job has run work=Done")
    });
    daemon
}

#[track_caller]
fn assert_nothing_lost(club: &Club) {
    let game = club.game();
    assert_eq!(
        (&game["result"], &game["deadline"]),
        (&"*".into(), &MOVED_DEADLINE.into())
    );
    assert_eq!(game["time_left"]["white"], 24 * 3_600);
}

/// The job at 10:00 shows that it is the trouble which stops the clocks, and not the jump that follows.
fn hold_for_three_days(club: &Club, daemon: &Daemon, clock: &Clock) {
    for time in ["2026-01-05 10:00:01", THREE_DAYS_ON] {
        leads_to(daemon, "work=Held", || clock.set(time));
        assert_eq!(club.status()["clocks_held_since"], "2026-01-05T09:56:00Z");
    }
}

#[test]
fn c10_a_daemon_that_was_stopped_past_a_deadline_takes_the_move() {
    let mut club = Club::real("");
    let Some(clock) = Clock::fit(&mut club, START) else {
        return;
    };
    begin_blitz(&club);
    serve(&club).stop();
    clock.set(THREE_DAYS_ON);
    assert_nothing_lost(&club);
    let daemon = serve(&club);
    assert_nothing_lost(&club);
    Smtp::open(daemon.smtp()).send(&club.last_to(ANN).reply("e4"), "250");
    assert_eq!(club.moves(), ["e4"]);
    daemon.stop();
}

#[test]
fn c10_a_clock_that_was_a_year_ahead_is_put_right_and_outages_can_be_corrected() {
    let mut club = Club::real("");
    let Some(clock) = Clock::fit(&mut club, START) else {
        return;
    };
    begin_blitz(&club);
    serve(&club).stop();
    clock.set("2027-01-05 09:56:00");
    serve(&club).stop();
    assert_eq!(club.json(&["outage"])[0]["until"], "2027-01-05T09:56:00Z");
    clock.set("2026-01-05 11:56:00");
    assert_eq!(club.json(&["outage"])[0]["until"], "2026-01-05T11:56:00Z");
    assert_eq!(club.game()["deadline"], "2026-01-06T13:56:00Z");

    let _daemon = serve(&club);
    club.ok(&[
        "outage",
        "set",
        "1",
        "--from",
        "2026-01-05 09:56",
        "--until",
        "2026-01-05 10:26",
    ]);
    assert_eq!(club.game()["deadline"], "2026-01-06T10:56:00Z");
    club.ok(&["outage", "drop", "1"]);
    assert_eq!(club.game()["deadline"], "2026-01-06T09:56:00Z");
}

#[test]
fn c10_a_relay_that_is_down_stops_the_clocks() {
    let relay = Relay::down(Security::Plain);
    let mut club = relayed(&relay);
    let Some(clock) = Clock::fit(&mut club, START) else {
        return;
    };
    begin_blitz(&club);
    let daemon = club.serve();
    wait_until("the first hourly job", || {
        daemon.log().contains("work=Held")
    });
    hold_for_three_days(&club, &daemon, &clock);
    leads_to(&daemon, "an outage has ended", || relay.start());
    assert_nothing_lost(&club);
    club.wait_until_sent();
    assert_eq!(relay.record().taken.len(), 4);
    daemon.stop();
}

#[test]
fn c10_a_mailbox_that_is_down_stops_the_clocks_and_its_mail_still_counts() {
    let Some(mut dovecot) = Dovecot::with_password("") else {
        return;
    };
    let mut club = dovecot.club("password = { env = 'PASSWORD' }");
    let Some(clock) = Clock::fit(&mut club, START) else {
        return;
    };
    // A first start with a mailbox waits for the next second.
    clock.run_from("2026-01-05 09:54:00");
    let first = serve(&club);
    clock.set(START);
    first.stop();
    begin_blitz(&club);
    let daemon = serve(&club);
    dovecot.stop();
    club.wait_for_trouble("cannot read the mailbox");
    hold_for_three_days(&club, &daemon, &clock);
    assert_nothing_lost(&club);
    let after_the_first_deadline = "2026-01-07T12:00:00Z"
        .parse::<chrono::DateTime<chrono::Utc>>()
        .unwrap();
    dovecot.deliver_to(
        "INBOX",
        after_the_first_deadline.into(),
        "",
        &club.last_to(ANN).reply("e4"),
    );
    leads_to(&daemon, "an outage has ended", || dovecot.start());
    assert_eq!(club.moves(), ["e4"]);
    assert_nothing_lost(&club);
    daemon.stop();
}

#[test]
fn c10_a_clock_that_jumps_ahead_and_back_costs_nothing() {
    let mut club = Club::real("");
    let Some(clock) = Clock::fit(&mut club, START) else {
        return;
    };
    begin_blitz(&club);
    let daemon = serve(&club);
    leads_to(&daemon, "work=Done", || clock.set(THREE_DAYS_ON));
    assert_nothing_lost(&club);
    clock.set("2026-01-02 09:56:00");
    assert_nothing_lost(&club);
    Smtp::open(daemon.smtp()).send(&club.last_to(ANN).reply("e4"), "250");
    assert_eq!(club.moves(), ["e4"]);
    assert_nothing_lost(&club);
    daemon.stop();
}

#[test]
fn c10_a_game_begun_by_a_slow_clock_without_the_daemon_is_not_lost_when_the_clock_is_put_right() {
    let mut club = Club::real("");
    let Some(clock) = Clock::fit(&mut club, THREE_DAYS_ON) else {
        return;
    };
    serve(&club).stop();
    clock.set(START);
    begin_blitz(&club);
    clock.set(THREE_DAYS_ON);
    let daemon = serve(&club);
    assert_nothing_lost(&club);
    daemon.stop();
}

#[test]
fn c8_the_hourly_job_goes_on_after_the_clock_is_set_back() {
    let relay = Relay::up(Security::Plain);
    let mut club = relayed(&relay);
    let Some(clock) = Clock::fit(&mut club, THREE_DAYS_ON) else {
        return;
    };
    let daemon = serve(&club);
    for (time, name) in [(START, "Ann"), ("2026-01-05 10:00:01", "Bob")] {
        // A hiccup of the relay's wakes the schedule, which saves waiting for its next pulse.
        let mut hiccups = vec![String::new()];
        leads_to(&daemon, "work=Done", || {
            clock.run_from(time);
            relay.refuse(move |_, _| hiccups.pop());
            club.ok(&["member", "add", name, &format!("{name}@example.org")]);
        });
    }
    daemon.stop();
}

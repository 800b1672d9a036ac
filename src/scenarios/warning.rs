//! C8 and C11: a warning counts only if it has arrived.

use super::club::{Sent, SentMail, address};
use super::*;
use crate::daemon::post::Door;
use crate::daemon::{OutboxAction, Reply, Request};
use crate::dialogue::{Answer, Query};
use crate::intent::Instruction;

/// Ann's final warning is due on day 8, and has just been refused.
fn held() -> TestClub {
    let mut club = TestClub::playing(10);
    club.wait("7d");
    club.refusing.push(address(ANN));
    club.wait("1d")
        .are("Olive attention, Bob clock, Olive attention")
        .to(OLIVE)
        .says("release game 1");
    club
}

fn bounce(club: &mut TestClub, from: &str, words: &str, of: &SentMail) -> Sent {
    let headers = format!(
        "To: chess@club.example\nSubject: About your mail\nAuto-Submitted: auto-replied\nReferences: <{}>\n",
        of.id
    );
    let raw = club.compose(from, &headers, words);
    club.deliver(&raw, Door::Smtp)
}

#[test]
fn c11_the_clock_stands_still_and_the_organisers_hear_of_it_each_week() {
    let mut club = held();
    club.wait("15d").are("Olive attention, Olive attention");
    let game = club.game(1);
    assert_eq!(
        (game.end, game.deadline, game.time_left.white),
        (None, None, span("2d"))
    );
    let Answer::History { entries, .. } = club.query(&Query::GameHistory(game.id)) else {
        panic!()
    };
    assert!(
        entries
            .iter()
            .any(|entry| entry.text.contains("Our warning did not arrive")),
        "{entries:#?}"
    );
}

#[test]
fn c11_it_runs_again_when_the_mail_goes_the_player_writes_or_an_organiser_says_so() {
    let ways: [fn(&mut TestClub) -> Sent; 4] = [
        |club| {
            club.refusing.clear();
            club.collect()
        },
        |club| club.reply(ANN, "help"),
        |club| {
            club.admin(Instruction::Release {
                game: crate::club::GameId(1),
            })
        },
        |club| {
            club.reply(OLIVE, "release game 1");
            club.reply(OLIVE, "yes")
        },
    ];
    for release in ways {
        let mut club = held();
        club.wait("3d");
        release(&mut club)
            .to(BOB)
            .says("The clock of Ann Archer is running again");
        assert_eq!(club.game(1).deadline, Some(club.now() + span("2d")));
        club.wait("2d1h");
        assert_eq!(club.game(1).end.unwrap().at, time("2027-01-17 09:00"));
    }
}

#[test]
fn c11_a_mail_that_anybody_could_have_sent_does_not_restart_it() {
    let mut club = held();
    club.write(ANN, "help");
    assert!(club.game(1).is_held);
}

#[test]
fn c11_a_move_costs_only_the_time_up_to_the_warning() {
    let mut club = held();
    club.wait("20d");
    club.reply(ANN, "e4").are("Bob your-move");
    assert_eq!(club.game(1).time_left.white, span("2d"));
}

#[test]
fn c11_whatever_comes_back_from_a_machine_is_a_bounce_unless_it_is_the_readers_own() {
    for (from, words, is_held) in [
        (
            "MAILER-DAEMON@yahoo.example",
            "Sorry, we were unable to deliver your message.",
            true,
        ),
        (
            "mailer-daemon@googlemail.example",
            "You have reached a limit for sending mail.",
            true,
        ),
        (
            "gateway@example.org",
            "Zustellung verweigert: 550 5.7.26",
            true,
        ),
        ("ann@example.org", "I am away until Monday.", false),
    ] {
        let mut club = TestClub::playing(10);
        let warning = club.wait("8d").to(ANN).clone();
        bounce(&mut club, from, words, &warning);
        club.wait("3d");
        assert_eq!(
            (club.game(1).is_held, club.game(1).end.is_none()),
            (is_held, is_held),
            "{words}"
        );
    }
}

#[test]
fn c11_a_bounce_that_comes_after_the_loss_takes_it_back() {
    let mut club = TestClub::playing(10);
    let warning = club.wait("8d").to(ANN).clone();
    club.wait("5d").are("Ann game-over, Bob game-over");
    club.refusing.push(address(ANN));
    let sent = bounce(
        &mut club,
        "MAILER-DAEMON@example.org",
        "Giving up after five days.",
        &warning,
    );
    assert!(
        sent.0
            .iter()
            .any(|mail| mail.to == BOB && mail.text.contains("has been reopened")),
        "{sent:#?}"
    );
    assert_eq!(
        (club.game(1).end, club.game(1).time_left.white),
        (None, span("2d"))
    );
}

#[test]
fn c11_where_no_warning_is_owed_the_your_move_mail_must_arrive() {
    let mut club = TestClub::playing(1);
    club.wait("21h");
    club.play(1, "e4");
    club.refusing.push(address(ANN));
    club.reply(BOB, "e5")
        .are("Bob receipt, Bob clock, Olive attention");
    club.wait("3d");
    assert_eq!(
        (club.game(1).end, club.game(1).time_left.white),
        (None, span("3h"))
    );
}

#[test]
fn c11_a_warning_that_is_dropped_from_the_outbox_has_not_arrived() {
    let mut club = TestClub::playing(1);
    club.runner
        .handle(Request::Advance {
            span: span("20h"),
            is_outage: false,
        })
        .unwrap();
    let serial = club.runner.store.outbox().unwrap().letters[0].serial;
    assert!(matches!(
        club.request(Request::ChangeOutbox(OutboxAction::Drop, Some(serial)))
            .0,
        Reply::Done(_)
    ));
    assert!(club.game(1).is_held);
}

#[test]
fn c8_the_deadline_is_sent_again_when_leave_ends() {
    let mut club = TestClub::playing(30);
    club.wait("23d");
    club.reply(ANN, "leave 28 January to 17 February");
    club.wait_until("2027-02-17 23:00").none();
    club.wait("1h")
        .are("Ann your-move")
        .to(ANN)
        .says("Welcome back")
        .says("Friday 19 February 2027 at 09:00");
}

//! T1 to T4, and V8.

use super::club::Sent;
use super::*;
use crate::club::{Ending, GameId, TimeControl};
use crate::daemon::Request;
use crate::intent::Instruction;

/// With game 1 begun, in which Ann has White against Bob.
fn playing(control: &str) -> TestClub {
    let mut club = TestClub::new();
    club.admin(Instruction::NewGame {
        white: ANN.into(),
        black: BOB.into(),
        rate: control.parse().ok(),
        fen: None,
    });
    club
}

#[test]
fn t3_a_friendly_is_agreed_explained_warned_of_and_lost() {
    let mut club = TestClub::new();
    club.reply(ANN, "play Bob 3 days a move please")
        .to(BOB)
        .says("at 3 days a move")
        .says("You have 3 days for each move");
    club.reply(BOB, "accept");
    let white = club.game(1).players.white.name.to_string();
    club.last(white.split(' ').next().unwrap())
        .says("Your deadline is Thursday 7 January 2027 at 09:00")
        .omits("penalty");
    assert_eq!(
        club.wait("3d")
            .0
            .iter()
            .map(|mail| &mail.kind)
            .collect::<Vec<_>>(),
        ["warning", "attention"]
    );
    club.wait("1s");
    assert_eq!(club.game(1).end.unwrap().ending, Ending::Time);
}

#[test]
fn a_control_that_cannot_be_read_is_refused_with_examples() {
    let mut club = TestClub::new();
    for control in ["3 hours a move", "30+", "triple 50+5", "30+3 max 10"] {
        club.reply(ANN, &format!("play Bob {control}"))
            .are("Ann refused")
            .to(ANN)
            .says("as a time control")
            .says("30+3 max 60");
    }
    club.reply(ANN, "play Bob 10/30");
    club.reply(BOB, "accept");
    assert_eq!(club.game(1).rate, TimeControl::days(30));
}

#[test]
fn t1_days_past_the_twentieth_count_twice_and_bring_no_penalty() {
    let mut club = playing("10/50 double 20");
    assert_eq!(club.game(1).deadline, Some(club.now() + span("35d")));
    club.wait("25d").are("Ann reminder, Olive attention");
    club.admin(Instruction::GiveTime {
        game: GameId(1),
        player: ANN.into(),
        span: span("2d"),
        reason: "Flu".into(),
    });
    assert_eq!(club.game(1).deadline, Some(club.now() + span("12d")));
    club.play(1, "e4");
    assert_eq!(club.game(1).time_left.white, span("24d"));
}

#[test]
fn t4_has_no_leave_and_a_last_possible_date() {
    let mut club = playing("triple 50+5 bank 10");
    club.last(ANN)
        .says("over by Friday 15 September 2028")
        .says("10 days in the bank");
    let deadline = club.game(1).deadline;
    club.reply(ANN, "leave 10 days")
        .to(ANN)
        .says("Game 1 against Bob Baker has no leave");
    assert_eq!(club.game(1).deadline, deadline);
    club.play(1, "e4");
    assert_eq!(club.leave(ANN).periods.len(), 1);
}

#[test]
fn v8_leave_is_booked_once_for_a_move() {
    let mut club = playing("3/move");
    club.reply(ANN, "auto leave on");
    club.wait("3d");
    club.wait("1h")
        .are("Ann receipt, Bob leave")
        .to(ANN)
        .says("we have booked leave for Thursday 7 January to Wednesday 13 January");
    assert_eq!(club.game(1).deadline, Some(time("2027-01-14 00:00")));
    club.wait("8d");
    assert_eq!(club.game(1).end.unwrap().ending, Ending::Time);
    assert_eq!(club.leave(ANN).left[&2027], 35);
}

#[test]
fn v8_a_move_during_that_leave_is_in_time() {
    let mut club = playing("3/move");
    club.reply(ANN, "auto leave on");
    club.wait("5d");
    club.play(1, "e4 e5");
    assert!(club.game(1).end.is_none());
}

#[test]
fn v8_a_move_during_that_leave_leaves_time_for_the_next() {
    let mut club = playing("10/5");
    club.reply(ANN, "auto leave on");
    club.wait("7d");
    club.play(1, "e4 e5");
    assert_eq!(club.game(1).deadline, Some(club.now() + span("2d")));
}

fn start(club: &mut TestClub, black: &str, control: &str) {
    club.admin(Instruction::NewGame {
        white: ANN.into(),
        black: black.into(),
        rate: control.parse().ok(),
        fen: None,
    });
}

/// Ann's last mail may be about several games, so that a bare reply would not do.
fn moves(club: &mut TestClub, game: u32) -> Sent {
    club.request(Request::As {
        member: ANN.into(),
        text: "e4".into(),
        game: Some(GameId(game)),
    })
    .1
}

#[test]
fn v8_a_move_during_that_leave_leaves_time_for_the_other_games() {
    for (moved, other) in [(1, 2), (2, 1)] {
        let mut club = playing("3/move");
        start(&mut club, CY, "3/move");
        club.reply(ANN, "auto leave on");
        club.wait("5d");
        moves(&mut club, moved)
            .to(ANN)
            .says("Monday 11 January 2027 at 09:00");
        assert_eq!(club.game(other).deadline, Some(club.now() + span("2d")));
        assert_eq!(club.audit(), [""; 0]);
        club.wait("47h");
        moves(&mut club, other);
        assert_eq!(club.game(other).moves, ["e4"]);
    }
}

#[test]
fn v8_leave_is_booked_for_another_game_after_a_return() {
    let mut club = playing("3/move");
    club.reply(ANN, "auto leave on");
    club.wait("1h");
    start(&mut club, CY, "3/move");
    club.wait("3d");
    club.play(1, "e4");
    club.wait("5d");
    club.play(2, "e4");
}

#[test]
fn v8_leave_that_was_ended_today_is_taken_up_again() {
    let mut club = playing("3/move");
    start(&mut club, CY, "10/50");
    club.reply(ANN, "auto leave on");
    club.wait("71h");
    club.reply(ANN, "leave 7 days");
    club.wait("1d");
    club.play(2, "e4");
    club.wait("3h").to(ANN).says("we have booked leave");
    club.play(1, "e4");
}

#[test]
fn v8_a_warning_goes_two_days_before_that_leave_ends() {
    let mut club = playing("3/move");
    club.reply(ANN, "auto leave on");
    club.wait_until("2027-01-11 23:00");
    let sent = club.wait("2h");
    assert_eq!(sent.to(ANN).kind, "warning");
    sent.to(ANN).says("Thursday 14 January 2027 at 00:00");
    club.wait("5d").to(ANN).says("on time");
    assert!(
        club.archive
            .iter()
            .all(|mail| !mail.text.contains("Welcome back"))
    );
}

#[test]
fn a_refused_control_comes_with_its_reason() {
    let mut club = TestClub::new();
    for (control, reason) in [
        ("30+3 max 10", "cannot be less"),
        ("9999/move", "above 999"),
        ("0/move", "at least one day"),
        ("3 days", "3 days a move"),
    ] {
        club.reply(ANN, &format!("play Bob {control}"))
            .to(ANN)
            .says(reason);
    }
}

#[test]
fn a_silence_is_reported_before_a_short_control_runs_out_and_at_most_weekly() {
    let mut club = playing("3/move");
    club.wait("53h").are("Ann warning");
    club.wait("1h")
        .are("Olive attention")
        .to(OLIVE)
        .says("Ann Archer has not moved in any game");
    club.play(1, "e4 e5");
    club.wait("70h").are("Ann warning");
}

#[test]
fn v8_nobody_is_welcomed_back_while_more_automatic_leave_runs() {
    let mut club = playing("3/move");
    club.admin(Instruction::NewGame {
        white: ANN.into(),
        black: CY.into(),
        rate: "4/move".parse().ok(),
        fen: None,
    });
    club.reply(ANN, "auto leave on");
    for mail in club.wait("14d").0 {
        let prose = mail.prose();
        assert!(
            !(prose.contains("Welcome back") && prose.contains("You are on leave")),
            "{prose}"
        );
    }
}

//! Less mail, and shorter, for a player with many games.

use super::club::address;
use super::*;

/// Ann is to move in three games, which began together.
fn neglected() -> TestClub {
    let mut club = TestClub::playing(30);
    club.start(ANN, CY, 30);
    club.start(ANN, BOB, 30);
    club
}

#[test]
fn c8_warnings_that_fall_due_together_are_one_mail_with_a_header_for_each_game() {
    let mut club = neglected();
    let sent = club.wait("7d");
    let mail = sent.are("Ann warning").to(ANN).says("in 3 games");
    assert_eq!(mail.raw.matches("X-Pawnpost-Game: ").count(), 3);
    club.reply(ANN, "game 2: e4").are("Ann question");
    club.reply(ANN, "yes").are("Ann receipt, Cy your-move");
    club.wait("3d1h")
        .are("Ann penalty")
        .to(ANN)
        .says("in 2 games");
}

#[test]
fn c11_a_joint_warning_that_does_not_arrive_stops_every_clock_in_it() {
    let mut club = neglected();
    club.refusing.push(address(ANN));
    club.wait("7d");
    club.wait("60d");
    assert!((1..=3).all(|id| club.game(id).is_held && club.game(id).end.is_none()));
}

#[test]
fn c5_still_thinking_covers_all_games_with_one_receipt() {
    let mut club = neglected();
    club.wait("7d");
    club.reply(ANN, "still thinking")
        .are("Ann receipt, Bob still-thinking, Cy still-thinking");
    club.wait("4d").none();
    club.reply_to(&club.last_about(BOB, 1), "still thinking in all my games")
        .to(BOB)
        .says("No game is waiting");
}

#[test]
fn the_mail_for_a_move_highlights_the_first_date_that_costs_and_drops_its_instructions() {
    let mut club = TestClub::playing(30);
    let first = club.play(1, "e4");
    let text = first.to(BOB).says("Type your move").prose();
    let order = [
        "played 1. e4",
        "Please move by Thursday 14 January",
        "a b c",
        "c b a",
        "Your deadline is Friday 29 January",
    ];
    let places: Vec<usize> = order.iter().filter_map(|words| text.find(words)).collect();
    assert!(places.len() == 4 && places.is_sorted(), "{text}");
    club.play(1, "e5 Nf3 Nc6 Bb5 a6 Ba4")
        .to(BOB)
        .omits("Type your move")
        .omits("resign")
        .omits("still thinking");
    club.reply(BOB, "Ke2")
        .to(BOB)
        .says("not played")
        .omits("lose on time")
        .omits("resign");
}

#[test]
fn move_mails_can_be_turned_off_but_warnings_and_short_deadlines_still_come() {
    let mut club = TestClub::playing(30);
    club.reply(BOB, "move mails off");
    club.play(1, "e4").are("Ann receipt");
    club.wait("7d").are("Bob warning");
    club.start(CY, BOB, 1);
    club.play(2, "d4").are("Cy receipt, Bob your-move");
}

#[test]
fn a_spell_in_hospital_is_offered_as_leave_and_reaches_a_person() {
    let mut club = TestClub::playing(30);
    club.wait("2d");
    let sent = club.reply(
        ANN,
        "I am going into hospital on Monday for about three weeks",
    );
    sent.are("Olive forwarded, Ann question");
    sent.to(ANN)
        .says("Monday 11 January to Sunday 31 January")
        .says("gone to the organisers")
        .omits("lose on time");
    club.reply(ANN, "yes").are("Ann receipt, Bob leave");
}

#[test]
fn g4_a_slip_is_taken_back_if_the_opponent_agrees() {
    let mut club = TestClub::playing(30);
    club.play(1, "e4 e5 Ke2");
    club.reply(BOB, "take back").are("Bob refused");
    club.reply(ANN, "take back")
        .are("Ann receipt, Bob take-back");
    club.reply(BOB, "yes").are("Bob question");
    club.reply(BOB, "yes").are("Bob receipt, Ann your-move");
    assert_eq!(club.score(), "e4 e5");
    club.play(1, "Nf3");
    club.reply(ANN, "take back");
    club.reply(BOB, "decline").are("Bob receipt, Ann take-back");
    club.reply(ANN, "take back").are("Ann refused");
    assert_eq!(club.score(), "e4 e5 Nf3");
}

#[test]
fn v6_an_invitation_and_leave_from_today_can_be_withdrawn() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "play Cy");
    club.reply(ANN, "withdraw invitation")
        .to(CY)
        .says("has withdrawn the invitation");
    club.reply(ANN, "leave 10 days");
    club.wait("1h");
    club.reply(ANN, "leave cancel")
        .are("Ann receipt, Bob leave");
    assert_eq!(club.leave(ANN).left[&2027], 42);
}

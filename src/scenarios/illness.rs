//! A member who is ill, has slipped or has gone silent is told what can be done.

use super::club::{ANN, BOB, OLIVE, TestClub};

#[test]
fn leave_is_offered_from_the_day_that_the_mail_names() {
    for (words, dates) in [
        (
            "I have an operation on the 20th and will be out of action for a fortnight",
            "Wednesday 20 January to Tuesday 2 February",
        ),
        (
            "I am going into hospital on the 25th for about three weeks",
            "Monday 25 January to Sunday 14 February",
        ),
        (
            "I am going into hospital tomorrow for a few days",
            "Tuesday 5 January to Monday 11 January",
        ),
        (
            "I am having my hip done on the 14th and shall be laid up for a month or so",
            "Thursday 14 January to Friday 12 February",
        ),
        (
            "Going in for my knee on Friday, back in 3 weeks",
            "Friday 8 January to Thursday 28 January",
        ),
        (
            "I will be in hospital for 3 days",
            "Monday 4 January to Sunday 10 January",
        ),
        (
            "I had an operation on Friday and will be out of action for a fortnight",
            "Monday 4 January to Sunday 17 January",
        ),
    ] {
        let sent = TestClub::playing(30).reply(ANN, words);
        sent.are("Olive forwarded, Ann question")
            .to(ANN)
            .says(dates);
    }
}

#[test]
fn where_no_leave_can_be_offered_a_person_has_the_mail_and_can_stop_the_clocks() {
    for words in [
        "I am going into hospital",
        "I have had a fall",
        "I will be in hospital for about three months",
    ] {
        let mut club = TestClub::playing(30);
        let sent = club.reply(ANN, words);
        let answer = sent.are("Olive forwarded, Ann refused").to(ANN);
        answer
            .says("gone to the organisers")
            .says("leave 7 days")
            .omits("no move or command");
        assert_eq!(answer.prose().matches(words).count(), 1);
        sent.to(OLIVE).says("no leave booked");
        club.reply(OLIVE, "suspend")
            .to(OLIVE)
            .says("Ann Archer is suspended");
    }
}

#[test]
fn g4_the_move_that_was_meant_does_not_hide_the_wish_to_take_one_back() {
    let mut club = TestClub::playing(30);
    club.play(1, "e4 e5 Ke2");
    club.reply(ANN, "Qe2").to(ANN).says("reply “take back”");
    club.reply(ANN, "Sorry, I meant Qe2. Can I take that back?")
        .are("Ann question");
    club.reply(ANN, "yes").to(BOB).says("back");
}

#[test]
fn an_old_notice_does_not_keep_a_silence_from_the_organisers() {
    let mut club = TestClub::playing(40);
    club.reply(ANN, "still thinking");
    club.wait("27d").to(OLIVE).says("has not moved in any game");
}

#[test]
fn dates_the_wrong_way_round_are_not_taken_for_a_year() {
    let mut club = TestClub::playing(30);
    club.tell(OLIVE, "start ladder in this order: Ann, Bob");
    club.reply(OLIVE, "yes");
    for words in [
        "suspend Ann from 9 Feb until 7 Feb",
        "club closed 9 February to 7 February",
        "club closed 3 June to 3 March",
    ] {
        club.tell(OLIVE, words)
            .are("Olive refused")
            .to(OLIVE)
            .says("the last date comes before the first");
    }
    club.tell(OLIVE, "suspend Ann from 9 Feb until 7 Feb 2028")
        .are("Olive question");
}

#[test]
fn illness_beside_a_move_reaches_the_organisers_whatever_the_answer() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "e4\nI have had a stroke. Please tell the secretary.");
    club.reply(ANN, "yes").to(OLIVE).says("stroke");
    club.last(ANN)
        .says("gone to the organisers")
        .says("leave 7 days");
    assert_eq!(club.game(1).moves, ["e4"]);
}

#[test]
fn dates_that_are_typed_count_before_those_that_are_guessed() {
    let words = "I go into hospital on Monday for three weeks.\nleave 18 January to 31 January";
    TestClub::playing(30)
        .reply(ANN, words)
        .are("Olive forwarded, Ann question")
        .to(ANN)
        .says("Monday 18 January to Sunday 31 January");
}

#[test]
fn leave_that_begins_later_does_not_hide_the_offer_to_suspend() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "leave 1 March to 10 March");
    club.reply(ANN, "I have had a fall");
    club.reply(OLIVE, "suspend")
        .to(OLIVE)
        .says("Ann Archer is suspended");
}

#[test]
fn g4_take_back_above_the_move_that_was_meant_is_asked_about() {
    let mut club = TestClub::playing(30);
    club.play(1, "e4");
    club.reply(ANN, "take back\nd4").are("Ann question");
    club.reply(ANN, "yes").to(BOB).says("back");
}

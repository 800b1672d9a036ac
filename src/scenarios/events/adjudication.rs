//! E4.

use super::*;
use crate::club::{Score, Span};

/// Three games, whose end date has just passed.
fn past_the_end() -> TestClub {
    let mut club = TestClub::with_section("10/50, ends 10 January");
    club.play(1, "e4");
    club.wait_until("2027-01-11 09:00");
    club
}

fn past_the_end_against_the_organiser() -> TestClub {
    let mut club = TestClub::new();
    club.organise("open section Spring, ends 5 January");
    club.organise("start Spring: Ann, Olive");
    club.wait("2d");
    club
}

#[test]
fn e4_the_clocks_stop_and_with_no_claim_of_a_win_it_is_drawn() {
    let mut club = past_the_end();
    let black = &club.players(1)[1];
    club.last_about(black, 1)
        .says("is to be adjudicated")
        .says("until Monday 25 January 2027");
    club.reply_to(&club.last_about(black, 1), "e5")
        .to(black)
        .says("no more moves are played");
    club.reply_to(
        &club.last_about(black, 1),
        "claim draw\n\nAfter 1... e5 it is level.",
    )
    .to(black)
    .says("You have claimed a draw");
    club.wait("14d");
    assert_eq!(
        (club.score(), club.game(1).result()),
        ("e4".into(), Score::Draw)
    );
    assert_eq!(club.event("Spring").winners.unwrap().len(), 3);
}

#[test]
fn e4_a_claim_of_a_win_goes_to_an_organiser_whose_verdict_reaches_the_table() {
    let mut club = past_the_end();
    let [white, black] = club.players(1);
    let sent = club.reply_to(
        &club.last_about(&white, 1),
        "claim win\nAfter e5 I play Qh5, and he must resign.",
    );
    sent.are(&format!("{white} receipt"));
    let sent = club.wait("14d");
    let for_olive = sent.0.iter().find(|mail| mail.kind == "attention").unwrap();
    for_olive
        .says("claims a win")
        .says("After e5 I play Qh5")
        .says("has made no claim");
    club.last_about(&black, 1)
        .says("an organiser will decide")
        .omits("Qh5");
    club.reply_to(&club.last_about(&black, 1), "claim win")
        .to(&black)
        .says("The time for claims is over");
    club.wait("60d");
    club.organise("set result of game 1 to 1-0 because the attack wins");
    assert!(
        club.event("Spring").winners.unwrap()[0]
            .name
            .as_str()
            .starts_with(&white)
    );
}

#[test]
fn e4_an_organiser_does_not_decide_their_own_game() {
    let mut club = past_the_end_against_the_organiser();
    club.write(OLIVE, "set result of game 1 to 0-1 because I say so")
        .to(OLIVE)
        .says("another organiser must decide");
}

#[test]
fn e4_a_later_end_date_lets_the_games_go_on() {
    let mut club = past_the_end();
    let left = club.game(1).time_left;
    club.wait("5d");
    club.organise("extend Spring to 1 March");
    assert_eq!(club.game(1).time_left, left);
    club.play(1, "e5");
    club.reply(&club.players(1)[0], "claim win")
        .to(&club.players(1)[0])
        .says("only in a game that is being adjudicated");
}

#[test]
fn e4_a_reply_that_is_no_claim_is_told_how_to_claim() {
    let mut club = past_the_end();
    let black = &club.players(1)[1];
    for (words, way) in [
        ("I think I am winning here", "to claim a win"),
        ("I am not claiming a win here", "to claim a draw"),
        ("e5", "claim win"),
    ] {
        club.reply_to(&club.last_about(black, 1), words)
            .to(black)
            .says(way)
            .says("until Monday 25 January 2027");
    }
    club.wait("15d");
    club.last_about(black, 1)
        .says("is drawn.")
        .omits("organiser's decision");
}

#[test]
fn e4_a_deadline_after_the_end_date_is_not_given() {
    let club = TestClub::with_section("10/50 double 20, ends 31 January");
    club.last_about(&club.players(1)[0], 1)
        .says("Play stops at the end of Sunday 31 January");
    assert!(
        club.archive
            .iter()
            .all(|mail| !mail.prose().contains("8 February"))
    );
}

#[test]
fn e4_the_only_organiser_is_told_how_their_own_game_gets_a_verdict() {
    let mut club = past_the_end_against_the_organiser();
    club.reply_to(&club.last_about(ANN, 1), "claim win");
    club.wait("15d");
    club.last_about(OLIVE, 1).says("pawnpost game set-result 1");
    club.last_about(ANN, 1).omits("set-result");
}

#[test]
fn e4_a_game_that_goes_on_has_two_days_however_little_was_left() {
    let mut club = TestClub::with_section("7/move, ends 10 January");
    club.wait_until("2027-01-17 09:00");
    club.organise("extend Spring to 1 March");
    assert_eq!(club.game(1).deadline, Some(club.now() + Span::days(2)));
}

#[test]
fn e4_what_is_not_about_the_game_is_not_taken_for_analysis() {
    let mut club = past_the_end();
    let white = &club.players(1)[0];
    let words = "claim draw\nIt is level.\n\nleave 13 Jan to 30 Jan";
    club.reply_to(&club.last_about(white, 1), words);
    assert_eq!(club.leave(white).periods.len(), 1);
    club.last_about(white, 1)
        .says("It is level.")
        .says("Attached files are not kept")
        .omits("leave 13 Jan");
    let words = "claim draw\nI am going into hospital, so please stop my other games";
    club.reply_to(&club.last_about(white, 1), words);
    assert!(
        club.archive
            .iter()
            .any(|mail| mail.kind == "forwarded" && mail.prose().contains("hospital"))
    );
}

#[test]
fn e4_analysis_above_a_claim_or_sent_after_it_is_kept() {
    let mut club = past_the_end();
    let white = &club.players(1)[0];
    for (words, answer) in [
        ("White has the better pawns.\nclaim win", "yes"),
        ("I forgot the queenside majority.", "1"),
    ] {
        club.reply_to(&club.last_about(white, 1), words)
            .are(&format!("{white} question"))
            .to(white)
            .says("kept as your analysis");
        club.reply(white, answer).are(&format!("{white} receipt"));
    }
    let sent = club.wait("14d");
    let for_olive = sent.0.iter().find(|mail| mail.kind == "attention").unwrap();
    for_olive
        .says("the better pawns")
        .says("queenside majority");
}

#[test]
fn e4_an_opponent_who_is_an_organiser_is_passed_illness_and_no_analysis() {
    let mut club = past_the_end_against_the_organiser();
    let told = club.last_about(ANN, 1);
    club.reply_to(&told, "My plan is the queenside majority");
    let sent = club.reply(ANN, "no");
    sent.to(OLIVE).omits("queenside");
    sent.to(ANN).omits("gone to the organisers");
    club.reply_to(&told, "I have had a stroke")
        .to(OLIVE)
        .says("stroke");
}

#[test]
fn e4_a_question_gives_no_time_beyond_the_end_date() {
    let mut club = TestClub::with_section("10/50, ends 5 January");
    let white = &club.players(1)[0];
    club.wait("1d");
    club.reply_to(&club.last_about(white, 1), "e4\nFilthy weather here")
        .to(white)
        .says("An answer by Tuesday 5 January 2027 at 23:59");
}

#[test]
fn e4_a_claim_in_ordinary_words_is_taken_or_asked_about() {
    for words in [
        "I claim a win as I am a rook up. 1. e4 and it is all over.",
        "I wish to claim a win in this game. I am a rook up.",
        "Ich beantrage den Gewinn, weil ich einen Turm mehr habe.",
        "Being a rook up I should like to claim the win",
        "Hiermit beantrage ich Gewinn",
        "claim win\nHis king is ill placed.",
    ] {
        let mut club = past_the_end();
        let white = &club.players(1)[0];
        club.reply_to(&club.last_about(white, 1), words);
        if club.last(white).kind == "question" {
            club.reply(white, "yes");
        }
        club.last_about(white, 1).says("You have claimed a win");
    }
}

#[test]
fn e4_news_of_illness_does_not_give_an_opponent_the_analysis() {
    let mut club = past_the_end_against_the_organiser();
    let words = "claim win\nMy rook gets to the seventh.\nI am going into hospital.";
    let sent = club.reply_to(&club.last_about(ANN, 1), words);
    sent.to(OLIVE).omits("seventh");
    club.last_about(ANN, 1).says("You have claimed a win");
}

#[test]
fn e4_an_organiser_cannot_award_themselves_a_game_that_is_being_adjudicated() {
    let mut club = past_the_end_against_the_organiser();
    club.write(
        OLIVE,
        "award the Spring game to Olive against Ann because I am better",
    )
    .to(OLIVE)
    .says("another organiser must decide");
}

#[test]
fn e4_longer_for_one_player_is_said_to_be_for_all_their_games() {
    let mut club = TestClub::with_section("ends 1 March");
    club.write(OLIVE, "extend Spring to 1 April for Ann")
        .to(OLIVE)
        .says("all the unfinished games of Ann Archer");
}

//! M4: letters around a move.

use super::*;

const LETTER: &str = "Dear Bob,\n\nThe roses are out at last.\n\ne4\n\nHow is the knee?\nAnn";

fn chatting(rate: u16) -> TestClub {
    let mut club = TestClub::new();
    club.reply(ANN, "chat on").are("Ann receipt");
    club.start(ANN, BOB, rate);
    club
}

#[test]
fn m4_the_move_is_announced_and_played_after_an_hour_and_the_letter_goes_with_it() {
    let mut club = chatting(30);
    club.wait("1d30m");
    club.reply(ANN, LETTER)
        .are("Ann question")
        .to(ANN)
        .says("Unless you stop us, we will play 1. e4");
    club.wait("59m").none();
    club.reopen();
    let sent = club.wait("31m");
    sent.are("Ann receipt, Bob your-move")
        .to(BOB)
        .says("The roses are out at last.")
        .says("How is the knee?");
    let time_left = club.game(1).time_left;
    assert_eq!(
        (time_left.white, time_left.black),
        (span("28d23h30m"), span("30d"))
    );
}

#[test]
fn m4_any_word_about_the_game_stops_it() {
    for words in [
        "no",
        "Wait!",
        "Oh dear, I had the board the wrong way round",
        "e4 was a slip",
        "board",
    ] {
        for answers_the_announcement in [true, false] {
            let mut club = chatting(30);
            let your_move = club.last(ANN);
            let announcement = club.reply(ANN, LETTER).to(ANN).clone();
            club.reply_to(
                if answers_the_announcement {
                    &announcement
                } else {
                    &your_move
                },
                words,
            );
            club.wait("5h");
            assert_eq!(club.score(), "", "{words}");
        }
    }
}

#[test]
fn m4_a_fresh_mail_stops_it_and_a_move_in_another_game_does_not() {
    let mut club = chatting(30);
    club.start(ANN, CY, 30);
    club.reply_to(&club.last_about(ANN, 1), LETTER);
    club.play(2, "d4");
    club.wait("2h").are("Ann receipt, Bob your-move");
    club.reply(BOB, "e5");
    club.reply(ANN, "Nf3\nThe roses are over.");
    club.write(ANN, "Please hold on")
        .to(ANN)
        .says("We have not played it");
    club.wait("2h").none();
    club.reply(ANN, "yes")
        .are("Ann receipt, Bob your-move")
        .to(BOB)
        .says("The roses are over.");
}

#[test]
fn m4_chat_on_answers_the_open_question() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, LETTER)
        .to(ANN)
        .says("Do you want to play 1. e4");
    club.reply(ANN, "chat on")
        .to(BOB)
        .says("1. e4")
        .says("How is the knee?");
    club.reply(BOB, "e5");
    club.reply(ANN, "Nf3\nThe roses are over.")
        .to(ANN)
        .says("Unless you stop us");
}

#[test]
fn m4_is_for_one_clear_move_and_nothing_else() {
    for words in [
        "I resign\nJust pulling your leg.",
        "I nearly played e4 just now",
        "e4\nThough d4 is tempting.",
        "e4\noffer draw\nIt looks level.",
        "P-K4\nAs my father would have put it.",
        "Please book me leave from 10 to 20 February",
    ] {
        let mut club = chatting(30);
        club.reply(ANN, words)
            .are("Ann question")
            .to(ANN)
            .omits("Unless you stop us");
        club.wait("5h").none();
    }
}

#[test]
fn m4_is_not_for_a_mail_with_no_key() {
    let mut club = chatting(30);
    club.write(ANN, LETTER).are("Ann question");
    club.wait("5h").none();
}

#[test]
fn m4_is_not_for_the_last_two_hours() {
    for (thought, headline) in [
        ("22h", "Unless you stop us"),
        ("22h1s", "Do you want to play"),
    ] {
        let mut club = chatting(1);
        club.wait(thought);
        club.reply(ANN, LETTER).to(ANN).says(headline);
    }
}

#[test]
fn m4_the_hour_does_not_run_in_an_outage_or_while_senders_retry() {
    let mut club = chatting(30);
    club.reply(ANN, LETTER);
    club.outage("3h");
    club.wait("3h");
    assert_eq!(club.score(), "");
    club.wait("2h");
    assert_eq!(club.score(), "e4");
}

#[test]
fn m4_a_known_footer_is_no_part_of_the_letter() {
    let mut club = chatting(30);
    club.reply(
        ANN,
        "e4\nThe roses are out.\n\nFor urgent matters ring reception.",
    );
    let sent = club.reply(ANN, "yes\n\nFor urgent matters ring reception.");
    sent.to(BOB).says("The roses are out.").omits("reception");
}

#[test]
fn m4_a_move_is_not_announced_from_the_middle_of_a_sentence_or_beside_another_decision() {
    for words in [
        "I was going to try\ne4\nbut it looks bad",
        "e4\nOn second thoughts I am resigning",
    ] {
        let mut club = chatting(30);
        club.reply(ANN, words).to(ANN).omits("Unless you stop us");
        club.wait("5h");
        assert_eq!(club.score(), "", "{words}");
    }
}

#[test]
fn m4_a_subject_that_is_not_understood_is_no_letter() {
    let mut club = chatting(30);
    let your_move = club.last(ANN);
    let headers = format!(
        "To: {}\nSubject: d4\nIn-Reply-To: <{}>\n",
        your_move.reply_to, your_move.id
    );
    let raw = club.compose(&your_move.address, &headers, "e4");
    club.deliver(&raw, crate::daemon::post::Door::Smtp)
        .to(ANN)
        .says("Do you want to play 1. e4");
}

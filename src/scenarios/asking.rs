//! M1 and M2: what is not wholly understood is asked about, and asking costs nothing.

use percent_encoding::percent_decode_str;

use super::club::{SentMail, address};
use super::*;
use crate::daemon::post::Door;
use crate::intent::MemberEdit;
use crate::limits;

const CHATTY: &str = "e4\nFilthy weather here.";

#[test]
fn m1_a_mail_that_is_wholly_understood_is_played() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "Hi Bob,\ne4\nCheers, Ann\nSent from my iPhone")
        .are("Ann receipt, Bob your-move");
    club.reply(
        BOB,
        "e5\nsay Filthy weather here.\nThe shed has blown down,\nand the cat with it.\n\nBob",
    )
    .are("Bob receipt, Ann your-move")
    .to(ANN)
    .says("Filthy weather here. | The shed has blown down, | and the cat with it.");
}

#[test]
fn m1_any_other_word_holds_everything_back() {
    let mut club = TestClub::playing(30);
    club.play(1, "e4 e5");
    let (your_move, before) = (club.last(ANN), club.game(1));
    for (words, question) in [
        ("Bb5\nThat's only pencilled in, mind.", "play 2. Bb5"),
        ("Parked in bay\nG3", "play 2. g3"),
        (
            "Bb5\nHalt, nein, bitte noch nicht ausführen!",
            "play 2. Bb5",
        ),
        ("I resign\nJust pulling your leg.", "resign"),
        ("Please book me leave from 10 to 20 February", "10 February"),
    ] {
        club.reply_to(&your_move, words)
            .are("Ann question")
            .to(ANN)
            .says(question);
        assert_eq!(
            (club.game(1), club.leave(ANN).periods.len()),
            (before.clone(), 0),
            "{words}"
        );
    }
}

#[test]
fn m2_a_question_shows_the_board_after_the_move_and_a_polite_yes_answers_it() {
    let mut club = TestClub::playing(30);
    let sent = club.reply(ANN, CHATTY);
    sent.are("Ann question")
        .to(ANN)
        .says("Do you want to play 1. e4")
        .says("| 4 . . . . [P] . . .");
    sent.to(ANN)
        .says("| Filthy weather here.")
        .says("“say”")
        .says("“chat on”");
    let sent = club.reply(ANN, "Yes please, that is right. Thank you. Ann");
    sent.are("Ann receipt, Bob your-move")
        .to(BOB)
        .omits("Filthy");
}

#[test]
fn m2_the_answer_is_read_as_strictly_as_the_move() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, CHATTY);
    for words in [
        "Yes, but not until Friday",
        "yes\nI think",
        "Yes?",
        "yes no",
        "Yes, d4",
    ] {
        club.reply(ANN, words).are("Ann question");
        assert_eq!(club.score(), "", "{words}");
    }
}

/// Sends what a mail program makes of a mailto link.
fn tap(club: &mut TestClub, question: &SentMail, body: &str) -> club::Sent {
    let link = question
        .text
        .lines()
        .find(|line| line.starts_with("mailto:") && line.ends_with(body))
        .unwrap();
    let link = percent_decode_str(link).decode_utf8().unwrap();
    let (to, query) = link
        .trim_start_matches("mailto:")
        .split_once("?subject=")
        .unwrap();
    let (subject, body) = query.split_once("&body=").unwrap();
    let body = format!("{body}\n\nSent from my iPad");
    let raw = club.compose(
        &question.address,
        &format!("To: {to}\nSubject: {subject}\n"),
        &body,
    );
    club.deliver(&raw, Door::Smtp)
}

#[test]
fn m2_one_tap_says_yes_with_plus_addressing_or_without() {
    for configuration in ["", "plus_addressing = false"] {
        let mut club = TestClub::with(configuration);
        club.start(ANN, BOB, 30);
        let question = club.reply(ANN, CHATTY).to(ANN).clone();
        question.omits("/answer/");
        tap(&mut club, &question, "=yes").are("Ann receipt, Bob your-move");
    }
}

#[test]
fn m2_two_readings_are_numbered_and_only_a_number_picks_one() {
    let mut club = TestClub::playing(30);
    let sent = club.reply(ANN, "Pc3");
    sent.are("Ann question")
        .to(ANN)
        .says("Reply “1” to play 1. c3. Reply “2” to play 1. Nc3.");
    for words in ["yes", "3", "1 2"] {
        club.reply(ANN, words).are("Ann question");
    }
    club.reply(ANN, "Number 2 please")
        .are("Ann receipt, Bob your-move");
    let question = club.reply(BOB, "P-B4").to(BOB).clone();
    question.says("1... c5").says("1... f5");
    tap(&mut club, &question, "=1").are("Bob receipt, Ann your-move");
    assert_eq!(club.score(), "Nc3 c5");
}

#[test]
fn m2_a_yes_within_48_hours_costs_only_the_time_up_to_the_first_mail() {
    for (rate, thought, delay, left) in [
        (30, "1d", "48h", "29d"),
        (30, "1d", "48h1s", "26d23h59m59s"),
        (1, "1h", "4h", "23h"),
        (1, "1h", "4h1s", "18h59m59s"),
    ] {
        let mut club = TestClub::playing(rate);
        club.wait(thought);
        let question = club.reply(ANN, CHATTY).to(ANN).clone();
        club.wait(delay);
        club.reply_to(&question, "yes")
            .are("Ann receipt, Bob your-move");
        let time_left = club.game(1).time_left;
        assert_eq!(
            (time_left.white, time_left.black),
            (span(left), Span::days(rate.into())),
            "{delay}"
        );
    }
}

#[test]
fn m2_a_question_does_not_lapse_and_each_warning_repeats_it() {
    let mut club = TestClub::playing(10);
    club.reply(ANN, CHATTY);
    club.wait("9d");
    let warnings: Vec<&SentMail> = club
        .archive
        .iter()
        .filter(|mail| mail.to == ANN && mail.kind == "warning")
        .collect();
    assert!(!warnings.is_empty());
    for warning in warnings {
        warning
            .says("OUR QUESTION IS STILL OPEN")
            .says("Do you want to play 1. e4");
    }
    club.reply(ANN, "yes").are("Ann receipt, Bob your-move");
}

#[test]
fn m2_a_loss_waits_for_the_answer() {
    let mut club = TestClub::playing(10);
    club.wait("9d23h");
    let question = club.reply(ANN, CHATTY).to(ANN).clone();
    club.wait("48h");
    club.reply_to(&question, "yes")
        .are("Ann receipt, Bob your-move");
    assert_eq!(
        (club.game(1).end, club.game(1).time_left.white),
        (None, span("1h"))
    );
}

#[test]
fn m2_a_loss_waits_only_once_and_keeps_its_date() {
    let mut club = TestClub::playing(10);
    club.wait("9d23h");
    let your_move = club.last(ANN);
    let question = club.reply(ANN, CHATTY).to(ANN).clone();
    club.wait("47h");
    club.reply_to(&your_move, "d4\nOr so I believe.");
    assert_eq!(club.game(1).end, None);
    club.wait("2h").to(ANN).says("lost");
    assert_eq!(club.game(1).end.unwrap().at, time("2027-01-14 09:00"));
    club.reply_to(&question, "yes").are("Ann refused");
}

#[test]
fn m2_no_other_move_is_played_in_the_time_that_a_loss_waits() {
    let mut club = TestClub::playing(10);
    club.wait("9d23h");
    let your_move = club.last(ANN);
    let question = club.reply(ANN, CHATTY).to(ANN).clone();
    club.wait("2h");
    club.reply_to(&your_move, "d4").are("Ann refused");
    club.reply_to(&question, "yes")
        .are("Ann receipt, Bob your-move");
    assert_eq!(club.score(), "e4");
}

#[test]
fn m2_a_penalty_waits_too_and_falls_if_no_yes_comes() {
    let time_left = |is_confirmed: bool| {
        let mut club = TestClub::playing(30);
        club.wait("9d23h");
        let question = club.reply(ANN, CHATTY).to(ANN).clone();
        club.wait(if is_confirmed { "48h" } else { "49h" });
        club.reply_to(&question, "yes")
            .are("Ann receipt, Bob your-move");
        club.game(1).time_left.white
    };
    let mut unasked = TestClub::playing(30);
    unasked.wait("12d");
    unasked.play(1, "e4");
    assert_eq!(
        (time_left(true), time_left(false)),
        (span("20d1h"), unasked.game(1).time_left.white)
    );
}

#[test]
fn m2_a_mail_that_anybody_could_have_sent_holds_no_loss_back() {
    let mut club = TestClub::playing(10);
    club.wait("9d23h");
    let raw = club.compose(&address(ANN), "To: chess@club.example\n", "e4");
    club.deliver(&raw, Door::Smtp).are("Ann question");
    club.wait("2h").are("Ann game-over, Bob game-over");
}

#[test]
fn m2_a_question_takes_the_everyday_words_for_yes_and_no() {
    for words in [
        "Go ahead",
        "Please do, thanks",
        "Confirmed",
        "I confirm",
        "Yes, sorry about that",
        "D'accord",
    ] {
        let mut club = TestClub::playing(30);
        club.reply(ANN, CHATTY);
        club.reply(ANN, words);
        assert_eq!(club.score(), "e4", "{words}");
    }
    for words in ["Cancel", "Stop!", "Don't play it", "Scrap that"] {
        let mut club = TestClub::playing(30);
        club.reply(ANN, CHATTY);
        club.reply(ANN, words)
            .to(ANN)
            .says("Very well. Nothing was done.");
    }
}

#[test]
fn m2_a_question_near_the_deadline_says_what_hangs_on_it_and_outlasts_a_no() {
    let mut club = TestClub::playing(10);
    club.wait("9d23h");
    club.reply(ANN, CHATTY)
        .to(ANN)
        .says("only a “yes” to this question can save the game")
        .omits("no thinking time");
    club.wait("2h");
    club.reply(ANN, "no")
        .to(ANN)
        .says("your time for any other move has run out");
    club.reply(ANN, "yes").are("Ann receipt, Bob your-move");
}

#[test]
fn m2_a_question_shows_the_message_that_would_go() {
    let mut club = TestClub::playing(30);
    let sent = club.reply(ANN, "e4\nOr so I think\n\nsay How is the knee?");
    sent.to(ANN)
        .says("| How is the knee?")
        .says("the organisers get your mail to read");
}

#[test]
fn m1_praise_of_a_capture_is_not_the_recapture() {
    let mut club = TestClub::playing(30);
    club.play(1, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4");
    let your_move = club.last(BOB);
    for words in [
        "Nxd4, nice move",
        "Well played Ann! Nxd4!",
        "Nxd4\nGood move",
    ] {
        club.reply_to(&your_move, words).are("Bob question");
    }
    club.reply_to(&your_move, "Nice move. I play Nxd4")
        .are("Bob receipt, Ann your-move");
}

#[test]
fn m1_a_subject_can_name_another_game() {
    let mut club = TestClub::playing(30);
    let your_move = club.last(ANN);
    club.start(ANN, CY, 30);
    let raw = club.compose(
        &address(ANN),
        &format!("To: {}\nSubject: Game 2\n", your_move.reply_to),
        "e4",
    );
    club.deliver(&raw, Door::Smtp)
        .are("Ann question")
        .to(ANN)
        .says("play 1. e4 in game 2");
}

#[test]
fn m1_a_name_that_is_also_a_courtesy_names_its_game() {
    let mut club = TestClub::playing(30);
    let your_move = club.last(ANN);
    club.add("Chris Best", MemberEdit::default());
    club.start(ANN, "Chris", 30);
    for words in ["Best: resign", "Best - e4"] {
        club.reply_to(&your_move, words)
            .are("Ann question")
            .to(ANN)
            .says("in game 2 against Chris Best");
    }
}

#[test]
fn m5_an_organisers_yes_beside_doubtful_words_is_asked_for_again_and_the_summary_names_what_was_left_out()
 {
    let mut club = TestClub::new();
    let question = club
        .reply(OLIVE, "retire Cy\npromote Bob")
        .to(OLIVE)
        .clone();
    let sent = club.reply(OLIVE, "yes\nand also retire Bob");
    sent.are("Olive question, Olive question").0[0]
        .says("We still need a plain yes or no")
        .says("Cy Cooper");
    club.reply_to(&question, "yes")
        .to(OLIVE)
        .says("LEFT OUT")
        .says("promote Bob");
}

#[test]
fn m5_a_command_with_a_key_is_asked_about_beyond_the_cap() {
    let mut club = TestClub::playing(30);
    let your_move = club.last(ANN);
    for _ in 0..limits::ANSWERS_PER_SENDER {
        club.reply_to(&your_move, "Ke5");
    }
    club.reply_to(&your_move, "Ke5").none();
    club.reply_to(&your_move, "Please book me leave from 10 to 20 February")
        .are("Ann question");
}

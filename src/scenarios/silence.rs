//! M5: nothing that a person wrote is dropped in silence.

use super::club::address;
use super::*;
use crate::daemon::post::{Door, Taken};
use crate::intent::MemberEdit;

#[test]
fn m5_every_move_of_a_busy_day_is_asked_about() {
    let mut club = TestClub::new();
    club.reply(ANN, "confirm moves on");
    for _ in 0..28 {
        club.start(ANN, BOB, 30);
    }
    let ask = |game| {
        club.reply_to(&club.last_about(ANN, game), "e4")
            .are("Ann question")
            .to(ANN)
            .clone()
    };
    let questions: Vec<_> = (1..=28).map(ask).collect();
    for question in questions {
        club.reply_to(&question, "yes")
            .are("Ann receipt, Bob your-move");
    }
}

#[test]
fn m5_the_last_answer_before_the_cap_says_so() {
    let mut club = TestClub::playing(30);
    let your_move = club.last(ANN);
    let answers: Vec<_> = (0..25)
        .flat_map(|_| club.reply_to(&your_move, "e5").0)
        .collect();
    let (last, earlier) = answers.split_last().unwrap();
    last.says("a mail that changes nothing may get no answer");
    assert!(
        earlier
            .iter()
            .all(|answer| !answer.prose().contains("may get no answer"))
    );
    club.reply_to(&your_move, "e4\nI had the board upside down.")
        .are("Ann question");
}

#[test]
fn m5_each_line_of_a_mail_for_several_games_is_answered() {
    let mut club = TestClub::new();
    for name in ["Raj Rao", "Ken King", "Bill Bell"] {
        club.add(name, MemberEdit::default());
    }
    for opponent in ["Raj", "Ken", "Bill", ANN] {
        club.start(BOB, opponent, 30);
    }
    club.play(2, "e4 e5");
    let sent = club.reply_to(
        &club.last_about(BOB, 1),
        "Raj: c4\nKen 2. g3\nAgainst Bill I play Nc3\nAnn - d4\nZed: ditto",
    );
    let question = sent.are("Bob question").to(BOB);
    for part in [
        "play 1. c4 in game 1 against Raj Rao",
        "play 2. g3 in game 2 against Ken King",
        "play 1. Nc3 in game 3 against Bill Bell",
        "play 1. d4 in game 4 against Ann Archer",
        "| Zed: ditto",
    ] {
        question.says(part);
    }
    club.reply(BOB, "yes");
    assert_eq!(
        [1, 2, 3, 4].map(|id| club.game(id).moves.join(" ")),
        ["c4", "e4 e5 g3", "Nc3", "d4"]
    );
}

#[test]
fn m5_an_organisers_lines_are_all_named() {
    let mut club = TestClub::playing(30);
    let sent = club.reply(
        OLIVE,
        "add member Di Dale di@example.org\nand sort out the tea rota\nsuspend Zed",
    );
    sent.are("Olive question")
        .to(OLIVE)
        .says("Di Dale")
        .says("and sort out the tea rota")
        .says("suspend Zed");
}

#[test]
fn m5_a_corrected_mail_may_reuse_the_message_id_of_a_refused_one() {
    let mut club = TestClub::playing(30);
    let wrong = club.compose(&address(ANN), &club.last(ANN).reply_headers(), "Nf4");
    club.deliver(&wrong, Door::Smtp).are("Ann refused");
    club.deliver(&wrong.replace("Nf4", "Nf3"), Door::Smtp)
        .are("Ann receipt, Bob your-move");
    for again in [wrong.clone(), wrong.replace("Nf4", "Nf3")] {
        assert_eq!(
            club.deliver_at(&again, Door::Smtp, club.now()).0,
            Taken::Duplicate
        );
    }
    // Under the id of a mail that was acted on, it may be a copy that somebody has altered.
    club.deliver(&wrong.replace("Nf4", "resign"), Door::Smtp)
        .are("Ann question");
}

#[test]
fn m5_a_move_is_read_when_the_clubs_address_is_a_group() {
    let mut club = TestClub::playing(30);
    let list = "List-Id: <chess.club.example>\nPrecedence: list\nList-Unsubscribe: <mailto:leave@club.example>\n";
    let headers = format!("{}{list}", club.last(ANN).reply_headers());
    let away = club.compose(
        &address(ANN),
        &format!("{headers}Auto-Submitted: auto-replied\n"),
        "e4",
    );
    club.deliver(&away, Door::Imap).none();
    let raw = club.compose(&address(ANN), &headers, "e4");
    club.deliver(&raw, Door::Imap)
        .are("Ann receipt, Bob your-move");
}

#[test]
fn m5_a_body_that_cannot_be_opened_is_not_blamed_on_its_writer() {
    let mut club = TestClub::playing(30);
    let your_move = club.last(ANN);
    for (kind, cause) in [
        (
            "application/pkcs7-mime; smime-type=signed-data; name=smime.p7m",
            "digital signature (S/MIME)",
        ),
        (
            "application/x-pkcs7-mime; smime-type=enveloped-data; name=smime.p7m",
            "has encrypted it",
        ),
        ("application/ms-tnef; name=winmail.dat", "winmail.dat"),
        ("image/jpeg; name=board.jpg", "only a picture or a file"),
    ] {
        let headers = format!(
            "{}Content-Type: {kind}\nContent-Transfer-Encoding: base64\n",
            your_move.reply_headers()
        );
        let raw = club.compose(&address(ANN), &headers, "MIAGCSqGSIb3DQEHAqCAMIACAQEx");
        club.deliver(&raw, Door::Smtp)
            .are("Ann refused")
            .to(ANN)
            .says(cause)
            .omits("no words of your own");
    }
}

#[test]
fn m5_the_words_beside_a_declined_question_go_to_the_organisers() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "Mum is in hospital, in ward\nB4")
        .are("Ann question");
    let sent = club.reply(ANN, "no");
    sent.are("Olive forwarded, Ann receipt")
        .to(OLIVE)
        .says("Mum is in hospital");
    sent.to(ANN).says("gone to the organisers");
    club.wait("3d").none();
}

#[test]
fn m5_they_go_after_48_hours_with_no_answer_and_the_question_stands() {
    let mut club = TestClub::playing(30);
    let question = club.reply(ANN, "e4\nMum is in hospital.").to(ANN).clone();
    club.wait("47h").none();
    club.wait("1h")
        .are("Olive forwarded")
        .to(OLIVE)
        .says("Mum is in hospital.");
    club.wait("3d").none();
    club.reply_to(&question, "yes")
        .are("Ann receipt, Bob your-move");
}

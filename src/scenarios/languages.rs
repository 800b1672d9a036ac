//! Members who read German, and members who listen to their mail.

use super::*;
use crate::daemon::post::Door;
use crate::intent::Instruction;
use crate::intent::MemberEdit;

/// Ann reads English, and Bob German.
fn mixed() -> TestClub {
    let mut club = TestClub::playing(30);
    club.reply(BOB, "Sprache Deutsch")
        .to(BOB)
        .says("Sprache: Deutsch")
        .says("S für");
    club
}

#[test]
fn opponents_read_one_game_each_in_their_own_language_and_letters() {
    let mut club = mixed();
    let sent = club.play(1, "Nf3");
    sent.to(ANN).says("You played 1. Nf3");
    let mail = sent
        .to(BOB)
        .says("1. Sf3")
        .says("Januar 2027")
        .omits("January");
    assert!(mail.subject.contains("Partie 1") && mail.html.contains("lang=\"de\""));
    let sent = club.reply(BOB, "Hallo Ann,\nSf6\nwenn Sc3 dann d5\n\nViele Grüße\nBob");
    sent.are("Bob receipt, Ann your-move")
        .to(ANN)
        .says("1... Nf6")
        .omits("Sc3");
    club.reply(ANN, "Nc3");
    assert_eq!(club.score(), "Nf3 Nf6 Nc3 d5");
    club.reply(BOB, "offer draw").to(ANN).says("draw");
    club.reply(BOB, "aufgeben")
        .are("Bob game-over, Ann game-over");
}

#[test]
fn a_german_mail_of_ours_is_a_quote_however_it_comes_back() {
    for (attribution, mark) in [
        ("Am 04.01.27 um 09:00 schrieb Test Club:\n", "> "),
        (
            "Am Mo., 4. Jan. 2027 um 09:00 Uhr schrieb Test Club <chess@club.example>:\n",
            "",
        ),
        (
            "-----Ursprüngliche Nachricht-----\nVon: Test Club\nGesendet: Montag, 4. Januar 2027 09:00\nAn: Bob\nBetreff: Partie 1\n\n",
            "",
        ),
        ("", ""),
    ] {
        let mut club = mixed();
        club.play(1, "e4");
        let mail = club.last(BOB);
        let quote: String = mail
            .text
            .lines()
            .flat_map(|line| [mark, line, "\n"])
            .collect();
        let raw = club.compose(
            &mail.address,
            &mail.reply_headers(),
            &format!("e5\n\n{attribution}{quote}"),
        );
        club.deliver(&raw, Door::Smtp)
            .are("Bob receipt, Ann your-move");
    }
}

#[test]
fn a_conditional_line_in_german_is_never_passed_on_as_a_message() {
    let mut club = mixed();
    club.play(1, "e4");
    club.reply(BOB, "e5\nsag Danke, wenn Sf3 dann Sc6")
        .are("Bob question");
}

#[test]
fn a_language_brings_its_letters_unless_others_were_chosen() {
    let mut club = mixed();
    club.reply(BOB, "language English").to(BOB).says("N for");
    club.reply(BOB, "language French")
        .to(BOB)
        .says("Language: English")
        .says("C for");
    club.reply(BOB, "language German")
        .to(BOB)
        .says("Sprache: Deutsch")
        .says("C für");
    club.reply(BOB, "Sprache Deutsch").to(BOB).says("S für");
}

#[test]
fn the_clubs_language_is_for_those_who_have_chosen_none() {
    let mut club = TestClub::with("language = 'de'\n[rehearsal]\nstart = '2027-01-04T09:00:00Z'");
    let english = MemberEdit {
        language: "en".parse().ok(),
        ..MemberEdit::default()
    };
    club.add("Di Dunn", english).to("Di").says("Welcome");
    club.start(ANN, "Di", 30).to(ANN).says("Partie");
    club.reply(ANN, "Sf3").to("Di").says("1. Nf3");
    club.reply(ANN, "Hilfe")
        .to(ANN)
        .says("„Sf3“ spielt einen Zug");
    club.reply(OLIVE, "status").to(OLIVE).omits("Diese");
}

#[test]
fn somebody_called_brett_can_sign_a_move() {
    let mut club = TestClub::new();
    club.add("Brett Bell", MemberEdit::default());
    club.start("Brett", BOB, 30);
    club.reply("Brett", "e4\nBrett")
        .are("Brett receipt, Bob your-move");
}

#[test]
fn a_screen_reader_gets_the_move_in_words_then_the_deadline_then_the_pieces() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "screen reader on")
        .to(ANN)
        .says("screen reader: switched on");
    let sent = club.play(1, "e4 Nc6 Nf3 Nd4 a3 Nxf3+");
    let mail = sent.to(ANN).omits("| 8");
    let order = [
        "Bob Baker played knight takes on f3, check.",
        "Your deadline is",
        "White: king on e1; queen on d1",
        "Black: king on e8",
    ];
    assert!(
        order
            .map(|words| mail.says(words).prose().find(words))
            .is_sorted()
    );
    assert!(
        !mail.html.contains("<table")
            && !mail.html.contains("<img")
            && !mail.raw.contains("image/png")
    );
    club.reply(ANN, "gxf3 I suppose")
        .to(ANN)
        .says("play pawn from g2 takes on f3 in game 1");
    club.reply(ANN, "Gustav takes Felix 3")
        .to(BOB)
        .says("4. gxf3");
}

#[test]
fn where_answers_for_a_piece_a_square_a_rank_and_a_file() {
    let mut club = mixed();
    club.play(1, "e4 d5 Nf3");
    for (question, answer) in [
        (
            "where knight",
            "White: knights on b1, f3. Black: knights on b8, g8.",
        ),
        ("Where is e4?", "There is a white pawn on e4."),
        ("where N", "White: knights on b1, f3."),
        ("where Eva 5", "The square e5 is empty."),
        ("where rank 5", "Rank 5 has a black pawn on d5."),
        ("where rank 6", "Rank 6 is empty."),
        (
            "where file d",
            "a white queen on d1, a white pawn on d2, a black pawn on d5, a black queen on d8.",
        ),
    ] {
        club.reply(ANN, question)
            .are("Ann board")
            .to(ANN)
            .says(answer);
    }
    club.reply(BOB, "wo d1")
        .to(BOB)
        .says("eine weiße Dame auf d1");
    club.reply(BOB, "Eva 6").are("Bob receipt, Ann your-move");
}

#[test]
fn the_name_of_a_file_is_never_taken_for_a_piece_or_a_greeting_for_a_file() {
    for words in [
        "David: Eva 4",
        "David Eva 4",
        "David - Eva 4",
        "Bella Cesar 4",
        "Bella takes Cesar 4",
        "Bella 1 Cesar 4",
    ] {
        let mut club = TestClub::new();
        club.admin(Instruction::NewGame {
            white: ANN.into(),
            black: BOB.into(),
            rate: None,
            fen: Some("7k/8/8/1B6/2p1p3/3P4/8/4K3 w - - 0 30".into()),
        });
        club.reply(ANN, words);
        assert_eq!(club.game(1).moves, [""; 0], "{words}");
    }
}

#[test]
fn where_takes_a_colour_and_says_what_else_it_takes() {
    let mut club = mixed();
    club.reply(ANN, "where black queen")
        .to(ANN)
        .says("Black: queen on d8");
    club.reply(BOB, "Wo steht die weiße Dame?").are("Bob board");
    for words in ["where rank 9", "where e9", "where knight Felix 3", "where"] {
        club.reply(ANN, words)
            .are("Ann refused")
            .to(ANN)
            .says("The ranks are 1 to 8");
    }
    club.reply(ANN, "Where is the club on Tuesday?")
        .to(OLIVE)
        .says("Where is the club");
}

#[test]
fn a_message_that_names_another_member_is_asked_about() {
    let mut club = mixed();
    club.reply(BOB, "sag Cy, dass ich komme")
        .are("Bob question");
    club.reply(BOB, "sag Ann, das war stark")
        .to(ANN)
        .says("das war stark");
}

#[test]
fn a_screen_reader_gets_conditional_suggested_and_undone_moves_in_words() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "screen reader on");
    club.play(1, "e4 e5");
    club.reply(ANN, "Nf4").to(ANN).says("knight to f3");
    club.reply(ANN, "Nf3\nif Nc6 then Bb5")
        .to(ANN)
        .says("if knight to c6, then bishop to b5");
    club.reply(BOB, "Nc6")
        .to(ANN)
        .says("Bob Baker played knight to c6. You played bishop to b5.");
    club.write(OLIVE, "undo game 1 because it was a slip");
    club.reply(OLIVE, "yes")
        .to(ANN)
        .says("has taken back bishop to b5");
}

#[test]
fn a_german_mail_has_no_english_zone_or_kind_of_competition() {
    let mut club = mixed();
    club.reply(BOB, "anmelden Meisterschaft")
        .to(BOB)
        .says("keine Meisterschaft ausgeschrieben");
    club.reply(BOB, "anmelden Pokal")
        .to(BOB)
        .says("kein Pokal ausgeschrieben");
    club.reply(BOB, "Zeitzone Berlin");
    club.play(1, "e4").to(BOB).says("Uhr MEZ").omits("CET");
}

#[test]
fn a_result_is_read_in_the_usual_german_orders() {
    for (words, first) in [
        ("Ich habe Bob geschlagen", None),
        ("Bob hat mich besiegt", Some("Bob")),
        ("Gegen Bob habe ich verloren", Some("Bob")),
        ("Gegen Bob habe ich vorgestern gewonnen", None),
    ] {
        let said = crate::dialogue::read_result(words).unwrap();
        assert_eq!(said.players[0].as_deref(), first, "{words}");
    }
}

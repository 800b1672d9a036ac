//! M3: a signature, a footer or a banner is asked about once.

use super::*;

const FOOTER: &str = "If this mail reached you in error, please delete it.";
const BANNER: &str = "CAUTION: This email originated from outside the organisation.";

#[test]
fn m3_words_that_stand_in_a_mail_and_in_its_yes_are_known_from_then_on() {
    for frame in [
        format!("{{}}\n{FOOTER}"),
        format!(
            "{{}}\n\n-- \nAnn Archer\n12 High Street, London E4 7AB\nTel. 020 7946 0123\n\n{FOOTER}"
        ),
        format!("{BANNER}\n\n{{}}"),
        format!("{BANNER} {{}}"),
        format!("{BANNER}\n________________________________\n{{}}"),
        format!("{BANNER}\n----------\n\n{{}}\n\n{FOOTER}"),
        "[EXTERNAL] {}".to_owned(),
        "{}\nDiese Nachricht wurde von meinem Mobiltelefon gesendet. Nicht an Dritte weitergeben!"
            .to_owned(),
    ] {
        let mut club = TestClub::playing(30);
        club.reply(ANN, &frame.replace("{}", "e4"))
            .are("Ann question")
            .to(ANN)
            .says("Do you want to play 1. e4");
        club.reply(ANN, &frame.replace("{}", "yes"))
            .are("Ann receipt, Bob your-move");
        club.reply(BOB, "e5");
        club.reopen();
        club.reply(ANN, &frame.replace("{}", "Nf3"))
            .are("Ann receipt, Bob your-move");
        club.reply(BOB, &frame.replace("{}", "Nc6"))
            .are("Bob question");
    }
}

#[test]
fn m3_a_known_footer_hides_no_other_words() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, &format!("e4\nFilthy weather here.\n\n{FOOTER}"));
    club.reply(ANN, &format!("yes\n\n{FOOTER}"))
        .are("Ann receipt, Bob your-move");
    let your_move = club.reply(BOB, "e5").to(ANN).clone();
    for words in [
        format!("Nf3\nFilthy weather here.\n\n{FOOTER}"),
        format!("Nf3\n\n{FOOTER} Scrap that."),
        "Nf3\nplease delete it.".to_owned(),
    ] {
        club.reply_to(&your_move, &words).are("Ann question");
    }
}

#[test]
fn m3_a_footer_is_not_learnt_from_a_no() {
    let mut club = TestClub::playing(30);
    let your_move = club.last(ANN);
    club.reply(ANN, "e4\nScrap that.");
    club.reply(ANN, "no\nScrap that.");
    club.reply_to(&your_move, "e4\nScrap that.")
        .are("Ann question");
}

#[test]
fn m3_words_beside_each_of_the_last_three_moves_are_known() {
    let mut club = TestClub::playing(30);
    for (white, black, remark) in [
        ("e4", "e5", "Rain again."),
        ("Nf3", "Nc6", "Sun at last."),
        ("Bb5", "a6", "Fog."),
    ] {
        club.reply(ANN, &format!("{white}\n{remark}\n\n{FOOTER}"))
            .are("Ann question");
        club.reply(ANN, "yes");
        club.reply(BOB, black);
    }
    club.reply(ANN, &format!("Ba4\n\n{FOOTER}"))
        .are("Ann receipt, Bob your-move");
}

#[test]
fn m3_words_that_are_typed_into_the_yes_are_no_footer() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "e4\nBut let me check first");
    club.reply(ANN, "Yes. But let me check first")
        .are("Ann question")
        .to(ANN)
        .says("please delete them");
    assert_eq!(club.score(), "");
}

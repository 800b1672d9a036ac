//! Reaching an opponent at the board, and the sheet of results afterwards.

use super::*;
use crate::intent::{Instruction, MemberEdit};

/// Ann is to play Bob and Cy is to play Olive in the first round of the championship, by 20 January.
fn championship() -> TestClub {
    let mut club = TestClub::new();
    club.reply(OLIVE, "open championship until 5 Jan");
    club.reply(OLIVE, "yes");
    club.reply(
        OLIVE,
        "draw the championship with deadlines 20 Jan, 20 Feb, 20 March: Ann, Cy, Olive, Bob",
    );
    club.reply(OLIVE, "yes");
    club
}

#[test]
fn say_works_beside_a_pairing_and_ordinary_words_are_offered_to_the_opponent() {
    let mut club = championship();
    club.reply(ANN, "say Does Tuesday suit?")
        .are("Ann receipt, Bob message")
        .to(BOB)
        .says("Does Tuesday suit?");
    club.reply(BOB, "Tuesday is my bridge night.")
        .are("Bob question")
        .to(BOB)
        .says("send your words to Ann Archer");
    club.reply(BOB, "yes").to(ANN).says("bridge night");
    club.reply(ANN, "He is impossible. Can we have longer?");
    club.reply(ANN, "no").to(OLIVE).says("Can we have longer?");
}

#[test]
fn say_goes_with_a_challenge_only_if_that_is_made() {
    let mut club = TestClub::new();
    club.reply(OLIVE, "start ladder in this order: Ann, Bob, Cy");
    club.reply(OLIVE, "yes");
    club.reply(ANN, "challenge Cy\nsay Tuesday?")
        .are("Ann refused");
    club.reply(CY, "challenge Ann\nsay Tuesday at 7?")
        .are("Cy receipt, Ann challenge, Cy receipt, Ann message");
    club.reply(ANN, "accept").to(CY).says("is on");
    club.reply(CY, "games")
        .to(CY)
        .says("one game to play at the club")
        .says("Ann Archer");
}

#[test]
fn an_address_or_a_phone_number_is_shown_only_by_choice_and_never_beside_a_junior() {
    let mut club = championship();
    club.reply(ANN, "games")
        .to(ANN)
        .says("You have White")
        .omits("bob@example.org");
    club.reply(BOB, "set my phone to +44 (1632) 960123\nshare phone on")
        .to(BOB)
        .says("+44 (1632) 960123");
    club.reply(ANN, "games")
        .to(ANN)
        .says("You can reach Bob Baker at +44 (1632) 960123.");
    club.admin(Instruction::EditMember {
        member: ANN.into(),
        edit: MemberEdit {
            junior: Some(true),
            ..MemberEdit::default()
        },
    });
    club.reply(ANN, "games").to(ANN).omits("1632");
    club.reply(BOB, "Ann: say Hello").are("Bob refused");
}

#[test]
fn results_are_read_as_a_sheet_has_them() {
    for (line, read) in [
        ("Ann Archer 1-0 Bob Baker", "Ann Archer beat Bob Baker"),
        ("Ann ½-½ Bob", "Ann Archer drew with Bob Baker"),
        ("Ann v Bob 1-0", "Ann Archer beat Bob Baker"),
        ("Ann 0 - 1 Bob", "Bob Baker beat Ann Archer"),
        ("Ann 1 Bob 0", "Ann Archer beat Bob Baker"),
        ("Bob bt Ann", "Bob Baker beat Ann Archer"),
        ("Bob 1-0 Ann", "the pairing gave White to Ann Archer"),
        ("Ann Archer 1-0 Bakker", "Do you mean Bob Baker?"),
    ] {
        championship().reply(OLIVE, line).to(OLIVE).says(read);
    }
}

#[test]
fn e5_an_organiser_records_a_game_however_late_and_k7_tells_them_once_a_week() {
    let mut club = championship();
    let sent = club.wait_until("2027-01-29 09:00");
    let to_olive = sent
        .0
        .iter()
        .filter(|mail| mail.subject.contains("Matches still to be played"));
    let to_olive: Vec<_> = to_olive.collect();
    assert_eq!(to_olive.len(), 2);
    to_olive[0].says("Otherwise it scores nothing");
    club.reply(ANN, "I beat Bob on 19 Jan").are("Ann refused");
    club.reply(OLIVE, "Ann beat Bob on 19 Jan");
    club.reply(OLIVE, "yes");
    club.reply(ANN, "show championship")
        .to(ANN)
        .says("Ann Archer beat Bob Baker");
}

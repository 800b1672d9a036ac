//! A junior's surname is not told, and juniors are told apart without it.

use super::*;
use crate::intent::{Instruction, MemberEdit, NewMember};

fn club_with(juniors: &[&str]) -> TestClub {
    let mut club = TestClub::new();
    for (number, name) in juniors.iter().enumerate() {
        let address = format!("junior{number}@example.org");
        club.admin(Instruction::AddMember(NewMember {
            name: name.parse().unwrap(),
            details: MemberEdit {
                junior: Some(true),
                add_addresses: vec![address.parse().unwrap()],
                ..MemberEdit::default()
            },
        }));
    }
    club
}

#[test]
fn a_right_guess_at_a_surname_is_answered_like_a_wrong_one() {
    let answers = |surname: &str, words: &str| {
        let mut club = club_with(&[&format!("Jo {surname}")]);
        club.start(ANN, "junior0@example.org", 30);
        let sent = club.tell(ANN, words);
        let mails = sent
            .0
            .iter()
            .map(|mail| (mail.to.clone(), mail.kind.clone()));
        (mails.collect::<Vec<_>>(), sent.to(ANN).text.clone())
    };
    for words in [
        "challenge Jo Smith",
        "play Jo Smith",
        "play Smith",
        "I beat Jo Smith",
        "Smith: e4",
        "Dear Jo Smith,\ne4",
    ] {
        assert_eq!(answers("Smith", words), answers("Stone", words), "{words}");
    }
}

#[test]
fn a_juniors_full_name_leads_to_their_public_one() {
    let mut club = club_with(&["Jo Smith"]);
    club.tell(ANN, "play Jo Smith").to(ANN).says("Jo S.");
    club.tell(ANN, "play Jo S").to("junior0@example.org");
    club.tell(OLIVE, "play Jo Smith").to("junior0@example.org");
}

#[test]
fn two_juniors_with_one_short_name_are_told_apart_by_number() {
    let mut club = club_with(&["Jo Smith", "Jo Stone"]);
    club.tell(ANN, "play Jo S")
        .to(ANN)
        .says("Jo S (#5) or Jo S (#6)");
    let sent = club.tell(ANN, "play Jo S (#6)");
    sent.to(ANN).says("Jo S (#6)").omits("Stone");
    sent.to("junior1@example.org").says("Ann Archer");
    club.tell(BOB, "play jo s #5").to("junior0@example.org");
}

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
        let text = crate::mail::cut_keys(&sent.to(ANN).text).into_owned();
        (mails.collect::<Vec<_>>(), text)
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
    club.tell(ANN, "play Jo Smith")
        .to(ANN)
        .says("invite Jo S to");
    club.tell(ANN, "play Jo S").to("Jo");
    club.tell(OLIVE, "play Jo Smith").to("Jo");
}

#[test]
fn two_juniors_with_one_short_name_are_told_apart_by_number() {
    let mut club = club_with(&["Jo Smith", "Jo Stone"]);
    club.tell(ANN, "play Jo S")
        .to(ANN)
        .says("Jo S (#5) or Jo S (#6)");
    let sent = club.tell(ANN, "play Jo S (#6)");
    sent.to(ANN).says("Jo S (#6)").omits("Stone");
    assert_eq!(sent.to("Jo").address, "junior1@example.org");
    let sent = club.tell(BOB, "play jo s #5");
    assert_eq!(sent.to("Jo").address, "junior0@example.org");
}

#[test]
fn no_copy_goes_to_a_guardian_who_has_been_replaced() {
    let mut club = club_with(&["Jo Smith"]);
    let guardian = |address: &str| Instruction::EditMember {
        member: "Jo".into(),
        edit: MemberEdit {
            guardian: address.parse().ok(),
            ..MemberEdit::default()
        },
    };
    club.admin(guardian("old@example.org"));
    club.refusing.push("old@example.org".into());
    club.start("Jo", ANN, 30);
    assert_eq!(club.runner.store.outbox().unwrap().letters.len(), 1);
    club.refusing.clear();
    club.admin(guardian("new@example.org")).none();
    assert!(club.runner.store.outbox().unwrap().letters.is_empty());
}

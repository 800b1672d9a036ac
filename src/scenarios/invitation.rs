//! Invitations to a friendly.

use super::*;
use crate::club::TimeControl;
use crate::intent::MemberEdit;

#[test]
fn an_accepted_invitation_starts_a_game_once() {
    let mut club = TestClub::new();
    club.reply(ANN, "play baker 10")
        .are("Ann receipt, Bob challenge")
        .to(BOB)
        .says("10 moves in 10 days");
    let invitation = club.last(BOB);
    club.reply(ANN, "play Bob")
        .are("Ann refused")
        .to(ANN)
        .says("already invited");
    let mut kinds: Vec<String> = club
        .reply_to(&invitation, "Yes")
        .0
        .into_iter()
        .map(|mail| mail.kind)
        .collect();
    kinds.sort();
    assert_eq!(
        (kinds.join(" "), club.game(1).rate),
        ("game-started your-move".into(), TimeControl::days(10))
    );
    club.reply_to(&invitation, "accept")
        .are("Bob refused")
        .to(BOB)
        .says("no longer open");
    club.wait("7d1h")
        .0
        .iter()
        .for_each(|mail| assert_eq!(mail.kind, "warning"));
}

#[test]
fn an_invitation_is_declined_or_lapses() {
    let mut club = TestClub::new();
    club.reply(ANN, "play Bob\nplay Cy");
    club.reply(BOB, "decline")
        .are("Bob receipt, Ann challenge")
        .to(ANN)
        .says("Bob Baker has declined");
    club.wait("7d").none();
    club.wait("1s")
        .are("Ann challenge")
        .to(ANN)
        .says("Your invitation to Cy Cooper has lapsed");
    club.reply(CY, "accept").are("Cy refused");
}

#[test]
fn a_bare_accept_means_the_answered_mail_or_the_only_open_thing() {
    let mut club = TestClub::new();
    let welcome = club.last(CY);
    club.reply(ANN, "play Cy");
    club.reply(BOB, "play Cy");
    club.reply_to(&welcome, "accept")
        .are("Cy question")
        .to(CY)
        .says("“accept Ann Archer” for that invitation or “accept Bob Baker”");
    club.reply_to(&welcome, "decline Bob")
        .are("Cy receipt, Bob challenge");
    club.reply_to(&welcome, "accept");
    assert!(
        club.game(1)
            .players
            .find(|player| player.name.as_str() == "Ann Archer")
            .is_some()
    );
}

#[test]
fn an_invitation_needs_one_other_member_and_a_rate_of_the_club() {
    let mut club = TestClub::new();
    club.add("Bobby Baker", MemberEdit::default());
    club.reply(ANN, "play Baker")
        .are("Ann question")
        .to(ANN)
        .says("could be Bob Baker or Bobby Baker");
    club.reply(ANN, "play Zed")
        .are("Ann refused")
        .to(ANN)
        .says("No member is called “Zed”");
    club.reply(ANN, "play Ann").are("Ann refused");
    club.reply(ANN, "play Cy 5")
        .are("Ann refused")
        .to(ANN)
        .says("(rule C1)");
}

//! E7.

use super::*;
use crate::club::Score;

fn with_guests() -> TestClub {
    let mut club = TestClub::new();
    club.organise("open match Derby, against Ashford, captain Cap Tain <cap@example.org>, double");
    club.organise("entries for Derby: Ann, Bob");
    club.organise("guests for Derby:\nName\tEmail\tRating\n1. Al Ames, al@example.org, 1500\nBea Best <bea@example.org> (1900)");
    club
}

#[test]
fn e7_a_board_starts_when_its_guest_has_agreed_and_the_captain_gets_the_score() {
    let mut club = with_guests();
    club.last("Al")
        .says("Test Club invites you to play in Derby")
        .says("No clock starts until you have agreed");
    club.reply("Bea", "yes").are("Bea receipt");
    club.organise("start Derby")
        .to("Cap")
        .says("Test Club 0, Ashford 0");
    assert_eq!(
        [club.players(1), club.players(2)],
        [["Ann", "Bea"], ["Bea", "Ann"]]
    );
    assert_eq!(
        club.event("Derby")
            .matches()
            .flat_map(|own| &own.games)
            .count(),
        2
    );
    club.reply("Al", "accept");
    club.play(1, "f3 e5 g4 Qh4#")
        .to("Cap")
        .says("Test Club 0, Ashford 1");
    for game in 2..=4 {
        club.rule(game, Score::Draw);
    }
    club.last("Cap")
        .says("Ashford has won Derby, by 2½ to 1½ against Test Club");
}

#[test]
fn e7_guests_are_in_nothing_else() {
    let mut club = with_guests();
    assert!(
        club.organise("open section Spring")
            .0
            .iter()
            .all(|mail| !["Al", "Bea", "Cap"].contains(&mail.to.as_str()))
    );
    club.reply("Al", "enter Spring").to("Al").says("is a guest");
    club.reply(ANN, "play Bea").to(ANN).says("is a guest");
    assert!(club.wait("7d").0.iter().all(|mail| mail.to != "Al"));
    club.reply("Al", "decline")
        .to(OLIVE)
        .says("Al Ames has declined");
    club.write(OLIVE, "start Derby")
        .to(OLIVE)
        .says("Our players: 2. Guests: 1.");
    club.write(OLIVE, "guests for Derby:\nDon Day 1400")
        .to(OLIVE)
        .says("Line 1 of the list cannot be read");
}

#[test]
fn e7_a_guest_is_told_how_to_answer_and_asked_which_match() {
    let mut club = with_guests();
    club.reply("Al", "I agree")
        .to("Al")
        .says("Will you play in Derby?")
        .says("“accept”");
    club.organise("open match Return, against Ashford");
    club.organise("guests for Return:\n\"Ames, Al\",al@example.org");
    let invitation = club.last("Al");
    club.write("Al", "decline")
        .to("Al")
        .says("Derby and Return")
        .says("Which do you mean?");
    club.reply_to(&invitation, "decline")
        .are("Olive attention, Al receipt");
}

#[test]
fn e7_no_stray_word_gets_into_the_name_of_a_guest() {
    for list in [
        "Hal Ho,hal@example.org,N/A",
        "Hal Ho hal@example.org ECF 1600",
        "Hal Ho, 1500 est, hal@example.org\n\nThanks,\nOlive",
        "\"Ho, Hal\",hal@example.org",
        "First, Last, Email, ECF code, Rating, Phone\nHal,Ho,hal@example.org,123456A,1500,01234 567890",
    ] {
        let mut club = TestClub::new();
        club.organise("open match Derby, against Ashford");
        club.organise(&format!("guests for Derby:\n{list}"));
        assert_eq!(
            club.event("Derby").entrants[0].name.as_str(),
            "Hal Ho",
            "{list}"
        );
    }
    let mut club = with_guests();
    for line in [
        "Hal Ho,hal@example.org,1500,Ashford",
        "Ho, Hal, hal@example.org",
        "Hal Ho hal@example.org Ashford",
    ] {
        club.write(OLIVE, &format!("guests for Derby:\n{line}"))
            .to(OLIVE)
            .says("Line 1 of the list cannot be read");
    }
}

#[test]
fn e7_the_score_tells_the_two_games_of_a_board_apart() {
    let mut club = with_guests();
    club.reply("Bea", "yes");
    club.organise("start Derby");
    club.rule(1, Score::Draw);
    club.rule(2, Score::Draw);
    club.last("Cap")
        .says("Board")
        .says("Ann Archer has White")
        .says("Bea Best has White");
}

#[test]
fn e7_a_guest_is_promised_no_mail_that_has_come_and_offered_no_friendly() {
    let mut club = with_guests();
    club.organise("start Derby");
    let sent = club.reply("Bea", "accept");
    sent.to("Bea");
    for mail in &sent.0 {
        mail.omits("we will write when your games begin");
    }
    let sent = club.rule(1, Score::Draw);
    sent.to(ANN).omits("“play ");
    sent.to("Bea").omits("“play ");
}

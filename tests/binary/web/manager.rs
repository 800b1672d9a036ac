//! What “My games” puts first, and what the member's pages ask about before they act.

use super::Site;
use crate::harness::{ANN, BOB, assert_has};

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        assert_has(rest, part);
        rest = &rest[rest.find(part).unwrap()..];
    }
}

#[test]
fn what_needs_me_comes_first_and_each_thing_has_its_last_date() {
    let site = Site::start("");
    for (white, black, rate) in [("Ann", "Olga", "1"), ("Olga", "Ann", "30")] {
        site.club.ok(&["game", "new", white, black, "--rate", rate]);
    }
    site.club.ok(&["advance", "2d"]);
    site.club.ok(&["as", "Olga", "play Ann"]);
    site.club.ok(&["as", "Bob", "I beat Ann"]);
    site.club.ok(&["as", "Olga", "leave 7 days"]);
    site.club.ok(&["championship", "open", "--closes", "7 Jan"]);
    site.club.ok(&[
        "championship",
        "draw",
        "--deadlines",
        "1 Feb",
        "--by-hand",
        "Ann,Olga",
    ]);
    assert_in_order(
        &site.sign_in(ANN).text(),
        &[
            "4 things need you",
            "Is that right? Please answer by Friday 8 January",
            "Olga Orlova asks you for a friendly game. Please answer by",
            "Ann Archer v Olga Orlova, by 1 February 2027",
            "Waiting for others",
            "Olga Orlova is away until Tuesday 12 January",
            "Just ended",
            "You lost on time.",
        ],
    );
}

#[test]
fn a_move_is_shown_as_an_arrow_and_going_back_keeps_what_was_typed() {
    let site = Site::start("");
    let [mut ann, mut bob] = site.ann_and_bob();
    for (player, san) in [("Ann", "e4"), ("Bob", "f5")] {
        site.club.ok(&["as", player, san]);
    }
    ann.open("me/games/1")
        .press("Show the move", &[("move", "Qh6")]);
    assert_eq!(ann.form("Show the move").values["move"], "Qh6");
    ann.press("Show the move", &[("move", "Qg4")]);
    assert!(ann.body.contains("queen on d1") && ann.body.contains("class=\"arrow\""));
    ann.go_back("Yes, play 2. Qg4", &[("say", "Filthy weather")]);
    assert_eq!(ann.form("Show the move").values["move"], "Qg4");
    ann.press("Show the move", &[("move", "Qh5")])
        .press("Yes, play 2. Qh5+", &[]);
    assert_has(&site.club.last_to(BOB).text, "Filthy weather");
    ann.open("me/games/1?revision=2&move=Qh5")
        .has("You have played 2. Qh5+ since");
    bob.open("me")
        .has("You are in check")
        .follow("Make your move");
    assert!(bob.has("You are in check").body.contains("class=\"check\""));
}

#[test]
fn nothing_that_cannot_be_taken_back_is_done_on_one_press() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    ann.press("Report it", &[("opponent", "2"), ("outcome", "lost")])
        .has("Bob Baker beat Ann Archer on 4 January 2027 (Ladder). That would count at once.")
        .has("Ann Archer would then be on rung 2.")
        .go_back("Yes, report it", &[]);
    assert_eq!(ann.form("Report it").values["outcome"], "lost");
    assert_eq!(site.ladder(), "ABO");

    let secrets = ann.open("me/data").text();
    for button in ["Replace the address", "Replace the password"] {
        ann.press(button, &[])
            .has("stops working")
            .go_back("Yes, replace it", &[]);
        assert_eq!(ann.text(), secrets);
    }
    ann.press("Replace the password", &[])
        .press("Yes, replace it", &[]);
    assert_ne!(ann.open("me/data").text(), secrets);

    site.club.ok(&["championship", "open", "--closes", "7 Jan"]);
    site.club.ok(&[
        "championship",
        "draw",
        "--deadlines",
        "1 Feb,1 Mar,1 Apr",
        "--by-hand",
        "Ann,Bob,Olga",
    ]);
    ann.open("me/data")
        .press(
            "Book leave",
            &[("first", "2027-03-28"), ("last", "2027-04-04")],
        )
        .has("must be finished by Thursday 1 April 2027")
        .press("Yes, book it", &[])
        .has("34 days left in 2027");
    ann.open("me")
        .press("Withdraw", &[])
        .has("the match against Ann Archer would go to Bob Baker");
}

#[test]
fn a_refusal_is_worded_for_the_page() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    site.club.ok(&["as", "Bob", "play Ann"]);
    ann.press("Send the invitation", &[("opponent", "2")])
        .has("press “Accept”");
    ann.press("Report it", &[("opponent", "2"), ("outcome", "declined")])
        .has("at what time");
    ann.open("me/data")
        .press("Save", &[("zone", "Munich")])
        .has("Your settings are saved.");
    ann.open("me/games/1").has("10:00 CET");
}

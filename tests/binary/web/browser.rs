//! A player and an organiser in a real browser.

use super::Site;
use super::chromium::Chromium;
use crate::harness::{ANN, OLGA};

const SPACE_TAB_ENTER: &str = " \u{e004}\u{e007}";

pub fn sign_in(site: &Site, browser: &Chromium, address: &str) {
    browser
        .open(&site.url(""))
        .click("Sign in")
        .fill("Your email address", address)
        .click("Send me a link")
        .shows("a link is on its way");
    browser
        .open(&site.url(&site.mailed(address, "login")))
        .click("Open my games")
        .shows("Hello");
}

#[test]
fn a_member_signs_in_moves_and_books_leave_and_an_organiser_corrects_a_result() {
    let Some(browser) = Chromium::start() else {
        return;
    };
    let site = Site::start("");

    sign_in(&site, &browser, ANN);
    browser
        .click("Make your move")
        .click("knight on b1")
        .click("pawn on e2")
        .click("pawn to e4")
        .shows("played only when you press")
        .has_in_view("Yes, play 1. e4");
    assert!(site.club.moves().is_empty());
    browser.click("Yes, play 1. e4").shows("You played 1. e4.");
    site.club.ok(&["as", "Bob", "e5"]);
    browser
        .open(&site.url("me/games/1"))
        .keys_from("knight on g1", SPACE_TAB_ENTER)
        .shows("Play 2. Ne2?")
        .click("No, go back");
    browser
        .fill("type your move", "nf3")
        .click("Show the move")
        .click("Yes, play 2. Nf3")
        .shows("You played 2. Nf3.");
    assert_eq!(site.club.moves(), ["e4", "e5", "Nf3"]);

    browser
        .click("My data")
        .fill("First day", "03032027")
        .fill("Last day", "04042027")
        .click("Book leave")
        .shows("9 days left in 2027");
    assert_eq!(
        site.club.json(&["leave", "show", "Ann"])["periods"][0]["last"],
        "2027-04-04"
    );
    browser
        .click("Sign out everywhere")
        .shows("as they stand today");

    site.club.ok(&["result", "add", "Bob beat Ann"]);
    sign_in(&site, &browser, OLGA);
    browser
        .click("Desk")
        .click("Results")
        .click("Bob Baker beat Ann Archer")
        .click("Correct the result");
    browser
        .fill("What really happened", "Ann beat Bob")
        .fill("The reason", "Written down wrongly")
        .click("Continue")
        .shows("Nothing has been done yet");
    assert_eq!(site.ladder(), "BAO");
    browser.click("Yes, do it").shows("Result 1 is corrected");
    assert_eq!(site.ladder(), "ABO");

    for (path, words) in [
        ("ladder", "Standings"),
        ("games/1", "Turn the board"),
        ("rules", "Leave"),
        ("sheet", "Tonight"),
        ("desk/members/1", "History"),
        ("rehearsal/1", "Reply as"),
    ] {
        browser.open(&site.url(path)).shows(words);
    }
}

#[test]
fn second_taps_and_the_back_button_do_no_harm_on_a_slow_line() {
    let Some(browser) = Chromium::start() else {
        return;
    };
    let site = Site::start("");
    site.club.ok(&["as", ANN, "login"]);
    browser
        .open(&site.url(&site.mailed(ANN, "login")))
        .slow_down()
        .tap_twice("Open my games")
        .shows("Hello, Ann Archer");

    browser
        .open(&site.url("me/games/1?revision=0&san=e4"))
        .tap_twice("Yes, play 1. e4")
        .shows("You played 1. e4.")
        .back()
        .shows("You have played 1. e4 since");
    browser
        .fill("One line for each branch", "if e5 then Nf3")
        .click("Keep these lines")
        .shows("then 2. Nf3")
        .back()
        .refill("One line for each branch", "if e5 then Bc4")
        .click("Keep these lines")
        .shows("then 2. Bc4");
    site.club.ok(&["as", "Bob", "e5"]);
    assert_eq!(site.club.moves(), ["e4", "e5", "Bc4"]);

    browser
        .open(&site.url("rehearsal"))
        .tap_twice("A week on")
        .shows("Monday 11 January 2027");
    assert_eq!(site.club.status()["now"], "2027-01-11T09:00:00Z");
}

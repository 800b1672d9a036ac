//! Forms that are sent twice, changed, or refused.

use std::thread;

use super::Site;
use super::client::Form;
use crate::harness::{ANN, BOB, OLGA};

/// Sends a form from several copies of one browser at once, and gives each one's page.
fn tap_thrice(site: &Site, cookie: &str, form: &Form) -> [String; 3] {
    thread::scope(|scope| {
        let taps = [(); 3].map(|()| {
            let mut browser = site.stranger();
            browser.cookie = cookie.to_owned();
            scope.spawn(move || browser.send(form, &[]).is(200).text())
        });
        taps.map(|tap| tap.join().unwrap())
    })
}

#[test]
fn a_form_that_is_changed_and_changed_back_does_what_it_says_each_time() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    site.club.ok(&["as", "Ann", "e4"]);
    let lines = ann.open("me/games/1").form("Keep these lines");
    for reply in ["Nf3", "Bc4", "Nf3", "Bc4"] {
        ann.send(
            &lines.with(&[("lines", &format!("if e5 then {reply}"))]),
            &[],
        )
        .has(&format!("if 1... e5 then 2. {reply}"));
    }
    site.club.ok(&["as", "Bob", "e5"]);
    assert_eq!(site.club.moves(), ["e4", "e5", "Bc4"]);

    let leave = ann.open("me/data").form("Book leave");
    let march = leave.with(&[("first", "2027-03-01"), ("last", "2027-03-07")]);
    let may = leave.with(&[("first", "2027-05-01"), ("last", "2027-05-07")]);
    ann.send(&march, &[]).has("35 days left in 2027");
    ann.send(&may, &[]).has("28 days left in 2027");
    ann.press("Cancel this leave", &[])
        .has("35 days left in 2027");
    ann.send(&march, &[]).has("28 days left in 2027");
    ann.send(&march, &[]).has("has not been done again");
}

#[test]
fn a_form_is_known_again_after_a_restart() {
    let mut site = Site::start("");
    let mut ann = site.sign_in(ANN);
    let words = ann.open("me/games/1").form("Write to Bob Baker");
    let words = words.with(&[("say", "Filthy weather")]);
    ann.send(&words, &[]);
    site.club.wait_until_sent();
    drop(site.daemon);
    site.daemon = site.club.serve();
    let mut later = site.stranger();
    later.cookie = ann.cookie;
    later.send(&words, &[]).has("has not been done again");
    let told = site.club.letters().filter(|letter| letter.to == BOB);
    assert_eq!(
        told.filter(|letter| letter.text.contains("Filthy weather"))
            .count(),
        1
    );
}

#[test]
fn every_tap_on_the_button_signs_in_but_the_link_is_used_up() {
    let site = Site::start("");
    site.club.ok(&["as", ANN, "login"]);
    let link = site.mailed(ANN, "login");
    let [own, other] = [(); 2].map(|()| site.stranger().open(&link).form("Open my games"));
    for page in tap_thrice(&site, "", &own) {
        assert!(page.contains("Hello, Ann Archer"), "{page}");
    }
    let mut ann = site.stranger();
    ann.send(&own, &[]).send(&own, &[]).has("Hello, Ann Archer");
    assert!(site.stranger().send(&other, &[]).is(410).cookie.is_empty());
    ann.send(&other, &[]).has("Hello, Ann Archer");

    let out = ann.open("me/data").form("Sign out everywhere");
    ann.send(&out, &[])
        .send(&out, &[])
        .has("as they stand today");
    ann.send(&own, &[]).has("There is no password");
}

#[test]
fn a_rehearsal_moves_on_once_for_several_taps() {
    let site = Site::start("");
    let week = site.stranger().open("rehearsal").form("A week on");
    tap_thrice(&site, "", &week);
    site.stranger()
        .send(&week, &[])
        .has("has not been done again")
        .has("Monday 11 January 2027")
        .press("A week on", &[])
        .has("Monday 18 January 2027");
}

#[test]
fn a_refused_form_comes_back_open_and_as_it_was_filled_in() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    for (path, button, typed) in [
        (
            "me/data",
            "Book leave",
            &[("first", "2027-03-01"), ("last", "2027-03-02")][..],
        ),
        (
            "me/data",
            "Save",
            &[
                ("zone", "<Atlantis>"),
                ("letters", "German"),
                ("plain", "yes"),
            ],
        ),
        (
            "me",
            "Report it",
            &[
                ("opponent", "2"),
                ("outcome", "won"),
                ("date", "2031-01-01"),
            ],
        ),
    ] {
        let mut form = ann.open(path).form(button).with(typed);
        form.values.remove("digest");
        let mut again = ann.send(&form, &[]).has("Nothing was done.").form(button);
        again
            .values
            .insert("once".into(), form.values["once"].clone());
        assert_eq!(again.values, form.values);
    }
    assert!(ann.body.contains("<details open><summary>Report a game"));
}

#[test]
fn signing_in_returns_to_the_page_that_was_asked_for() {
    let site = Site::start("members_only = true");
    for (address, path, words) in [
        (ANN, "me/games/1?san=e4", "Play 1. e4?"),
        (OLGA, "rules", "900 or more"),
        (BOB, "login?next=//evil.example", "Hello, Bob Baker"),
    ] {
        let mut browser = site.stranger();
        browser
            .open(path)
            .press("Send me a link", &[("address", address)]);
        browser
            .open(&site.mailed(address, "login"))
            .press("Open my games", &[])
            .has(words);
    }
}

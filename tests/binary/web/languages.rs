//! The language of the pages.

use regex::regex;

use super::Site;
use super::accessibility::{OWN, PUBLIC, busy_site};
use crate::harness::{ANN, OLGA, assert_has};

#[track_caller]
fn assert_german(page: &str, body: &str) {
    assert_has(body, "<html lang=\"de\">");
    let labels = regex!(r#"<[^>]*aria-label="([^"]*)"[^>]*>"#).replace_all(body, " $1 ");
    let text = regex!(r"<[^>]*>").replace_all(&labels, " ");
    let english = regex!(
        r"(?i)\b(the|and|you|your|of|to|by|with|is|games?|days?|moves?|round|ladder|white|black|january|february)\b"
    );
    let found: Vec<&str> = english.find_iter(&text).map(|word| word.as_str()).collect();
    assert!(found.is_empty(), "{page} has {found:?}: {text}");
}

#[test]
fn a_visitors_browser_chooses_and_a_member_has_their_own() {
    let site = busy_site();
    let mut visitor = site.stranger();
    for page in PUBLIC.split(' ').filter(|&page| page != "ladder/embed") {
        visitor.open_with(
            page.trim_start_matches("./"),
            &[("accept-language", "de-CH, en;q=0.5")],
        );
        assert_german(page, &visitor.body);
        assert_eq!(visitor.header("vary").unwrap(), "Accept-Language");
    }
    assert_has(&visitor.open("ladder").body, "<html lang=\"en\">");

    let mut olga = site.sign_in(OLGA);
    olga.open("me/data").press("Save", &[("language", "de")]);
    for page in OWN.split(' ') {
        assert_german(
            page,
            &olga.open_with(page, &[("accept-language", "en")]).body,
        );
    }
    assert_has(&olga.open("desk").body, "<html lang=\"en\">");
    assert_eq!(
        site.club.json(&["member", "show", "Olga"])["pieces"],
        "german"
    );
}

#[test]
fn the_language_is_set_from_the_command_line_and_by_the_roster() {
    let site = Site::start("");
    site.club.ok(&["member", "edit", "Ann", "--language", "de"]);
    site.club.ok(&["as", ANN, "board"]);
    assert_has(&site.club.last_to(ANN).text, "Zug");
    let roster = site.club.path("roster.csv");
    std::fs::write(
        &roster,
        "Name,Email,Language\nUwe Ulm,uwe@example.org,Deutsch\n",
    )
    .unwrap();
    site.club
        .ok(&["member", "import", roster.to_str().unwrap()]);
    assert_has(
        &site.club.last_to("uwe@example.org").text,
        "Herzlich willkommen",
    );
}

#[test]
fn a_german_form_takes_a_time_control_in_german() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    site.club.ok(&["as", ANN, "Sprache Deutsch"]);
    let typed = [("opponent", "3"), ("clock", "10 Züge in 50 Tagen")];
    ann.open("me").press("Einladung senden", &typed);
    assert_has(&site.club.last_to(OLGA).text, "10 moves in 50 days");
}

//! Mail, pages, the sheet and JSON say the same of a match.

use std::fs;

use serde_json::Value;

use super::Site;
use crate::harness::{ANN, BOB, assert_has, wait_until};

impl Site {
    fn draw(&self, kind: &str, deadlines: &str, players: &str) {
        self.club.ok(&[kind, "open", "--closes", "5 Jan"]);
        self.club
            .ok(&[kind, "draw", "--deadlines", deadlines, "--by-hand", players]);
    }

    fn rate_alike(&self) {
        for (member, rating) in [("Ann", "1200"), ("Bob", "1250")] {
            self.club
                .ok(&["member", "edit", member, "--standard", rating]);
        }
    }

    /// The pages, the sheet, the command line and the mail that shows a tournament.
    fn all_say(&self, kind: &str, words: &str) {
        let mut reader = self.stranger();
        reader.open(kind).has(words);
        reader.open("sheet").has(words);
        assert_has(&self.club.ok(&[kind, "show"]), words);
        self.club.ok(&["as", "Ann", &format!("show {kind}")]);
        let text = self.club.last_to(ANN).text;
        assert_has(
            &text.split_whitespace().collect::<Vec<_>>().join(" "),
            words,
        );
    }

    fn first_round(&self) -> Value {
        let json = self.stranger().open("competitions.json").body.clone();
        serde_json::from_str::<Value>(&json).unwrap()[0]["rounds"][0].take()
    }
}

#[test]
fn all_agree_on_the_colours_and_clocks_of_each_replay() {
    let site = Site::start("");
    site.rate_alike();
    site.draw("cup", "1 Feb", "Ann v Bob");
    site.all_say("cup", "Ann Archer has White.");

    for (drawn, white, address) in [
        ("Their first game was drawn", "Bob Baker", BOB),
        ("They have drawn 2 games", "Ann Archer", ANN),
    ] {
        site.club.ok(&["advance", "1d"]);
        site.club
            .ok(&["result", "add", "Ann drew with Bob in the cup"]);
        let pairing = site.club.last_to(address).text;
        assert_has(&pairing, "You have White");
        assert_has(&pairing, "30 minutes each");
        let clocks = "Play with 30 minutes each and no increment.";
        site.all_say(
            "cup",
            &format!("{drawn}, so they play again. {white} has White. {clocks}"),
        );
        let next = &site.first_round()[0]["next_game"];
        assert_eq!(next["white"]["name"], white);
        assert_eq!(next["clocks"]["black_minutes"], 30);
    }
}

#[test]
fn all_agree_on_a_deadline_after_an_extension() {
    let site = Site::start("");
    for name in ["Cy Cole", "Di Dunn", "Ed Eames"] {
        site.club.ok(&["member", "add", name]);
    }
    let deadlines = "1 Feb,1 Mar,1 Apr,1 May,1 Jun";
    site.draw("championship", deadlines, "Ann,Bob,Cy,Di,Ed,Olga");
    let mut reader = site.stranger();
    reader
        .open("championship")
        .has("Being played now Round 1 by 1 February 2027")
        .has("Bob Baker v Ed Eames Bob Baker has White.");

    site.club
        .ok(&["result", "add", "Cy beat Di in the championship"]);
    site.club.ok(&["championship", "extend", "8 Feb"]);
    site.club
        .ok(&["championship", "extend", "15 Feb", "--member", "Ann"]);
    reader
        .open("championship")
        .has("Round 1 by 8 February 2027")
        .has("Ann Archer v Olga Orlova Ann Archer has White. Extended to 15 February 2027.");
    site.club.ok(&["as", "Bob", "show championship"]);
    let mail = site.club.last_to(BOB).text;
    assert_has(&mail, "Round 1, by Monday 8 February");
    assert_has(&mail, "Extended to 15");
    assert_eq!(site.first_round()[0]["deadline"], "2027-02-15");

    // Ann's late game holds up only her own next one, and her opponent's.
    site.club
        .ok(&["result", "add", "Bob beat Ed in the championship"]);
    let sheet = reader
        .open("sheet")
        .has("Ann Archer v Olga Orlova, by 15 February 2027.")
        .has("Ed Eames v Cy Cole, by 1 March 2027. Ed Eames has White.")
        .text();
    assert!(!sheet.contains("Ann Archer v Bob Baker"));
}

#[test]
fn a_cup_that_is_called_off_does_not_take_the_place_of_the_one_before() {
    let site = Site::start("publish = 'public'");
    site.rate_alike();
    site.draw("cup", "1 Feb", "Ann v Bob");
    site.club.ok(&["result", "add", "Ann beat Bob in the cup"]);
    let published = || fs::read_to_string(site.club.path("public/cup.html")).unwrap_or_default();
    site.club
        .ok(&["cup", "open", "--name", "Junior Cup", "--closes", "6 Jan"]);
    site.club.ok(&["advance", "3d"]);
    let mut reader = site.stranger();
    reader.open("cup").has("Entries have closed with 0 entered");
    wait_until("the new cup to be published", || {
        published().contains("Junior Cup")
    });

    site.club.ok(&["cup", "call-off", "--name", "Junior Cup"]);
    reader.open("cup").has("Ann Archer has won");
    reader
        .open("competitions")
        .has("Junior Cup (2027, called off)");
    wait_until("the old cup to be published", || {
        published().contains("Ann Archer has won")
    });
}

#[test]
fn the_pages_follow_a_ladder_by_email_and_a_game_from_a_position() {
    let site = Site::start("");
    let mut reader = site.stranger();
    reader.open("rules").has("60 minutes");
    reader
        .open("")
        .follow("A sheet to print for club night")
        .has("May challenge");
    site.club.ok(&["ladder", "new-season", "--play", "email"]);
    let rules = reader.open("rules").has("with colours by lot").text();
    assert!(!rules.contains("60 minutes") && !rules.contains("at the club before"));
    assert!(!reader.open("sheet").text().contains("May challenge"));
    reader
        .open("games.pgn?competition=ladder")
        .is(404)
        .has("nothing to download");

    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 47";
    site.club.ok(&["game", "new", "Bob", "Olga", "--fen", fen]);
    reader.open("games").has("Bob Baker v Olga Orlova move 47");
}

#[test]
fn the_embed_of_a_private_site_says_why_it_is_empty() {
    let site = Site::start("members_only = true");
    let mut reader = site.stranger();
    reader.open("ladder/embed").has("to members only");
    let policy = reader.header("content-security-policy").unwrap();
    assert!(!policy.contains("frame-ancestors") && !reader.body.contains("Archer"));
}

//! The organiser's desk.

use super::{Client, Site};
use crate::harness::{OLGA, assert_has};

const ECF: &str = "[ecf]\nclub_code = '1234'\nresults_officer = 'O'\nresults_officer_address = 'o@example.org'\ntreasurer = 'T'\ntreasurer_address = 't@example.org'";

impl Client {
    /// Fills a form in, and confirms it.
    #[track_caller]
    pub fn carry_out(&mut self, title: &str, values: &[(&str, &str)]) -> &mut Self {
        self.press(title, values)
            .has("Nothing has been done yet")
            .press("Yes, do it", &[])
            .is(200)
    }
}

#[test]
fn members_are_kept_from_the_desk() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    olga.open("desk/members")
        .upload("Upload the roster", "Name;Email\nCy Cooper;nonsense", &[])
        .is(422)
        .has("Row 2");
    olga.open("desk/members")
        .upload(
            "Upload the roster",
            "Surname;Forename;E-mail;Grade\nCooper;Cy;cy@example.org;1650P",
            &[],
        )
        .has("Add Cy Cooper");
    assert_eq!(site.club.status()["members"], 3);
    olga.press("Yes, do it", &[]).has("1 new");
    olga.carry_out("Add a member", &[("name", "Di Dunn"), ("rapid", "1400")])
        .follow("Cy Cooper");
    olga.carry_out("Change their details", &[("tier", "Gold")])
        .has("Cy Cooper: membership Gold.")
        .has("1650 provisional");
    olga.carry_out(
        "Stop their clocks, for illness or the like",
        &[("date", "2027-01-02")],
    )
    .carry_out("Bring them back", &[]);
    olga.carry_out("Renew their keys", &[])
        .carry_out("Retire them", &[])
        .carry_out("Erase them for good", &[])
        .has("is erased for good");
    olga.open("desk/members/1")
        .press("Act for them, if they have phoned", &[("words", "e4")])
        .has("play 1. e4 in game 1 against Bob Baker, for Ann Archer");
    olga.press("Yes, do it", &[])
        .has("Olga Orlova for member 1: e4");
    assert_eq!(site.club.moves(), ["e4"]);
    let roster = &olga.open("desk/members.csv").body;
    assert!(
        roster.contains("Dunn") && !roster.contains("Cooper"),
        "{roster}"
    );
}

#[test]
fn competitions_are_run_from_the_desk() {
    let site = Site::start(ECF);
    let mut olga = site.sign_in(OLGA);
    site.club.ok(&["as", "Bob", "I beat Ann"]);
    site.club.ok(&["as", "Ann", "dispute"]);
    olga.open("desk")
        .has("Result 1 is disputed")
        .follow("Bob Baker beat Ann Archer")
        .carry_out("Let it stand", &[]);
    assert_eq!(site.ladder(), "BAO");
    olga.open("desk/ladder")
        .press("Download", &[("code", " ")])
        .has("cannot be empty");
    olga.open("desk/ladder")
        .press("Download", &[("code", "E1")])
        .has("Ann Archer has no ECF code");
    assert_has(&olga.follow("Download it as it is").body, "#SCORE=10");
    olga.open("desk/ladder").carry_out(
        "Put a member on a rung",
        &[("member", "Olga"), ("rung", "1")],
    );
    olga.carry_out("Set the date of the play-off", &[("date", "2027-06-01")]);
    olga.carry_out("End this season, and start the next", &[("keep", "yes")])
        .has("Season 2");
    assert_eq!(site.ladder(), "OBA");

    olga.open("desk/competitions")
        .carry_out("Open a competition for entries", &[("date", "2027-01-20")])
        .follow("Handicap Cup 2027");
    olga.carry_out("Move the closing date", &[("date", "2027-01-27")])
        .has("27 January 2027");
    olga.carry_out(
        "Enter players from a sign-up sheet",
        &[("members", "Ann\r\nBob")],
    );
    olga.press("Make the draw", &[("deadlines", "1 March")])
        .is(422)
        .has("need an estimate")
        .follow("Go back");
    for member in ["Ann", "Bob"] {
        olga.carry_out(
            "Estimate a rating",
            &[("member", member), ("rating", "1500")],
        );
    }
    olga.carry_out("Make the draw", &[("deadlines", "1 March")])
        .carry_out("Move a deadline", &[("date", "2027-03-15")])
        .has("by 15 March 2027");
    olga.carry_out(
        "Award a match",
        &[("winner", "Bob"), ("reason", "Ann never came")],
    );
    assert_eq!(
        site.club.json(&["cup", "show"])["winner"]["name"],
        "Bob Baker"
    );
}

#[test]
fn a_ruling_is_done_as_it_was_shown_or_not_at_all() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    site.club.ok(&["as", "Ann", "e4\nif c5 then Nc3"]);
    olga.open("desk/games/1")
        .has("e4 (secret until the game is over)")
        .press(
            "Take back a move, or the game's ending",
            &[("reason", "A slip")],
        )
        .has("1. e4 would be taken back");
    site.club.ok(&["as", "Bob", "e5"]);
    olga.press("Yes, do it", &[])
        .has("Things have changed")
        .has("1... e5 would be taken back");
    let undo = olga.form("Yes, do it");
    olga.send(&undo, &[])
        .send(&undo, &[])
        .has("has not been done again")
        .has("Olga Orlova Game 1");
    assert_eq!(site.club.moves(), ["e4"]);
    let times = [("white-time", "5d"), ("black-time", "6d")];
    olga.open("desk/games")
        .upload(
            "Bring in a running game from elsewhere",
            "[White \"Bob\"]\n[Black \"Olga\"]\n\n1. d4 *",
            &times,
        )
        .press("Yes, do it", &[])
        .has("Game 2: Bob Baker v Olga Orlova goes on here");
}

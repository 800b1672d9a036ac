//! The public pages, the game manager and the rehearsal's inboxes.

use std::fs;

use serde_json::Value;

use super::Site;
use crate::harness::{ANN, BOB, assert_has, wait_until};

#[test]
fn the_public_pages_show_the_ladder_the_odds_and_the_clubs_own_numbers() {
    let site = Site::start("[rules.ladder]\nreach = 3");
    for (member, rating) in [("Ann", "1200"), ("Bob", "1850"), ("Olga", "1500")] {
        site.club
            .ok(&["member", "edit", member, "--standard", rating]);
    }
    site.club.ok(&["result", "add", "Olga beat Ann"]);
    for (kind, deadlines, draw) in [
        ("cup", "1 Feb,1 Mar", "Ann v Bob, Olga"),
        ("championship", "1 Feb,1 Mar,1 Apr", "Ann, Bob, Olga"),
    ] {
        site.club.ok(&[kind, "open", "--closes", "5 Jan"]);
        site.club
            .ok(&[kind, "draw", "--deadlines", deadlines, "--by-hand", draw]);
    }
    site.club
        .ok(&["result", "add", "Bob drew with Olga in the championship"]);
    site.club.ok(&["as", "Ann", "e4"]);
    let mut reader = site.stranger();
    reader
        .open("ladder")
        .has("1 Olga Orlova ▲ 2")
        .has("Bob Baker may challenge Olga Orlova or Ann Archer")
        .has("Olga Orlova beat Ann Archer");
    reader
        .open("cup")
        .has("Bob Baker has White, without the a1 rook.")
        .has("Final by 1 March 2027");
    reader
        .open("championship")
        .has("Bob Baker shares place 1 ½");
    reader
        .open("rules")
        .has("any of the 3 active players")
        .has("900 or more");
    reader
        .open("sheet")
        .has("Ann Archer v Bob Baker, by 1 February 2027");
    assert_has(
        &reader.open("games/1").body,
        "pawns on a2, b2, c2, d2, f2, g2, h2, e4",
    );
    assert_has(&reader.follow("‹ Back").body, "pawns on a2, b2, c2, d2, e2");
    assert_has(&reader.follow("Download as PGN").body, "1. e4 *");
    let json: Value = serde_json::from_str(&reader.open("ladder.json").body).unwrap();
    assert_eq!(
        (
            json["rungs"][0]["member"]["name"].as_str(),
            json["rungs"][0]["week_ago"].as_u64()
        ),
        (Some("Olga Orlova"), Some(3))
    );
    assert!(
        !reader
            .open("ladder/embed")
            .has("Olga Orlova")
            .header("content-security-policy")
            .unwrap()
            .contains("frame-ancestors")
    );
}

#[test]
fn published_files_follow_each_result() {
    let site = Site::start("publish = 'public'");
    site.club.ok(&["result", "add", "Olga beat Ann"]);
    let read =
        |name: &str| fs::read_to_string(site.club.path("public").join(name)).unwrap_or_default();
    wait_until("the result to be published", || {
        read("index.html").contains("Olga Orlova beat Ann Archer")
    });
    assert_eq!(
        serde_json::from_str::<Value>(&read("ladder.json")).unwrap()["rungs"][0]["member"]["name"],
        "Olga Orlova"
    );
    assert!(read("embed.html").contains("<style>") && !read("index.html").contains("stylesheet"));
}

#[test]
fn a_game_is_played_in_the_manager() {
    let site = Site::start("");
    let [mut ann, mut bob] = site.ann_and_bob();
    ann.open("me")
        .has("One thing needs you")
        .press(">10 days", &[])
        .has("has been told that you are still thinking");
    ann.press("Show the move", &[("move", "Nf5")])
        .has("The move Nf5 is not legal here");
    ann.press("Show the move", &[("move", "pawn to e4")])
        .has("played only when you press");
    assert!(site.club.moves().is_empty());
    ann.press("Yes, play 1. e4", &[("say", "Enjoy <b>it</b>")])
        .has("You played 1. e4.");
    assert_has(&site.club.last_to(BOB).text, "Enjoy <b>it</b>");
    ann.press(
        "Keep these lines",
        &[("lines", "if e5 then Nf3\r\nif c5 then Nf4")],
    )
    .has("if 1... e5 then 2. Nf3")
    .has("Nf4 is not a legal move");
    assert!(
        !bob.open("me/games/1")
            .press("Show the move", &[("move", "e5")])
            .text()
            .contains("Nf3")
    );
    bob.press("Yes, play 1... e5", &[])
        .has("Ann Archer played 2. Nf3.");
    bob.press("Give the time", &[("days", "2 days")])
        .has("Give Ann Archer 2 days more?")
        .press("Yes, give the time", &[])
        .has("You have given Ann Archer 2 days more.");
    bob.follow("Offer draw")
        .press("Yes, offer draw", &[])
        .has("Your draw offer stands.");
    ann.open("me/games/1")
        .follow("Decline draw")
        .press("Yes, decline draw", &[]);
    site.club.ok(&["advance", "17d"]);
    bob.open("me")
        .has("(TL:-5d=15d) move reminded!")
        .follow("Make your move")
        .follow("Resign")
        .press("Yes, resign", &[])
        .has("Ann Archer has won, by resignation.")
        .open("me")
        .has("Just ended Ann Archer Game 1, a friendly. You have Black. You lost by resignation.");
    assert_eq!(
        (
            site.club.moves().join(" ").as_str(),
            site.club.game()["result"].as_str()
        ),
        ("e4 e5 Nf3", Some("1-0"))
    );
}

#[test]
fn a_form_acts_once_and_only_on_the_position_that_it_showed() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    let gift = ann
        .open("me/games/1")
        .press("Give the time", &[("days", "3")])
        .form("Yes, give the time");
    ann.send(&gift, &[])
        .send(&gift, &[])
        .has("has not been done again");
    assert_eq!(site.club.game()["time_left"]["black"], 33 * 86_400);
    let mut short = ann.open("me/data").form("Book leave");
    short.values.extend([
        ("first".into(), "2027-03-01".into()),
        ("last".into(), "2027-03-05".into()),
    ]);
    ann.send(&short, &[])
        .send(&short, &[])
        .has("Nothing was done.");
    let stale = ann.open("me/games/1?san=a3").form("Yes, play 1. a3");
    site.club.ok(&["as", "Ann", "e4"]);
    site.club.ok(&["as", "Bob", "e5"]);
    ann.send(&stale, &[])
        .has("Nothing was done. The position has changed");
    ann.open("me/games/1?san=a3")
        .press("Yes, play 2. a3", &[("moves", "a3 a6")])
        .has("Nothing was done.");
    assert_eq!(site.club.moves(), ["e4", "e5"]);
}

#[test]
fn challenges_results_leave_and_preferences_go_through_the_same_rules_as_mail() {
    let site = Site::start("");
    let [mut ann, mut bob] = site.ann_and_bob();
    bob.open("me")
        .press("Send the challenge", &[("opponent", "1")])
        .press("Call it off", &[])
        .press("Send the challenge", &[("opponent", "1")]);
    ann.open("me")
        .has("Bob Baker asks you for a ladder game")
        .press("Accept", &[])
        .has("have agreed on a ladder game");
    bob.open("me")
        .press("Report it", &[("opponent", "1"), ("outcome", "won")])
        .has("That would count once it is confirmed")
        .press("Yes, report it", &[])
        .has("It waits for your opponent");
    assert_eq!(site.ladder(), "ABO");
    ann.open("me").press("Yes, confirm it", &[]);
    assert_eq!(site.ladder(), "BAO");
    site.club.ok(&["cup", "open", "--closes", "1 Feb"]);
    ann.open("me").press("Enter", &[]).has("You have entered");
    ann.press("Send the invitation", &[("opponent", "3"), ("rate", "10")])
        .has("You have asked Olga Orlova for a friendly game.")
        .has("The time limit is 10 moves in 10 days");

    ann.open("me/data")
        .press(
            "Book leave",
            &[("first", "2027-03-01"), ("last", "2027-03-06")],
        )
        .has("(rule V2)");
    ann.press(
        "Book leave",
        &[("first", "2027-03-01"), ("last", "2027-03-14")],
    )
    .has("28 days left in 2027");
    ann.press("Cancel this leave", &[])
        .has("42 days left in 2027");
    ann.press(
        "Save",
        &[("letters", "German"), ("zone", "Paris"), ("digest", "")],
    )
    .has("Your settings are saved.");
    assert_has(&site.club.last_to(ANN).text, "Weekly digest: switched off");
    ann.open("me/games/1")
        .has("at 10:00 CET")
        .press("Show the move", &[("move", "Sf3")])
        .press("Yes, play 1. Sf3", &[]);
    assert_eq!(site.club.moves(), ["Nf3"]);
}

#[test]
fn a_rehearsal_shows_inboxes_takes_replies_and_moves_time_on() {
    let site = Site::start("");
    let mut reader = site.stranger();
    site.club.wait_until_sent();
    reader
        .open("rehearsal")
        .follow("Ann Archer")
        .follow("[Your move] Game 1: Ann Archer v Bob Baker");
    reader
        .press("Send the reply", &[("words", "Hello,\r\nd4")])
        .has("[Received] Game 1");
    assert_eq!(site.club.moves(), ["d4"]);
    reader.press("A week on", &[]).has("Monday 11 January 2027");
    reader.open("rehearsal/2").has("[Time warning] Game 1");
    reader.open("rehearsal/1/..%2F..%2Fpawnpost.toml").is(404);
    reader
        .open_with("rehearsal/1", &[("x-forwarded-for", "192.0.2.1")])
        .is(403);
    reader
        .open_with("rehearsal/1", &[("host", "rebound.example")])
        .is(403);

    let real = crate::harness::Club::real("");
    let daemon = real.serve();
    super::Client::new(format!("http://{}/", daemon.web()))
        .open("rehearsal")
        .is(404);
}

#[test]
fn a_rehearsals_inbox_has_all_of_its_members_mail_and_no_other() {
    let site = Site::start("");
    for name in ["Sam Sharp", "Sue Sharp"] {
        site.club.ok(&["member", "add", name, "sharp@example.org"]);
    }
    site.club.ok(&["game", "new", "Sam", "Ann"]);
    site.club.ok(&["game", "new", "Sue", "Bob"]);
    site.club.wait_until_sent();
    let mut reader = site.stranger();
    reader
        .open("rehearsal/4")
        .press("Send the reply", &[("words", "d4")]);
    assert!(!reader.text().contains("Sue"));
    assert_eq!(site.club.json(&["game", "show", "2"])["moves"][0], "d4");

    for _ in 0..15 {
        site.club.ok(&["as", "Sam", "games"]);
    }
    site.club.wait_until_sent();
    assert!(!reader.open("rehearsal/4").text().contains("Welcome"));
    reader
        .follow("Older mail")
        .has("Welcome")
        .follow("Newer mail");
}

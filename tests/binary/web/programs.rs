//! Scid over Xfcc, a calendar program, and PGN files at the command line.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::Site;
use crate::harness::{ANN, BOB, Outcome, assert_has, leave_out, peer};

const SCID_CLIENT: &str = "/usr/share/scid/tcl/tools/correspondence.tcl";

/// Loads Scid's own client, with stand-ins for the few parts of Scid that it calls.
const PRELUDE: &str = r#"
package require http
package require tdom
proc tk {args} {}
namespace eval splash { proc add {line} {} }
proc tk_messageBox {args} {}
proc scidConfigFile {name} { return $name }
namespace eval CorrespondenceChess { proc updateConsole {line} { puts $line } }
set ::scidVersion test
set ::scidVersionDate today
set source [read [open [lindex $argv 0]]]
eval [string range $source 0 [string first "namespace eval CorrespondenceChess" $source]-1]
::Xfcc::ReadConfig xfccrc
"#;

impl Site {
    fn password(&self, address: &str, command: &str) -> String {
        self.club.ok(&["as", address, command]);
        self.club
            .last_to(address)
            .text
            .lines()
            .find_map(|line| line.strip_prefix("Password: "))
            .unwrap()
            .trim()
            .to_owned()
    }

    /// What Scid's console says.
    fn scid(&self, tclsh: &Path, user: &str, password: &str, script: &str) -> String {
        let server = format!(
            "<name>club</name><uri>{}</uri><user>{user}</user><pass>{password}</pass>",
            self.url("xfcc")
        );
        self.club
            .write("xfccrc", &format!("<xfcc><server>{server}</server></xfcc>"));
        self.club.write("scid.tcl", &format!("{PRELUDE}\n{script}"));
        let output = Command::new(tclsh)
            .args(["scid.tcl", SCID_CLIENT])
            .env_clear()
            .current_dir(self.club.path(""))
            .output();
        Outcome::from(output.unwrap()).done()
    }
}

#[test]
fn scid_fetches_moves_offers_a_draw_and_resigns() {
    let Some(tclsh) = peer("tclsh") else { return };
    if !Path::new(SCID_CLIENT).exists() {
        return leave_out("scid-data is not installed");
    }
    let site = Site::start("");
    let (ann, bob) = (site.password(ANN, "xfcc"), site.password(BOB, "xfcc"));
    let fetch = |user, password| {
        site.scid(
            &tclsh,
            user,
            password,
            "::Xfcc::ProcessAll .\nputs $::Xfcc::xfccstate",
        ) + &fs::read_to_string(site.club.path("club-1.pgn")).unwrap_or_default()
    };
    // After the comment come the flags for resigning, and for accepting, offering and claiming a draw.
    let send = |user, password, words: &str| {
        site.scid(
            &tclsh,
            user,
            password,
            &format!("::Xfcc::Send club {words}"),
        )
    };

    assert_has(&fetch("1", &bob), "Authentication failed!");
    assert_has(
        &send("1", "wrong", "1 1 e4 {} 0 0 0 0"),
        "Authentication failed!",
    );
    assert_has(&fetch("1", &ann), "[White \"Ann Archer\"]");
    for (words, answer) in [
        ("9 1 e4 {} 0 0 0 0", "Invalid Game-ID!"),
        // Scid has words for a wrong move number, but matches the shorter answer first.
        ("1 2 e4 {} 0 0 0 0", "Invalid move!"),
        ("1 1 e5 {} 0 0 0 0", "Invalid move!"),
        ("1 1 e4 {} 0 1 0 0", "No draw was offered!"),
        ("1 1 e4 {Fish & <chips>} 0 0 0 0", "Processing successfull!"),
        ("1 1 e4 {} 0 0 0 0", "Not your turn!"),
    ] {
        assert_has(&send("1", &ann, words), answer);
    }
    assert_has(&site.club.last_to(BOB).text, "Fish & <chips>");
    assert_has(
        &send(BOB, &bob, "1 1 c5 {} 0 0 1 0"),
        "Processing successfull!",
    );
    let fetched = fetch("1", &ann);
    assert!(
        fetched.contains("1. e4 c5")
            && fetched.contains("drawOffered true")
            && fetched.contains("25d"),
        "{fetched}"
    );

    site.club.ok(&["game", "undo", "1", "--reason", "A slip"]);
    site.club.ok(&["as", "Bob", "c5"]);
    assert_has(&send("1", &ann, "1 2 Qh5 {} 0 0 0 0"), "Invalid move!");
    fetch("1", &ann);

    let renewed = site.password(ANN, "xfcc renew");
    assert_has(
        &send("1", &ann, "1 2 c5 {} 1 0 0 0"),
        "Authentication failed!",
    );
    assert_has(
        &send("1", &renewed, "1 2 c5 {} 1 0 0 0"),
        "Processing successfull!",
    );
    assert_has(&fetch("2", &bob), "[Result \"0-1\"]");
    assert_eq!(site.club.moves(), ["e4", "c5"]);
}

#[test]
fn xfcc_refuses_what_is_not_a_request_and_guessing() {
    let site = Site::start("");
    let password = site.password(ANN, "xfcc");
    let mut program = site.stranger();
    let mut call = |body: &str| {
        program
            .post("xfcc", &[("content-type", "text/xml")], body)
            .body
            .clone()
    };
    let games = |password: &str| {
        format!(
            "<Envelope><Body><GetMyGames><username>1</username><password>{password}</password></GetMyGames></Body></Envelope>"
        )
    };
    for body in [
        String::new(),
        "<a>".repeat(50_000),
        format!("<!DOCTYPE x [<!ENTITY p '{password}'>]>{}", games("&p;")),
    ] {
        assert_has(&call(&body), "not one of Xfcc");
    }
    assert_has(&call(&games(&password)), "<XfccGame>");
    let early = games(&password).replace(
        "</password>",
        "</password><gameId>1</gameId><movecount>2</movecount><myMove>e4</myMove>",
    );
    assert_has(
        &call(&early.replace("GetMyGames", "MakeAMove")),
        "InvalidMoveNumber",
    );
    for _ in 0..30 {
        assert_has(&call(&games("guess")), "AuthenticationFailed");
    }
    assert_has(&call(&games(&password)), "AuthenticationFailed");
}

#[test]
fn the_calendar_has_deadlines_leave_and_pairings_and_can_be_revoked() {
    let site = Site::start("");
    site.club.ok(&["as", "Ann", "leave 1 March to 14 March"]);
    site.club.ok(&["championship", "open", "--closes", "5 Jan"]);
    site.club.ok(&[
        "championship",
        "draw",
        "--deadlines",
        "1 April",
        "--by-hand",
        "Ann, Olga",
    ]);
    site.club.ok(&["as", "Ann", "calendar"]);
    let link = site.mailed(ANN, "calendar");
    let feed = site
        .stranger()
        .open(&link)
        .is(200)
        .body
        .replace("\r\n ", "");
    for part in [
        "DTEND:20270129T090000Z",
        "DTEND:20270114T090000Z",
        "against Bob Baker",
        "DTSTART;VALUE=DATE:20270301",
        "DTEND;VALUE=DATE:20270315",
        "DTSTART;VALUE=DATE:20270401",
        "last day to play Olga Orlova",
    ] {
        assert_has(&feed, part);
    }
    site.club.ok(&["as", "Ann", "calendar renew"]);
    site.stranger()
        .open(&link)
        .is(404)
        .open(&site.mailed(ANN, "calendar"))
        .is(200);
}

#[test]
fn a_game_is_imported_and_exported_with_its_times() {
    let site = Site::start("");
    site.club.write(
        "game.pgn",
        "\u{feff}[White \"Orlova, Olga\"]\r\n[Black \"guest42\"]\r\n\r\n1. d4 Nf6 2. c4 *\r\n",
    );
    let import = [
        "game",
        "import",
        "game.pgn",
        "--white-left",
        "12d",
        "--black-left",
        "3d4h",
    ];
    site.club
        .run(&import)
        .refused("No member is called “guest42”");
    site.club.ok(&[&import[..], &["--black", "Bob"]].concat());
    site.club.ok(&["advance", "90m"]);
    site.club.ok(&["as", "Bob", "e6", "--game", "2"]);
    let pgn = site.club.ok(&["game", "export", "--member", "Bob"]);
    assert_has(&pgn, "2. c4 e6 {[%emt 1:30:00] 2027-01-04T10:30:00Z} *");
    assert_eq!(
        site.club.ok(&["game", "export", "--competition", "ladder"]),
        ""
    );
    let Some(extract) = peer("pgn-extract") else {
        return;
    };
    site.club.write("all.pgn", &pgn);
    let read = Outcome::from(
        Command::new(extract)
            .arg("-s")
            .arg(site.club.path("all.pgn"))
            .output()
            .unwrap(),
    );
    assert_eq!(
        (read.out.matches("[Event ").count(), read.err.as_str()),
        (2, "")
    );
}

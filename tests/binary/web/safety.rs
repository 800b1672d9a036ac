//! What nobody can do through the pages.

use std::collections::BTreeSet;

use super::{Client, Site};
use crate::harness::{ANN, BOB, OLGA, assert_has, files};

const MARKUP: &str = "<img src=x onerror=alert(1)> \"Eve\" O'Neill";

/// Opens every page that can be reached by links, as a mail scanner or a search engine would.
fn crawl(client: &mut Client, starts: &[&str], check: impl Fn(&str, &Client)) -> usize {
    let (mut seen, mut waiting) = (
        BTreeSet::new(),
        starts
            .iter()
            .map(|&path| path.to_owned())
            .collect::<Vec<_>>(),
    );
    while let Some(path) = waiting.pop() {
        if !path.starts_with("rehearsal") && seen.insert(path.clone()) {
            check(&path, client.open(path.trim_start_matches("./")).is(200));
            waiting.extend(client.links().into_iter().map(|(path, _)| path));
        }
    }
    seen.len()
}

#[test]
fn no_link_changes_anything_and_none_shows_an_address_a_juniors_surname_or_markup() {
    let site = Site::start("");
    site.club.ok(&["member", "add", MARKUP, "eve@example.org"]);
    site.club.ok(&[
        "member",
        "add",
        "Tom Youngblood",
        "tom@example.org",
        "--junior",
    ]);
    for command in [
        &["ladder", "place", "4"][..],
        &["ladder", "place", "Tom"],
        &["game", "new", "4", "Tom"],
        &["game", "new", "Olga", "Ann"],
        &["result", "add", "Tom beat Bob"],
    ] {
        site.club.ok(command);
    }
    let mut olga = site.sign_in(OLGA);
    let state = || {
        site.club.wait_until_sent();
        (
            files(&site.club.path("outbox")),
            ["1", "2", "3", "4"].map(|id| site.club.ok(&["member", "history", id])),
            site.club.ok(&["game", "list", "--json"]),
        )
    };
    let before = state();
    let public = crawl(
        &mut site.stranger(),
        &["", "ladder.json", "competitions.json", "ladder/embed"],
        |path, page| {
            assert!(
                !page.body.contains("@example") && !page.body.contains("Youngblood"),
                "{path}: {}",
                page.body
            );
        },
    );
    let all = crawl(&mut olga, &[""], |path, page| {
        let is_html = page
            .header("content-type")
            .unwrap()
            .starts_with("text/html");
        assert!(
            !is_html || !page.body.contains("<img") && !page.body.contains("<script"),
            "{path}: {}",
            page.body
        );
    });
    assert!(
        public > 15 && all > public + 35,
        "only {public} and {all} pages were found"
    );
    assert_eq!(state(), before);
    olga.open("ladder").has(MARKUP);
}

#[test]
fn a_link_survives_a_scanner_works_once_and_ends_with_signing_out() {
    let site = Site::start("");
    let mut ann = site.stranger();
    ann.open("me")
        .has("There is no password")
        .press("Send me a link", &[("address", "ANN@example.org")]);
    let link = site.mailed(ANN, "login");
    assert!(
        site.stranger()
            .open(&link)
            .is(200)
            .open(&link)
            .is(200)
            .cookie
            .is_empty()
    );
    ann.open(&link)
        .press("Open my games", &[])
        .has("Hello, Ann Archer")
        .open(&link)
        .has("Hello, Ann Archer");
    site.stranger().open(&link).is(410);

    let mut thief = site.stranger();
    thief.cookie = format!("pawnpost={}", link.trim_start_matches("login/"));
    thief.open("me").has("There is no password");
    thief.cookie.clone_from(&ann.cookie);
    let booking = thief.open("me/data").form("Book leave");
    ann.open("me/data").press("Sign out everywhere", &[]);
    thief
        .send(&booking, &[])
        .has("You had been signed out, so nothing was done.");

    let mut bob = site.sign_in(BOB);
    site.club.ok(&["member", "renew-keys", "Bob"]);
    bob.open("me").has("There is no password");

    site.club.ok(&[
        "member",
        "edit",
        "Olga",
        "--add-address",
        "work@example.com",
    ]);
    let mut olga = site.sign_in(OLGA);
    site.club.ok(&[
        "member",
        "edit",
        "Olga",
        "--remove-address",
        "work@example.com",
    ]);
    olga.open("me").has("There is no password");
}

#[test]
fn asking_for_a_link_is_limited_and_tells_nothing_of_who_is_a_member() {
    let site = Site::start("");
    let ask = |address: &str| {
        let mut client = site.stranger();
        client
            .open("login")
            .press("Send me a link", &[("address", address)]);
        (client.status, client.body)
    };
    let answers: Vec<_> = (0..4)
        .map(|_| (ask(ANN), ask("nobody@example.org")))
        .collect();
    assert!(answers.iter().all(|(member, stranger)| member == stranger));
    assert_eq!(
        answers
            .iter()
            .map(|((status, _), _)| *status)
            .collect::<Vec<_>>(),
        [200, 200, 200, 429]
    );
    assert_eq!(
        site.club
            .letters()
            .filter(|letter| letter.kind == "login")
            .count(),
        3
    );
    assert_eq!(
        (0..20)
            .filter(|number| ask(&format!("{number}@example.org")).0 == 200)
            .count(),
        12
    );
}

#[test]
fn a_form_from_another_site_or_another_member_does_nothing() {
    let site = Site::start("");
    let [mut ann, mut bob] = site.ann_and_bob();
    let resign = ann.open("me/games/1?act=resign").form("Yes, resign");
    for header in [
        ("origin", "https://evil.example"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        ann.send(&resign, &[header]).is(403);
    }
    let mut tokenless = resign.clone();
    tokenless.values.remove("token");
    ann.send(&tokenless, &[]).is(403);
    bob.send(&resign, &[]).is(403);

    let mut olga = site.sign_in(OLGA);
    let mut own = olga.open("me/data").form("Save");
    (own.action, own.values) = (
        resign.action,
        resign.values.into_iter().chain(own.values).collect(),
    );
    olga.send(&own, &[]).is(404).open("me/games/1").is(404);
    for path in [
        "desk",
        "desk/members/1",
        "desk/members.csv",
        "desk/games/1",
        "desk/ecf",
    ] {
        bob.open(path).is(403);
        site.stranger().open(path).has("There is no password");
    }
    let mut retire = bob.open("me/data").form("Save");
    retire.action = "desk/do/retire".to_owned();
    bob.send(&retire, &[]).is(403);
    assert_eq!(site.club.game()["result"], "*");
}

#[test]
fn a_club_can_keep_its_pages_to_its_members() {
    let site = Site::start("members_only = true");
    let mut ann = site.sign_in(ANN);
    for path in [
        "",
        "ladder",
        "ladder.json",
        "competitions.json",
        "sheet",
        "games",
        "games/1",
        "games/1/pgn",
        "games.pgn?player=1",
    ] {
        assert_eq!(
            site.stranger()
                .open(path)
                .has("There is no password")
                .body
                .matches("Archer")
                .count(),
            0,
            "{path}"
        );
        ann.open(path).is(200);
    }
}

#[test]
fn the_digest_stops_at_one_click_and_never_at_a_look() {
    let site = Site::start("url = 'https://chess.club.example'");
    site.club.ok(&["advance", "7d"]);
    site.club.wait_until_sent();
    let raw = files(&site.club.path("outbox/new"))
        .into_iter()
        .map(|file| std::fs::read_to_string(file).unwrap());
    let digest = raw
        .into_iter()
        .find(|raw| raw.contains("Notice: digest") && raw.contains(BOB))
        .unwrap();
    assert_has(&digest, "List-Unsubscribe-Post: List-Unsubscribe=One-Click");
    let link = &digest[digest.find("unsubscribe/").unwrap()..]
        .split('>')
        .next()
        .unwrap();
    let digests = || {
        site.club
            .letters()
            .filter(|letter| letter.kind == "digest" && letter.to == BOB)
            .count()
    };
    site.stranger().open(link).has("Stop the weekly digest?");
    site.club.ok(&["advance", "7d"]);
    site.stranger()
        .post(link, &[], "List-Unsubscribe=One-Click")
        .is(200);
    site.club.ok(&["advance", "7d"]);
    assert_eq!(digests(), 2);
}

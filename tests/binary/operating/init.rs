use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::harness::{Club, SECRET, assert_has, files};

fn bare() -> Club {
    let club = Club::real("");
    fs::remove_file(club.path("pawnpost.toml")).unwrap();
    club
}

fn read(club: &Club, name: &str) -> String {
    fs::read_to_string(club.path(name)).unwrap()
}

fn flags<'a>(address: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [
        &[
            "init",
            "--name",
            "St \"Mary's\" Club",
            "--timezone",
            "europe/london",
            "--address",
            address,
        ],
        more,
    ]
    .concat()
}

#[test]
fn flags_alone_give_a_club_that_works() {
    let club = bare();
    club.ok(&flags(
        "chess@club.example",
        &["--web-url", "chess.club.example"],
    ));
    let written = read(&club, "pawnpost.toml");
    assert_has(&written, "url = \"https://chess.club.example\"");
    club.begin_game();
    assert_has(&club.letters().next().unwrap().text, "St \"Mary's\" Club");
}

#[test]
fn running_it_again_corrects_one_answer_and_keeps_all_else() {
    let club = bare();
    club.write("secret", SECRET);
    let first = club.run(&flags(
        "chess@club.example",
        &[
            "--imap",
            "in.example",
            "--smtp",
            "typo.example",
            "--password-file",
            "secret",
        ],
    ));
    assert_has(&first.err, "kept for pawnpost alone");
    let by_hand = format!(
        "{}\n# Ours are longer.\n[rules]\ninvitation_days = 14\n",
        read(&club, "pawnpost.toml")
    );
    club.write("pawnpost.toml", &by_hand);
    club.ok(&["init", "--smtp", "out.example"]);
    assert_eq!(
        read(&club, "pawnpost.toml"),
        by_hand.replace("typo.example", "out.example")
    );
    assert_eq!(
        (
            read(&club, "pawnpost.toml.old"),
            read(&club, "mailbox-password")
        ),
        (by_hand, format!("{SECRET}\n"))
    );

    club.ok(&["init", "--provider", "microsoft365", "--client-id", "1234"]);
    let written = read(&club, "pawnpost.toml");
    for line in [
        "tenant = \"club.example\"",
        "per_day = 10000",
        "invitation_days = 14",
    ] {
        assert_has(&written, line);
    }
    assert!(!written.contains("mailbox-password"), "{written}");
}

#[test]
fn answers_give_a_mailbox_with_its_password_in_a_private_file() {
    let club = bare();
    let answers = format!(
        "Club\nchess@club.example\nEurope/Paris\n\nin.example\nout.example:587\n\n {SECRET} \n\n"
    );
    let outcome = club.pipe(&["init"], &answers);
    let written = read(&club, "pawnpost.toml");
    assert!(!format!("{outcome:?}{written}").contains(SECRET));
    assert_has(&outcome.done(), "pawnpost doctor");
    assert_has(&written, "url = \"imaps://in.example\"");
    assert_has(&written, "url = \"smtp://out.example:587?tls=required\"");
    assert_eq!(read(&club, "mailbox-password"), format!(" {SECRET} \n"));
    assert_eq!(
        club.path("mailbox-password")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );

    // Each question now has its last answer as its default.
    club.pipe(&["init"], "\n\n\n\n\n\n\nanother\n\n").done();
    assert_eq!(
        (
            read(&club, "pawnpost.toml"),
            read(&club, "mailbox-password")
        ),
        (written, "another\n".to_owned())
    );
    assert_has(&read(&club, "mailbox-password.old"), SECRET);
}

/// No other command is run here, since these hosts are real.
#[test]
fn a_provider_is_known_by_its_address_or_its_name() {
    for (address, more, expected) in [
        ("chess@gmail.com", &[][..], "smtps://smtp.gmail.com"),
        ("chess@yahoo.co.uk", &[], "plus_addressing = false"),
        ("chess@icloud.com", &[], "imaps://imap.mail.me.com"),
        ("chess@btinternet.com", &[], "imaps://mail.btinternet.com"),
        (
            "chess@hotmail.co.uk",
            &["--client-id", "1234"],
            "provider = \"microsoft\"",
        ),
        (
            "chess@club.example",
            &["--provider", "microsoft365", "--client-id", "1234"],
            "per_minute = 30",
        ),
        (
            "chess@club.example",
            &["--provider", "Fastmail"],
            "imaps://imap.fastmail.com",
        ),
        (
            "chess@club.example",
            &["--provider", "postfix", "--state", "/srv/club"],
            "path = \"/srv/club/data\"",
        ),
    ] {
        let club = bare();
        club.write("secret", SECRET);
        club.ok(&flags(
            address,
            &[more, &["--password-file", "secret"]].concat(),
        ));
        assert_has(&read(&club, "pawnpost.toml"), expected);
    }
}

#[test]
fn a_wrong_or_missing_answer_names_its_flag_and_writes_nothing() {
    let club = bare();
    for (args, reason) in [
        (vec!["init"], "--name: an answer is needed"),
        (
            flags("chess", &[]),
            "--address: \"chess\" is not an email address",
        ),
        (flags("chess@gmail.com", &[]), "--password-file"),
        (
            flags("chess@club.example", &["--provider", "pigeon"]),
            "choose one of gmail",
        ),
        (
            flags("chess@club.example", &["--imap", "in.example"]),
            "--smtp",
        ),
        (
            flags(
                "chess@club.example",
                &["--imap", "imaps://me:pw@in.example"],
            ),
            "the server alone",
        ),
        (
            flags("chess@club.example", &["--web-url", "http://club.example"]),
            "https://",
        ),
    ] {
        club.run(&args).refused(reason);
    }
    assert!(files(&club.path("")).is_empty());
}

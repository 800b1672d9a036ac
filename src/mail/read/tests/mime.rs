//! Encodings, parts and headers.

use super::*;
use crate::club::MemberId;
use crate::mail::Keyring;
use crate::notice::{About, Topic};

#[test]
fn old_charsets_are_decoded() {
    for (headers, body, own_words) in [
        (
            "charset=iso-8859-1",
            &b"1.\xa0e4\nGr\xfc\xdfe"[..],
            "1. e4\nGrüße",
        ),
        (
            "charset=windows-1252\nContent-Transfer-Encoding: quoted-printable",
            b"e2=96=\ne4",
            "e2–e4",
        ),
        ("charset=koi8-r", b"\xc54", "\u{435}4"),
        (
            "charset=utf-16le\nContent-Transfer-Encoding: base64",
            b"ZQA0AA==",
            "e4",
        ),
        ("format=fixed", b"\x93e4\x94", "“e4”"),
    ] {
        let mail = read_raw(
            &[
                format!("{FROM}Content-Type: text/plain; {headers}\n\n").as_bytes(),
                body,
            ]
            .concat(),
        );
        assert_eq!(
            (mail.words.text().as_str(), does(&mail).as_str()),
            (own_words, "e4"),
            "{headers}"
        );
    }
}

#[test]
fn flowed_lines_are_joined_first() {
    check(
        "text/plain; format=flowed",
        NOTHING,
        &["I rather like the look \nof \ne4", "e4 \nis tempting"],
    );
    check(
        "text/plain; format=flowed",
        "e4",
        &["> a quoted line \ne4", "e4 \n-- \nPat"],
    );
    check("text/plain; format=flowed; delsp=yes", "Nf3", &["Nf \n3"]);
}

#[test]
fn text_and_html_must_agree() {
    for (plain, html, expected) in [
        ("e4", "<b>e4</b>", "e4"),
        ("Hello Tome4Pat", "Hello Tom<br>e4<br>Pat", "e4"),
        ("", "e4", "e4"),
        ("1. e4", "<ol><li>e4</li></ol>", "e4"),
        ("   1. e4", r#"<ol start="1"><li><p>e4</p></li></ol>"#, "e4"),
        ("7. e4", r#"<ol start="7"><li>e4</li></ol>"#, NOTHING),
        ("e4", "<img src=cid:1>", "e4"),
        ("e4", "d4", NOTHING),
        ("e4\nresign", "e4", NOTHING),
        ("e4", "<s>e4</s>", NOTHING),
        ("e4 d4", "<s>e4</s> d4", NOTHING),
        ("Thanks", "resign", NOTHING),
    ] {
        let mail = multipart("alternative", &[("text/plain", plain), ("text/html", html)]);
        assert_eq!(does(&mail), expected, "{plain} and {html}");
    }
}

#[test]
fn a_pgn_file_plays_the_move_by_which_it_continues_the_game() {
    for (words, pgn, expected) in [
        ("", "[White \"Pat\"]\n\n1. e4 {best} (1. d4) *", "e4"),
        ("See attached.", "1. e4 *", "e4"),
        ("e4", "1. e4 *", "e4"),
        ("d4", "1. e4 *", NOTHING),
        ("What do you make of it?", "1. e4 *", NOTHING),
        ("", "1. e4 e5 *", NOTHING),
        ("", "1. e5 *", NOTHING),
    ] {
        for kind in ["application/x-chess-pgn", "text/plain; name=Game.PGN"] {
            assert_eq!(
                does(&multipart("mixed", &[("text/plain", words), (kind, pgn)])),
                expected,
                "{words} {pgn}"
            );
        }
    }
}

#[test]
fn other_attachments_are_not_read() {
    for part in [
        ("message/rfc822", "From: tom@example.org\n\nresign"),
        ("text/plain; name=notes.txt", "resign"),
    ] {
        assert_eq!(
            does(&multipart("mixed", &[("text/plain", "e4"), part])),
            "e4"
        );
        assert_eq!(does(&multipart("mixed", &[part])), NOTHING);
    }
    let around_a_photo = [
        ("text/plain", "Hello"),
        ("image/jpeg\nContent-Disposition: inline", "x"),
        ("text/plain", "e4"),
    ];
    assert_eq!(does(&multipart("mixed", &around_a_photo)), "e4");
}

#[test]
fn a_mail_is_known_again_by_its_id_or_else_by_its_content() {
    let identity = |headers, body| read(headers, body).identity;
    assert_eq!(
        identity("Message-ID: <1@a>\n", "e4"),
        identity("Received: by b\nMessage-ID: <1@a>\n", "e4\nfooter")
    );
    assert_ne!(
        identity("Message-ID: <1@a>\n", "e4"),
        identity("Message-ID: <2@a>\n", "e4")
    );
    assert_ne!(
        identity("Message-ID: <1@a>\n", "e4"),
        read_raw(b"From: tom@example.org\nMessage-ID: <1@a>\n\ne4").identity
    );
    assert_eq!(
        identity("Received: by b\n", "e4"),
        read_raw(format!("{FROM}\ne4\n\n").as_bytes()).identity
    );
    assert_ne!(identity("", "e4"), identity("", "d4"));
    assert_ne!(
        identity("Date: 4 Jan 2027 09:00 +0000\n", "yes"),
        identity("Date: 5 Jan 2027 09:00 +0000\n", "yes")
    );
}

#[test]
fn a_mail_with_two_senders_has_none() {
    assert_eq!(text("e4").from.unwrap().as_str(), "pat@example.org");
    assert_eq!(read("From: tom@example.org\n", "e4").from, None);
    assert_eq!(
        read_raw(b"From: pat@example.org, tom@example.org\n\ne4").from,
        None
    );
}

#[test]
fn keys_are_found_in_order_and_cut_from_the_words() {
    let topic = Topic {
        about: About::Club,
        question: None,
    };
    let [a, b, c, d] =
        [1, 2, 3, 4].map(|id| Keyring::new(&[7; 32]).issue(MemberId(id), 0, topic).spell());
    let headers =
        format!("References: <{c}@x>\nTo: chess+{b}@club.example\nIn-Reply-To: <9.{a}@x>\n");
    let mail = read(&headers, &format!("say my code is {d}"));
    let members: Vec<u32> = mail.keys.iter().map(|key| key.member().0).collect();
    assert_eq!(members, [1, 2, 3, 4]);
    assert!(!format!("{:?}", mail.words).contains(&d));
}

#[test]
fn the_subject_counts_where_the_body_has_no_command() {
    for (subject, body, expected) in [
        ("e4", "", "e4"),
        ("My move is e4", "Regards\nPat", "e4"),
        ("=?utf-8?q?=E2=99=98f3?=", "Sent from my iPad", "Nf3"),
        ("help", "", "help"),
        ("d4", "e4", "e4"),
        ("Re: [Your move] e4", "", NOTHING),
        ("Aw: e4", "Thanks", NOTHING),
        ("Re: resign", "> resign", NOTHING),
        ("My next move", "e4", "e4"),
        ("Only an idea so far", "e4", NOTHING),
        ("Resign", "From the committee, that is.", NOTHING),
    ] {
        assert_eq!(
            does(&read(&format!("Subject: {subject}\n"), body)),
            expected,
            "{subject}"
        );
    }
}

#[test]
fn a_subject_that_is_typed_over_ours_is_part_of_the_reply() {
    for (subject, expected) in [
        ("Not yet", NOTHING),
        ("Draft", NOTHING),
        ("d4", NOTHING),
        ("Ann Smith", NOTHING),
        ("e4", "e4"),
        ("Chess", "e4"),
        ("My move", "e4"),
        ("Hello", "e4"),
        ("Re: Draft", "e4"),
    ] {
        let mail = read(
            &format!("Subject: {subject}\nIn-Reply-To: <1@club.example>\n"),
            "e4",
        );
        assert_eq!(does(&mail), expected, "{subject}");
    }
}

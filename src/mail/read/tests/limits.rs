//! Each stated limit, from both sides.

use super::*;
use crate::limits::*;
use crate::mail::read::said_text;
use crate::notice::Unreadable;

fn refusal(headers: &str, body: &str) -> Option<Unreadable> {
    Mail::read(
        format!("{FROM}{headers}\n{body}").as_bytes(),
        &Envelope::default(),
    )
    .err()
}

#[test]
fn size() {
    let photo = format!("{}\n", "A".repeat(76)).repeat(14_000_000 / 77);
    let parts = [
        ("text/plain", "e4"),
        ("image/jpeg\nContent-Transfer-Encoding: base64", &photo),
    ];
    assert_eq!(does(&multipart("mixed", &parts)), "e4");
    assert_eq!(
        refusal("", &"x".repeat(MAIL_BYTES)),
        Some(Unreadable::TooLarge)
    );
    assert_eq!(
        Mail::read(b"", &Envelope::default()).err(),
        Some(Unreadable::NotMail)
    );
}

#[test]
fn headers() {
    let with = |bytes| refusal(&format!("Subject: {}\n", "x".repeat(bytes)), "");
    assert_eq!(
        [with(HEADER_BYTES - 100), with(HEADER_BYTES)],
        [None, Some(Unreadable::LongHeaders)]
    );
}

#[test]
fn parts() {
    let with = |count| {
        refusal(
            "Content-Type: multipart/mixed; boundary=b\n",
            &("--b\n\nx\n".repeat(count) + "--b--\n"),
        )
    };
    assert_eq!(
        [with(MIME_PARTS - 1), with(MIME_PARTS)],
        [None, Some(Unreadable::TooManyParts)]
    );
}

#[test]
fn nesting() {
    let mails = |depth| refusal(&"Content-Type: message/rfc822\n\n".repeat(depth), "x");
    assert_eq!(mails(MIME_DEPTH - 2), None);
    assert_eq!(mails(MIME_DEPTH + 1), Some(Unreadable::DeepParts));
    let html = |depth| refusal("Content-Type: text/html\n", &"<div>".repeat(depth));
    assert_eq!(
        [html(HTML_DEPTH), html(HTML_DEPTH + 1)],
        [None, Some(Unreadable::DeepHtml)]
    );
    htmls_do("e4", &[&format!("e4{}", "<p><br>".repeat(2 * HTML_DEPTH))]);
}

#[test]
fn the_headers_of_a_part_are_measured_before_they_are_parsed() {
    let many = "a:b\n".repeat(HEADER_BYTES / 4 + 1);
    for body in [
        format!("--b\n{many}\nx"),
        format!("text --b{many}"),
        format!("--b\nContent-Type: message/rfc822\n\n{many}"),
    ] {
        assert_eq!(
            refusal("Content-Type: multipart/mixed; boundary=b\n", &body),
            Some(Unreadable::LongHeaders)
        );
    }
    let parts = format!("--b\n{}\n", "a:b\n".repeat(HEADER_BYTES / 8)).repeat(5);
    assert_eq!(
        refusal("Content-Type: multipart/mixed; boundary=b\n", &parts),
        Some(Unreadable::LongHeaders)
    );
}

#[test]
fn an_encoded_mail_inside_a_mail_is_not_taken_apart() {
    let nest = data_encoding::BASE64_MIME.encode(
        "Content-Type: message/rfc822\n\n"
            .repeat(10 * MIME_DEPTH)
            .as_bytes(),
    );
    let parts = [
        ("text/plain", "e4"),
        ("message/rfc822\nContent-Transfer-Encoding: base64", &nest),
    ];
    assert_eq!(does(&multipart("mixed", &parts)), "e4");
}

#[test]
fn commands() {
    let with = |count| refusal("", &"help\n".repeat(count));
    assert_eq!(
        [with(COMMANDS_PER_MAIL), with(COMMANDS_PER_MAIL + 1)],
        [None, Some(Unreadable::TooManyCommands)]
    );
}

/// The part that was not read might have taken the move back.
#[test]
fn a_move_is_asked_about_when_own_words_go_unread() {
    let after_move = |rest: &str| does(&text(&format!("e4\n\n{rest}")));
    let sentences = |chars: usize| "Good luck.\n".repeat(chars / "Good luck.".len());
    assert_eq!(after_move(&sentences(OWN_CHARS - 20)), "e4");
    assert_eq!(after_move(&sentences(OWN_CHARS + 20)), NOTHING);
    assert_eq!(after_move(&"!".repeat(LINE_CHARS)), "e4");
    assert_eq!(after_move(&"!".repeat(LINE_CHARS + 1)), NOTHING);
    assert_eq!(after_move(&"> old\n".repeat(TEXT_LINES)), "e4");
    assert_eq!(after_move(&"\n".repeat(TEXT_LINES)), NOTHING);
    assert!(
        text(&sentences(2 * OWN_CHARS))
            .words
            .text()
            .replace('\n', "")
            .len()
            <= OWN_CHARS
    );
}

#[test]
fn a_long_message_from_a_page_is_shortened() {
    assert_eq!(said_text(&"é".repeat(SAY_CHARS)), "é".repeat(SAY_CHARS));
    assert_eq!(
        said_text(&"é".repeat(SAY_CHARS + 1)),
        "é".repeat(SAY_CHARS) + "…"
    );
}

#[test]
fn a_large_pgn_file_is_not_read() {
    let with = |bytes| {
        does(&multipart(
            "mixed",
            &[(
                "application/x-chess-pgn",
                &format!("1. e4 *{}", " ".repeat(bytes)),
            )],
        ))
    };
    assert_eq!([with(PGN_BYTES - 100), with(PGN_BYTES)], ["e4", NOTHING]);
}

#[test]
fn keys() {
    let key = format!("> pp{}\n", "a".repeat(36));
    assert_eq!(
        text(&key.repeat(2 * KEYS_PER_MAIL)).keys.len(),
        KEYS_PER_MAIL
    );
}

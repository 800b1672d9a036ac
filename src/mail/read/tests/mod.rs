//! Whole mails, read as `pawnpost explain` reads them: at the starting position.

mod clients;
mod limits;
mod machine;
mod mime;

use super::{Envelope, Mail};
use crate::dialogue::tests::explained;

const FROM: &str = "From: Pat Player <pat@example.org>\n";

/// What a mail does when it does nothing, or nothing without a question.
const NOTHING: &str = "";

fn read_raw(raw: &[u8]) -> Mail {
    Mail::read(raw, &Envelope::default()).unwrap()
}

/// Each header ends with a line feed.
fn read(headers: &str, body: &str) -> Mail {
    read_raw(
        format!("{FROM}{headers}\n{body}\n")
            .replace('\n', "\r\n")
            .as_bytes(),
    )
}

fn reply(kind: &str, body: &str) -> Mail {
    read(
        &format!("Subject: Re: [Your move] Game 17\nContent-Type: {kind}; charset=utf-8\n"),
        body,
    )
}

fn text(body: &str) -> Mail {
    reply("text/plain", body)
}

/// Each part is its content type, with any further headers, and its content.
fn multipart(subtype: &str, parts: &[(&str, &str)]) -> Mail {
    let parts: String = parts
        .iter()
        .map(|(kind, body)| format!("--part\nContent-Type: {kind}\n\n{body}\n"))
        .collect();
    reply(
        &format!("multipart/{subtype}; boundary=part"),
        &format!("{parts}--part--"),
    )
}

fn does(mail: &Mail) -> String {
    explained(&mail.words).commands.join(" ")
}

fn proposes(mail: &Mail) -> String {
    explained(&mail.words).proposes.join(" ")
}

#[track_caller]
fn check(kind: &str, expected: &str, bodies: &[&str]) {
    let outcomes = bodies.iter().map(|body| (body, does(&reply(kind, body))));
    let misread: Vec<_> = outcomes.filter(|(_, done)| done != expected).collect();
    assert!(
        misread.is_empty(),
        "these should do {expected:?}: {misread:#?}"
    );
}

#[track_caller]
fn texts_do(expected: &str, bodies: &[&str]) {
    check("text/plain", expected, bodies);
}

#[track_caller]
fn htmls_do(expected: &str, bodies: &[&str]) {
    check("text/html", expected, bodies);
}

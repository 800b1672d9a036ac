use super::*;
use crate::mail::read::{Bounce, Origin};

#[track_caller]
fn assert_machine(mail: &Mail, case: &str) {
    assert!(
        mail.origin != Origin::Person
            && (mail.origin == Origin::List || mail.words.lines.is_empty()),
        "{case}"
    );
}

#[test]
fn a_header_gives_a_machine_away() {
    for header in [
        "Auto-Submitted: auto-replied",
        "auto-submitted: Auto-Generated (failure)",
        "Return-Path: <>",
        "X-Failed-Recipients: tom@example.org",
        "Precedence: bulk",
        "Precedence: junk",
        "Precedence: list",
        "Precedence: auto_reply",
        "X-Autoreply: yes",
        "X-Pawnpost-Notice: your-move",
        "X-Apple-Action: VACATION",
        "List-Id: <chat.example.org>",
        "X-MLServer: a list server",
        "Subject: Automatic reply: [Your move] Game 17",
        "Subject: Abwesenheitsnotiz",
        "Subject: Read: [Your move] Game 17",
        "Subject: Undeliverable: [Your move] Game 17",
        "Subject: Abuse report",
    ] {
        assert_machine(&read(&format!("{header}\n"), "e4"), header);
    }
}

#[test]
fn so_does_the_sender() {
    for from in [
        "MAILER-DAEMON@example.org",
        "MAILER-DAEMON",
        "postmaster@example.org",
        "shop.no-reply@example.org",
    ] {
        assert_machine(&read_raw(format!("From: <{from}>\n\ne4").as_bytes()), from);
    }
    let envelope = Envelope {
        has_null_sender: true,
        ..Envelope::default()
    };
    assert_machine(
        &Mail::read(format!("{FROM}\ne4").as_bytes(), &envelope).unwrap(),
        "a null sender",
    );
}

#[test]
fn so_does_a_part() {
    assert_machine(&multipart("report", &[("text/plain", "e4")]), "a report");
    for kind in [
        "text/vnd.google.email-reaction+json",
        "message/disposition-notification",
    ] {
        assert_machine(
            &multipart("mixed", &[("text/plain", "e4"), (kind, "{}")]),
            kind,
        );
    }
}

#[test]
fn so_does_the_wording() {
    for body in [
        "[like] Pat Player reacted to your message:\ne4",
        "Pat Player hat auf Ihre Nachricht reagiert:\ne4",
        "Your message\n\n  To: Pat\n  Subject: Game 17\n\nwas read on 4 January 2027.",
        "This is an automated reply.\nleave 3 May to 17 May",
        "I am out of the office until Monday.",
        "Ich bin bis zum 17. Mai nicht im Büro.",
    ] {
        assert_machine(&text(body), body);
    }
}

#[test]
fn a_person_is_not_taken_for_one() {
    for header in [
        "Auto-Submitted: no",
        "X-Auto-Response-Suppress: All",
        "Precedence: normal",
        "Return-Path: <pat@example.org>",
        "Subject: Re: Out of office",
    ] {
        assert_eq!(does(&read(&format!("{header}\n"), "e4")), "e4", "{header}");
    }
    assert_eq!(does(&text("e4\n\n> This is an automated message.")), "e4");
    assert_eq!(
        text("I am out of the office, so briefly:\ne4").origin,
        Origin::Person
    );
}

#[test]
fn only_a_final_failure_names_an_address() {
    let status = "Reporting-MTA: dns; mx.example.org\n\n\
        Final-Recipient: rfc822; ann@example.org\nAction: delayed\n\n\
        Final-Recipient: rfc822; <tom@example.org>\nAction: failed\nDiagnostic-Code: smtp; 550 no\n such user";
    let Origin::Bounce(Bounce::Report(failures)) =
        multipart("report", &[("message/delivery-status", status)]).origin
    else {
        panic!()
    };
    let failures: Vec<_> = failures
        .iter()
        .map(|failure| (failure.address.as_str(), failure.reason.as_str()))
        .collect();
    assert_eq!(failures, [("tom@example.org", "550 no such user")]);
    assert_eq!(
        read("X-Failed-Recipients: tom@example.org\n", "").origin,
        Origin::Bounce(Bounce::Words)
    );
}

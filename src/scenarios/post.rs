//! Mail as mail: duplicates, machines, loops, bounces and headers.

use super::club::address;
use super::*;
use crate::daemon::post::{Door, Taken};
use crate::daemon::{Reply, Request};

fn begun() -> TestClub {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club
}

#[test]
fn a_mail_has_one_effect_however_often_and_however_it_comes() {
    for keeps_its_id in [true, false] {
        let mut club = begun();
        let raw = club.compose(&address(ANN), &club.last(ANN).reply_headers(), "say hello");
        let raw = if keeps_its_id {
            raw
        } else {
            raw.replace("Message-ID", "X-Was")
        };
        club.deliver(&raw, Door::Smtp)
            .are("Ann receipt, Bob message");
        let again = format!("Received: by another.example\n{raw}").replace('\n', "\r\n");
        let (taken, sent) = club.deliver_at(&again, Door::Imap, club.now());
        assert_eq!((taken, sent.0.len()), (Taken::Duplicate, 0));
    }
}

#[test]
fn nobody_can_use_up_anothers_message_id() {
    let mut club = begun();
    let real = club.compose(&address(ANN), &club.last(ANN).reply_headers(), "e4");
    for from in [ANN, BOB] {
        club.deliver(
            &format!(
                "From: {}\nMessage-ID: <1@example.org>\n\nhelp\n",
                address(from)
            ),
            Door::Smtp,
        )
        .are(&format!("{from} help"));
    }
    club.deliver(&real, Door::Smtp)
        .are("Ann receipt, Bob your-move");
}

#[test]
fn a_machine_with_a_good_key_is_neither_obeyed_nor_answered() {
    let mut club = begun();
    let mail = club.last(ANN);
    let raw = club.compose(
        &address(ANN),
        &format!("{}Auto-Submitted: auto-replied\n", mail.reply_headers()),
        "On holiday from 5 Jan to 20 Jan\ne4",
    );
    club.deliver(&raw, Door::Smtp).none();
    club.deliver(&mail.raw, Door::Smtp).none();
    assert!(club.game(1).moves.is_empty() && club.leave(ANN).periods.is_empty());
}

#[test]
fn prose_goes_to_the_organisers_and_an_empty_reply_is_explained() {
    let mut club = begun();
    let sent = club.reply(ANN, "Dad is in hospital");
    sent.are("Olive forwarded, Ann refused")
        .to(OLIVE)
        .says("Dad is in hospital")
        .says("write to ann@example.org");
    sent.to(ANN).says("gone to the organisers");
    club.reply(ANN, "")
        .are("Ann refused")
        .to(ANN)
        .says("no words of your own");
    club.reply(ANN, "e4").are("Ann receipt, Bob your-move");
}

#[test]
fn no_responder_can_keep_a_loop_going() {
    for words in [
        "I am away from my desk.",
        "help",
        "say Back soon",
        "e4",
        "yes",
        "offer draw",
        "leave 7 days",
        "play Cy",
        "pieces Dutch\npieces English",
    ] {
        let mut club = begun();
        let mut waiting = vec![club.last(ANN)];
        while let Some(mail) = waiting.pop() {
            waiting.extend(club.reply_to(&mail, words).0);
            assert!(club.archive.len() < 200, "{words} loops");
        }
    }
}

#[test]
fn a_capped_sender_still_moves_and_is_answered_again_next_day() {
    let mut club = begun();
    let your_move = club.last(ANN);
    let answers: usize = (0..25)
        .map(|_| club.reply_to(&your_move, "e5").0.len())
        .sum();
    assert_eq!(answers, 20);
    club.reply_to(&your_move, "e4")
        .are("Ann receipt, Bob your-move");
    club.reply(ANN, "help").none();
    club.reply(BOB, "help").are("Bob help");
    club.jump(span("1d"));
    club.reply(ANN, "help").are("Ann help");
}

#[test]
fn only_a_final_bounce_of_our_own_mail_marks_an_address() {
    let mut club = begun();
    let ours = club.last(ANN).id;
    let bounce = |club: &mut TestClub, action: &str, recipient: &str, id: &str| {
        let body = format!(
            "--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example\n\n\
             Final-Recipient: rfc822; {recipient}\nAction: {action}\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 No such user\n\n\
             --b\nContent-Type: text/rfc822-headers\n\nMessage-ID: <{id}>\n\n--b--"
        );
        let raw = club.compose(
            "MAILER-DAEMON@mx.example",
            "To: chess@club.example\nContent-Type: multipart/report; boundary=b\n",
            &body,
        );
        club.deliver(&raw, Door::Smtp)
    };
    let failing = |club: &mut TestClub| match club.request(Request::Status).0 {
        Reply::Status(status) => status
            .failing_addresses
            .iter()
            .map(|entry| entry.games_at_risk.len())
            .collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    bounce(&mut club, "delayed", &address(ANN), &ours).none();
    bounce(&mut club, "failed", &address(ANN), "made.up@club.example").none();
    bounce(&mut club, "failed", &address(BOB), &ours).none();
    let sent = bounce(&mut club, "failed", &address(ANN), &ours);
    sent.are("Olive attention")
        .to(OLIVE)
        .says("550 No such user")
        .says("Game 1 against Bob Baker: their move");
    bounce(&mut club, "failed", &address(ANN), &ours).none();
    assert_eq!(failing(&mut club), [1]);
    club.reply(ANN, "e4");
    assert!(failing(&mut club).is_empty());
}

#[test]
fn our_mail_keeps_responders_quiet_and_a_game_in_one_thread() {
    let mut club = begun();
    let sent = club.play(1, "e4");
    let (receipt, your_move) = (sent.to(ANN), sent.to(BOB));
    assert!(
        receipt.raw.contains("Auto-Submitted: auto-replied\r")
            && your_move.raw.contains("Auto-Submitted: auto-generated\r")
    );
    for header in [
        "X-Auto-Response-Suppress: OOF, AutoReply, RN, NRN\r",
        "x-ms-reactions: disallow\r",
        "X-Pawnpost-Game: 1\r",
        "Content-Type: image/png",
    ] {
        assert!(your_move.raw.contains(header), "{header}");
    }
    for mail in club
        .archive
        .iter()
        .filter(|mail| mail.to == ANN && mail.kind != "welcome")
    {
        assert!(
            mail.raw.contains("<game.1.1.chess@club.example>")
                && mail.subject.ends_with("] Game 1: Ann Archer v Bob Baker")
        );
    }
    let picture = your_move
        .html
        .split("cid:")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    assert!(your_move.raw.contains(&format!("Content-ID: <{picture}>")));
    assert!(
        your_move.text.contains("| 2  P  P  P [.] P  P  P  P")
            && receipt.text.contains("| 2  P  P  P  P [.] P  P  P")
    );
}

#[test]
fn a_mail_programs_own_unsubscribing_stops_the_digest() {
    for (headers, body) in [
        (
            "Auto-Submitted: auto-replied\n",
            "Apple Mail sent this email to unsubscribe from the message “Digest”.",
        ),
        ("", "This message was automatically generated by Gmail."),
    ] {
        for has_plus_addressing in [true, false] {
            let mut club = begun();
            let tagged = club.last(ANN).reply_to;
            let key = tagged.split(['+', '@']).nth(1).unwrap();
            let addressing = match has_plus_addressing {
                true => format!("To: {tagged}\nSubject: digest off\n"),
                false => format!("To: chess@club.example\nSubject: digest off {key}\n"),
            };
            let raw = club.compose(&address(ANN), &format!("{addressing}{headers}"), body);
            club.deliver(&raw, Door::Imap)
                .are("Ann receipt")
                .to(ANN)
                .says("Weekly digest: switched off");
        }
    }
}

#[test]
fn in_a_mailbox_a_key_counts_however_the_club_is_addressed() {
    for to in [
        "To: bob@example.org\n",
        "To: Chess.Club@alias.example\n",
        "",
    ] {
        let mut club = begun();
        let unkeyed = club.compose(&address(ANN), to, "d4");
        club.deliver(&unkeyed, Door::Imap).none();
        let keyed = club.compose(
            &address(ANN),
            to,
            &format!("e4\n\n{}", club.last(ANN).quoted()),
        );
        club.deliver(&keyed, Door::Imap)
            .are("Ann receipt, Bob your-move");
    }
}

#[test]
fn a_real_club_with_no_public_address_mails_no_link() {
    let mut club =
        TestClub::with("[outbound]\nurl = 'smtp://127.0.0.1:25'\n[web]\nlisten = '127.0.0.1:8080'");
    for words in ["login", "calendar", "xfcc"] {
        club.reply(ANN, words).to(ANN).says("no public address");
    }
    assert!(
        club.archive
            .iter()
            .all(|mail| !mail.text.contains("127.0.0.1") && !mail.html.contains("127.0.0.1"))
    );
}

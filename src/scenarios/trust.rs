//! Only the member is believed.

use super::club::address;
use super::*;
use crate::daemon::post::Door;
use crate::intent::{Instruction, MemberEdit};

fn begun() -> TestClub {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club
}

#[test]
fn a_key_is_found_wherever_the_client_kept_it() {
    for place in ["address", "in-reply-to", "references", "body"] {
        let mut club = begun();
        let mail = club.last(ANN);
        let references = mail_parser::MessageParser::default()
            .parse(&mail.raw)
            .unwrap()
            .header_raw("References")
            .unwrap()
            .trim()
            .to_owned();
        let (headers, quote) = match place {
            "address" => (
                format!("To: {}\n", mail.reply_to.to_uppercase()),
                String::new(),
            ),
            "in-reply-to" => (
                format!("To: chess@club.example\nIn-Reply-To: <{}>\n", mail.id),
                String::new(),
            ),
            "references" => (
                format!(
                    "To: chess@club.example\nReferences: {references} <rewritten@relay.example>\n"
                ),
                String::new(),
            ),
            _ => ("To: chess@club.example\n".to_owned(), mail.quoted()),
        };
        let raw = club.compose("ANN@Example.org", &headers, &format!("e4\n\n{quote}"));
        club.deliver(&raw, Door::Smtp)
            .are("Ann receipt, Bob your-move");
    }
}

#[test]
fn a_mail_with_no_key_needs_a_typed_yes_and_counts_from_it() {
    let mut club = begun();
    let your_move = club.last(ANN);
    club.write(ANN, "e4")
        .are("Ann question")
        .to(ANN)
        .says("Do you want to play 1. e4")
        .says("Your deadline is Friday 29 January");
    club.write(ANN, "yes").are("Ann question");
    club.reply_to(&your_move, "yes").are("Ann question");
    club.reply(ANN, "").are("Ann question");
    club.reply(ANN, "Yes?").are("Ann question");
    club.wait("48h");
    assert!(club.game(1).moves.is_empty());
    let question = club.last(ANN);
    club.reply(ANN, "Yes, e4").are("Ann receipt, Bob your-move");
    assert_eq!(club.game(1).time_left.white, span("28d"));
    club.reply_to(&question, "yes").are("Ann refused");
}

#[test]
fn a_question_ends_with_no_and_with_a_new_position() {
    let mut club = begun();
    club.write(BOB, "resign");
    club.reply(BOB, "No").are("Bob receipt");
    let question = club.write(BOB, "resign").to(BOB).clone();
    club.play(1, "e4");
    club.reply_to(&question, "yes")
        .are("Bob refused")
        .to(BOB)
        .says("position has changed");
    club.write(BOB, "e5");
    club.reply(BOB, "yes\nc5")
        .are("Bob question")
        .to(BOB)
        .says("play 1... c5");
    assert_eq!((club.game(1).end, club.game(1).moves.len()), (None, 1));
}

#[test]
fn a_forged_sender_a_borrowed_key_and_a_stranger_move_nothing() {
    let mut club = begun();
    let (anns, bobs) = (club.last(ANN), club.last(BOB));
    club.reply_from(&address(ANN), &bobs, "resign")
        .are("Bob account, Ann question");
    club.reply_from(&address(BOB), &anns, "f3")
        .are("Ann account, Bob refused");
    club.reply_from("nephew@elsewhere.example", &anns, "f3")
        .are("Ann account, Olive forwarded")
        .to(ANN)
        .says("it came from nephew@elsewhere.example");
    club.reply_from("ann@example.org, eve@elsewhere.example", &anns, "f3")
        .none();
    club.write("Eve", "help").none();
    assert_eq!((club.game(1).end, club.game(1).moves.len()), (None, 0));
}

#[test]
fn an_old_mail_plays_a_move_only_with_its_number_and_resigns_only_after_asking() {
    let mut club = begun();
    let first = club.last(ANN);
    club.play(1, "e4 e5");
    club.reply_to(&first, "d4")
        .are("Ann refused")
        .to(ANN)
        .says("earlier position. The last move was 1... e5.");
    club.reply_to(&first, "1. d4").are("Ann refused");
    club.reply_to(&first, "resign").are("Ann question");
    club.reply_to(&first, "offer draw").are("Ann question");
    club.reply_to(&first, "2. d4")
        .are("Ann receipt, Bob your-move");
}

#[test]
fn one_mail_moves_in_several_games_with_one_question_for_the_others() {
    let mut club = begun();
    club.start(ANN, CY, 30);
    club.start(ANN, OLIVE, 30);
    club.write(ANN, "e4")
        .are("Ann question")
        .to(ANN)
        .says("Which game is this for?");
    let sent = club.reply_to(&club.last_about(ANN, 1), "e4\ngame 2: d4\nOlive: c4");
    sent.are("Ann receipt, Bob your-move, Ann question")
        .to(ANN)
        .says("play 1. d4 in game 2")
        .says("play 1. c4 in game 3");
    club.reply(ANN, "yes")
        .are("Ann receipt, Cy your-move, Ann receipt, Olive your-move");
    assert_eq!(
        [1, 2, 3].map(|game| club.game(game).moves.concat()),
        ["e4", "d4", "c4"]
    );
}

#[test]
fn a_second_address_is_believed_and_answered() {
    let mut club = begun();
    let edit = MemberEdit {
        add_addresses: vec!["ann@work.example".parse().unwrap()],
        ..MemberEdit::default()
    };
    club.admin(Instruction::EditMember {
        member: ANN.into(),
        edit,
    })
    .none();
    assert_eq!(
        club.reply_from("ann@work.example", &club.last(ANN), "e4")
            .to(ANN)
            .address,
        "ann@work.example"
    );
    assert_eq!(club.reply(BOB, "e5").to(ANN).address, address(ANN));
}

#[test]
fn renewed_keys_make_old_mails_worthless() {
    let mut club = begun();
    let old = club.last(ANN);
    let fresh = club
        .admin(Instruction::RenewKeys { member: ANN.into() })
        .are("Ann account, Ann your-move")
        .to(ANN)
        .clone();
    club.reply_to(&old, "f3").are("Ann question");
    club.reply_to(&fresh, "e4")
        .are("Ann receipt, Bob your-move");
}

#[test]
fn the_providers_word_spares_the_question_only_when_all_of_it_holds() {
    const PASS: &str =
        "Authentication-Results: mx.provider.example; dmarc=pass header.from=example.org\n";
    let mut club = TestClub::with("[inbound]\nauthserv_id = \"mx.provider.example\"");
    club.start(ANN, BOB, 30);
    let mut send = |door, headers: &str, date: &str| {
        let raw = club
            .compose(&address(ANN), headers, "e4")
            .replace("4 Jan 2027", date);
        club.deliver(&raw, door)
    };
    let to_club = |results: &str| format!("{results}To: chess@club.example\n");
    send(Door::Smtp, &to_club(PASS), "4 Jan 2027").are("Ann question");
    send(Door::Imap, &to_club(PASS), "27 Dec 2026").are("Ann question");
    send(
        Door::Imap,
        &format!("{PASS}To: friend@example.org\nCc: chess@club.example\n"),
        "4 Jan 2027",
    )
    .are("Ann question");
    send(
        Door::Imap,
        &to_club(&PASS.replace("provider", "forger")),
        "4 Jan 2027",
    )
    .are("Ann question");
    send(
        Door::Imap,
        &to_club(&format!("{}{PASS}", PASS.replace("pass", "fail"))),
        "4 Jan 2027",
    )
    .are("Ann question");
    send(Door::Lmtp, &to_club(PASS), "4 Jan 2027").are("Ann receipt, Bob your-move");
}

#[test]
fn keys_are_cut_from_words_that_are_passed_on() {
    let mut club = begun();
    let own_address = club.last(ANN).reply_to;
    club.reply(ANN, &format!("say I wrote to {own_address}"))
        .to(BOB)
        .says("chess+(key removed)@club.example");
    club.reply(ANN, &format!("Is {own_address} really you?"))
        .to(OLIVE)
        .says("(key removed)");
}

#[test]
fn names_and_messages_stay_text() {
    let mut club = TestClub::new();
    let name = r#"Eve "<b>x</b>", \ =?utf-8?q?Bcc?= <eve@evil.example> Müller"#;
    club.add(name, MemberEdit::default());
    club.start("Eve", BOB, 30);
    let sent = club.reply("Eve", "e4\nsay <img src=x onerror=alert(1)>\nsay resign");
    assert_eq!(sent.to("Eve").address, "eve@example.org");
    let mail = sent.to(BOB);
    assert!(
        mail.subject.contains("<b>x</b>") && mail.subject.contains("utf-8?q?Bcc"),
        "{}",
        mail.subject
    );
    assert!(
        !mail.html.contains("<b>x")
            && !mail.html.contains("<img src=x")
            && mail.html.contains("onerror")
    );
    assert!(
        "Eve\r\nBcc: eve@evil.example"
            .parse::<crate::club::Name>()
            .is_err()
    );
}

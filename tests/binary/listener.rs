//! The SMTP and LMTP listeners, and their stated limits.

use sha2::{Digest, Sha256};

use crate::harness::{
    ANN, BOB, CLUB, Certificate, Club, Daemon, Smtp, assert_has, vouched, wait_for,
};

const MAIL_BYTES: usize = 36 << 20;

fn playing(tables: &str) -> (Club, Daemon) {
    let club = Club::real(tables);
    let daemon = club.serve();
    club.begin_game();
    (club, daemon)
}

fn with_photo(club: &Club, words: &str, photo_bytes: usize) -> String {
    // A line of base64 holds 57 bytes.
    let photo = format!("{}\r\n", "/9j/".repeat(19)).repeat(photo_bytes / 57);
    format!(
        "{}Content-Type: multipart/mixed; boundary=part\r\n\r\n--part\r\nContent-Type: text/plain\r\n\r\n{words}\r\n\
         --part\r\nContent-Type: image/jpeg; name=garden.jpg\r\nContent-Transfer-Encoding: base64\r\n\r\n{photo}--part--\r\n",
        club.last_to(ANN).reply_headers()
    )
}

#[test]
fn nothing_is_relayed() {
    let club = Club::real("");
    let daemon = club.serve();
    let mut client = Smtp::open(daemon.smtp());
    client.say(&format!("MAIL FROM:<{CLUB}>"), "250");
    for other in [
        BOB,
        "chess@example.net",
        "treasurer@club.example",
        "bob%example.net@club.example",
    ] {
        assert_has(
            &client.say(&format!("RCPT TO:<{other}>"), "550"),
            "nothing is relayed",
        );
    }
    client.say("DATA", "503");
    client.say("RCPT TO:<Chess+Anything@CLUB.example>", "250");
    client.say("DATA", "354");
    client.say(
        &format!("From: stranger@example.com\r\nTo: {BOB}\r\n\r\nhelp\r\n."),
        "250",
    );
    assert_eq!(club.letters().count(), 0);
}

#[test]
fn a_mail_over_the_stated_size_is_refused_whether_declared_or_not() {
    let (club, daemon) = playing("");
    let mut client = Smtp::open(daemon.smtp());
    assert_has(
        &client.say("EHLO member.example", "250"),
        &format!("SIZE {MAIL_BYTES}"),
    );
    assert_has(
        &client.say(&format!("MAIL FROM:<{ANN}> SIZE={}", MAIL_BYTES + 1), "552"),
        "36 MB",
    );
    client.begin_mail();
    client.write(&with_photo(&club, "d4", 28 << 20));
    assert_has(&client.say(".", "552"), "36 MB");
    client.send(&club.last_to(ANN).reply("e4"), "250");
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn a_reply_with_a_10_mb_photo_is_played() {
    let (club, daemon) = playing("");
    Smtp::open(daemon.smtp()).send(&with_photo(&club, "e4", 10 << 20), "250");
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn deep_nesting_is_refused_with_its_reason() {
    let (club, daemon) = playing("");
    let letter = club.last_to(ANN);
    let multiparts =
        |n| format!("Content-Type: multipart/mixed; boundary=b{n}x\r\n\r\n--b{n}x\r\n");
    let mut client = Smtp::open(daemon.smtp());
    for nest in [
        format!(
            "{}\r\ne4",
            "Content-Type: message/rfc822\r\n\r\n".repeat(60_000)
        ),
        format!("{}\r\ne4", (0..500).map(multiparts).collect::<String>()),
        format!(
            "Content-Type: text/html\r\n\r\n{}e4",
            "<div>\r\n".repeat(100_000)
        ),
    ] {
        assert_has(
            &client.send(&format!("{}{nest}\r\n", letter.reply_headers()), "554"),
            "nested more than",
        );
    }
    client.send(&letter.reply("d4"), "250");
    assert_eq!(club.moves(), ["d4"]);
}

#[test]
fn recipients_and_commands_are_limited() {
    let club = Club::real("");
    let daemon = club.serve();
    let mut client = Smtp::open(daemon.smtp());
    client.say(&format!("MAIL FROM:<{ANN}>"), "250");
    for _ in 0..100 {
        client.say(&format!("RCPT TO:<{CLUB}>"), "250");
    }
    assert_has(
        &client.say(&format!("RCPT TO:<{CLUB}>"), "452"),
        "Too many recipients",
    );
    assert_has(&client.say(&"x".repeat(3_000), "500"), "too long");

    let mut client = Smtp::open(daemon.smtp());
    for _ in 1..300 {
        client.say("NOOP", "250");
    }
    assert_has(&client.say("NOOP", "421"), "Too many commands");
}

#[test]
fn idle_connections_give_way_and_nobody_is_turned_away_in_good_health() {
    let (club, daemon) = playing("");
    let (address, reply) = (daemon.smtp(), club.last_to(ANN).reply("e4"));
    let mut idle: Vec<Smtp> = (0..200).map(|_| Smtp::open(address)).collect();
    let mut admitted = wait_for("a place", || {
        let mut client = Smtp::connect(address);
        let is_admitted = client.expect("").starts_with("220");
        assert!(is_admitted || daemon.health() == 503);
        is_admitted.then_some(client)
    });
    idle[0].expect("421");
    admitted.say("EHLO member.example", "250");
    admitted.send(&reply, "250");
    assert_eq!(
        (club.moves(), daemon.health()),
        (vec!["e4".to_owned()], 200)
    );
}

#[test]
fn idle_connections_do_not_stall_the_pages() {
    let (_club, daemon) = playing("");
    let _idle: Vec<_> = (0..450)
        .map(|_| std::net::TcpStream::connect(daemon.web()).unwrap())
        .collect();
    assert_eq!(daemon.status_of(""), 200);
}

#[test]
fn the_postmaster_and_a_sender_at_an_address_literal_are_accepted() {
    let (_club, daemon) = playing("");
    let mut client = Smtp::open(daemon.smtp());
    for sender in ["a@[192.0.2.1]", "a@[IPv6:2001:db8::1]"] {
        client.say(&format!("MAIL FROM:<{sender}> SIZE=100"), "250");
        client.say("RCPT TO:<Postmaster>", "250");
        client.say("RCPT TO:<postmaster@club.example>", "250");
        client.say("RCPT TO:<postmaster@elsewhere.example>", "550");
        client.say("RSET", "250");
    }
}

#[test]
fn a_mail_that_was_being_read_when_the_process_died_is_set_aside() {
    let (club, daemon) = playing("");
    let mail = format!(
        "{}{}\r\n",
        club.last_to(ANN).reply("e4"),
        "> old\r\n".repeat(10_000)
    );
    // What a death leaves behind.
    std::fs::create_dir_all(club.path("data/reading")).unwrap();
    club.write(
        &format!(
            "data/reading/{}",
            data_encoding::HEXLOWER.encode(&Sha256::digest(&mail)[..12])
        ),
        ".",
    );
    Smtp::open(daemon.smtp()).send(&mail, "250");
    assert_eq!(
        (club.moves().len(), &club.status()["set_aside"]),
        (0, &1.into())
    );
    assert_eq!(club.last_to(ANN).kind, "refused");
}

#[test]
fn pipelined_commands_are_answered_in_order() {
    let (club, daemon) = playing("");
    let mut client = Smtp::open(daemon.smtp());
    client.write(&format!(
        "MAIL FROM:<{ANN}> BODY=8BITMIME\r\nRCPT TO:<{BOB}>\r\nRCPT TO:<{CLUB}>\r\nDATA\r\n"
    ));
    for code in ["250 2.1.0", "550", "250 2.1.5", "354"] {
        client.expect(code);
    }
    client.write(&format!(
        "{}.\r\nMAIL FROM:<{ANN}>\r\nRSET\r\nDATA\r\nQUIT\r\n",
        club.last_to(ANN).reply("e4")
    ));
    for code in ["250 2.0.0", "250 2.1.0", "250 2.0.0", "503", "221"] {
        client.expect(code);
    }
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn one_mail_delivered_on_many_connections_at_once_has_one_effect() {
    let (club, daemon) = playing("");
    let (reply, before) = (club.last_to(ANN).reply("e4"), club.letters().count());
    let mut clients: Vec<Smtp> = (0..8).map(|_| Smtp::open(daemon.smtp())).collect();
    for client in &mut clients {
        client.begin_mail();
    }
    for client in &mut clients {
        client.write(&format!("{reply}.\r\n"));
    }
    for client in &mut clients {
        client.expect("250");
    }
    assert_eq!(
        club.letters()
            .skip(before)
            .map(|letter| letter.kind)
            .collect::<Vec<_>>(),
        ["receipt", "your-move"]
    );
}

#[test]
fn starttls_forgets_what_was_said_in_the_clear_and_picks_up_a_renewed_certificate() {
    let club = Club::real(
        "[inbound.smtp]\nlisten = '127.0.0.1:0'\ncertificate = 'c.pem'\nprivate_key = 'k.pem'",
    );
    let renew = || {
        let certificate = Certificate::new();
        club.write("c.pem", &certificate.pem);
        club.write("k.pem", &certificate.key_pem);
        certificate
    };
    renew();
    let daemon = club.serve();
    club.begin_game();
    let certificate = renew();
    let mut client = Smtp::open(daemon.smtp());
    assert_has(&client.say("EHLO member.example", "250"), "STARTTLS");
    client.say("STARTTLS\r\nEHLO sent.ahead.example", "220");
    let mut client = client.secure(&certificate);
    client.say(&format!("MAIL FROM:<{ANN}>"), "503");
    assert!(
        !client
            .say("EHLO member.example", "250")
            .contains("STARTTLS")
    );
    client.send(&club.last_to(ANN).reply("e4"), "250");
    assert_eq!(club.moves(), ["e4"]);

    // Half way through the next renewal, the last good one is still shown.
    club.write("k.pem", &Certificate::new().key_pem);
    let mut client = Smtp::open(daemon.smtp());
    client.say("STARTTLS", "220");
    client
        .secure(&certificate)
        .say("EHLO member.example", "250");
}

#[test]
fn lmtp_answers_once_for_each_recipient() {
    let (club, daemon) = playing("[inbound.lmtp]\nlisten = '127.0.0.1:0'");
    let letter = club.last_to(ANN);
    let mut client = Smtp::open(daemon.lmtp());
    client.say("EHLO member.example", "500");
    client.say(&format!("MAIL FROM:<{ANN}>"), "250");
    for (recipient, code) in [(CLUB, "250"), (BOB, "550"), (&letter.reply_to, "250")] {
        client.say(&format!("RCPT TO:<{recipient}>"), code);
    }
    client.say("DATA", "354");
    client.say(&format!("{}.", letter.reply("e4")), "250");
    client.expect("250");
    client.say("QUIT", "221");
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn the_providers_word_is_believed_over_lmtp_but_not_over_smtp() {
    let (club, daemon) = playing(
        "[inbound]\nauthserv_id = 'mx.club.example'\n[inbound.lmtp]\nlisten = '127.0.0.1:0'",
    );
    for (door, id) in [
        (daemon.smtp(), "mx.club.example"),
        (daemon.lmtp(), "mx.elsewhere.example"),
    ] {
        let before = club.last_to(ANN);
        Smtp::open(door).send(&vouched(id, ANN, "d4"), "250");
        let answer = club.last_to(ANN);
        assert_ne!(answer, before);
        assert_eq!((answer.kind.as_str(), club.moves().len()), ("question", 0));
    }
    Smtp::open(daemon.lmtp()).send(&vouched("mx.club.example", ANN, "e4"), "250");
    assert_eq!(club.moves(), ["e4"]);
}

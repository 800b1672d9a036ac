use std::net::{TcpListener, UdpSocket};
use std::thread;
use std::time::SystemTime;

use hickory_resolver::proto::op::Message;
use hickory_resolver::proto::rr::rdata::TXT;
use hickory_resolver::proto::rr::{RData, Record};
use serde_json::json;

use crate::harness::{
    ANN, CLUB, Club, Dovecot, Outcome, Relay, Reserved, SECRET, Security, Smtp, Step, assert_has,
    mail, wait_for, wait_until,
};

const PASSWORD: &str = "password = { env = 'PASSWORD' }";

#[track_caller]
fn fails(outcome: Outcome, check: &str, fix: &str) {
    let (_, rest) = outcome
        .out
        .split_once(&format!("FAILED   {check}"))
        .unwrap_or_else(|| panic!("{outcome:?}"));
    assert_has(rest.lines().nth(1).unwrap(), fix);
    assert!(!outcome.out.contains(SECRET));
    outcome.refused(check);
}

#[test]
fn the_test_mail_comes_back_through_a_listener_with_the_daemon_running_or_not() {
    let place = Reserved::new();
    let club = Club::real(&format!(
        "[inbound.smtp]\nlisten = '{0}'\n[outbound]\nurl = 'smtp://{0}'",
        place.address
    ));
    let is_well = || {
        let report = club.ok(&["doctor"]);
        assert_has(
            &report,
            "with its key in the reply address, the thread's headers, the text",
        );
        assert_has(&report, "mail to chess+…@club.example arrives");
    };
    is_well();
    assert!(!club.path("data").exists());

    let daemon = club.serve();
    is_well();
    let log = daemon.stop();
    assert!(
        !log.contains("a mail was read") && !log.contains("a stranger's mail"),
        "{log}"
    );
}

#[test]
fn a_members_mail_is_put_off_while_the_doctor_listens() {
    let (place, relay) = (Reserved::new(), Relay::up(Security::Plain));
    let club = relay.club(&format!("[inbound.smtp]\nlisten = '{}'", place.address));
    let mut doctor = club.command(&["doctor", "--json"]).spawn().unwrap();
    wait_until("the test mail", || !relay.record().taken.is_empty());
    Smtp::open(place.address).send(&mail(ANN, "e4"), "451");
    doctor.kill().unwrap();
    doctor.wait().unwrap();
}

#[test]
fn it_sees_what_a_provider_does_to_mail_on_its_way_to_the_mailbox() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let relay = Relay::up(Security::Plain);
    let club = dovecot.club(&format!(
        "{PASSWORD}\n[outbound]\nurl = '{}'",
        relay.url(Security::Plain)
    ));
    dovecot.deliver_to(
        "Unwanted",
        SystemTime::now(),
        "",
        &mail(ANN, "Some private words"),
    );
    let outcome = thread::scope(|scope| {
        let doctor = scope.spawn(|| club.run(&["doctor", "--wait", "2"]));
        // This provider knows no tags, rewrites the headers, and takes the mail for junk.
        let sent = wait_for("the test mail", || {
            relay
                .record()
                .taken
                .into_iter()
                .find(|letter| letter.to == CLUB)
        });
        let (subject, reply_to, text) = (sent.subject, sent.reply_to, sent.text);
        let rewritten = format!(
            "From: {CLUB}\r\nTo: {CLUB}\r\nReply-To: {reply_to}\r\nSubject: [SPAM] {subject}\r\n\r\n{text}"
        );
        dovecot.deliver_to("Unwanted", SystemTime::now(), "", &rewritten);
        doctor.join().unwrap()
    });
    assert_has(
        &outcome.out,
        &format!("logged in to {} as {CLUB}", dovecot.imaps.address),
    );
    assert_has(
        &outcome.out,
        "survived in the reply address, the text, but not in the thread's headers",
    );
    assert_has(&outcome.out, "it landed in Unwanted");
    fails(outcome, "plus-addressing", "plus_addressing = false");
    assert!(!dovecot.transcript().contains("private words"));
}

#[test]
fn each_way_of_not_reaching_the_mailbox_has_its_fix() {
    let Some(dovecot) = Dovecot::with_password("") else {
        return;
    };
    let untrusting = format!(
        "[inbound.imap]\nurl = 'imaps://{}'\n{PASSWORD}",
        dovecot.imaps.address
    );
    for (club, fix) in [
        (
            dovecot.club("password = 'wrong'"),
            "Check user and password under [inbound.imap]",
        ),
        (
            dovecot.club("password = { file = 'lost' }"),
            "Put the password",
        ),
        (
            dovecot.club(&format!("{PASSWORD}\nfolder = 'Chess'")),
            "Check folder",
        ),
        (
            dovecot.club("oauth = true\n[oauth]\nprovider = 'google'\nclient_id = 'id'"),
            "Run `pawnpost oauth`",
        ),
        (
            dovecot.club_at(&format!("imaps://{}", dovecot.starttls.address), PASSWORD),
            "?tls=required",
        ),
        (Club::real(&untrusting), "ca_file"),
    ] {
        fails(club.run(&["doctor"]), "mailbox", fix);
    }
}

#[test]
fn each_way_of_not_sending_has_its_fix() {
    let relay = Relay::down(Security::Tls);
    let club = relay.club(PASSWORD);
    let doctor = || club.run(&["doctor", "--wait", "0"]);
    let refuse = |refused, reply: &'static str| {
        relay.refuse(move |step, _| (step == refused).then(|| reply.to_owned()))
    };
    fails(doctor(), "relay", "that the server is running");
    relay.start();
    fails(doctor(), "round trip", "hands that address to the listener");
    refuse(Step::Login, "535 5.7.8 No");
    fails(
        doctor(),
        "relay",
        "Check user and password under [outbound]",
    );
    refuse(Step::Recipient, "554 5.7.1 Relay access denied");
    fails(doctor(), "round trip", "wants a login");
    relay.refuse(|step, to| {
        (step == Step::Recipient && to.contains('+')).then(|| format!("550 5.1.1 No {to}"))
    });
    let outcome = doctor();
    assert_has(&outcome.out, "No chess+(key removed)@");
    fails(outcome, "plus-addressing", "plus_addressing = false");
}

#[test]
fn a_port_in_use_fails_and_a_club_with_no_relay_is_only_warned() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let club = Club::real(&format!(
        "[inbound.smtp]\nlisten = '{}'",
        taken.local_addr().unwrap()
    ));
    fails(
        club.run(&["doctor"]),
        "listener",
        "change listen under [inbound.smtp]",
    );
    let report = Club::real("").json(&["doctor"]);
    let last = report["findings"].as_array().unwrap().last().unwrap();
    assert_eq!(
        json!([report["ok"], last["check"], last["grade"]]),
        json!([true, "relay", "warning"])
    );
}

#[test]
fn it_says_which_way_a_port_wants_to_begin() {
    for (offered, configured, fix) in [
        (Security::StartTls, Security::Tls, "begins in plain text"),
        (
            Security::Tls,
            Security::StartTls,
            "wants TLS from the start",
        ),
    ] {
        let relay = Relay::up(offered);
        let club = Club::real(&format!("[outbound]\nurl = '{}'", relay.url(configured)));
        fails(club.run(&["doctor"]), "relay", fix);
    }
}

#[test]
fn it_writes_to_an_outside_address_and_looks_up_spf_and_dmarc() {
    let names = UdpSocket::bind("127.0.0.1:0").unwrap();
    let resolver = names.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let mut bytes = [0; 512];
        while let Ok((length, asker)) = names.recv_from(&mut bytes) {
            let mut answer = Message::from_vec(&bytes[..length]).unwrap().into_response();
            let name = answer.queries[0].name().clone();
            if name.to_string() == "club.example." {
                answer.add_answer(Record::from_rdata(
                    name,
                    60,
                    RData::TXT(TXT::try_from("v=spf1 mx -all".to_owned()).unwrap()),
                ));
            }
            names.send_to(&answer.to_vec().unwrap(), asker).unwrap();
        }
    });
    let relay = Relay::up(Security::Plain);
    let out = relay
        .club("")
        .run(&[
            "doctor",
            "--wait",
            "0",
            "--to",
            ANN,
            "--resolver",
            &resolver,
        ])
        .out;
    for finding in [
        "club.example has \"v=spf1 mx -all\"",
        "club.example has no DMARC record",
        "took a test mail for ann@",
    ] {
        assert_has(&out, finding);
    }
    assert_eq!(relay.record().taken[0].to, ANN);
}

//! XOAUTH2 for sending and reading, against a mock provider.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;

use crate::harness::{
    ANN, BOB, CLUB, Club, Dovecot, Provider, Relay, SECRET, Security, Step, assert_has,
};

const TOKEN_FILE: &str = "data/oauth-token.json";

fn sending_by_token(provider: &Provider) -> (Relay, Club) {
    let (relay, judge) = (Relay::up(Security::StartTls), provider.clone());
    relay.refuse(move |step, login| {
        let token = login
            .strip_prefix(&format!("user={CLUB}\x01auth=Bearer "))
            .and_then(|rest| rest.strip_suffix("\x01\x01"));
        (step == Step::Login && !token.is_some_and(|token| judge.honours(token)))
            .then(|| "535 5.7.8 Bad token".into())
    });
    let club = relay.club(&format!("oauth = true\n{}", provider.table()));
    (relay, club)
}

#[test]
fn the_first_token_comes_through_a_browser_and_is_kept_private() {
    let provider = Provider::start();
    let club = Club::real(&provider.table());
    let out = club.obtain_token();
    assert_has(&out, "The token is saved");
    assert!(!out.contains(SECRET));
    assert_eq!(
        club.path(TOKEN_FILE)
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
}

#[test]
fn a_pasted_address_serves_only_if_it_answers_this_request() {
    let provider = Provider::start();
    let club = Club::real(&provider.table());
    let paste = |change: fn(String) -> String| {
        let asking = club.ask_consent();
        writeln!(
            asking.child.stdin.as_ref().unwrap(),
            "{}",
            change(asking.returned_address())
        )
        .unwrap();
        asking.finish()
    };
    paste(|address| address.replace("state=", "state=another"))
        .refused("does not answer this request");
    paste(|address| address.replace("code=", "code=another"))
        .refused("invalid_grant: It has expired.");
    paste(|address| address + "&error=access_denied&error_description=AADSTS65004")
        .refused("access_denied: AADSTS65004");
    assert!(!club.path(TOKEN_FILE).exists());
    paste(|address| address).done();
    assert!(club.path(TOKEN_FILE).exists());
}

#[test]
fn sending_renews_a_token_that_runs_out_or_is_refused() {
    let provider = Provider::start();
    let (relay, club) = sending_by_token(&provider);
    provider.grants().lifetime = 1;
    club.obtain_token();
    provider.grants().lifetime = 3_600;
    let _daemon = club.serve();
    club.begin_game();
    club.wait_until_sent();
    assert_eq!(
        (relay.record().taken.len(), provider.grants().issued),
        (4, 2)
    );
    assert!(
        relay
            .record()
            .logins
            .iter()
            .all(|login| login.contains("-2\x01"))
    );

    provider.grants().is_token_revoked = true;
    club.ok(&["as", ANN, "e4"]);
    club.wait_until_sent();
    assert_eq!(
        (relay.record().taken.len(), provider.grants().issued),
        (6, 3)
    );
}

#[test]
fn without_consent_mail_waits_and_the_organiser_is_shown_what_to_run() {
    let provider = Provider::start();
    let (relay, club) = sending_by_token(&provider);
    let _daemon = club.serve();
    club.ok(&["member", "add", "Ann Archer", ANN]);
    club.wait_for_trouble("no OAuth token yet; run `pawnpost oauth`");
    club.obtain_token();
    club.wait_until_sent();

    provider.grants().is_consent_withdrawn = true;
    provider.grants().is_token_revoked = true;
    club.ok(&["member", "add", "Bob Baker", BOB]);
    club.wait_for_trouble("run `pawnpost oauth` again");
    club.obtain_token();
    club.wait_until_sent();
    assert_eq!(relay.record().taken.len(), 2);
}

#[test]
fn dovecot_is_read_by_a_token_that_is_renewed_when_refused() {
    let provider = Provider::start();
    let Some(mut dovecot) = Dovecot::with_oauth(&provider) else {
        return;
    };
    let club = dovecot.club(&format!("oauth = true\n{}", provider.table()));
    club.obtain_token();
    club.begin_game();
    let _daemon = club.serve();
    club.wait_until_well();
    dovecot.deliver(&club.last_to(ANN).reply("e4"));
    club.wait_for_moves(&["e4"]);
    assert_eq!(provider.grants().issued, 1);

    provider.grants().is_token_revoked = true;
    dovecot.stop();
    club.wait_for_trouble("cannot read the mailbox");
    dovecot.start();
    dovecot.deliver(&club.last_to(BOB).reply("e5"));
    club.wait_for_moves(&["e4", "e5"]);
    assert_eq!(provider.grants().issued, 2);
}

/// The address is only printed.
#[test]
fn microsoft_is_asked_in_the_tenant_and_with_no_forced_consent() {
    let club =
        Club::real("[oauth]\nprovider = 'microsoft'\nclient_id = 'id'\ntenant = 'club.example'");
    let mut asking = club.ask_consent();
    asking.child.kill().unwrap();
    asking.child.wait().unwrap();
    assert_has(&asking.url, "/club.example/oauth2/v2.0/authorize?");
    assert!(!asking.url.contains("prompt="), "{}", asking.url);
}

//! What to do about each failure. The libraries' errors differ in type but not in wording, so it goes by that.

use crate::config::{Server, providers};

pub const STORE: &str = "Run this as the user who owns the store, with the newest pawnpost, or change path under [store].";

pub fn connecting(error: &str, table: &str, server: &Server) -> String {
    let error = error.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| error.contains(phrase));
    if says(&["oauth token"]) {
        "Run `pawnpost oauth`, and sign in as the club's mailbox.".to_owned()
    } else if says(&["belongs to another user"]) {
        STORE.to_owned()
    } else if says(&["cannot read the secret", "should hold a secret"]) {
        format!("Put the password where password under [{table}] says, for this user to read.")
    } else if says(&["the login failed"]) && server.password.is_none() {
        "Run `pawnpost oauth` again as the club's mailbox, and see that the provider allows it IMAP and SMTP (at Microsoft, SMTP AUTH)."
            .to_owned()
    } else if says(&["the login failed"]) {
        let advice = providers::at_host(&server.host).map_or(
            "Many providers want an app password, not the usual one.",
            |provider| provider.advice,
        );
        format!("Check user and password under [{table}]. {advice}")
    } else if says(&["certificate"]) {
        format!(
            "Check the host's name under [{table}], and this machine's date. For a private authority, name its PEM file as ca_file."
        )
    } else if says(&["lookup address"]) {
        format!(
            "Check the spelling of the host under [{table}], and that this machine can look up names."
        )
    } else if says(&["connection refused", "unreachable", "no route"]) {
        format!("Check the host and port under [{table}], and that the server is running.")
    } else if says(&["examine"]) {
        format!("Check folder and junk_folder under [{table}] against the mailbox's own names.")
    } else {
        format!(
            "Check the url under [{table}]: ports 993 and 465 take imaps:// and smtps://, and 143 and 587 take \
             ?tls=required. If it is right, a firewall may be in the way: many hosts block outgoing mail until asked."
        )
    }
}

pub fn listening(error: &str, table: &str) -> String {
    if !error.contains("cannot listen") {
        format!(
            "Check certificate and private_key under [{table}], and that this user can read both."
        )
    } else if error.contains("Permission denied") {
        "A port below 1024 needs CAP_NET_BIND_SERVICE, which the systemd unit gives. Start the service and run this again.".to_owned()
    } else {
        format!("Stop whatever has that port, or change listen under [{table}].")
    }
}

pub fn sending(error: &str) -> &'static str {
    let error = error.to_lowercase();
    if error.contains("authenticat") || error.contains("relay access") {
        "The relay wants a login: set user and password under [outbound]."
    } else {
        "Check that address under [club] exists, and that the login under [outbound] may send as it."
    }
}

pub const NO_PLUS: &str = "Set plus_addressing = false under [club], or have the server deliver such addresses (in Postfix, recipient_delimiter = +).";

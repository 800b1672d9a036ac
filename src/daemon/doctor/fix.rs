//! What to do about each failure.
//!
//! Our own errors are told apart by type. Those of the system, of the TLS and mail libraries and of the relay come
//! wrapped in too many types for that, and are told apart by their words.

use std::io::ErrorKind;

use anyhow::Error;

use crate::config::{SecretError, Server, providers};
use crate::daemon::delivery::SendFailure;
use crate::daemon::imap::session::CommandRefused;
use crate::daemon::oauth::LoginError;
use crate::daemon::smtp::ListenError;
use crate::daemon::tls::CertificateFileError;
use crate::store::OpenError;

pub const STORE: &str = "Run this as the user who owns the store, with the newest pawnpost, or change path under [store].";

pub fn connecting(error: &Error, table: &str, server: &Server) -> String {
    let login = error.downcast_ref::<LoginError>();
    if matches!(login, Some(LoginError::NoToken | LoginError::NotRefreshed)) {
        "Run `pawnpost oauth`, and sign in as the club's mailbox.".to_owned()
    } else if matches!(error.downcast_ref(), Some(OpenError::Foreign(_))) {
        STORE.to_owned()
    } else if error.is::<SecretError>() {
        format!("Put the password where password under [{table}] says, for this user to read.")
    } else if matches!(login, Some(LoginError::Refused)) && server.password.is_none() {
        "Run `pawnpost oauth` again as the club's mailbox, and see that the provider allows it IMAP and SMTP (at Microsoft, SMTP AUTH)."
            .to_owned()
    } else if matches!(login, Some(LoginError::Refused)) {
        let advice = providers::at_host(&server.host).map_or(
            "Many providers want an app password, not the usual one.",
            |provider| provider.advice,
        );
        format!("Check user and password under [{table}]. {advice}")
    } else if error.is::<CertificateFileError>() || says(error, &["certificate"]) {
        format!(
            "Check the host's name under [{table}], and this machine's date. For a private authority, name its PEM file as ca_file."
        )
    } else if says(error, &["lookup address"]) {
        format!(
            "Check the spelling of the host under [{table}], and that this machine can look up names."
        )
    } else if says(error, &["connection refused", "unreachable", "no route"]) {
        format!("Check the host and port under [{table}], and that the server is running.")
    } else if error
        .downcast_ref()
        .is_some_and(CommandRefused::is_of_folder)
    {
        format!("Check folder and junk_folder under [{table}] against the mailbox's own names.")
    } else {
        format!(
            "Check the url under [{table}]: ports 993 and 465 take imaps:// and smtps://, and 143 and 587 take \
             ?tls=required. If it is right, a firewall may be in the way: many hosts block outgoing mail until asked."
        )
    }
}

pub fn listening(error: &Error, table: &str) -> String {
    let Some(ListenError { source, .. }) = error.downcast_ref() else {
        return format!(
            "Check certificate and private_key under [{table}], and that this user can read both."
        );
    };
    if source.kind() == ErrorKind::PermissionDenied {
        "A port below 1024 needs CAP_NET_BIND_SERVICE, which the systemd unit gives. Start the service and run this again.".to_owned()
    } else {
        format!("Stop whatever has that port, or change listen under [{table}].")
    }
}

pub fn sending(error: &Error) -> &'static str {
    if error.is::<SendFailure>() && says(error, &["authenticat", "relay access"]) {
        "The relay wants a login: set user and password under [outbound]."
    } else {
        "Check that address under [club] exists, and that the login under [outbound] may send as it."
    }
}

pub const NO_PLUS: &str = "Set plus_addressing = false under [club], or have the server deliver such addresses (in Postfix, recipient_delimiter = +).";

fn says(error: &Error, phrases: &[&str]) -> bool {
    let words = format!("{error:#}").to_lowercase();
    phrases.iter().any(|phrase| words.contains(phrase))
}

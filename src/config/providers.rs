//! The settings of common mailbox providers.

use crate::club::Address;

#[derive(Debug)]
pub struct KnownProvider {
    pub name: &'static str,
    /// The addresses that are surely theirs.
    domains: &'static [&'static str],
    pub imap: &'static str,
    pub smtp: &'static str,
    /// The `provider` of `[oauth]`, where no password will do.
    pub oauth: Option<&'static str>,
    pub plus_addressing: bool,
    /// What it is known to take, or a cautious guess where it does not say.
    pub per_minute: u32,
    pub per_day: u32,
    pub authserv_id: Option<&'static str>,
    /// How to come by a login.
    pub advice: &'static str,
}

const MICROSOFT: &str = "Microsoft takes no password: register a desktop application with the redirect address http://localhost, and use its client id. For Outlook.com it must allow personal accounts; for Microsoft 365, give its tenant and have SMTP AUTH switched on for the mailbox.";

pub static ALL: [KnownProvider; 7] = [
    KnownProvider {
        name: "gmail",
        domains: &["gmail.com", "googlemail.com"],
        imap: "imaps://imap.gmail.com",
        smtp: "smtps://smtp.gmail.com",
        oauth: None,
        plus_addressing: true,
        per_minute: 20,
        per_day: 500,
        authserv_id: Some("mx.google.com"),
        advice: "Gmail needs an app password, which it offers once 2-Step Verification is on.",
    },
    KnownProvider {
        name: "outlook",
        domains: &[
            "outlook.com",
            "hotmail.com",
            "hotmail.co.uk",
            "live.com",
            "live.co.uk",
            "msn.com",
        ],
        imap: "imaps://outlook.office365.com",
        smtp: "smtp://smtp-mail.outlook.com?tls=required",
        oauth: Some("microsoft"),
        plus_addressing: true,
        per_minute: 10,
        per_day: 300,
        authserv_id: Some("mx.microsoft.com"),
        advice: MICROSOFT,
    },
    KnownProvider {
        name: "microsoft365",
        domains: &[],
        imap: "imaps://outlook.office365.com",
        smtp: "smtp://smtp.office365.com?tls=required",
        oauth: Some("microsoft"),
        plus_addressing: true,
        per_minute: 30,
        per_day: 10_000,
        authserv_id: Some("mx.microsoft.com"),
        advice: MICROSOFT,
    },
    KnownProvider {
        name: "yahoo",
        domains: &["yahoo.com", "yahoo.co.uk", "ymail.com", "rocketmail.com"],
        imap: "imaps://imap.mail.yahoo.com",
        smtp: "smtps://smtp.mail.yahoo.com",
        oauth: None,
        plus_addressing: false,
        per_minute: 10,
        per_day: 500,
        authserv_id: None,
        advice: "Yahoo needs an app password, from the account's security settings.",
    },
    KnownProvider {
        name: "icloud",
        domains: &["icloud.com", "me.com", "mac.com"],
        imap: "imaps://imap.mail.me.com",
        smtp: "smtp://smtp.mail.me.com?tls=required",
        oauth: None,
        plus_addressing: true,
        per_minute: 20,
        per_day: 1_000,
        authserv_id: None,
        advice: "iCloud needs an app-specific password, and for IMAP may want only the part before the @ as the user.",
    },
    KnownProvider {
        name: "fastmail",
        domains: &["fastmail.com", "fastmail.fm"],
        imap: "imaps://imap.fastmail.com",
        smtp: "smtps://smtp.fastmail.com",
        oauth: None,
        plus_addressing: true,
        per_minute: 30,
        per_day: 2_000,
        authserv_id: Some("messagingengine.com"),
        advice: "Fastmail needs an app password with access to IMAP and SMTP.",
    },
    KnownProvider {
        name: "bt",
        domains: &["btinternet.com", "btopenworld.com", "talk21.com"],
        imap: "imaps://mail.btinternet.com",
        smtp: "smtps://mail.btinternet.com",
        oauth: None,
        plus_addressing: false,
        per_minute: 10,
        per_day: 500,
        authserv_id: None,
        advice: "BT takes the mailbox's usual password.",
    },
];

pub fn of(address: &Address) -> Option<&'static KnownProvider> {
    ALL.iter()
        .find(|provider| provider.domains.contains(&address.domain()))
}

pub fn at_host(host: &str) -> Option<&'static KnownProvider> {
    ALL.iter().find(|provider| {
        [provider.imap, provider.smtp]
            .iter()
            .any(|url| url.split(['/', '?']).nth(2) == Some(host))
    })
}

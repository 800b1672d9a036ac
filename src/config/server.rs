//! Another mail server, as a URL names it. The SMTP forms are lettre's, and the IMAP ones follow them.
//!
//! No error here repeats the URL, which may hold a password.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Deserializer, de};
use url::Url;

use super::Secret;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub user: Option<String>,
    pub password: Option<Secret>,
    /// The URL's path, which for SMTP is the name to give in EHLO.
    pub path: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    None,
    /// STARTTLS if the server offers it.
    Opportunistic,
    StartTls,
    Tls,
}

/// A protocol's scheme, and its usual ports: plain, with STARTTLS, and inside TLS.
struct UrlScheme(&'static str, [u16; 3]);

impl Server {
    fn parse(
        text: &str,
        UrlScheme(scheme, [plain, starttls, tls]): &UrlScheme,
    ) -> Result<Self, String> {
        let usage = || {
            format!(
                "the url must look like {scheme}s://HOST, {scheme}://HOST?tls=required or {scheme}://127.0.0.1:PORT"
            )
        };
        let url = Url::parse(text).map_err(|_| usage())?;
        let option = url.query().unwrap_or_default();
        let (security, port) = match (url.scheme().strip_prefix(scheme), option) {
            (Some("s"), "" | "tls=required") => (Security::Tls, tls),
            (Some(""), "") => (Security::None, plain),
            (Some(""), "tls=required") => (Security::StartTls, starttls),
            (Some(""), "tls=opportunistic") => (Security::Opportunistic, starttls),
            _ => return Err(usage()),
        };
        let decode = |text: &str| {
            Some(percent_decode_str(text).decode_utf8_lossy().into_owned())
                .filter(|text| !text.is_empty())
        };
        Ok(Self {
            host: url
                .host_str()
                .filter(|host| !host.is_empty())
                .ok_or_else(usage)?
                .trim_matches(['[', ']'])
                .to_owned(),
            port: url.port().unwrap_or(*port),
            security,
            user: decode(url.username()),
            password: url.password().and_then(decode).map(Secret::Text),
            path: decode(url.path().trim_matches('/')),
        })
    }

    /// Whether a password may go to it without TLS.
    pub fn is_loopback(&self) -> bool {
        is_loopback(&self.host)
    }
}

pub(super) fn is_loopback(host: &str) -> bool {
    host == "localhost"
        || host
            .trim_matches(['[', ']'])
            .parse::<IpAddr>()
            .is_ok_and(|ip| ip.is_loopback())
}

/// Where outgoing mail goes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Destination {
    Maildir(PathBuf),
    Relay(Server),
}

impl TryFrom<String> for Destination {
    type Error = String;

    fn try_from(url: String) -> Result<Self, String> {
        match url.strip_prefix("maildir:") {
            Some("") => Err("the url must name a folder, as in maildir:outbox".to_owned()),
            Some(folder) => Ok(Self::Maildir(folder.into())),
            None => Server::parse(&url, &UrlScheme("smtp", [25, 587, 465]))
                .map(Self::Relay)
                .map_err(|usage| usage + ", or maildir:FOLDER"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct ImapServer(pub Server);

impl TryFrom<String> for ImapServer {
    type Error = String;

    fn try_from(url: String) -> Result<Self, String> {
        Server::parse(&url, &UrlScheme("imap", [143, 143, 993])).map(Self)
    }
}

/// The address of a web service: HTTPS, or plain HTTP on this machine.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct WebAddress(pub Url);

impl TryFrom<String> for WebAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_safe = |url: &Url| {
            url.scheme() == "https"
                || url.scheme() == "http" && url.host_str().is_some_and(is_loopback)
        };
        Url::parse(&text)
            .ok()
            .filter(is_safe)
            .map(Self)
            .ok_or("the address must begin with https://, or with http:// on this machine")
    }
}

pub(super) fn socket_address<'de, D: Deserializer<'de>>(input: D) -> Result<SocketAddr, D::Error> {
    let text = String::deserialize(input)?;
    let address = text.trim().replace("localhost:", "127.0.0.1:").parse();
    address.map_err(|_| {
        de::Error::custom(format!(
            "{text:?} is not an address to listen on; write one such as \"127.0.0.1:2525\""
        ))
    })
}

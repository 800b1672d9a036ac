//! The tables of the configuration file. `config/pawnpost.example.toml` explains each key.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

use chrono_tz::Tz;
use serde::{Deserialize, Deserializer, de};

use super::server::{ImapServer, socket_address};
use super::{Destination, Secret, Web, WebAddress};
use crate::club::{Address, DateOrder, LanguageTag, Name, Rules, Time};
use crate::text::Language;
use std::num::NonZeroU8;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub club: ClubTable,
    #[serde(default)]
    pub store: StoreTable,
    #[serde(default)]
    pub backup: BackupTable,
    #[serde(default)]
    pub inbound: Inbound,
    #[serde(default)]
    pub outbound: Outbound,
    pub oauth: Option<OAuth>,
    #[serde(default)]
    pub web: Web,
    #[serde(default)]
    pub ratings: RatingSource,
    pub ecf: Option<Ecf>,
    pub rehearsal: Option<Rehearsal>,
    #[serde(default)]
    pub rules: Rules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClubTable {
    pub name: Name,
    pub address: Address,
    #[serde(deserialize_with = "timezone")]
    pub timezone: Tz,
    #[serde(default)]
    pub date_order: DateOrder,
    #[serde(default, deserialize_with = "language")]
    pub language: LanguageTag,
    #[serde(default = "yes")]
    pub plus_addressing: bool,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoreTable {
    pub path: PathBuf,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BackupTable {
    pub folder: Option<PathBuf>,
    pub keep: usize,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Inbound {
    /// The name with which the club's provider signs its `Authentication-Results`.
    pub authserv_id: Option<String>,
    pub smtp: Option<Listener>,
    pub lmtp: Option<Listener>,
    pub imap: Option<Imap>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listener {
    #[serde(deserialize_with = "socket_address")]
    pub listen: SocketAddr,
    pub certificate: Option<PathBuf>,
    pub private_key: Option<PathBuf>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Imap {
    pub(super) url: ImapServer,
    pub(super) user: Option<String>,
    pub(super) password: Option<Secret>,
    #[serde(default)]
    pub oauth: bool,
    pub ca_file: Option<PathBuf>,
    pub folder: Option<String>,
    pub junk_folder: Option<String>,
    pub poll_seconds: Option<NonZeroU32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outbound {
    pub url: Destination,
    pub(super) user: Option<String>,
    pub(super) password: Option<Secret>,
    pub oauth: bool,
    pub ca_file: Option<PathBuf>,
    pub per_minute: Option<NonZeroU32>,
    pub per_day: Option<NonZeroU32>,
    pub connections: NonZeroU8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OAuth {
    pub provider: Option<Provider>,
    pub client_id: String,
    /// Microsoft's directory that the application is registered in.
    pub tenant: Option<String>,
    pub client_secret: Option<Secret>,
    pub authorize_url: Option<WebAddress>,
    pub token_url: Option<WebAddress>,
    pub scope: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Provider {
    Google,
    Microsoft,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rehearsal {
    #[serde(deserialize_with = "instant")]
    pub start: Time,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RatingSource {
    pub refresh: bool,
    pub url: WebAddress,
}

impl Default for RatingSource {
    fn default() -> Self {
        let url = "https://rating.englishchess.org.uk/api/rating-list/csv"
            .parse()
            .expect("the address is a constant");
        Self {
            refresh: false,
            url: WebAddress(url),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ecf {
    pub club_code: String,
    pub results_officer: String,
    pub results_officer_address: String,
    pub treasurer: String,
    pub treasurer_address: String,
}

impl Default for StoreTable {
    fn default() -> Self {
        Self {
            path: "data".into(),
        }
    }
}

impl Default for BackupTable {
    fn default() -> Self {
        Self {
            folder: None,
            keep: 14,
        }
    }
}

impl Default for Listener {
    fn default() -> Self {
        Self {
            listen: ([127, 0, 0, 1], 2525).into(),
            certificate: None,
            private_key: None,
        }
    }
}

/// As many as Microsoft 365 allows one mailbox.
const CONNECTIONS: NonZeroU8 = NonZeroU8::new(3).unwrap();

impl Default for Outbound {
    fn default() -> Self {
        let url = Destination::Maildir("outbox".into());
        Self {
            url,
            user: None,
            password: None,
            oauth: false,
            ca_file: None,
            per_minute: None,
            per_day: None,
            connections: CONNECTIONS,
        }
    }
}

fn yes() -> bool {
    true
}

fn language<'de, D: Deserializer<'de>>(input: D) -> Result<LanguageTag, D::Error> {
    Language::tag_named(&String::deserialize(input)?).map_err(de::Error::custom)
}

fn timezone<'de, D: Deserializer<'de>>(input: D) -> Result<Tz, D::Error> {
    find_timezone(&String::deserialize(input)?).map_err(de::Error::custom)
}

pub fn find_timezone(name: &str) -> Result<Tz, String> {
    let zone = chrono_tz::TZ_VARIANTS
        .into_iter()
        .find(|zone| zone.name().eq_ignore_ascii_case(name.trim()));
    zone.ok_or_else(|| format!("{name:?} is not a timezone; write one such as \"Europe/London\""))
}

/// Reads a time with quotes or without, since TOML has a type of its own for this.
fn instant<'de, D: Deserializer<'de>>(input: D) -> Result<Time, D::Error> {
    let text = match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        toml::Value::Datetime(time) => time.to_string(),
        _ => String::new(),
    };
    let time = text
        .parse::<Time>()
        .ok()
        .and_then(|time| Time::from_timestamp(time.timestamp(), 0));
    time.ok_or_else(|| de::Error::custom("write the start as in \"2027-01-04T09:00:00Z\""))
}

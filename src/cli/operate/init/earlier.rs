//! The configuration that `init` finds when it is run again: its answers, and whatever has been added by hand.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

use crate::club::Address;
use crate::config::providers;

const ALWAYS_ASKED: [&str; 4] = ["club.name", "club.address", "club.timezone", "web.url"];
const ASKED_OF_A_MAILBOX: [&str; 6] = [
    "inbound.imap.url",
    "inbound.imap.user",
    "outbound.url",
    "outbound.user",
    "oauth.client_id",
    "oauth.tenant",
];
const PASSWORDS: [&str; 4] = [
    "inbound.imap.password",
    "inbound.imap.oauth",
    "outbound.password",
    "outbound.oauth",
];
const SET_BY_THE_CARRIER: [&str; 4] = ["club.plus_addressing", "inbound", "outbound", "oauth"];

/// The earlier configuration, which is empty the first time. Its keys are written with dots.
pub struct Earlier(DocumentMut);

impl Earlier {
    pub fn read(path: &Path) -> Result<Self> {
        let text = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            bytes => crate::config::text::decode(
                &bytes.with_context(|| format!("cannot read {}", path.display()))?,
            ),
        };
        // The parser's own message quotes a line, which may hold a password.
        let document = text
            .parse()
            .ok()
            .with_context(|| format!("{} is not TOML; mend it, or move it away", path.display()));
        Ok(Self(document?))
    }

    pub fn exists(&self) -> bool {
        !self.0.is_empty()
    }

    fn item(&self, key: &str) -> Option<&Item> {
        key.split('.')
            .try_fold(self.0.as_item(), |table, name| table.get(name))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.item(key)?.as_str()
    }

    pub fn has_mailbox(&self) -> bool {
        self.item("inbound.imap").is_some()
    }

    /// Who carried the club's mail, as `--provider` names it.
    pub fn carrier(&self) -> &'static str {
        let is_theirs = |provider: &&providers::KnownProvider| {
            (self.get("inbound.imap.url"), self.get("outbound.url"))
                == (Some(provider.imap), Some(provider.smtp))
        };
        match providers::ALL.iter().find(is_theirs) {
            Some(provider) => provider.name,
            None if self.has_mailbox() => "other",
            None if self.item("inbound.lmtp").is_some() => "postfix",
            None => "none",
        }
    }

    /// Whether the earlier provider still serves. It does not if the address has changed to one at a provider that we
    /// know.
    pub fn has_provider_for(&self, address: &Address) -> bool {
        let is_same_domain = self
            .get("club.address")
            .is_some_and(|own| own.ends_with(&format!("@{}", address.domain())));
        self.exists() && (is_same_domain || providers::of(address).is_none())
    }

    /// This configuration with the answers of a fresh one. The store and the backups never move.
    pub fn corrected_by(mut self, fresh: &str, has_new_password: bool) -> Result<String> {
        if !self.exists() {
            return Ok(fresh.to_owned());
        }
        let fresh = Self(fresh.parse()?);
        let mut keys = ALWAYS_ASKED.to_vec();
        let keeps_its_login = self.has_mailbox() && fresh.carrier() == "other" && !has_new_password;
        if self.carrier() != fresh.carrier() && !keeps_its_login {
            keys.extend(SET_BY_THE_CARRIER);
        } else if fresh.has_mailbox() {
            keys.extend(
                ASKED_OF_A_MAILBOX
                    .into_iter()
                    .filter(|key| fresh.item(key).is_some()),
            );
            keys.extend(PASSWORDS.into_iter().filter(|_| has_new_password));
        }
        for key in keys {
            self.set(key, fresh.item(key));
        }
        Ok(self.0.to_string())
    }

    fn set(&mut self, key: &str, item: Option<&Item>) {
        let is_unchanged = item
            .and_then(Item::as_str)
            .is_some_and(|text| self.get(key) == Some(text));
        if is_unchanged || item.is_none() && self.item(key).is_none() {
            return;
        }
        let mut place = self.0.as_item_mut();
        for name in key.split('.') {
            let Some(inner) = place.or_insert(toml_edit::table()).get_mut(name) else {
                return;
            };
            place = inner;
        }
        *place = item.cloned().unwrap_or_default();
    }
}

//! Asks how mail comes and goes, and writes the tables that say so.

use anyhow::Result;

use super::answers::{any_text, quoted, server_url};
use super::carrier::Carrier;
use super::earlier::Earlier;
use super::flags::Init;
use crate::cli::operate::interview::{Interview, say};
use crate::club::Address;
use crate::config::Secret;
use crate::config::providers::KnownProvider;

pub const PASSWORD_FILE: &str = "mailbox-password";
const OWN_MAILBOX: &str = "Use a mailbox that is kept for pawnpost alone. Whoever can open it can read members' secret conditional moves in the inbox, and sign in or move as them from the copies in Sent Mail.";

/// The tables that say how mail comes and goes.
pub(super) struct Post {
    pub tables: String,
    pub password: Option<String>,
}

impl Init {
    pub(super) fn post(
        &self,
        interview: &Interview,
        carrier: Carrier,
        address: &Address,
        earlier: &Earlier,
    ) -> Result<Post> {
        let local = |table: &str, port: u16, url: &str| Post {
            tables: format!(
                "[inbound.{table}]\nlisten = \"127.0.0.1:{port}\"\n\n[outbound]\nurl = {}\n",
                quoted(url)
            ),
            password: None,
        };
        let provider = match carrier {
            Carrier::None => {
                return Ok(local(
                    "smtp",
                    2525,
                    &format!("maildir:{}", self.state("outbox")?),
                ));
            }
            Carrier::Postfix => return Ok(local("lmtp", 2424, "smtp://127.0.0.1:25")),
            Carrier::Known(provider) => Some(provider),
            Carrier::Other => None,
        };
        say(OWN_MAILBOX);
        // A provider's own settings are not asked for, and take the place of another provider's.
        let is_as_before = provider.is_none_or(|provider| provider.name == earlier.carrier())
            && earlier.has_mailbox();
        let before = |key| earlier.get(key).filter(|_| is_as_before);
        let server = |flag, given: Option<&str>, preset: Option<&str>, key, scheme: &str| {
            let question = format!("Its {} server, as HOST or HOST:PORT", scheme.to_uppercase());
            let given = given.or(preset.map(|preset| before(key).unwrap_or(preset)));
            interview.ask((flag, given), &question, before(key), |text| {
                server_url(scheme, text)
            })
        };
        let imap = server(
            "--imap",
            self.imap.as_deref(),
            provider.map(|own| own.imap),
            "inbound.imap.url",
            "imap",
        )?;
        let smtp = server(
            "--smtp",
            self.smtp.as_deref(),
            provider.map(|own| own.smtp),
            "outbound.url",
            "smtp",
        )?;
        let usual =
            before("inbound.imap.user").filter(|&user| Some(user) != earlier.get("club.address"));
        let usual = usual.unwrap_or(address.as_str());
        let given = self.user.as_deref().or(provider.map(|_| usual));
        let user = interview.ask(
            ("--user", given),
            "The name to log in with",
            Some(usual),
            any_text,
        )?;

        if let Some(provider) =
            provider.filter(|_| self.client_id.is_none() && self.password_file.is_none())
        {
            say(provider.advice);
        }
        let (means, oauth, password) =
            if let Some(name) = provider.and_then(|provider| provider.oauth) {
                let question = "The application's client id";
                let id = interview.ask(
                    ("--client-id", self.client_id.as_deref()),
                    question,
                    before("oauth.client_id"),
                    any_text,
                )?;
                let tenant = self.tenant(interview, provider, address, before("oauth.tenant"))?;
                let table = format!(
                    "\n[oauth]\nprovider = \"{name}\"\nclient_id = {}\ntenant = {}\n",
                    quoted(id),
                    quoted(tenant)
                );
                ("oauth = true".to_owned(), table, None)
            } else {
                let password = match self.password_file.clone() {
                    Some(file) => Some(Secret::File { file }.reveal()?),
                    None => interview.ask_password(is_as_before)?,
                };
                (
                    format!("password = {{ file = \"{PASSWORD_FILE}\" }}"),
                    String::new(),
                    password,
                )
            };
        let login = format!("user = {}\n{means}\n", quoted(user));
        let pace = provider.map(|own| {
            format!(
                "per_minute = {}\nper_day = {}\n",
                own.per_minute, own.per_day
            )
        });
        let vouching = provider.and_then(|provider| provider.authserv_id).map(|id| {
            format!("[inbound]\n# With this, members are asked to confirm less often.\n#authserv_id = \"{id}\"\n\n")
        });
        let tables = format!(
            "{}[inbound.imap]\nurl = {}\n{login}\n[outbound]\nurl = {}\n{login}{}{oauth}",
            vouching.unwrap_or_default(),
            quoted(imap),
            quoted(smtp),
            pace.unwrap_or_default(),
        );
        Ok(Post { tables, password })
    }

    /// An application serves only its own directory, unless it was registered otherwise.
    fn tenant(
        &self,
        interview: &Interview,
        provider: Option<&KnownProvider>,
        address: &Address,
        before: Option<&str>,
    ) -> Result<String> {
        let is_business = provider.is_some_and(|provider| provider.name == "microsoft365");
        let usual = before.unwrap_or(if is_business {
            address.domain()
        } else {
            "consumers"
        });
        let given = self.tenant.as_deref().or((!is_business).then_some(usual));
        interview.ask(
            ("--tenant", given),
            "Its directory (tenant), as an id or a domain",
            Some(usual),
            any_text,
        )
    }
}

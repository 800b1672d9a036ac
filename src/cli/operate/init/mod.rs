//! `pawnpost init`: writes a configuration, and the password beside it, or corrects them.

mod earlier;

use std::convert::Infallible;
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tempfile::NamedTempFile;

use self::earlier::Earlier;
use super::interview::{Interview, say};
use crate::cli::print;
use crate::club::{Address, Name};
use crate::config::providers::{self, Provider};
use crate::config::{self, Config, Secret, WebAddress};

const PASSWORD_FILE: &str = "mailbox-password";
const OWN_MAILBOX: &str = "Use a mailbox that is kept for pawnpost alone. Whoever can open it can read members' secret conditional moves in the inbox, and sign in or move as them from the copies in Sent Mail.";

#[derive(Args)]
pub struct Init {
    /// The club's name
    #[arg(long)]
    name: Option<String>,
    /// The address that members write to
    #[arg(long)]
    address: Option<String>,
    /// Such as Europe/London; this machine's by default
    #[arg(long, value_name = "ZONE")]
    timezone: Option<String>,
    /// gmail, outlook, microsoft365, yahoo, icloud, fastmail or bt; other, for any mailbox; postfix, for one on
    /// this machine; or none, to try things out. By default it goes by the address
    #[arg(long, value_name = "NAME")]
    provider: Option<String>,
    /// Another provider's IMAP server: HOST, HOST:PORT or a URL
    #[arg(long, value_name = "SERVER")]
    imap: Option<String>,
    /// Its SMTP server, likewise
    #[arg(long, value_name = "SERVER")]
    smtp: Option<String>,
    /// The mailbox's login, if it is not the address
    #[arg(long)]
    user: Option<String>,
    /// A file to copy the password from; otherwise it is asked for
    #[arg(long, value_name = "FILE")]
    password_file: Option<PathBuf>,
    /// The id of the application that you registered, for Microsoft
    #[arg(long, value_name = "ID")]
    client_id: Option<String>,
    /// The id or the domain of the directory that it is registered in, for Microsoft 365
    #[arg(long, value_name = "ID")]
    tenant: Option<String>,
    /// Where members will reach the web pages, such as https://chess.club.example
    #[arg(long, value_name = "URL")]
    web_url: Option<String>,
    /// Where the store and the backups go; beside the configuration by default
    #[arg(long, value_name = "FOLDER", env = "PAWNPOST_STATE")]
    state: Option<PathBuf>,
    /// How commands are run where pawnpost is installed as a service
    #[arg(long, env = "PAWNPOST_COMMAND", hide = true)]
    wrapper: Option<String>,
}

#[derive(Clone, Copy)]
enum Carrier {
    Known(&'static Provider),
    Other,
    Postfix,
    None,
}

/// The tables that say how mail comes and goes.
struct Post {
    tables: String,
    password: Option<String>,
}

impl Carrier {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let known = providers::ALL
            .iter()
            .map(|provider| (provider.name, Self::Known(provider)));
        known.chain([
            ("other", Self::Other),
            ("postfix", Self::Postfix),
            ("none", Self::None),
        ])
    }

    fn names() -> String {
        Self::all()
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn named(text: &str) -> Result<Self, String> {
        let found = Self::all().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found
            .map(|(_, carrier)| carrier)
            .ok_or_else(|| format!("choose one of {}", Self::names()))
    }
}

fn quoted(text: impl Display) -> String {
    toml::Value::String(text.to_string()).to_string()
}

fn any_text(text: &str) -> Result<String, Infallible> {
    Ok(text.to_owned())
}

/// A server as a provider's help page gives it, as a URL. The port tells which kind of TLS it takes.
fn server_url(scheme: &str, text: &str) -> Result<String, &'static str> {
    if text.contains('@') {
        Err("give the server alone; the login is asked for separately")
    } else if text.contains("://") {
        Ok(text.to_owned())
    } else if [":25", ":143", ":587"]
        .iter()
        .any(|port| text.ends_with(port))
    {
        Ok(format!("{scheme}://{text}?tls=required"))
    } else {
        Ok(format!("{scheme}s://{text}"))
    }
}

fn web_url(text: &str) -> Result<Option<String>, &'static str> {
    let url = if text.contains("://") {
        text.to_owned()
    } else {
        format!("https://{text}")
    };
    if text.is_empty() {
        Ok(None)
    } else {
        WebAddress::try_from(url.clone()).map(|_| Some(url))
    }
}

/// The file appears whole, and for its owner alone. One that said something else is kept beside it.
fn write(folder: &Path, path: &Path, text: &str) -> Result<()> {
    let write = |path: &Path, bytes: &[u8]| {
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|error| error.error)
    };
    let written = match fs::read(path) {
        Ok(old) if old == text.as_bytes() => Ok(()),
        Ok(old) => write(&path.with_added_extension("old"), &old)
            .and_then(|()| write(path, text.as_bytes())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => write(path, text.as_bytes()),
        Err(error) => Err(error),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

impl Init {
    pub fn run(&self, path: &Path, as_json: bool) -> Result<()> {
        let path = path::absolute(path)?;
        let folder = path
            .parent()
            .context("the configuration needs a file's name")?;
        let earlier = Earlier::read(&path)?;
        let (text, password) = self.compose(&earlier)?;
        let text = earlier.corrected_by(&text, password.is_some())?;
        let config =
            Config::parse(&text, &path).context("these answers give no usable configuration")?;
        let password_file = password.as_ref().map(|_| folder.join(PASSWORD_FILE));
        if let Some((file, password)) = password_file.as_ref().zip(password) {
            write(folder, file, &format!("{password}\n"))?;
        }
        write(folder, &path, &text)?;

        let steps = self.next_steps(&config);
        let files: Vec<String> = [Some(path.clone()), password_file]
            .iter()
            .flatten()
            .map(|file| file.display().to_string())
            .collect();
        Ok(print(if as_json {
            format!("{:#}", json!({ "files": files, "next": steps }))
        } else {
            format!(
                "Wrote {}. The club's time zone is {}. Next:\n\n  {}",
                files.join(" and "),
                config.club.zone.0,
                steps.join("\n  ")
            )
        })?)
    }

    fn next_steps(&self, config: &Config) -> Vec<String> {
        let (command, start) = match &self.wrapper {
            Some(wrapper) => (wrapper.as_str(), "sudo systemctl start pawnpost"),
            None => ("pawnpost", "pawnpost serve"),
        };
        let steps = config.oauth.iter().map(|_| "oauth").chain([
            "doctor",
            "member add \"Your Name\" you@example.org --organiser",
        ]);
        steps
            .map(|step| format!("{command} {step}"))
            .chain([start.to_owned()])
            .collect()
    }

    /// The configuration, and the password if there is one.
    fn compose(&self, earlier: &Earlier) -> Result<(String, Option<String>)> {
        let is_correction = earlier.exists() && self.has_any_answer();
        let interview = Interview {
            is_brief: is_correction || self.name.is_some() && self.address.is_some(),
        };
        let name: Name = interview.ask(
            ("--name", self.name.as_deref()),
            "The club's name",
            earlier.get("club.name"),
            str::parse,
        )?;
        let address: Address = interview.ask(
            ("--address", self.address.as_deref()),
            "The address that members will write to",
            earlier.get("club.address"),
            str::parse,
        )?;
        let here = iana_time_zone::get_timezone()
            .ok()
            .filter(|zone| config::find_timezone(zone).is_ok());
        let zone = interview.ask(
            ("--timezone", self.timezone.as_deref()),
            "The club's time zone, such as Europe/London",
            earlier.get("club.timezone").or(here.as_deref()),
            config::find_timezone,
        )?;

        let has_servers = self.imap.is_some() || self.smtp.is_some();
        let likely = match providers::of(&address) {
            _ if !has_servers && earlier.has_provider_for(&address) => earlier.carrier(),
            Some(provider) if !has_servers => provider.name,
            None if interview.is_brief && !has_servers => "none",
            _ => "other",
        };
        let question = format!("Who carries its mail ({})", Carrier::names());
        let carrier = interview.ask(
            ("--provider", self.provider.as_deref()),
            &question,
            Some(likely),
            Carrier::named,
        )?;
        let Post { tables, password } = self.post(&interview, carrier, &address, earlier)?;
        let question = "Where members will reach the web pages (leave it empty for nowhere yet)";
        let site = interview.ask(
            ("--web-url", self.web_url.as_deref()),
            question,
            earlier.get("web.url").or(Some("")),
            web_url,
        )?;

        let plus = match carrier {
            Carrier::Known(provider) if !provider.plus_addressing => "plus_addressing = false\n",
            _ => "",
        };
        let text = format!(
            "# pawnpost.example.toml explains these keys, and the others.\n\n\
             [club]\nname = {}\naddress = {}\ntimezone = {}\n{plus}\n\
             [store]\npath = {}\n\n[backup]\nfolder = {}\n\n{tables}\n\
             [web]\nlisten = \"{}\"\n{}\n",
            quoted(name),
            quoted(address),
            quoted(zone),
            quoted(self.state("data")?),
            quoted(self.state("backups")?),
            config::Web::DEFAULT_LISTEN,
            site.map_or(
                "#url = \"https://chess.club.example\"".to_owned(),
                |url| format!("url = {}", quoted(url))
            ),
        );
        Ok((text, password))
    }

    fn has_any_answer(&self) -> bool {
        let Self {
            name,
            address,
            timezone,
            provider,
            imap,
            smtp,
            user,
            client_id,
            tenant,
            web_url,
            ..
        } = self;
        let answers = [
            name, address, timezone, provider, imap, smtp, user, client_id, tenant, web_url,
        ];
        answers.iter().any(|answer| answer.is_some()) || self.password_file.is_some()
    }

    fn state(&self, name: &str) -> Result<String> {
        let folder = self
            .state
            .as_ref()
            .map(path::absolute)
            .transpose()?
            .unwrap_or_default();
        Ok(folder.join(name).display().to_string())
    }

    fn post(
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
        provider: Option<&Provider>,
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

//! `pawnpost init`: writes a first configuration, and the password beside it.

use std::convert::Infallible;
use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;
use tempfile::NamedTempFile;

use super::interview::{Interview, say};
use crate::cli::print;
use crate::club::{Address, Name};
use crate::config::providers::{self, Provider};
use crate::config::{self, Config, Secret, WebAddress};

const PASSWORD_FILE: &str = "mailbox-password";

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
        let known = providers::ALL.iter().map(|provider| (provider.name, Self::Known(provider)));
        known.chain([("other", Self::Other), ("postfix", Self::Postfix), ("none", Self::None)])
    }

    fn names() -> String {
        Self::all().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    fn named(text: &str) -> Result<Self, String> {
        let found = Self::all().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|(_, carrier)| carrier).ok_or_else(|| format!("choose one of {}", Self::names()))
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
    } else if [":25", ":143", ":587"].iter().any(|port| text.ends_with(port)) {
        Ok(format!("{scheme}://{text}?tls=required"))
    } else {
        Ok(format!("{scheme}s://{text}"))
    }
}

fn web_url(text: &str) -> Result<Option<String>, &'static str> {
    let url = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    if text.is_empty() { Ok(None) } else { WebAddress::try_from(url.clone()).map(|_| Some(url)) }
}

fn refuse_existing(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} exists already, and is never overwritten", path.display());
    Ok(())
}

/// The file appears whole, for its owner alone, and only where there is none.
fn create(folder: &Path, path: &Path, text: &str) -> Result<()> {
    let write = || {
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(path).map_err(|error| error.error)
    };
    write().map(drop).with_context(|| format!("cannot write {}", path.display()))
}

impl Init {
    pub fn run(&self, path: &Path, as_json: bool) -> Result<()> {
        let path = path::absolute(path)?;
        let folder = path.parent().context("the configuration needs a file's name")?;
        refuse_existing(&path)?;
        let (text, password) = self.compose()?;
        let config = Config::parse(&text, &path).context("these answers give no usable configuration")?;
        let password_file = password.as_ref().map(|_| folder.join(PASSWORD_FILE));
        if let Some((file, password)) = password_file.as_ref().zip(password) {
            refuse_existing(file)?;
            create(folder, file, &format!("{password}\n"))?;
        }
        create(folder, &path, &text)?;

        let steps = self.next_steps(&config);
        let files: Vec<String> =
            [Some(path.clone()), password_file].iter().flatten().map(|file| file.display().to_string()).collect();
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
        let steps = config
            .oauth
            .iter()
            .map(|_| "oauth")
            .chain(["doctor", "member add \"Your Name\" you@example.org --organiser"]);
        steps.map(|step| format!("{command} {step}")).chain([start.to_owned()]).collect()
    }

    /// The configuration, and the password if there is one.
    fn compose(&self) -> Result<(String, Option<String>)> {
        let interview = Interview { is_brief: self.name.is_some() && self.address.is_some() };
        let name: Name = interview.ask(("--name", self.name.as_deref()), "The club's name", None, str::parse)?;
        let address: Address = interview.ask(
            ("--address", self.address.as_deref()),
            "The address that members will write to",
            None,
            str::parse,
        )?;
        let here = iana_time_zone::get_timezone().ok().filter(|zone| config::find_timezone(zone).is_ok());
        let zone = interview.ask(
            ("--timezone", self.timezone.as_deref()),
            "The club's time zone, such as Europe/London",
            here.as_deref(),
            config::find_timezone,
        )?;

        let has_servers = self.imap.is_some() || self.smtp.is_some();
        let likely = match providers::of(&address) {
            Some(provider) if !has_servers => provider.name,
            None if interview.is_brief && !has_servers => "none",
            _ => "other",
        };
        let question = format!("Who carries its mail ({})", Carrier::names());
        let carrier =
            interview.ask(("--provider", self.provider.as_deref()), &question, Some(likely), Carrier::named)?;
        let Post { tables, password } = self.post(&interview, carrier, &address)?;
        let question = "Where members will reach the web pages (leave it empty for nowhere yet)";
        let site = interview.ask(("--web-url", self.web_url.as_deref()), question, Some(""), web_url)?;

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
            site.map_or("#url = \"https://chess.club.example\"".to_owned(), |url| format!("url = {}", quoted(url))),
        );
        Ok((text, password))
    }

    fn state(&self, name: &str) -> Result<String> {
        let folder = self.state.as_ref().map(path::absolute).transpose()?.unwrap_or_default();
        Ok(folder.join(name).display().to_string())
    }

    fn post(&self, interview: &Interview, carrier: Carrier, address: &Address) -> Result<Post> {
        let local = |table: &str, port: u16, url: &str| Post {
            tables: format!("[inbound.{table}]\nlisten = \"127.0.0.1:{port}\"\n\n[outbound]\nurl = {}\n", quoted(url)),
            password: None,
        };
        let provider = match carrier {
            Carrier::None => return Ok(local("smtp", 2525, &format!("maildir:{}", self.state("outbox")?))),
            Carrier::Postfix => return Ok(local("lmtp", 2424, "smtp://127.0.0.1:25")),
            Carrier::Known(provider) => Some(provider),
            Carrier::Other => None,
        };
        let server = |flag, given: Option<&str>, scheme: &str| {
            let question = format!("Its {} server, as HOST or HOST:PORT", scheme.to_uppercase());
            interview.ask((flag, given), &question, None, |text| server_url(scheme, text))
        };
        let imap = server("--imap", self.imap.as_deref().or(provider.map(|provider| provider.imap)), "imap")?;
        let smtp = server("--smtp", self.smtp.as_deref().or(provider.map(|provider| provider.smtp)), "smtp")?;
        let given = self.user.as_deref().or(provider.map(|_| address.as_str()));
        let user = interview.ask(("--user", given), "The name to log in with", Some(address.as_str()), any_text)?;

        if let Some(provider) = provider.filter(|_| self.client_id.is_none() && self.password_file.is_none()) {
            say(provider.advice);
        }
        let (means, oauth, password) = if let Some(name) = provider.and_then(|provider| provider.oauth) {
            let id = interview.ask(
                ("--client-id", self.client_id.as_deref()),
                "The application's client id",
                None,
                any_text,
            )?;
            ("oauth = true".to_owned(), format!("\n[oauth]\nprovider = \"{name}\"\nclient_id = {}\n", quoted(id)), None)
        } else {
            let password = match self.password_file.clone() {
                Some(file) => Secret::File { file }.reveal()?,
                None => interview.ask_password()?,
            };
            (format!("password = {{ file = \"{PASSWORD_FILE}\" }}"), String::new(), Some(password))
        };
        let login = format!("user = {}\n{means}\n", quoted(user));
        let pace = provider.and_then(|provider| provider.pace).map(|line| format!("{line}\n")).unwrap_or_default();
        let tables = format!(
            "[inbound.imap]\nurl = {}\n{login}\n[outbound]\nurl = {}\n{login}{pace}{oauth}",
            quoted(imap),
            quoted(smtp)
        );
        Ok(Post { tables, password })
    }
}

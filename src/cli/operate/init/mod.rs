//! `pawnpost init`: writes a configuration, and the password beside it, or corrects them.

mod answers;
mod carrier;
mod earlier;
mod flags;
mod post;

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};

use anyhow::{Context, Result};
use serde_json::json;
use tempfile::NamedTempFile;

use self::answers::{quoted, web_url};
use self::carrier::Carrier;
use self::earlier::Earlier;
pub use self::flags::Init;
use self::post::{PASSWORD_FILE, Post};
use super::interview::Interview;
use crate::cli::output::print;
use crate::club::{Address, Name};
use crate::config::{self, Config, providers};

/// The file appears whole, and for its owner alone. One that said something else is kept beside it.
fn write(folder: &Path, path: &Path, text: &str) -> Result<()> {
    let write = |path: &Path, bytes: &[u8]| {
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map_err(|error| error.error)?;
        Ok(())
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
        let mut files = vec![path.display().to_string()];
        if let Some(file) = password_file {
            files.push(file.display().to_string());
        }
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
        let mut steps = Vec::new();
        if config.oauth.is_some() {
            steps.push(format!("{command} oauth"));
        }
        steps.push(format!("{command} doctor"));
        steps.push(format!(
            "{command} member add \"Your Name\" you@example.org --organiser"
        ));
        steps.push(start.to_owned());
        steps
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
}

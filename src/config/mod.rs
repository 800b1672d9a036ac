//! The configuration file, checked and with its paths made absolute.

mod file;
pub mod providers;
mod secret;
mod server;
pub mod text;

#[cfg(test)]
mod tests;
mod web;

use std::path::{Path, PathBuf};

use file::File;
pub use file::{Ecf, Imap, Inbound, Listener, OAuth, Outbound, Provider, find_timezone};
pub use secret::{Secret, SecretError};
pub use server::{Destination, Security, Server, WebAddress};

pub use web::Web;

use crate::club::{Address, Club, Time, Zone};

#[derive(Clone, Debug)]
pub struct Config {
    pub club: Club,
    /// Whether mail to `chess+anything@…` reaches the club.
    pub plus_addressing: bool,
    pub store: PathBuf,
    pub backup: DailyBackup,
    pub inbound: Inbound,
    pub outbound: Outbound,
    pub oauth: Option<OAuth>,
    pub web: Web,
    pub ratings: file::RatingSource,
    pub ecf: Option<Ecf>,
    /// Where club time starts, for a store that is made as a rehearsal.
    pub rehearsal: Option<Time>,
}

#[derive(Clone, Debug)]
pub struct DailyBackup {
    pub folder: PathBuf,
    /// How many are kept. With 0 none is taken.
    pub keep: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("cannot read the configuration {}: {error}. Name it with --config or PAWNPOST_CONFIG, or write one with `pawnpost init`.", .path.display())]
    Unreadable {
        path: PathBuf,
        error: std::io::Error,
    },
    #[error("{}, line {line}: {problem}", .path.display())]
    Line {
        path: PathBuf,
        line: usize,
        problem: String,
    },
    #[error("{}: {problem}", .path.display())]
    Whole { path: PathBuf, problem: String },
}

impl Config {
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        let unreadable = |error| ConfigError::Unreadable {
            path: path.to_owned(),
            error,
        };
        let bytes = std::fs::read(path).map_err(unreadable)?;
        Self::parse(
            &text::decode(&bytes),
            &std::path::absolute(path).map_err(unreadable)?,
        )
    }

    /// `path` is the file that `text` came from, to which other paths are relative.
    pub fn parse(text: &str, path: &Path) -> Result<Self, ConfigError> {
        // The error's own display quotes the line, which may hold a password.
        let file: File = toml::from_str(text).map_err(|error| ConfigError::Line {
            path: path.to_owned(),
            line: 1 + text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count(),
            problem: error
                .message()
                .replace("unknown field", "unknown key")
                .replace("missing field", "missing key"),
        })?;
        let File {
            club,
            store,
            backup,
            inbound,
            outbound,
            oauth,
            web,
            ratings,
            ecf,
            rehearsal,
            rules,
        } = file;
        // Whoever reads the mail of a trial is at this machine.
        let is_trial = rehearsal.is_some() || matches!(outbound.url, Destination::Maildir(_));
        let mut config = Self {
            plus_addressing: club.plus_addressing,
            club: Club {
                name: club.name.to_string(),
                address: club.address,
                zone: Zone(club.timezone),
                date_order: club.date_order,
                language: club.language,
                website: web.website(),
                has_website: web.has_url() || !web.is_only_local() || is_trial,
                has_public_website: web.has_url(),
                configured_rules: rules.clone(),
                rules,
            },
            backup: DailyBackup {
                folder: backup.folder.unwrap_or_else(|| store.path.join("backups")),
                keep: backup.keep,
            },
            store: store.path,
            inbound,
            outbound,
            oauth,
            web,
            ratings,
            ecf,
            rehearsal: rehearsal.map(|rehearsal| rehearsal.start),
        };
        config.complete().map_err(|problem| ConfigError::Whole {
            path: path.to_owned(),
            problem,
        })?;
        config.anchor(path.parent().unwrap_or(Path::new(".")));
        Ok(config)
    }

    /// Fills in the defaults that depend on other keys, and checks the keys against each other.
    fn complete(&mut self) -> Result<(), String> {
        self.club.rules.check()?;
        self.web.check()?;
        let Inbound {
            smtp, lmtp, imap, ..
        } = &mut self.inbound;
        if smtp.is_none() && lmtp.is_none() && imap.is_none() {
            *smtp = Some(Listener::default());
        }
        if smtp
            .iter()
            .chain(&*lmtp)
            .any(|listener| listener.certificate.is_some() != listener.private_key.is_some())
        {
            return Err(
                "a listener needs both certificate and private_key for STARTTLS".to_owned(),
            );
        }
        let login =
            |table, user: &mut Option<String>, password: &mut Option<Secret>, oauth| LoginKeys {
                table,
                user: user.take(),
                password: password.take(),
                oauth,
                has_oauth_table: self.oauth.is_some(),
            };
        if let Some(imap) = imap {
            login(
                "inbound.imap",
                &mut imap.user,
                &mut imap.password,
                imap.oauth,
            )
            .apply(&mut imap.url.0, &self.club.address)?;
            if imap.server().password.is_none() && !imap.oauth {
                return Err("[inbound.imap] needs a password, or oauth = true".to_owned());
            }
            if imap.poll_seconds.is_some_and(|seconds| seconds.get() > 240) {
                return Err(
                    "inbound.imap.poll_seconds must be at most 240, since 5 minutes unread are an outage".to_owned()
                );
            }
        }
        let Outbound {
            url,
            user,
            password,
            oauth,
            ..
        } = &mut self.outbound;
        if let Destination::Relay(server) = url {
            login("outbound", user, password, *oauth).apply(server, &self.club.address)?;
        }
        self.oauth.as_mut().map_or(Ok(()), OAuth::complete)
    }

    fn anchor(&mut self, folder: &Path) {
        let Inbound {
            smtp, lmtp, imap, ..
        } = &mut self.inbound;
        let mut paths = vec![
            Some(&mut self.store),
            Some(&mut self.backup.folder),
            self.outbound.ca_file.as_mut(),
            self.web.publish.as_mut(),
        ];
        let mut secrets = vec![
            self.oauth
                .as_mut()
                .and_then(|oauth| oauth.client_secret.as_mut()),
        ];
        for listener in smtp.iter_mut().chain(lmtp) {
            paths.extend([listener.certificate.as_mut(), listener.private_key.as_mut()]);
        }
        if let Some(imap) = imap {
            paths.push(imap.ca_file.as_mut());
            secrets.push(imap.url.0.password.as_mut());
        }
        match &mut self.outbound.url {
            Destination::Maildir(path) => paths.push(Some(path)),
            Destination::Relay(server) => secrets.push(server.password.as_mut()),
        }
        for path in paths.into_iter().flatten() {
            *path = folder.join(&path);
        }
        for secret in secrets.into_iter().flatten() {
            secret.anchor(folder);
        }
    }
}

/// The keys of a table that say how to log in.
struct LoginKeys {
    table: &'static str,
    user: Option<String>,
    password: Option<Secret>,
    oauth: bool,
    has_oauth_table: bool,
}

impl LoginKeys {
    fn apply(self, server: &mut Server, club: &Address) -> Result<(), String> {
        let Self {
            table,
            user,
            password,
            oauth,
            has_oauth_table,
        } = self;
        server.password = password.or(server.password.take());
        server.user = user.or(server.user.take());
        let logs_in = oauth || server.password.is_some();
        let problem = if oauth && !has_oauth_table {
            "has oauth = true, but there is no [oauth] table"
        } else if oauth && server.password.is_some() {
            "has both a password and oauth = true"
        } else if server.user.is_some() && !logs_in {
            "has a user, but neither a password nor oauth = true"
        } else if logs_in && server.security == Security::None && !server.is_loopback() {
            "would log in without TLS; use smtps:// or imaps://, or add ?tls=required to the url"
        } else {
            server.user = logs_in.then(|| server.user.take().unwrap_or_else(|| club.to_string()));
            return Ok(());
        };
        Err(format!("[{table}] {problem}"))
    }
}

impl Imap {
    pub fn server(&self) -> &Server {
        &self.url.0
    }
}

impl OAuth {
    fn complete(&mut self) -> Result<(), String> {
        let tenant = self.tenant.as_deref().unwrap_or("common");
        if self.tenant.is_some() && self.provider != Some(Provider::Microsoft) {
            return Err("oauth.tenant is only for provider = \"microsoft\"".to_owned());
        } else if tenant.is_empty()
            || !tenant
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || ".-".contains(c))
        {
            return Err(
                "oauth.tenant is the directory's id or domain, or common, organizations or consumers".to_owned()
            );
        }
        let microsoft = ["authorize", "token"]
            .map(|end| format!("https://login.microsoftonline.com/{tenant}/oauth2/v2.0/{end}"));
        let (authorize, token, scope) = match self.provider {
            Some(Provider::Google) => (
                "https://accounts.google.com/o/oauth2/v2/auth",
                "https://oauth2.googleapis.com/token",
                "https://mail.google.com/",
            ),
            Some(Provider::Microsoft) => (
                microsoft[0].as_str(),
                microsoft[1].as_str(),
                "https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send offline_access",
            ),
            None if self.authorize_url.is_some()
                && self.token_url.is_some()
                && self.scope.is_some() =>
            {
                return Ok(());
            }
            None => {
                return Err(
                    "[oauth] needs a provider, or authorize_url, token_url and scope".to_owned(),
                );
            }
        };
        self.authorize_url
            .get_or_insert(authorize.to_owned().try_into()?);
        self.token_url.get_or_insert(token.to_owned().try_into()?);
        self.scope.get_or_insert_with(|| scope.to_owned());
        Ok(())
    }
}

//! The answers that can be given on the command line.

use std::path::{self, PathBuf};

use anyhow::Result;
use clap::Args;

#[derive(Args)]
pub struct Init {
    /// The club's name
    #[arg(long)]
    pub(super) name: Option<String>,
    /// The address that members write to
    #[arg(long)]
    pub(super) address: Option<String>,
    /// Such as Europe/London; this machine's by default
    #[arg(long, value_name = "ZONE")]
    pub(super) timezone: Option<String>,
    /// gmail, outlook, microsoft365, yahoo, icloud, fastmail or bt; other, for any mailbox; postfix, for one on
    /// this machine; or none, to try things out. By default it goes by the address
    #[arg(long, value_name = "NAME")]
    pub(super) provider: Option<String>,
    /// Another provider's IMAP server: HOST, HOST:PORT or a URL
    #[arg(long, value_name = "SERVER")]
    pub(super) imap: Option<String>,
    /// Its SMTP server, likewise
    #[arg(long, value_name = "SERVER")]
    pub(super) smtp: Option<String>,
    /// The mailbox's login, if it is not the address
    #[arg(long)]
    pub(super) user: Option<String>,
    /// A file to copy the password from; otherwise it is asked for
    #[arg(long, value_name = "FILE")]
    pub(super) password_file: Option<PathBuf>,
    /// The id of the application that you registered, for Microsoft
    #[arg(long, value_name = "ID")]
    pub(super) client_id: Option<String>,
    /// The id or the domain of the directory that it is registered in, for Microsoft 365
    #[arg(long, value_name = "ID")]
    pub(super) tenant: Option<String>,
    /// Where members will reach the web pages, such as https://chess.club.example
    #[arg(long, value_name = "URL")]
    pub(super) web_url: Option<String>,
    /// Where the store and the backups go; beside the configuration by default
    #[arg(long, value_name = "FOLDER", env = "PAWNPOST_STATE")]
    pub(super) state: Option<PathBuf>,
    /// How commands are run where pawnpost is installed as a service
    #[arg(long, env = "PAWNPOST_COMMAND", hide = true)]
    pub(super) wrapper: Option<String>,
}

impl Init {
    pub(super) fn has_any_answer(&self) -> bool {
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

    pub(super) fn state(&self, name: &str) -> Result<String> {
        let folder = self
            .state
            .as_ref()
            .map(path::absolute)
            .transpose()?
            .unwrap_or_default();
        Ok(folder.join(name).display().to_string())
    }
}

//! OAuth 2 for providers that take no password: the first token by a code with PKCE (RFC 7636), and the rest
//! by refreshing it. The tokens are kept in the store's folder.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use url::Url;

use super::watch::wall_clock;
use super::web_client;
use crate::club::{Span, Time};
use crate::config::{Config, OAuth, Provider, Secret, Server};
use crate::store;

/// A token is renewed this long before it runs out.
const MARGIN: Span = Span(120);

/// IMAP and SMTP share one token, and a provider may honour each refresh token only once.
static REFRESHING: Mutex<()> = Mutex::new(());

#[derive(Serialize, Deserialize)]
struct Saved {
    refresh_token: String,
    access_token: String,
    expires_at: Time,
}

#[derive(Deserialize)]
struct Granted {
    access_token: Option<String>,
    refresh_token: Option<String>,
    expires_in: Option<u32>,
    error: Option<String>,
    error_description: Option<String>,
}

#[derive(Clone)]
pub struct Tokens {
    settings: OAuth,
    file: PathBuf,
}

/// A request for the mailbox owner's consent.
pub struct Consent {
    pub url: Url,
    redirect: String,
    state: String,
    verifier: String,
}

impl Tokens {
    pub fn new(config: &Config) -> Result<Self> {
        let settings = config
            .oauth
            .clone()
            .context("the configuration has no [oauth] table")?;
        store::check_owner(&config.store)?;
        Ok(Self {
            settings,
            file: config.store.join("oauth-token.json"),
        })
    }

    pub fn are_saved(&self) -> bool {
        self.file.exists()
    }

    pub fn ask_consent(&self, redirect: String, mailbox: &str) -> Result<Consent> {
        let [state, verifier] =
            [(); 2].map(|()| BASE64URL_NOPAD.encode(&rand::random::<[u8; 32]>()));
        let mut url = self
            .settings
            .authorize_url
            .clone()
            .context("[oauth] has no authorize_url")?
            .0;
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &self.settings.client_id),
            ("redirect_uri", &redirect),
            ("scope", self.settings.scope.as_deref().unwrap_or_default()),
            ("state", &state),
            (
                "code_challenge",
                &BASE64URL_NOPAD.encode(&Sha256::digest(&verifier)),
            ),
            ("code_challenge_method", "S256"),
            ("login_hint", mailbox),
        ]);
        // Google gives a refresh token only with these two. At Microsoft the second locks out a mailbox whose tenant
        // leaves consent to its administrator.
        if self.settings.provider != Some(Provider::Microsoft)
            && url.host_str() != Some("login.microsoftonline.com")
        {
            url.query_pairs_mut()
                .extend_pairs([("access_type", "offline"), ("prompt", "consent")]);
        }
        Ok(Consent {
            url,
            redirect,
            state,
            verifier,
        })
    }

    /// Trades the address that the browser was sent back to for the first token.
    pub fn accept_consent(&self, consent: &Consent, returned: &Url) -> Result<()> {
        let value = |name| {
            returned
                .query_pairs()
                .find(|(key, _)| key == name)
                .map(|(_, value)| value.into_owned())
        };
        if let Some(error) = value("error") {
            return Err(refusal(&error, value("error_description").as_deref()));
        }
        ensure!(
            value("state").as_ref() == Some(&consent.state),
            "that address does not answer this request; run the command again"
        );
        let code = value("code").context("that address has no code in it")?;
        let form = [
            ("grant_type", "authorization_code"),
            ("code", &code),
            ("redirect_uri", &consent.redirect),
            ("code_verifier", &consent.verifier),
        ];
        self.obtain(&form, None)?;
        Ok(())
    }

    /// A token that should work. `refused` is one that the server has just turned down.
    fn access_token(&self, refused: Option<&str>) -> Result<String> {
        let _alone = REFRESHING.lock().unwrap_or_else(PoisonError::into_inner);
        let saved = std::fs::read(&self.file)
            .ok()
            .and_then(|bytes| serde_json::from_slice::<Saved>(&bytes).ok());
        let saved = saved.context(LoginError::NoToken)?;
        if wall_clock() + MARGIN < saved.expires_at && refused != Some(&saved.access_token) {
            return Ok(saved.access_token);
        }
        let form = [
            ("grant_type", "refresh_token"),
            ("refresh_token", saved.refresh_token.as_str()),
        ];
        self.obtain(&form, Some(&saved.refresh_token))
            .context(LoginError::NotRefreshed)
    }

    fn obtain(&self, grant: &[(&str, &str)], refresh_token: Option<&str>) -> Result<String> {
        let address = self
            .settings
            .token_url
            .as_ref()
            .context("[oauth] has no token_url")?;
        let secret = self
            .settings
            .client_secret
            .as_ref()
            .map(Secret::reveal)
            .transpose()?;
        let mut form = grant.to_vec();
        form.push(("client_id", &self.settings.client_id));
        if let Some(secret) = &secret {
            form.push(("client_secret", secret));
        }
        let mut response = web_client::agent(address)
            .post(address.0.as_str())
            .send_form(form)?;
        // The body is never quoted, since it may hold a token.
        let granted: Granted = serde_json::from_slice(&response.body_mut().read_to_vec()?)
            .map_err(|_| anyhow!("the provider answered {}", response.status()))?;
        let Some(access_token) = granted.access_token else {
            let error = granted
                .error
                .unwrap_or_else(|| response.status().to_string());
            // A provider may quote what it was sent.
            let secrets = grant
                .iter()
                .skip(1)
                .map(|&(_, value)| value)
                .chain(secret.as_deref());
            let description = granted
                .error_description
                .map(|text| secrets.fold(text, |text, secret| text.replace(secret, "…")));
            return Err(refusal(&error, description.as_deref()));
        };
        let saved = Saved {
            refresh_token: granted
                .refresh_token
                .or(refresh_token.map(str::to_owned))
                .context("the provider gave no refresh token; check the scope")?,
            access_token,
            expires_at: wall_clock() + Span(granted.expires_in.unwrap_or(3_600).into()),
        };
        if let Some(folder) = self.file.parent() {
            store::create_private_folder(folder)?;
        }
        store::write_durably(&self.file, &serde_json::to_vec(&saved)?)
            .with_context(|| format!("cannot write {}", self.file.display()))?;
        Ok(saved.access_token)
    }
}

/// RFC 6749, 5.2: the description is what tells one `invalid_request` from another.
fn refusal(error: &str, description: Option<&str>) -> anyhow::Error {
    let words = match description {
        Some(description) => format!("{error}: {description}"),
        None => error.to_owned(),
    };
    anyhow!(
        "the provider refused: {}",
        words
            .replace(char::is_control, " ")
            .chars()
            .take(600)
            .collect::<String>()
    )
}

/// The ways of failing to log in that each have a remedy of their own.
#[derive(Debug, thiserror::Error)]
pub enum LoginError {
    #[error("there is no OAuth token yet; run `pawnpost oauth`")]
    NoToken,
    #[error("cannot refresh the OAuth token; if this lasts, run `pawnpost oauth` again")]
    NotRefreshed,
    #[error("the login failed")]
    Refused,
}

/// How to log in to a mail server.
pub struct Login {
    pub user: String,
    means: Means,
}

enum Means {
    Password(Secret),
    /// The string is the token that was tried last, which is kept until it is known to have worked.
    OAuth(Box<Tokens>, Option<String>),
}

impl Login {
    /// Returns `None` for a server that needs no login.
    pub fn new(config: &Config, server: &Server, oauth: bool) -> Result<Option<Self>> {
        let means = match &server.password {
            _ if oauth => Means::OAuth(Box::new(Tokens::new(config)?), None),
            Some(password) => password
                .reveal()
                .map(|_| Means::Password(password.clone()))?,
            None => return Ok(None),
        };
        Ok(server.user.clone().map(|user| Self { user, means }))
    }

    pub fn is_oauth(&self) -> bool {
        matches!(self.means, Means::OAuth(..))
    }

    /// The password or the token. Unless [`Self::worked`] follows, the next call takes a token for refused.
    pub async fn secret(&mut self) -> Result<String> {
        match &mut self.means {
            Means::Password(password) => Ok(password.reveal()?),
            Means::OAuth(tokens, tried) => {
                let (tokens, refused) = (tokens.clone(), tried.clone());
                let token =
                    tokio::task::spawn_blocking(move || tokens.access_token(refused.as_deref()))
                        .await??;
                Ok(tried.insert(token).clone())
            }
        }
    }

    pub fn worked(&mut self) {
        if let Means::OAuth(_, tried) = &mut self.means {
            *tried = None;
        }
    }
}

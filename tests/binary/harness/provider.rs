//! A mock OAuth provider. It checks PKCE and the client's secret, and honours each refresh token once.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener};
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};

use data_encoding::BASE64URL_NOPAD;
use serde_json::json;
use sha2::{Digest, Sha256};
use url::{Url, form_urlencoded};

use super::net::{self, Wire};
use super::{CLUB, Club, Outcome, SECRET};

#[derive(Default)]
pub struct Grants {
    /// How many access tokens have been given out. Only the last is good.
    pub issued: u32,
    pub lifetime: u32,
    pub is_token_revoked: bool,
    pub is_consent_withdrawn: bool,
    challenge: String,
    redirect: String,
}

#[derive(Clone)]
pub struct Provider {
    pub address: SocketAddr,
    grants: Arc<Mutex<Grants>>,
}

/// A run of `pawnpost oauth` that is waiting for its answer.
pub struct Asking {
    pub child: Child,
    pub url: String,
}

impl Provider {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let grants = Arc::new(Mutex::new(Grants {
            lifetime: 3_600,
            ..Grants::default()
        }));
        let provider = Self {
            address: listener.local_addr().unwrap(),
            grants,
        };
        let server = provider.clone();
        net::serve(listener, move |wire| server.answer(wire));
        provider
    }

    pub fn table(&self) -> String {
        let Self { address, .. } = self;
        format!(
            "[oauth]\nauthorize_url = 'http://{address}/authorize'\ntoken_url = 'http://{address}/token'\n\
             scope = 'mail'\nclient_id = 'club'\nclient_secret = {{ env = 'PASSWORD' }}"
        )
    }

    pub fn grants(&self) -> MutexGuard<'_, Grants> {
        self.grants.lock().unwrap()
    }

    pub fn honours(&self, token: &str) -> bool {
        self.grants().honours(token)
    }

    fn answer(&self, mut wire: Wire) -> io::Result<()> {
        let request = wire.line()?;
        let mut length = 0;
        while let Some((name, value)) = wire.line()?.split_once(": ") {
            if name.eq_ignore_ascii_case("content-length") {
                length = value.parse().unwrap();
            }
        }
        let body = wire.bytes(length)?;
        let url: Url = format!(
            "http://{}{}",
            self.address,
            request.split(' ').nth(1).unwrap()
        )
        .parse()
        .unwrap();
        let form: HashMap<_, _> = url
            .query_pairs()
            .chain(form_urlencoded::parse(&body))
            .collect();
        let field = |name: &str| form.get(name).map(ToString::to_string).unwrap_or_default();
        let mut grants = self.grants();
        let (status, body) = match url.path() {
            "/authorize" => {
                (grants.challenge, grants.redirect) =
                    (field("code_challenge"), field("redirect_uri"));
                let location = format!(
                    "{}?code=code-{SECRET}&state={}",
                    grants.redirect,
                    field("state")
                );
                (format!("302 Found\r\nLocation: {location}"), json!({}))
            }
            "/token" if grants.allows(field) => ("200 OK".to_owned(), grants.issue()),
            "/token" => (
                "400 Bad Request".to_owned(),
                json!({ "error": "invalid_grant", "error_description": "It has expired." }),
            ),
            "/tokeninfo" if grants.honours(&field("access_token")) => {
                ("200 OK".to_owned(), json!({ "email": CLUB }))
            }
            _ => (
                "401 Unauthorized".to_owned(),
                json!({ "error": "invalid_token" }),
            ),
        };
        let body = body.to_string();
        let headers = format!(
            "Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close",
            body.len()
        );
        wire.write(&format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}"))
    }
}

impl Grants {
    fn honours(&self, token: &str) -> bool {
        !self.is_token_revoked && token == format!("access-{SECRET}-{}", self.issued)
    }

    fn allows(&self, field: impl Fn(&str) -> String) -> bool {
        let is_granted = match field("grant_type").as_str() {
            "authorization_code" => {
                field("code") == format!("code-{SECRET}")
                    && field("redirect_uri") == self.redirect
                    && BASE64URL_NOPAD.encode(&Sha256::digest(field("code_verifier")))
                        == self.challenge
            }
            "refresh_token" => {
                !self.is_consent_withdrawn
                    && field("refresh_token") == format!("refresh-{SECRET}-{}", self.issued)
            }
            _ => false,
        };
        is_granted && field("client_id") == "club" && field("client_secret") == SECRET
    }

    fn issue(&mut self) -> serde_json::Value {
        (
            self.issued,
            self.is_token_revoked,
            self.is_consent_withdrawn,
        ) = (self.issued + 1, false, false);
        json!({
            "access_token": format!("access-{SECRET}-{}", self.issued),
            "refresh_token": format!("refresh-{SECRET}-{}", self.issued),
            "expires_in": self.lifetime,
        })
    }
}

impl Club {
    pub fn ask_consent(&self) -> Asking {
        let mut command = self.command(&["oauth"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A byte at a time, so that what follows is left for `finish`.
        let lines = BufReader::with_capacity(1, child.stdout.as_mut().unwrap().by_ref()).lines();
        let url = lines
            .map(Result::unwrap)
            .find(|line| line.starts_with("http"))
            .unwrap();
        Asking { child, url }
    }

    /// `pawnpost oauth`, with a browser on the same machine.
    pub fn obtain_token(&self) -> String {
        let asking = self.ask_consent();
        browser(1).get(&asking.url).call().unwrap();
        asking.finish().done()
    }
}

impl Asking {
    /// Where a browser on another machine would end up.
    pub fn returned_address(&self) -> String {
        browser(0).get(&self.url).call().unwrap().headers()["location"]
            .to_str()
            .unwrap()
            .to_owned()
    }

    pub fn finish(self) -> Outcome {
        self.child.wait_with_output().unwrap().into()
    }
}

fn browser(redirects: u32) -> ureq::Agent {
    ureq::Agent::config_builder()
        .proxy(None)
        .max_redirects(redirects)
        .build()
        .into()
}

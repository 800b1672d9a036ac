//! Passes as text: in links, in the cookie, and as a chess program's password.
//!
//! A token looks like a long key, so that whatever keeps keys out of logs and other people's mail catches it too.

use data_encoding::BASE32_NOPAD;
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::Keyring;
use crate::club::{Member, MemberId, Purpose, Time};

const MAC_BYTES: usize = 15;
const PASSWORD_BYTES: usize = 10;

/// All that a pass is derived from, apart from the club's secret.
#[derive(Clone, Copy)]
pub struct Pass {
    pub purpose: Purpose,
    pub member: MemberId,
    pub key_generation: u32,
    pub count: u32,
}

/// A token that has been read, and is not yet known to be genuine.
pub struct PassToken {
    mac: [u8; MAC_BYTES],
    pub member: MemberId,
    /// When the pass runs out, in seconds of Unix time.
    until: u32,
}

impl Pass {
    /// The one that counts now.
    pub fn of(member: &Member, purpose: Purpose) -> Self {
        Self {
            purpose,
            member: member.id,
            key_generation: member.key_generation,
            count: member.passes.count(purpose),
        }
    }
}

impl PassToken {
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD
            .decode(text.to_ascii_uppercase().strip_prefix("PP")?.as_bytes())
            .ok()?;
        let (mac, rest) = bytes.split_first_chunk()?;
        let (member, until) = rest.split_first_chunk()?;
        Some(Self {
            mac: *mac,
            member: MemberId(u32::from_be_bytes(*member)),
            until: u32::from_be_bytes(until.try_into().ok()?),
        })
    }
}

fn spell(bytes: &[u8]) -> String {
    BASE32_NOPAD.encode(bytes).to_ascii_lowercase()
}

impl Keyring {
    /// The names are part of every pass that has been given out, and must not change.
    fn pass_mac(&self, pass: Pass, until: u32) -> Hmac<Sha256> {
        let purpose = match pass.purpose {
            Purpose::Login => "login",
            Purpose::Session => "session",
            Purpose::Xfcc => "xfcc",
            Purpose::Calendar => "calendar",
            Purpose::Unsubscribe => "unsubscribe",
            Purpose::Answer => "answer",
        };
        self.mac(
            format!("pass for {purpose} {} {} {until}", pass.member, pass.count).as_bytes(),
            pass.key_generation,
        )
    }

    /// Spells a pass as a token. With no `until`, the token lasts until it is revoked.
    pub fn token(&self, pass: Pass, until: Option<Time>) -> String {
        let until = until
            .and_then(|until| until.timestamp().try_into().ok())
            .unwrap_or(u32::MAX);
        let mac = self.pass_mac(pass, until).finalize().into_bytes();
        format!(
            "pp{}",
            spell(
                &[
                    &mac[..MAC_BYTES],
                    &pass.member.0.to_be_bytes(),
                    &until.to_be_bytes()
                ]
                .concat()
            )
        )
    }

    /// The address of the page that takes this pass.
    pub fn link(&self, site: &str, pass: Pass, until: Option<Time>) -> String {
        let token = self.token(pass, until);
        match pass.purpose {
            Purpose::Calendar => format!("{site}/calendar/{token}/chess.ics"),
            Purpose::Unsubscribe => format!("{site}/unsubscribe/{token}"),
            Purpose::Answer => format!("{site}/answer/{}/{token}", pass.count),
            _ => format!("{site}/login/{token}"),
        }
    }

    pub fn admits(&self, pass: Pass, token: &PassToken, now: Time) -> bool {
        self.pass_mac(pass, token.until)
            .verify_truncated_left(&token.mac)
            .is_ok()
            && now.timestamp() <= token.until.into()
    }

    /// Short enough to type, in four groups of four.
    pub fn password(&self, pass: Pass) -> String {
        let letters = spell(&self.pass_mac(pass, 0).finalize().into_bytes()[..PASSWORD_BYTES]);
        [0, 4, 8, 12].map(|at| &letters[at..at + 4]).join("-")
    }

    pub fn is_password(&self, pass: Pass, typed: &str) -> bool {
        let bytes = BASE32_NOPAD.decode(
            typed
                .replace(['-', ' '], "")
                .to_ascii_uppercase()
                .as_bytes(),
        );
        bytes.is_ok_and(|bytes| {
            bytes.len() == PASSWORD_BYTES
                && self.pass_mac(pass, 0).verify_truncated_left(&bytes).is_ok()
        })
    }

    /// What a browser's forms must carry. Another site can make it send its cookie, but cannot read this.
    pub fn form_token(&self, cookie: &str) -> String {
        spell(
            &self
                .mac(format!("forms of the browser {cookie}").as_bytes(), 0)
                .finalize()
                .into_bytes()[..MAC_BYTES],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Span;

    #[test]
    fn a_token_counts_for_one_purpose_until_it_expires_or_is_revoked() {
        let (keyring, until) = (Keyring::new(&[7; 32]), Time::UNIX_EPOCH + Span::DAY);
        let pass = Pass {
            purpose: Purpose::Login,
            member: MemberId(3),
            key_generation: 0,
            count: 0,
        };
        let token = PassToken::parse(&keyring.token(pass, Some(until))).unwrap();
        assert!(keyring.admits(pass, &token, until));
        assert!(!keyring.admits(pass, &token, until + Span::SECOND));
        assert!(!keyring.admits(
            pass,
            &PassToken {
                until: u32::MAX,
                ..token
            },
            until
        ));
        assert!(!Keyring::new(&[8; 32]).admits(pass, &token, until));
        for other in [
            Pass {
                purpose: Purpose::Session,
                ..pass
            },
            Pass {
                member: MemberId(4),
                ..pass
            },
            Pass {
                key_generation: 1,
                ..pass
            },
            Pass { count: 1, ..pass },
        ] {
            assert!(!keyring.admits(other, &token, until));
        }
    }
}

//! Keys: the proof, carried by every mail of ours, that a reply comes from someone who received it.
//!
//! A key names a member and a [`Topic`], with a MAC over both and the member's key generation. It is letters
//! and digits only and ignores case, so that it survives in an address, a Message-ID and quoted text.

use std::borrow::Cow;
use std::fmt;

use data_encoding::BASE32_NOPAD;
use hmac::{Hmac, KeyInit, Mac};
use regex::regex;
use sha2::Sha256;

use crate::club::{CompetitionId, Fingerprint, Game, GameId, InvitationId, MemberId, ResultId};
use crate::notice::{About, Letter, Topic};
use crate::referee::GameView;

const MAC_BYTES: usize = 9;
const CLAIM_BYTES: usize = 13;
/// The kind of a key about a game that has a [`Fingerprint`] in place of the revision.
const FINGERPRINTED: u8 = 4;
/// Far more than any thread holds. It bounds the work on a text of nothing but `p`s.
const MOST_CANDIDATES: usize = 1_000;

/// A key as it was found in a mail, which is not yet known to be genuine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    mac: [u8; MAC_BYTES],
    claim: [u8; CLAIM_BYTES],
}

impl Key {
    pub fn find_all(text: &str) -> impl Iterator<Item = Self> {
        // A key may follow a word that ends in `p`, so matches must be allowed to overlap.
        let (shape, mut from) = (regex!("(?i-u)pp[a-z2-7]{36}"), 0);
        let matches = std::iter::from_fn(move || {
            shape
                .find_at(text, from)
                .inspect(|found| from = found.start() + 1)
        });
        matches.take(MOST_CANDIDATES).filter_map(|found| {
            let bytes = BASE32_NOPAD
                .decode(found.as_str()[2..].to_ascii_uppercase().as_bytes())
                .ok()?;
            let (mac, claim) = bytes.split_first_chunk()?;
            Some(Self {
                mac: *mac,
                claim: claim.try_into().ok()?,
            })
        })
    }

    /// Unlike [`Self::find_all`], this never takes the start of a pass, which is longer, for a key.
    pub fn stands_whole_in(text: &str) -> bool {
        keys_and_passes()
            .find_iter(text)
            .any(|found| Self::find_all(found.as_str()).any(|key| key.spell().len() == found.len()))
    }

    /// Whose key it says it is.
    pub fn member(&self) -> MemberId {
        let [a, b, c, d, ..] = self.claim;
        MemberId(u32::from_be_bytes([a, b, c, d]))
    }

    fn topic(&self) -> Topic {
        let [.., kind, i0, i1, i2, i3, r0, r1, q0, q1] = self.claim;
        let id = u32::from_be_bytes([i0, i1, i2, i3]);
        let about = match kind {
            1 => About::Game {
                id: GameId(id),
                revision: u16::from_be_bytes([r0, r1]),
            },
            FINGERPRINTED => About::Game {
                id: GameId(id),
                revision: Game::UNKNOWN_REVISION,
            },
            2 => About::Invitation(InvitationId(id)),
            3 => About::Result(ResultId(id)),
            5 => About::Games,
            6 => About::Opponent(MemberId(id)),
            7 => About::Silent(MemberId(id)),
            8 => About::Strangers,
            9 => About::Match(CompetitionId(id)),
            10 => About::Round {
                id: CompetitionId(id),
                number: u16::from_be_bytes([r0, r1]),
            },
            11 => About::Pairings {
                id: CompetitionId(id),
                number: u16::from_be_bytes([r0, r1]),
            },
            12 => About::Pairing(MemberId(id)),
            13 => About::Entries(CompetitionId(id)),
            14 => About::Announcement,
            _ => About::Club,
        };
        Topic {
            about,
            question: Some(u16::from_be_bytes([q0, q1])).filter(|&number| number != 0),
        }
    }

    /// Where there is one, only the game itself can tell which revision the mail showed.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let [.., kind, _, _, _, _, high, low, _, _] = self.claim;
        (kind == FINGERPRINTED).then_some(Fingerprint(u16::from_be_bytes([high, low])))
    }

    /// The key as it goes into a mail. There is no `Display`, so that none reaches a log by accident.
    pub fn spell(&self) -> String {
        format!(
            "pp{}",
            BASE32_NOPAD
                .encode(&[&self.mac[..], &self.claim].concat())
                .to_ascii_lowercase()
        )
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// Takes everything that looks like a key out of text that will be kept, logged or passed on.
pub fn cut_keys(text: &str) -> Cow<'_, str> {
    keys_and_passes().replace_all(text, "(key removed)")
}

fn keys_and_passes() -> &'static regex::Regex {
    regex!("(?i-u)pp[a-z2-7]{36,}")
}

/// Makes and checks keys with the club's secret.
#[derive(Clone)]
pub struct Keyring(Hmac<Sha256>);

impl Keyring {
    pub fn new(secret: &[u8; 32]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    pub(super) fn mac(&self, claim: &[u8], generation: u32) -> Hmac<Sha256> {
        self.0
            .clone()
            .chain_update(claim)
            .chain_update(generation.to_be_bytes())
    }

    pub fn key_of(&self, letter: &Letter) -> Key {
        let fingerprint = letter.notice.game().map(GameView::fingerprint);
        self.seal(
            letter.to.member,
            letter.to.key_generation,
            letter.notice.topic(letter.to.member),
            fingerprint,
        )
    }

    pub fn issue(&self, member: MemberId, generation: u32, topic: Topic) -> Key {
        self.seal(member, generation, topic, None)
    }

    fn seal(
        &self,
        member: MemberId,
        generation: u32,
        topic: Topic,
        fingerprint: Option<Fingerprint>,
    ) -> Key {
        let (kind, id, revision) = match (topic.about, fingerprint) {
            (About::Club, _) => (0, 0, 0),
            (About::Game { id, .. }, Some(Fingerprint(fingerprint))) => {
                (FINGERPRINTED, id.0, fingerprint)
            }
            (About::Game { id, revision }, None) => (1, id.0, revision),
            (About::Invitation(id), _) => (2, id.0, 0),
            (About::Result(id), _) => (3, id.0, 0),
            (About::Games, _) => (5, 0, 0),
            (About::Opponent(id), _) => (6, id.0, 0),
            (About::Silent(id), _) => (7, id.0, 0),
            (About::Pairing(id), _) => (12, id.0, 0),
            (About::Entries(id), _) => (13, id.0, 0),
            (About::Announcement, _) => (14, 0, 0),
            (About::Strangers, _) => (8, 0, 0),
            (About::Match(id), _) => (9, id.0, 0),
            (About::Round { id, number }, _) => (10, id.0, number),
            (About::Pairings { id, number }, _) => (11, id.0, number),
        };
        let question = topic.question.unwrap_or(0);
        let mut key = Key {
            mac: [0; MAC_BYTES],
            claim: [0; CLAIM_BYTES],
        };
        let claim = [
            &member.0.to_be_bytes()[..],
            &[kind],
            &id.to_be_bytes(),
            &revision.to_be_bytes(),
            &question.to_be_bytes(),
        ];
        key.claim.copy_from_slice(&claim.concat());
        key.mac.copy_from_slice(
            &self.mac(&key.claim, generation).finalize().into_bytes()[..MAC_BYTES],
        );
        key
    }

    /// What a genuine key is about.
    pub fn check(&self, key: &Key, generation: u32) -> Option<Topic> {
        self.mac(&key.claim, generation)
            .verify_truncated_left(&key.mac)
            .ok()
            .map(|()| key.topic())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOPIC: Topic = Topic {
        about: About::Game {
            id: GameId(17),
            revision: 23,
        },
        question: Some(4),
    };

    #[test]
    fn a_key_is_found_in_any_case_and_any_company() {
        let keyring = Keyring::new(&[7; 32]);
        let key = keyring.issue(MemberId(3), 0, TOPIC).spell();
        for text in [
            format!("chess+{}@club.example", key.to_uppercase()),
            format!("help{key}Sent from my phone"),
        ] {
            let genuine: Vec<_> = Key::find_all(&text)
                .filter_map(|key| Some((key.member(), keyring.check(&key, 0)?)))
                .collect();
            assert_eq!(genuine, [(MemberId(3), TOPIC)]);
            assert_eq!(Key::find_all(&cut_keys(&text)).count(), 0);
        }
    }

    #[test]
    fn no_altered_renewed_or_foreign_key_is_genuine() {
        let keyring = Keyring::new(&[7; 32]);
        let key = keyring.issue(MemberId(3), 0, TOPIC);
        assert_eq!(keyring.check(&key, 1), None);
        assert_eq!(Keyring::new(&[8; 32]).check(&key, 0), None);
        for byte in 0..CLAIM_BYTES {
            let mut altered = key;
            altered.claim[byte] ^= 1;
            assert_eq!(keyring.check(&altered, 0), None);
        }
    }

    #[test]
    fn a_pass_that_begins_like_a_key_is_no_whole_key() {
        let key = format!("pp{}", "a".repeat(36));
        assert!(Key::stands_whole_in(&format!("<chess+{key}@club.example>")));
        assert!(!Key::stands_whole_in(&format!("/login/{key}bcd")));
    }
}

//! The doctor's test mail. It carries a key wherever a real mail does, but the key is nobody's.
//!
//! Three separate signs mark it as a machine's, so that it is never read as a member's, whatever a provider strips.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use lettre::Message;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use mail_parser::MessageParser;
use regex::regex;
use serde::{Deserialize, Serialize};

use crate::club::{Address, MemberId};
use crate::config::Config;
use crate::mail::read::{Mail, Origin, vouch};
use crate::mail::{Key, Keyring};
use crate::notice::Topic;

/// A test mail is under 1 KB, and providers add some 10 KB of headers.
pub const LARGEST: usize = 64 * 1024;
const REMEMBERED: usize = 16;

pub struct Probe {
    /// The key without its first two letters, which is how the subject names the mail.
    pub id: String,
    pub to: Address,
    pub message: Vec<u8>,
}

/// A test mail as it came back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sighting {
    pub id: String,
    pub from: Option<Address>,
    /// Where the key still is.
    pub places: Vec<KeyPlace>,
    /// Who wrote the topmost `Authentication-Results`.
    pub authserv_id: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyPlace {
    ReplyTo,
    /// The Message-ID or References, both of which a reply repeats.
    Thread,
    Text,
}

impl Probe {
    /// Writes a test mail to the club's address, with the key as its `+tag` if `is_tagged`.
    pub fn new(config: &Config, is_tagged: bool) -> Result<Self> {
        Self::to(None, config, is_tagged)
    }

    pub fn to(outside: Option<&Address>, config: &Config, is_tagged: bool) -> Result<Self> {
        let club = &config.club.address;
        let key = Keyring::new(&rand::random())
            .issue(MemberId(0), 0, Topic::default())
            .spell();
        let (id, domain) = (key[2..].to_owned(), club.domain());
        let tagged = || format!("{}+{key}@{domain}", club.local_part()).parse::<Address>();
        let to = if is_tagged {
            tagged()?
        } else {
            outside.unwrap_or(club).clone()
        };
        let reply_to = tagged()
            .ok()
            .filter(|_| config.plus_addressing)
            .unwrap_or_else(|| club.clone());
        let mut builder = Message::builder()
            .from(club.as_str().parse()?)
            .to(to.as_str().parse()?)
            .reply_to(reply_to.as_str().parse()?)
            .subject(format!("pawnpost test mail {id}"))
            .message_id(Some(format!("<0.{key}@{domain}>")))
            .references(format!("<{key}.0@{domain}>"))
            .header(ContentType::TEXT_PLAIN);
        for (name, value) in [
            ("Auto-Submitted", "auto-generated"),
            ("X-Pawnpost-Notice", "test"),
        ] {
            builder = builder.raw_header(HeaderValue::new(
                HeaderName::new_from_ascii_str(name),
                value.to_owned(),
            ));
        }
        let text = format!(
            "This is an automatic message from pawnpost doctor. It can be deleted.\n\n{key}\n"
        );
        Ok(Self {
            id,
            to,
            message: builder.body(text)?.formatted(),
        })
    }
}

impl Sighting {
    /// `mail` is what was read from `raw`.
    pub fn of(mail: &Mail, raw: &[u8]) -> Option<Self> {
        // A spam filter's label may come first, but not the `Re:` of a machine that answers.
        let subject_pattern =
            regex!(r"^(?:\[[^\]]*\]\s*|\*+[A-Za-z0-9_]+\*+\s*)*pawnpost test mail ([a-z2-7]{36})$");
        if mail.origin != Origin::Automatic || raw.len() > LARGEST {
            return None;
        }
        let message = MessageParser::default().parse(raw)?;
        let id = subject_pattern
            .captures(message.subject()?)?
            .get(1)?
            .as_str()
            .to_owned();
        let header = |name| message.header_raw(name).unwrap_or_default();
        let texts = [
            (KeyPlace::ReplyTo, header("Reply-To").to_owned()),
            (
                KeyPlace::Thread,
                [header("Message-ID"), header("References")].concat(),
            ),
            (
                KeyPlace::Text,
                message.body_text(0).unwrap_or_default().into_owned(),
            ),
        ];
        let has_key = |text: &str| Key::find_all(text).any(|key| key.spell().ends_with(&id));
        let mut places = Vec::new();
        for (place, text) in texts {
            if has_key(&text) {
                places.push(place);
            }
        }
        let results = message
            .headers_raw()
            .find(|(name, _)| name.eq_ignore_ascii_case("Authentication-Results"));
        let authserv_id = results.and_then(|(_, value)| vouch::author_of(value));
        Some(Self {
            id,
            from: mail.from.clone(),
            places,
            authserv_id,
        })
    }
}

/// The latest test mails that have come in, for the doctor to ask after.
#[derive(Clone, Default)]
pub struct Sightings(Arc<Mutex<VecDeque<Sighting>>>);

impl Sightings {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Sighting>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, sighting: Sighting) {
        let mut latest = self.lock();
        latest.push_front(sighting);
        latest.truncate(REMEMBERED);
    }

    pub fn all(&self) -> Vec<Sighting> {
        self.lock().iter().cloned().collect()
    }
}

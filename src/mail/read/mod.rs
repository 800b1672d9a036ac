//! Reads a mail: is it a machine's, who sent it, and which words are the writer's own?

mod envelope;
mod history;
mod html;
mod machine;
mod mime;
mod outline;
mod quote;
pub mod vouch;
mod words;

#[cfg(test)]
mod tests;

use data_encoding::HEXLOWER;
use mail_parser::{Header, HeaderName, Message};
use sha2::{Digest, Sha256};

pub use self::envelope::Envelope;
pub use self::machine::{Bounce, Origin};
use self::mime::header;
pub use self::words::{said_text, typed_words};
use super::{Key, UNSUBSCRIBE};
use crate::club::{Address, Span, Time};
use crate::dialogue::{OwnWords, Subject, SubjectOrigin};
use crate::limits;
use crate::notice::Unreadable;

#[derive(Clone, Debug)]
pub struct Mail {
    pub origin: Origin,
    /// The sender's address, if there is exactly one sender.
    pub from: Option<Address>,
    /// The sender's name, as their mail program gives it.
    pub sender_name: Option<String>,
    pub subject: String,
    pub to: Vec<String>,
    pub cc: Vec<String>,
    pub date: Option<Time>,
    /// The same however often the mail is delivered: a hash of its sender and Message-ID, or of its content.
    pub identity: String,
    /// Those that best tell which mail is being answered come first.
    pub keys: Vec<Key>,
    /// The server that claims, in the topmost `Authentication-Results`, to have seen DMARC pass.
    pub dmarc_passed_at: Option<String>,
    pub words: OwnWords,
    /// How a machine's mail begins.
    pub machine_says: String,
}

/// A vouched mail may be this far from its own Date, so that an old one cannot be played again.
const FRESH_FOR: Span = Span::days(7);

impl Mail {
    pub fn read(raw: &[u8], envelope: &Envelope) -> Result<Self, Unreadable> {
        let checked = outline::check(raw)?;
        let parsed = mime::Parsed::new(&checked)?;
        let bodies = parsed.bodies();
        let mut mail = Self::of_headers(&parsed, envelope);
        if matches!(mail.origin, Origin::Person | Origin::List) {
            let is_reply = header(&parsed, "In-Reply-To").is_some();
            let words = words::of_bodies(&bodies, parsed.subject(), is_reply)?;
            if machine::sounds_automatic(&words) {
                mail.origin = Origin::Automatic;
            } else {
                mail.words = words;
            }
        }
        let in_text = bodies
            .text
            .iter()
            .chain(&bodies.html)
            .flat_map(|body| Key::find_all(body));
        if mail
            .subject
            .strip_prefix(UNSUBSCRIBE)
            .is_some_and(is_only_a_key)
        {
            mail.take_as_unsubscribing();
        }
        mail.keys = match mail.origin {
            Origin::Person | Origin::List => keys(&parsed, envelope, &mail.to, in_text),
            Origin::Bounce(_) | Origin::Automatic => {
                // Our mail may have come back in any part, and encoded or not.
                let start = String::from_utf8_lossy(&raw[..raw.len().min(limits::HEADER_BYTES)]);
                Key::find_all(&start)
                    .chain(in_text)
                    .take(limits::KEYS_PER_MAIL)
                    .collect()
            }
        };
        if matches!(mail.origin, Origin::Bounce(_) | Origin::Automatic) {
            let words = bodies.text.as_deref().unwrap_or(&mail.subject);
            // What follows may be our own mail, which can hold conditional moves.
            let own_words = words.split(super::MARKER).next().unwrap_or_default();
            mail.machine_says = machine::as_reason(own_words);
        }
        // Only a reply to one of ours has a key.
        if mail.origin == Origin::List && !mail.keys.is_empty() {
            mail.origin = Origin::Person;
        }
        Ok(mail)
    }

    /// A mail program sends this by itself when its owner presses a button, and may mark it as automatic.
    fn take_as_unsubscribing(&mut self) {
        if self.origin == Origin::Automatic {
            self.origin = Origin::Person;
        }
        self.words.subject = Some(Subject {
            text: UNSUBSCRIBE.to_owned(),
            origin: SubjectOrigin::New,
        });
    }

    /// Reads as much as the headers alone tell, for a mail that cannot be read whole.
    pub fn read_headers(raw: &[u8], envelope: &Envelope) -> Option<Self> {
        let headers = &raw[..raw.len().min(limits::HEADER_BYTES)];
        let message = mail_parser::MessageParser::default().parse_headers(headers)?;
        let mail = Self::of_headers(&message, envelope);
        Some(Self {
            keys: keys(&message, envelope, &mail.to, std::iter::empty()),
            ..mail
        })
    }

    fn of_headers(message: &Message<'_>, envelope: &Envelope) -> Self {
        let addresses = |name: HeaderName<'static>| -> Vec<String> {
            let lists = message
                .header_values(name)
                .filter_map(|value| value.as_address());
            lists
                .flat_map(|list| list.iter())
                .map(|mailbox| mailbox.address().unwrap_or_default().to_owned())
                .collect()
        };
        let senders = addresses(HeaderName::From);
        let from: Option<Address> = match senders.as_slice() {
            [only] => only.parse().ok(),
            _ => None,
        };
        Self {
            origin: machine::by_headers(message, &senders, envelope),
            sender_name: message
                .from()
                .and_then(|from| from.first()?.name())
                .map(str::to_owned),
            subject: message.subject().unwrap_or_default().to_owned(),
            to: addresses(HeaderName::To),
            cc: addresses(HeaderName::Cc),
            date: message
                .date()
                .and_then(|date| Time::from_timestamp(date.to_timestamp(), 0)),
            identity: identity(message, &senders),
            keys: Vec::new(),
            dmarc_passed_at: from
                .as_ref()
                .and_then(|from| vouch::dmarc_passed_at(topmost_results(message), from)),
            from,
            words: OwnWords::default(),
            machine_says: String::new(),
        }
    }

    /// Tells a mail that has been corrected from one that has only come again with the same Message-ID.
    pub fn fingerprint(&self) -> String {
        let words = &self.words;
        let subject = words.subject.iter().map(|subject| subject.text.as_str());
        let attached = words
            .attached
            .iter()
            .flatten()
            .map(|written| written.text.as_str());
        let mut hash = Sha256::new();
        for text in words
            .lines
            .iter()
            .map(|line| line.text.as_str())
            .chain(subject)
            .chain(attached)
        {
            for word in text.split_whitespace() {
                hash.update(word);
            }
        }
        // The same move may now answer the right mail.
        hash.update(self.keys.first().map(Key::spell).unwrap_or_default());
        HEXLOWER.encode(&hash.finalize()[..8])
    }

    pub fn is_addressed_to(&self, club: &Address) -> bool {
        self.to
            .iter()
            .chain(&self.cc)
            .any(|address| club.receives(address))
    }

    /// Whether the club's provider, which calls itself `authserv_id`, shows that the sender meant this mail
    /// for the club at about this time.
    pub fn is_vouched(&self, authserv_id: &str, club: &Address, at: Time) -> bool {
        self.dmarc_passed_at
            .as_ref()
            .is_some_and(|id| vouch::is_under(id, authserv_id))
            && self.to.iter().any(|address| club.receives(address))
            && self
                .date
                .is_some_and(|date| (at - FRESH_FOR..=at + FRESH_FOR).contains(&date))
    }
}

/// The topmost `Authentication-Results`, and those that follow it with no other header between.
fn topmost_results<'a>(message: &'a Message<'_>) -> impl Iterator<Item = &'a str> {
    let is_results =
        |header: &&Header<'_>| header.name().eq_ignore_ascii_case("Authentication-Results");
    let block = message
        .headers()
        .iter()
        .skip_while(move |header| !is_results(header))
        .take_while(is_results);
    block.map_while(|header| {
        str::from_utf8(
            message
                .raw_message
                .get(header.offset_start as usize..header.offset_end as usize)?,
        )
        .ok()
    })
}

/// Whether a text is one key and nothing else, or is empty.
fn is_only_a_key(text: &str) -> bool {
    let text = text.trim();
    text.is_empty() || Key::find_all(text).any(|key| key.spell().eq_ignore_ascii_case(text))
}

fn identity(message: &Message<'_>, senders: &[String]) -> String {
    let mut hash = Sha256::new();
    let mut add = |bytes: &[u8]| {
        hash.update((bytes.len() as u64).to_be_bytes());
        hash.update(bytes);
    };
    add(senders.join(",").to_lowercase().as_bytes());
    match message.message_id().filter(|id| !id.trim().is_empty()) {
        Some(id) => add(id.as_bytes()),
        None => {
            // Servers on the way add headers and change line ends, so neither counts.
            for name in ["Date", "To", "Subject", "In-Reply-To"] {
                add(header(message, name)
                    .unwrap_or_default()
                    .split_whitespace()
                    .collect::<String>()
                    .as_bytes());
            }
            let body = message
                .raw_message
                .get(message.root_part().offset_body as usize..)
                .unwrap_or_default();
            for line in body.trim_ascii_end().split(|&byte| byte == b'\n') {
                add(line.trim_ascii_end());
            }
        }
    }
    HEXLOWER.encode(&hash.finalize()[..16])
}

/// In-Reply-To names the very mail that is answered, while the address may have come from an address book
/// and References lists the whole thread. The subject has one only in a mail that our one-tap link has made.
fn keys(
    message: &Message<'_>,
    envelope: &Envelope,
    to: &[String],
    in_text: impl Iterator<Item = Key>,
) -> Vec<Key> {
    let in_header = |name| Key::find_all(header(message, name).unwrap_or_default());
    let in_addresses = envelope
        .recipients
        .iter()
        .chain(to)
        .flat_map(|address| Key::find_all(address));
    let in_subject = Key::find_all(message.subject().unwrap_or_default());
    let references: Vec<Key> = in_header("References").collect();
    let all = in_header("In-Reply-To")
        .chain(in_addresses)
        .chain(references.into_iter().rev())
        .chain(in_subject)
        .chain(in_text);
    all.take(limits::KEYS_PER_MAIL).collect()
}

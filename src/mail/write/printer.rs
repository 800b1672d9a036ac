//! A letter as a message, with the headers and keys that tie a reply to it.

use std::sync::Arc;

use lettre::Message;
use lettre::message::Mailbox;
use lettre::message::header::{HeaderName, HeaderValue};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::body::with_body;
use super::error::WriteError;
use super::plain::plain;
use crate::chess::BadPosition;
use crate::club::{Club, Purpose, Span, Time};
use crate::limits;
use crate::mail::{Keyring, Pass, UNSUBSCRIBE};
use crate::notice::{Capacity, Letter, Notice};
use crate::text::{Language, Pen, Secrets};

type Headers = Vec<(&'static str, String)>;

/// A letter's words alone, with no key, for the command line.
pub fn plain_text(language: Language, club: &Club, letter: &Letter) -> Result<String, BadPosition> {
    let pen = Pen {
        language,
        club,
        letter,
        secrets: None,
    };
    Ok(plain(language, &pen.compose()?))
}

#[derive(Clone)]
pub struct Printer {
    pub club: Arc<Club>,
    pub keyring: Keyring,
    pub plus_addressing: bool,
}

impl Printer {
    /// The whole message. It is the same each time for the same `serial`, Message-ID included.
    pub fn print(&self, serial: u64, letter: &Letter) -> Result<Vec<u8>, WriteError> {
        let Self { club, .. } = self;
        let is_copy = letter.to.capacity == Capacity::Guardian;
        let key = if is_copy {
            "copy".to_owned()
        } else {
            self.keyring.key_of(letter).spell()
        };
        let (local, domain) = (club.address.local_part(), club.address.domain());
        let mailbox = |name: &str, address: &str| {
            address
                .parse()
                .map(|address| Mailbox::new(Some(name.to_owned()), address))
        };
        let tagged = mailbox(&club.name, &format!("{local}+{key}@{domain}"))
            .ok()
            .filter(|_| self.plus_addressing && !is_copy);
        let is_tagged = tagged.is_some();
        let from = mailbox(&club.name, club.address.as_str())?;
        let reply_to = tagged.unwrap_or_else(|| from.clone());

        let secrets = (!is_copy).then(|| Secrets {
            mailto: mailto(&reply_to),
            key: key.clone(),
            pass: self.pass(letter),
            answer_link: self.answer_link(letter),
        });
        let pen = Pen {
            language: language_of(club, letter),
            club,
            letter,
            secrets: secrets.as_ref(),
        };
        let document = pen.compose_mail()?;

        let mut headers = self.headers(serial, letter, &key);
        if let (Notice::Digest(_), Some(secrets)) = (&letter.notice, &secrets) {
            headers.extend(self.unsubscribe_headers(letter, secrets, is_tagged));
        }
        let mut builder = Message::builder()
            .reply_to(reply_to)
            .from(from)
            .to(mailbox(
                letter.to.name.as_str(),
                letter.to.address.as_str(),
            )?)
            .subject(format!("[{}] {}", document.tag, document.subject).replace("=?", "= ?"))
            .date(letter.written_at.into())
            .message_id(Some(format!("<{serial}.{key}@{domain}>")));
        for (name, value) in headers {
            builder = builder.raw_header(HeaderValue::new(
                HeaderName::new_from_ascii_str(name),
                value,
            ));
        }
        // The builder keeps only one header of a name.
        let games = letter.notice.games().into_iter();
        let games: String = games
            .map(|view| format!("X-Pawnpost-Game: {}\r\n", view.id))
            .collect();
        Ok([
            games.into_bytes(),
            with_body(builder, pen, &document, &key, serial)?.formatted(),
        ]
        .concat())
    }

    fn headers(&self, serial: u64, letter: &Letter, key: &str) -> Headers {
        let (local, domain) = (self.club.address.local_part(), self.club.address.domain());
        let game = letter.notice.game().map(|view| view.id);
        let thread = game
            .map(|game| format!("<game.{game}.{}.{local}@{domain}> ", letter.to.member))
            .unwrap_or_default();
        let submitted = if letter.is_answer {
            "auto-replied"
        } else {
            "auto-generated"
        };
        vec![
            // A relay may replace the Message-ID, so the key is in References too.
            ("References", format!("{thread}<{key}.{serial}@{domain}>")),
            ("Auto-Submitted", submitted.to_owned()),
            (
                "X-Auto-Response-Suppress",
                "OOF, AutoReply, RN, NRN".to_owned(),
            ),
            ("x-ms-reactions", "disallow".to_owned()),
            ("X-Pawnpost-Notice", letter.kind().to_string()),
        ]
    }

    /// `is_tagged` says that the reply address holds the key. If it does not, the subject must.
    fn unsubscribe_headers(&self, letter: &Letter, secrets: &Secrets, is_tagged: bool) -> Headers {
        let subject = if is_tagged {
            UNSUBSCRIBE.to_owned()
        } else {
            format!("{UNSUBSCRIBE} {}", secrets.key)
        };
        let by_mail = format!(
            "<{}?subject={}>",
            secrets.mailto,
            subject.replace(' ', "%20")
        );
        if !self.club.has_public_website {
            return vec![("List-Unsubscribe", by_mail)];
        }
        let link = self.link(readers_pass(letter, Purpose::Unsubscribe, 0), None);
        vec![
            ("List-Unsubscribe", format!("<{link}>, {by_mail}")),
            (
                "List-Unsubscribe-Post",
                "List-Unsubscribe=One-Click".to_owned(),
            ),
        ]
    }

    /// The link or the password, if the letter gives one out.
    fn pass(&self, letter: &Letter) -> Option<String> {
        let Notice::Pass {
            purpose,
            count,
            issued_at,
            ..
        } = letter.notice
        else {
            return None;
        };
        let pass = readers_pass(letter, purpose, count);
        Some(match purpose {
            Purpose::Xfcc => self.keyring.password(pass),
            Purpose::Calendar => self.link(pass, None),
            _ => self.link(pass, Some(issued_at + Span::from(limits::LINK_LIFE))),
        })
    }

    fn answer_link(&self, letter: &Letter) -> Option<String> {
        let question = letter.notice.question()?;
        let pass = readers_pass(letter, Purpose::Answer, question.number.into());
        self.club.has_public_website.then(|| self.link(pass, None))
    }

    fn link(&self, pass: Pass, until: Option<Time>) -> String {
        self.keyring.link(&self.club.website, pass, until)
    }
}

fn language_of(club: &Club, letter: &Letter) -> Language {
    let language = Language::of_member(club, letter.to.preferences);
    if letter.notice.is_for_organisers() {
        language.for_organisers()
    } else {
        language
    }
}

fn readers_pass(letter: &Letter, purpose: Purpose, count: u32) -> Pass {
    Pass {
        purpose,
        member: letter.to.member,
        key_generation: letter.to.key_generation,
        count,
    }
}

fn mailto(mailbox: &Mailbox) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'@')
        .remove(b'.')
        .remove(b'-')
        .remove(b'_');
    format!(
        "mailto:{}",
        utf8_percent_encode(mailbox.email.as_ref(), RESERVED)
    )
}

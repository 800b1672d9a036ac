//! Puts a letter into words, and the words into a message.

mod account;
mod board;
mod competition;
mod digest;
mod document;
mod game;
mod invitation;
mod ladder;
mod leave;
mod organiser;
mod pass;
mod phrase;
mod position;
mod question;
mod refusal;
mod result;
mod tournament;
mod unread;
mod wish;

use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Body, Mailbox, MultiPart, SinglePart};
use lettre::{Message, address::AddressError};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub use self::board::glyph;
use self::document::{Block, Document, Tone};
use crate::text::Language;

pub use self::question::Asking;
pub use self::refusal::{explain, explain_in};
use self::tournament::odds_notes;
use super::{Keyring, MARKER, UNSUBSCRIBE};
use crate::chess::{BadPosition, Letters};
use crate::club::{Club, MemberId, Purpose, Time, Zone};
use crate::referee::{Capacity, Letter, Notice};

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("its game cannot be replayed: {0}")]
    Position(#[from] BadPosition),
    #[error("its board cannot be drawn: {0}")]
    Picture(#[from] png::EncodingError),
    #[error("its HTML cannot be written: {0}")]
    Html(#[from] askama::Error),
    #[error("an address in it is unusable: {0}")]
    Address(#[from] AddressError),
    #[error("it cannot be built: {0}")]
    Message(#[from] lettre::error::Error),
    #[error("a content type is unusable: {0}")]
    ContentType(#[from] lettre::message::header::ContentTypeErr),
}

/// Who is reading, and so how things are put.
#[derive(Clone, Copy)]
struct Pen<'a> {
    club: &'a Club,
    letter: &'a Letter,
    /// None where the words are not for the member's own mailbox, and so may hold no pass.
    keyring: Option<&'a Keyring>,
    /// Likewise.
    reply: Option<&'a ReplyAddress>,
}

/// Where an answer goes, and the key that it must carry.
struct ReplyAddress {
    address: String,
    key: String,
}

impl ReplyAddress {
    fn mailto(&self) -> String {
        const RESERVED: &AsciiSet = &NON_ALPHANUMERIC
            .remove(b'@')
            .remove(b'.')
            .remove(b'-')
            .remove(b'_');
        format!("mailto:{}", utf8_percent_encode(&self.address, RESERVED))
    }
}

impl Pen<'_> {
    fn reader(self) -> MemberId {
        self.letter.to.member
    }

    fn letters(self) -> Letters {
        self.letter.to.preferences.letters
    }

    fn spell(self, san: &str) -> String {
        self.letters().spell(san)
    }

    fn time(self, time: Time) -> String {
        phrase::time(time, self.zone())
    }

    fn zone(self) -> Zone {
        self.letter.to.preferences.zone.unwrap_or(self.club.zone)
    }

    /// For a mail that is about no one game.
    fn document(self, subject: impl Into<String>) -> Document {
        Document::new(&self.club.name, subject)
    }

    fn compose(self) -> Result<Document, BadPosition> {
        Ok(match &self.letter.notice {
            Notice::Welcome => self.welcome(),
            Notice::Help => self.help(),
            Notice::Preferences => self.preferences(),
            Notice::AddressChanged => self.address_changed(),
            Notice::KeysRenewed => self.keys_renewed(),
            Notice::Games {
                games,
                invited_by,
                leave,
                left,
            } => self.overview(games, invited_by, leave, left),
            Notice::Game {
                view,
                event,
                question,
            } => self.game(view, event, question.as_deref())?,
            Notice::Daily(views) => self.daily(views)?,
            Notice::Archive { count, pgn } => self.archive(*count, pgn),
            &Notice::Pass {
                purpose,
                count,
                is_renewed,
                issued_at,
            } => self.pass(purpose, count, is_renewed, issued_at),
            Notice::OwnLeave {
                event,
                left,
                games,
                fixed,
            } => self.own_leave(*event, left, games, fixed),
            Notice::OpponentLeave { who, event, games } => self.opponent_leave(who, *event, games),
            Notice::Invitation {
                invitation,
                other,
                event,
                lapses_at,
            } => self.invitation(invitation, other, *event, *lapses_at),
            Notice::Ladder { view, event } => self.ladder(view, *event),
            Notice::Result {
                result,
                event,
                ladder,
            } => self.result(result, *event, ladder.as_deref()),
            Notice::Tournament {
                name,
                format,
                event,
            } => self.tournament(name, *format, event)?,
            Notice::Digest(digest) => self.digest(digest),
            Notice::Refused { reasons, view } => self.refused(reasons, view.as_deref())?,
            Notice::Question(question) => self.question(question)?,
            Notice::Dropped {
                is_passed_on,
                words,
                view,
            } => self.dropped(*is_passed_on, words, view.as_deref())?,
            Notice::Unread {
                is_empty,
                is_passed_on,
                words,
                view,
            } => self.unread(*is_empty, *is_passed_on, words, view.as_deref())?,
            Notice::Unopened { cause, view } => self.unopened(*cause, view.as_deref())?,
            Notice::ReadingChanged => self.reading_changed(),
            Notice::SetAside { reason } => self.set_aside(reason),
            Notice::KeyElsewhere { from, view } => self.key_elsewhere(from, view.as_deref())?,
            Notice::Forwarded {
                from,
                address,
                is_proven,
                words,
            } => self.forwarded(from, address.as_ref(), *is_proven, words),
            Notice::Attention(concern) => self.attention(concern),
            Notice::Renewal(membership) => self.renewal(*membership),
            Notice::Report(report) => self.report(report),
            Notice::Roster(members) => self.roster(members),
            Notice::Status(attention) => self.status(attention),
        })
    }

    fn with_last_answer(self, mut document: Document) -> Document {
        if self.letter.is_last_answer {
            let note = "We have answered many mails from you today. For the rest of the day your moves and commands still count, but a mail that changes nothing may get no answer.";
            document.blocks.insert(
                1.min(document.blocks.len()),
                Block::Callout(Tone::Urgent, note.to_owned()),
            );
        }
        document
    }

    /// Says first of all whom the mail is for, where that may not be the person who opens it.
    fn addressed(self, mut document: Document) -> Document {
        let name = &self.letter.to.name;
        let note = match self.letter.to.capacity {
            Capacity::Own => return document,
            Capacity::Shared => format!("This mail is for {name}."),
            Capacity::Contact => {
                format!(
                    "This mail is for {name}, who has no email. Please pass it on, and reply on their behalf."
                )
            }
            Capacity::Guardian => {
                format!(
                    "This is your copy of a mail to {name}. A reply to it does nothing in their name."
                )
            }
        };
        document.tag = format!("{}, for {name}", document.tag).replace(['[', ']'], "");
        document.blocks.insert(0, Block::Callout(Tone::Calm, note));
        document
    }
}

/// A letter's words alone, with no key, for the command line.
pub fn plain_text(
    _language: Language,
    club: &Club,
    letter: &Letter,
) -> Result<String, BadPosition> {
    Ok(Pen {
        club,
        letter,
        keyring: None,
        reply: None,
    }
    .compose()?
    .plain())
}

/// The gist of a letter, for a page.
pub fn headline(
    _language: Language,
    club: &Club,
    letter: &Letter,
) -> Result<Option<String>, BadPosition> {
    let blocks = Pen {
        club,
        letter,
        keyring: None,
        reply: None,
    }
    .compose()?
    .blocks;
    Ok(blocks.into_iter().find_map(|block| {
        if let Block::Headline(text) = block {
            Some(text)
        } else {
            None
        }
    }))
}

/// The question in a letter, for the page that answers it.
pub fn asking(
    _language: Language,
    club: &Club,
    letter: &Letter,
) -> Result<Option<Asking>, BadPosition> {
    let pen = Pen {
        club,
        letter,
        keyring: None,
        reply: None,
    };
    letter
        .notice
        .question()
        .map(|question| pen.asking(question))
        .transpose()
}

#[derive(Clone)]
pub struct Printer {
    pub club: Club,
    pub keyring: Keyring,
    pub plus_addressing: bool,
}

impl Printer {
    /// The whole message. It is the same each time for the same `serial`, Message-ID included.
    pub fn print(&self, serial: u64, letter: &Letter) -> Result<Vec<u8>, WriteError> {
        let Self { club, .. } = self;
        let is_copy = letter.to.capacity == Capacity::Guardian;
        let key = self.keyring.key_of(letter).spell();
        let key = if is_copy { "copy".to_owned() } else { key };
        let (local, domain) = (club.address.local_part(), club.address.domain());
        let mailbox = |name: &str, address: &str| {
            address
                .parse()
                .map(|address| Mailbox::new(Some(name.to_owned()), address))
        };
        let tagged = mailbox(&club.name, &format!("{local}+{key}@{domain}"))
            .ok()
            .filter(|_| self.plus_addressing && !is_copy);
        let from = mailbox(&club.name, club.address.as_str())?;

        let reply = ReplyAddress {
            address: tagged.as_ref().unwrap_or(&from).email.to_string(),
            key: key.clone(),
        };
        let pen = Pen {
            club,
            letter,
            keyring: (!is_copy).then_some(&self.keyring),
            reply: (!is_copy).then_some(&reply),
        };
        let document = pen.addressed(pen.with_last_answer(pen.compose()?));

        let own_id = format!("<{serial}.{key}@{domain}>");
        let game = letter.notice.game().map(|view| view.id);
        // A relay may replace the Message-ID, so the key is in References too.
        let thread = game
            .map(|game| format!("<game.{game}.{}.{local}@{domain}> ", letter.to.member))
            .unwrap_or_default();
        let mut headers = vec![
            ("References", format!("{thread}<{key}.{serial}@{domain}>")),
            (
                "Auto-Submitted",
                if letter.is_answer {
                    "auto-replied"
                } else {
                    "auto-generated"
                }
                .to_owned(),
            ),
            (
                "X-Auto-Response-Suppress",
                "OOF, AutoReply, RN, NRN".to_owned(),
            ),
            ("x-ms-reactions", "disallow".to_owned()),
            ("X-Pawnpost-Notice", letter.kind().to_string()),
        ];
        headers.extend(game.map(|game| ("X-Pawnpost-Game", game.to_string())));

        if matches!(letter.notice, Notice::Digest(_)) && !is_copy {
            let link = pen
                .link(Purpose::Unsubscribe, 0, None)
                .filter(|_| club.has_public_site);
            let subject = if tagged.is_some() {
                UNSUBSCRIBE.to_owned()
            } else {
                format!("{UNSUBSCRIBE} {key}")
            };
            let one_click = link
                .as_ref()
                .map(|link| format!("<{link}>, "))
                .unwrap_or_default();
            headers.push((
                "List-Unsubscribe",
                format!(
                    "{one_click}<{}?subject={}>",
                    reply.mailto(),
                    subject.replace(' ', "%20")
                ),
            ));
            headers.extend(link.map(|_| {
                (
                    "List-Unsubscribe-Post",
                    "List-Unsubscribe=One-Click".to_owned(),
                )
            }));
        }

        let mut builder = Message::builder()
            .reply_to(tagged.unwrap_or_else(|| from.clone()))
            .from(from)
            .to(mailbox(
                letter.to.name.as_str(),
                letter.to.address.as_str(),
            )?)
            .subject(format!("[{}] {}", document.tag, document.subject).replace("=?", "= ?"))
            .date(letter.written_at.into())
            .message_id(Some(own_id));
        for (name, value) in headers {
            builder = builder.raw_header(HeaderValue::new(
                HeaderName::new_from_ascii_str(name),
                value,
            ));
        }
        let mut footer = vec![
            format!("This mail is for {}.", letter.to.name),
            "Its last line shows that a reply is yours; please keep it private.".to_owned(),
            format!("{MARKER} {key}"),
        ];
        footer.drain(..if is_copy { 2 } else { 0 });
        let text = format!(
            "{MARKER} {}\n\n{}\n\n{}\n",
            club.name,
            document.plain(),
            footer.join("\n")
        );
        let text = text_part(ContentType::TEXT_PLAIN, text);
        let mixed = MultiPart::mixed().boundary(boundary("mixed", serial));
        let message = match (letter.to.preferences.plain_text, attachment(&document)?) {
            (true, None) => builder.singlepart(text),
            (true, Some(file)) => builder.multipart(mixed.singlepart(text).singlepart(file)),
            (false, None) => builder.multipart(self.with_html(text, &document, &footer, serial)?),
            (false, Some(file)) => builder.multipart(
                mixed
                    .multipart(self.with_html(text, &document, &footer, serial)?)
                    .singlepart(file),
            ),
        };
        Ok(message?.formatted())
    }

    fn with_html(
        &self,
        text: SinglePart,
        document: &Document,
        footer: &[String],
        serial: u64,
    ) -> Result<MultiPart, WriteError> {
        let html = text_part(
            ContentType::TEXT_HTML,
            document.html(&self.club.name, footer)?,
        );
        let body = MultiPart::alternative()
            .boundary(boundary("alternative", serial))
            .singlepart(text);
        if document.diagrams().next().is_none() {
            return Ok(body.singlepart(html));
        }
        let mut related = MultiPart::related()
            .boundary(boundary("related", serial))
            .singlepart(html);
        for diagram in document.diagrams() {
            let picture = Attachment::new_inline_with_name(
                diagram.content_id().to_owned(),
                "board.png".to_owned(),
            );
            related = related
                .singlepart(picture.body(board::png(diagram)?, ContentType::parse("image/png")?));
        }
        Ok(body.multipart(related))
    }
}

fn text_part(kind: ContentType, text: String) -> SinglePart {
    SinglePart::builder()
        .header(kind)
        .header(ContentTransferEncoding::QuotedPrintable)
        .body(text)
}

/// Quoted-printable and base64 can hold no `=_`, so these boundaries cannot occur in a part.
fn boundary(level: &str, serial: u64) -> String {
    format!("=_{level}_{serial}")
}

fn attachment(document: &Document) -> Result<Option<SinglePart>, WriteError> {
    let Some((name, pgn)) = &document.attachment else {
        return Ok(None);
    };
    let file = Body::new_with_encoding(pgn.clone().into_bytes(), ContentTransferEncoding::Base64);
    Ok(Some(Attachment::new(name.clone()).body(
        file.unwrap_or_else(Body::new),
        ContentType::parse("application/x-chess-pgn")?,
    )))
}

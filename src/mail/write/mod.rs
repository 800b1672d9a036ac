//! Puts a letter into words, and the words into a message.

mod account;
mod board;
mod contest;
mod digest;
mod document;
mod game;
mod invitation;
mod ladder;
mod leave;
mod organiser;
pub mod phrase;
mod position;
mod question;
mod refusal;
mod result;
mod tournament;

use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use lettre::{Message, address::AddressError};

pub use self::board::Diagram;
use self::document::{Block, Document, Tone};
pub use self::game::ending;
pub use self::refusal::explain;
pub use self::tournament::{odds_notes, outcome, points};
use super::{Keyring, MARKER};
use crate::chess::{BadPosition, Letters};
use crate::club::{Club, MemberId, Time};
use crate::engine::{Capacity, Letter, Notice};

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
        phrase::time(time, self.club.zone)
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
            Notice::Games { games, invited_by, leave, left } => self.overview(games, invited_by, leave, left),
            Notice::Game { view, event } => self.game(view, event)?,
            Notice::OwnLeave { event, left, games, fixed } => self.own_leave(*event, left, games, fixed),
            Notice::OpponentLeave { who, event, games } => self.opponent_leave(who, *event, games),
            Notice::Invitation { invitation, other, event, lapses_at } => {
                self.invitation(invitation, other, *event, *lapses_at)
            }
            Notice::Ladder { view, event } => self.ladder(view, *event),
            Notice::Result { result, event, ladder } => self.result(result, *event, ladder.as_deref()),
            Notice::Tournament { name, format, event } => self.tournament(name, *format, event)?,
            Notice::Digest(digest) => self.digest(digest),
            Notice::Refused { reasons, view } => self.refused(reasons, view.as_deref())?,
            Notice::Question { doubt, typed, proposals, lapses_at, is_repeated, skipped, .. } => {
                self.question(*doubt, typed, proposals, *lapses_at, *is_repeated, skipped)?
            }
            Notice::Dropped { view } => self.dropped(view.as_deref())?,
            Notice::Unread { is_empty, is_passed_on, view } => {
                self.unread(*is_empty, *is_passed_on, view.as_deref())?
            }
            Notice::SetAside { reason } => self.set_aside(reason),
            Notice::KeyElsewhere { from, view } => self.key_elsewhere(from, view.as_deref())?,
            Notice::Forwarded { from, address, is_proven, words } => {
                self.forwarded(from, address.as_ref(), *is_proven, words)
            }
            Notice::Attention(concern) => self.attention(concern),
            Notice::Renewal(membership) => self.renewal(*membership),
            Notice::Report(report) => self.report(report),
            Notice::Roster(members) => self.roster(members),
            Notice::Status(attention) => self.status(attention),
        })
    }

    /// Says first of all whom the mail is for, where that may not be the person who opens it.
    fn addressed(self, mut document: Document) -> Document {
        let name = &self.letter.to.name;
        let note = match self.letter.to.capacity {
            Capacity::Own => return document,
            Capacity::Shared => format!("This mail is for {name}."),
            Capacity::Contact => {
                format!("This mail is for {name}, who has no email. Please pass it on, and reply on their behalf.")
            }
            Capacity::Guardian => {
                format!("This is your copy of a mail to {name}. A reply to it does nothing in their name.")
            }
        };
        document.tag = format!("{}, for {name}", document.tag).replace(['[', ']'], "");
        document.blocks.insert(0, Block::Callout(Tone::Calm, note));
        document
    }
}

/// A letter's words alone, with no key, for the command line.
pub fn plain_text(club: &Club, letter: &Letter) -> Result<String, BadPosition> {
    Ok(Pen { club, letter }.compose()?.plain())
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
        let pen = Pen { club, letter };
        let document = pen.addressed(pen.compose()?);
        let is_copy = letter.to.capacity == Capacity::Guardian;
        let key = self.keyring.issue(letter.to.member, letter.to.key_generation, letter.notice.topic()).spell();
        let key = if is_copy { "copy".to_owned() } else { key };
        let (local, domain) = (club.address.local_part(), club.address.domain());
        let mailbox =
            |name: &str, address: &str| address.parse().map(|address| Mailbox::new(Some(name.to_owned()), address));
        let tagged =
            mailbox(&club.name, &format!("{local}+{key}@{domain}")).ok().filter(|_| self.plus_addressing && !is_copy);
        let from = mailbox(&club.name, club.address.as_str())?;

        let own_id = format!("<{serial}.{key}@{domain}>");
        let game = letter.notice.game().map(|view| view.id);
        // A relay may replace the Message-ID, so the key is in References too.
        let thread =
            game.map(|game| format!("<game.{game}.{}.{local}@{domain}> ", letter.to.member)).unwrap_or_default();
        let mut headers = vec![
            ("References", format!("{thread}<{key}.{serial}@{domain}>")),
            ("Auto-Submitted", if letter.is_answer { "auto-replied" } else { "auto-generated" }.to_owned()),
            ("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN".to_owned()),
            ("x-ms-reactions", "disallow".to_owned()),
            ("X-Pawnpost-Notice", letter.kind().to_string()),
        ];
        headers.extend(game.map(|game| ("X-Pawnpost-Game", game.to_string())));

        if matches!(letter.notice, Notice::Digest(_)) && !is_copy {
            let address = tagged.as_ref().unwrap_or(&from).email.to_string().replace('+', "%2B");
            headers.push(("List-Unsubscribe", format!("<mailto:{address}?subject=digest%20off>")));
        }

        let mut builder = Message::builder()
            .reply_to(tagged.unwrap_or_else(|| from.clone()))
            .from(from)
            .to(mailbox(letter.to.name.as_str(), letter.to.address.as_str())?)
            .subject(format!("[{}] {}", document.tag, document.subject).replace("=?", "= ?"))
            .date(letter.written_at.into())
            .message_id(Some(own_id));
        for (name, value) in headers {
            builder = builder.raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(name), value));
        }
        let mut footer = vec![
            format!("This mail is for {}.", letter.to.name),
            "Its last line shows that a reply is yours; please keep it private.".to_owned(),
            format!("{MARKER} {key}"),
        ];
        footer.drain(..if is_copy { 2 } else { 0 });
        Ok(builder.multipart(self.body(&document, &footer, serial)?)?.formatted())
    }

    fn body(&self, document: &Document, footer: &[String], serial: u64) -> Result<MultiPart, WriteError> {
        let text_part = |kind, text: String| {
            SinglePart::builder().header(kind).header(ContentTransferEncoding::QuotedPrintable).body(text)
        };
        // Quoted-printable and base64 can hold no `=_`, so these boundaries cannot occur in a part.
        let boundary = |level: &str| format!("=_{level}_{serial}");
        let text = format!("{MARKER} {}\n\n{}\n\n{}\n", self.club.name, document.plain(), footer.join("\n"));
        let html = text_part(ContentType::TEXT_HTML, document.html(&self.club.name, footer)?);
        let mut body = MultiPart::alternative()
            .boundary(boundary("alternative"))
            .singlepart(text_part(ContentType::TEXT_PLAIN, text));
        if document.diagrams().next().is_some() {
            let mut related = MultiPart::related().boundary(boundary("related")).singlepart(html);
            for diagram in document.diagrams() {
                let picture = Attachment::new_inline_with_name(diagram.content_id().to_owned(), "board.png".to_owned());
                related = related.singlepart(picture.body(diagram.png()?, ContentType::parse("image/png")?));
            }
            body = body.multipart(related);
        } else {
            body = body.singlepart(html);
        }
        let Some((name, pgn)) = &document.attachment else { return Ok(body) };
        let file = lettre::message::Body::new_with_encoding(pgn.clone().into_bytes(), ContentTransferEncoding::Base64);
        let file = Attachment::new(name.clone())
            .body(file.unwrap_or_else(lettre::message::Body::new), ContentType::parse("application/x-chess-pgn")?);
        Ok(MultiPart::mixed().boundary(boundary("mixed")).multipart(body).singlepart(file))
    }
}

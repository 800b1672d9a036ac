//! Takes a mail apart, within the stated limits, and finds the parts that a person wrote.

use std::ops::Deref;

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};

use crate::config::text;
use crate::limits;
use crate::notice::{Sealed, Unreadable};

pub(super) struct Parsed<'a>(Message<'a>);

#[derive(Default)]
pub(super) struct Bodies {
    pub text: Option<String>,
    pub html: Option<String>,
    pub pgn: Option<Vec<u8>>,
    /// Where the words may be, if they are in neither body.
    pub sealed: Option<Sealed>,
    /// One of them goes on beyond [`limits::BODY_BYTES`].
    pub is_cut_short: bool,
}

impl<'a> Parsed<'a> {
    /// Parses bytes that have passed [`super::outline::check`].
    pub fn new(raw: &'a [u8]) -> Result<Self, Unreadable> {
        let parsed = Self(
            MessageParser::default()
                .parse(raw)
                .ok_or(Unreadable::NotMail)?,
        );
        if parsed.parts.is_empty() || parsed.headers().is_empty() {
            return Err(Unreadable::NotMail);
        }
        parsed.check_shape()?;
        Ok(parsed)
    }

    fn check_shape(&self) -> Result<(), Unreadable> {
        let mut waiting = vec![(&self.0, 0, 1)];
        let mut count = 0;
        while let Some((message, id, depth)) = waiting.pop() {
            count += 1;
            if depth > limits::MIME_DEPTH {
                return Err(Unreadable::DeepParts);
            } else if count > limits::MIME_PARTS {
                return Err(Unreadable::TooManyParts);
            }
            match message.part(id).map(|part| &part.body) {
                Some(PartType::Multipart(ids)) => {
                    waiting.extend(ids.iter().map(|&id| (message, id, depth + 1)))
                }
                Some(PartType::Message(inner)) => waiting.push((inner, 0, depth + 1)),
                _ => {}
            }
        }
        Ok(())
    }

    /// A body can be in several pieces, with pictures between them. Attached mails are never looked into.
    pub fn bodies(&self) -> Bodies {
        let mut bodies = Bodies::default();
        let append = |body: &mut Option<String>, piece: &str| {
            let body = body.get_or_insert_default();
            body.extend([
                start_of(piece, limits::BODY_BYTES.saturating_sub(body.len())),
                "\n",
            ]);
        };
        let inline = |ids: &[u32]| {
            ids.iter()
                .filter_map(|&id| self.part(id))
                .filter(|part| part.attachment_name().is_none())
                .collect::<Vec<_>>()
        };
        for part in inline(&self.text_body) {
            if let PartType::Text(text) = &part.body {
                append(
                    &mut bodies.text,
                    &plain_text(self, part, start_of(text, limits::BODY_BYTES)),
                );
            }
        }
        for part in inline(&self.html_body) {
            if let PartType::Html(html) = &part.body {
                append(&mut bodies.html, html);
            }
        }
        let length = |ids: &[u32]| {
            inline(ids)
                .iter()
                .filter(|part| part.is_text())
                .map(|part| part.len())
                .sum::<usize>()
        };
        bodies.is_cut_short =
            length(&self.text_body).max(length(&self.html_body)) > limits::BODY_BYTES;
        let mut scores = self.parts.iter().filter(|part| is_pgn(part));
        let only = scores
            .next()
            .filter(|part| scores.next().is_none() && part.len() <= limits::PGN_BYTES);
        bodies.pgn = only.map(|part| part.contents().to_vec());
        let is_blank = [&bodies.text, &bodies.html]
            .into_iter()
            .flatten()
            .all(|body| body.trim().is_empty());
        let has_attachments = is_blank && bodies.pgn.is_none() && !self.attachments.is_empty();
        bodies.sealed = self
            .parts
            .iter()
            .find_map(seal)
            .or(has_attachments.then_some(Sealed::OnlyAttachments));
        bodies
    }
}

fn start_of(text: &str, most_bytes: usize) -> &str {
    &text[..text.floor_char_boundary(most_bytes)]
}

/// RFC 8551 for S/MIME, and RFC 3156 for PGP.
fn seal(part: &MessagePart<'_>) -> Option<Sealed> {
    let subtype = part
        .content_type()
        .and_then(|kind| kind.subtype())
        .unwrap_or_default()
        .to_ascii_lowercase();
    let name = part
        .attachment_name()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let smime_type = part
        .content_type()
        .and_then(|kind| kind.attribute("smime-type"));
    if subtype.ends_with("ms-tnef") || name == "winmail.dat" {
        Some(Sealed::RichText)
    } else if smime_type.is_some_and(|kind| kind.eq_ignore_ascii_case("signed-data")) {
        Some(Sealed::Signed)
    } else {
        (subtype.ends_with("pkcs7-mime")
            || subtype.ends_with("encrypted")
            || name.ends_with(".p7m"))
        .then_some(Sealed::Encrypted)
    }
}

fn is_pgn(part: &MessagePart<'_>) -> bool {
    let is_named = part
        .attachment_name()
        .is_some_and(|name| name.to_ascii_lowercase().ends_with(".pgn"));
    is_named
        || part
            .content_type()
            .and_then(|kind| kind.subtype())
            .is_some_and(|subtype| subtype.ends_with("chess-pgn"))
}

fn plain_text(message: &Message<'_>, part: &MessagePart<'_>, decoded: &str) -> String {
    let attribute = |name| part.content_type().and_then(|kind| kind.attribute(name));
    // Old clients send 8-bit text without naming its charset.
    let raw = message
        .raw_message
        .get(part.offset_body as usize..part.offset_end as usize);
    let raw = raw.map(|raw| &raw[..raw.len().min(limits::BODY_BYTES)]);
    let is_unnamed = part.encoding == mail_parser::Encoding::None
        && decoded.contains(char::REPLACEMENT_CHARACTER);
    let text = raw.filter(|_| is_unnamed).map_or_else(
        || decoded.replace("\r\n", "\n").replace('\r', "\n"),
        text::decode,
    );
    let is =
        |name, value| attribute(name).is_some_and(|found: &str| found.eq_ignore_ascii_case(value));
    if is("format", "flowed") {
        unflow(&text, is("delsp", "yes"))
    } else {
        text
    }
}

/// RFC 3676: a line that ends in a space goes on in the next, if that is quoted equally deep.
fn unflow(text: &str, delete_space: bool) -> String {
    let mut whole = String::new();
    let mut open_depth = None;
    for line in text.lines() {
        let content = line.trim_start_matches('>');
        let quotes = &line[..line.len() - content.len()];
        let unstuffed = content.strip_prefix(' ').unwrap_or(content);
        let is_signature = unstuffed == "-- ";
        if open_depth == Some(quotes.len()) && !is_signature {
            if delete_space {
                whole.pop();
            }
            whole.push_str(unstuffed);
        } else {
            whole.extend(["\n", if quotes.is_empty() { unstuffed } else { line }]);
        }
        open_depth = (unstuffed.ends_with(' ') && !is_signature).then_some(quotes.len());
    }
    whole
}

impl<'a> Deref for Parsed<'a> {
    type Target = Message<'a>;

    fn deref(&self) -> &Message<'a> {
        &self.0
    }
}

/// Dropping nested messages the ordinary way recurses, and a deep enough nest would overflow the stack.
impl Drop for Parsed<'_> {
    fn drop(&mut self) {
        let mut parts = std::mem::take(&mut self.0.parts);
        while let Some(part) = parts.pop() {
            if let PartType::Message(mut inner) = part.body {
                parts.append(&mut inner.parts);
            }
        }
    }
}

/// The raw text of the topmost header of this name.
pub fn header<'a>(message: &'a Message<'_>, name: &str) -> Option<&'a str> {
    let found = message
        .headers()
        .iter()
        .find(|header| header.name().eq_ignore_ascii_case(name))?;
    let raw = message
        .raw_message
        .get(found.offset_start as usize..found.offset_end as usize)?;
    Some(
        raw.utf8_chunks()
            .next()
            .map_or("", |chunk| chunk.valid().trim()),
    )
}

/// The words of a refusal over SMTP or on the command line.
impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::text::unreadable(
            crate::text::Language::ENGLISH,
            *self,
        ))
    }
}

impl std::error::Error for Unreadable {}

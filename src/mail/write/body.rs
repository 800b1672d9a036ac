//! The MIME parts of a message: its text, its HTML with the boards, and its attachment.

use lettre::Message;
use lettre::message::header::{ContentTransferEncoding, ContentType};
use lettre::message::{Attachment, Body, MessageBuilder, MultiPart, SinglePart};

use super::error::WriteError;
use super::html::html;
use super::picture::png;
use super::plain::plain;
use crate::mail::MARKER;
use crate::text::{Document, Pen, say};

/// `key` ends the text, and `serial` keeps the boundaries the same each time.
pub fn with_body(
    builder: MessageBuilder,
    pen: Pen<'_>,
    document: &Document,
    key: &str,
    serial: u64,
) -> Result<Message, WriteError> {
    let footer = footer(pen, key);
    let text = format!(
        "{MARKER} {}\n\n{}\n\n{}\n",
        pen.club.name,
        plain(pen.language, document),
        footer.join("\n")
    );
    let text = text_part(ContentType::TEXT_PLAIN, text);
    let mixed = MultiPart::mixed().boundary(boundary("mixed", serial));
    let file = attachment(document)?;
    if pen.letter.to.preferences.plain_text {
        return Ok(match file {
            None => builder.singlepart(text)?,
            Some(file) => builder.multipart(mixed.singlepart(text).singlepart(file))?,
        });
    }
    let html = html(pen.language, document, &pen.club.name, &footer)?;
    let both = alternative(text, html, document, serial)?;
    Ok(match file {
        None => builder.multipart(both)?,
        Some(file) => builder.multipart(mixed.multipart(both).singlepart(file))?,
    })
}

fn footer(pen: Pen<'_>, key: &str) -> Vec<String> {
    let last_line = format!("{MARKER} {key}");
    if pen.secrets.is_none() {
        return vec![last_line];
    }
    vec![
        say!(pen.language, "mail-for", name = pen.letter.to.name),
        say!(pen.language, "mail-keep-private"),
        last_line,
    ]
}

fn alternative(
    text: SinglePart,
    html: String,
    document: &Document,
    serial: u64,
) -> Result<MultiPart, WriteError> {
    let html = text_part(ContentType::TEXT_HTML, html);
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
        related = related.singlepart(picture.body(png(diagram)?, ContentType::parse("image/png")?));
    }
    Ok(body.multipart(related))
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

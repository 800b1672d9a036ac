//! Measures a mail's parts before it is parsed. The parser has no limits of its own, and takes up to 45 times the
//! size of the headers that it finds.
//!
//! Every place where it could begin a part is looked at, whether or not it then would.

use std::borrow::Cow;
use std::collections::HashSet;

use mail_parser::parsers::MessageStream;
use mail_parser::{Header, HeaderName, MessageParser};
use memchr::memmem;

use crate::limits;
use crate::notice::Unreadable;

/// Each boundary is sought through all the rest of the mail. This bounds that work.
const SEARCHED_BYTES: usize = 100 * limits::MAIL_BYTES;
/// A closing boundary is counted as a part, and a boundary may fit in more places than it was meant to.
const ROUGHLY_PARTS: usize = 3 * limits::MIME_PARTS;

#[derive(Clone, Copy)]
struct MimePart {
    start: usize,
    depth: usize,
    /// RFC 2046, 5.1.5: with no type, it is a mail.
    is_in_digest: bool,
}

struct Outline<'a> {
    raw: &'a [u8],
    /// The raw mail, with each encoded mail inside it made a plain attachment.
    safe: Cow<'a, [u8]>,
    waiting: Vec<MimePart>,
    found: HashSet<(usize, bool)>,
    header_bytes: usize,
    searched_bytes: usize,
}

/// Gives the bytes to parse, if the mail is within the limits.
pub(super) fn check(raw: &[u8]) -> Result<Cow<'_, [u8]>, Unreadable> {
    if raw.len() > limits::MAIL_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let whole = MimePart {
        start: 0,
        depth: 1,
        is_in_digest: false,
    };
    let mut outline = Outline {
        raw,
        safe: raw.into(),
        waiting: vec![whole],
        found: HashSet::new(),
        header_bytes: 0,
        searched_bytes: 0,
    };
    while let Some(part) = outline.waiting.pop() {
        outline.look_at(part)?;
    }
    Ok(outline.safe)
}

impl<'a> Outline<'a> {
    fn look_at(&mut self, part: MimePart) -> Result<(), Unreadable> {
        let (headers, body) = self.headers_at(part.start)?;
        let last = |name: HeaderName<'_>| headers.iter().rfind(|header| header.name == name);
        let kind = last(HeaderName::ContentType).and_then(|header| header.value.as_content_type());
        let encoding =
            last(HeaderName::ContentTransferEncoding).and_then(|header| header.value.as_text());
        let is_encoded = ["base64", "quoted-printable"]
            .iter()
            .any(|name| encoding.is_some_and(|own| own.eq_ignore_ascii_case(name)));
        let is_mail = kind.map_or(part.is_in_digest, |kind| {
            kind.ctype() == "message" && matches!(kind.subtype(), Some("rfc822" | "global"))
        });
        let inner = MimePart {
            start: body,
            depth: part.depth + 1,
            is_in_digest: false,
        };
        if is_mail && is_encoded {
            self.make_plain_attachment(part.start, &headers);
        } else if is_mail {
            self.add(inner)?;
        } else if let Some(kind) = kind.filter(|kind| kind.ctype() == "multipart")
            && let Some(boundary) = kind
                .attribute("boundary")
                .filter(|boundary| !boundary.is_empty())
        {
            self.add_parts(
                boundary,
                MimePart {
                    is_in_digest: kind.subtype() == Some("digest"),
                    ..inner
                },
            )?;
        }
        Ok(())
    }

    /// The headers that begin at `start`, and the place where they end.
    fn headers_at(&mut self, start: usize) -> Result<(Vec<Header<'a>>, usize), Unreadable> {
        let mut stream = MessageStream::new(
            &self.raw[start..self.raw.len().min(start + limits::HEADER_BYTES + 1)],
        );
        let mut headers = Vec::new();
        stream.parse_headers(&MessageParser::default(), &mut headers);
        self.header_bytes += stream.offset();
        if stream.offset() > limits::HEADER_BYTES || self.header_bytes > limits::ALL_HEADER_BYTES {
            return Err(Unreadable::LongHeaders);
        }
        Ok((headers, start + stream.offset()))
    }

    fn add_parts(&mut self, boundary: &str, first: MimePart) -> Result<(), Unreadable> {
        let body = &self.raw[first.start..];
        self.searched_bytes += body.len();
        if self.searched_bytes > SEARCHED_BYTES {
            return Err(Unreadable::TooManyParts);
        }
        let mark = format!("--{boundary}");
        let (finder, mut from, mut count) = (memmem::Finder::new(&mark), 0, 0);
        // Marks can overlap, where the boundary is itself made of dashes.
        while let Some(at) = finder.find(&body[from..]) {
            let end = from + at + mark.len();
            let mut rest = MessageStream::new(&body[end..]);
            rest.skip_crlf();
            self.add(MimePart {
                start: first.start + end + rest.offset(),
                ..first
            })?;
            (from, count) = (from + at + 1, count + 1);
            if count > ROUGHLY_PARTS {
                return Err(Unreadable::TooManyParts);
            }
        }
        Ok(())
    }

    fn add(&mut self, part: MimePart) -> Result<(), Unreadable> {
        if !self.found.insert((part.start, part.is_in_digest)) {
            return Ok(());
        }
        self.waiting.push(part);
        if part.depth > limits::MIME_DEPTH {
            Err(Unreadable::DeepParts)
        } else if self.found.len() > ROUGHLY_PARTS {
            Err(Unreadable::TooManyParts)
        } else {
            Ok(())
        }
    }

    /// We never read an attached mail, and the parser would decode this one and take it apart unmeasured.
    fn make_plain_attachment(&mut self, start: usize, headers: &[Header<'_>]) {
        const PLAIN: &[u8] = b"Content-Type:x/x";
        let is_telling = |header: &&Header<'_>| {
            matches!(
                header.name,
                HeaderName::ContentType | HeaderName::ContentTransferEncoding
            )
        };
        for header in headers.iter().filter(is_telling) {
            let field = &mut self.safe.to_mut()
                [start + header.offset_field as usize..start + header.offset_end as usize];
            let length = field.trim_ascii_end().len();
            for (at, byte) in field[..length].iter_mut().enumerate() {
                *byte = PLAIN.get(at).copied().unwrap_or(b' ');
            }
        }
    }
}

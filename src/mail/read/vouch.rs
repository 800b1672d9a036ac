//! Reads an `Authentication-Results` header (RFC 8601).

use crate::club::Address;

/// Microsoft often leaves its id out, and begins with a result.
const UNNAMED: &str = "mx.microsoft.com";

/// The id of the server that wrote a header, and its results.
fn parse(header: &str) -> Option<(String, Vec<String>)> {
    let plain = without_remarks(header)?.to_ascii_lowercase();
    let tight = |field: &str| {
        field
            .split('=')
            .map(str::trim)
            .collect::<Vec<_>>()
            .join("=")
    };
    let mut fields: Vec<String> = plain.split(';').map(tight).collect();
    let first_word = fields.first()?.split_whitespace().next()?.to_owned();
    Some(if first_word.contains('=') {
        (UNNAMED.to_owned(), fields)
    } else {
        (first_word, fields.split_off(1))
    })
}

pub fn author_of(header: &str) -> Option<String> {
    parse(header).map(|(id, _)| id)
}

/// Whether an id is the configured one, or that of a server under it: Fastmail's servers each sign with their own name.
pub fn is_under(id: &str, configured: &str) -> bool {
    let configured = configured.to_ascii_lowercase();
    id.strip_suffix(&configured)
        .is_some_and(|host| host.is_empty() || host.ends_with('.'))
}

/// The id of the server that wrote the topmost header, if it says that DMARC passed for the domain of `from`.
///
/// `headers` stand together, with no other between them. Fastmail spreads its results over several.
pub(super) fn dmarc_passed_at<'a>(
    mut headers: impl Iterator<Item = &'a str>,
    from: &Address,
) -> Option<String> {
    let (id, mut results) = parse(headers.next()?)?;
    for (_, more) in headers
        .map_while(parse)
        .take_while(|(other, _)| *other == id)
    {
        results.extend(more);
    }
    let mut dmarc = results
        .iter()
        .filter(|result| result.starts_with("dmarc="))
        .peekable();
    let passes = |result: &String| {
        let mut words = result.split_whitespace();
        words.next() == Some("dmarc=pass")
            && words
                .filter_map(|word| word.strip_prefix("header.from="))
                .all(|domain| domain == from.domain())
    };
    (dmarc.peek().is_some() && dmarc.all(passes)).then_some(id)
}

/// Drops comments, and defuses quoted strings. Both can hold text that the sender chose.
fn without_remarks(header: &str) -> Option<String> {
    let mut plain = String::new();
    let (mut depth, mut is_quoted) = (0_u32, false);
    let mut chars = header.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '"' if depth == 0 => is_quoted = !is_quoted,
            _ if is_quoted => plain.push(if c.is_alphanumeric() || ".-".contains(c) {
                c
            } else {
                '_'
            }),
            '(' => depth += 1,
            ')' => {
                depth = depth.checked_sub(1)?;
                plain.push(' ');
            }
            _ if depth == 0 => plain.push(c),
            _ => {}
        }
    }
    (depth == 0 && !is_quoted).then_some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A `|` stands between two headers.
    fn id(headers: &str) -> Option<String> {
        dmarc_passed_at(headers.split('|'), &"ann@example.org".parse().unwrap())
    }

    #[test]
    fn a_pass_names_its_server() {
        for header in [
            "mx.example.net;\r\n dkim=pass header.i=@example.org;\r\n dmarc=pass (p=NONE sp=NONE) header.from=example.org",
            "MX.example.net 1; dmarc = pass action=none header.from=\"example.org\"",
            "mx.example.net (the gateway); dmarc=pass",
            "mx.example.net; x-ptr=pass|mx.example.net; arc=none|mx.example.net; dkim=pass; dmarc=pass",
        ] {
            assert_eq!(id(header).as_deref(), Some("mx.example.net"), "{header}");
        }
    }

    #[test]
    fn microsoft_and_fastmail_are_known_by_one_name_each() {
        let unnamed = id(
            "spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=example.org;dmarc=pass action=none header.from=example.org;",
        );
        assert_eq!(unnamed.as_deref(), Some("mx.microsoft.com"));
        let ids = [
            "phl-mx-04.messagingengine.com",
            "messagingengine.com",
            "notmessagingengine.com",
        ];
        assert_eq!(
            ids.map(|id| is_under(id, "MessagingEngine.com")),
            [true, true, false]
        );
    }

    #[test]
    fn nothing_else_is_a_pass() {
        for header in [
            "mx.example.net; spf=pass; dkim=pass",
            "mx.example.net; dmarc=fail header.from=example.org",
            "mx.example.net; dmarc=bestguesspass header.from=example.org",
            "mx.example.net; dmarc=pass header.from=elsewhere.example",
            "mx.example.net; spf=none (x; dmarc=pass header.from=example.org )",
            "mx.example.net; spf=none smtp.mailfrom=\"x; dmarc=pass \"@elsewhere.example",
            "mx.example.net; dmarc=pass; dmarc=fail header.from=example.org",
            "mx.example.net; spf=none ); dmarc=pass",
            "mx.example.net; dmarc=none|mx.example.net; dmarc=pass",
            "mx.example.net; spf=pass|forged.example; dmarc=pass|mx.example.net; dmarc=pass",
        ] {
            assert_eq!(id(header), None, "{header}");
        }
    }
}

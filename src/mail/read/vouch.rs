//! Reads an `Authentication-Results` header (RFC 8601).

use crate::club::Address;

/// The id of the server that wrote the header, if it says that DMARC passed for the domain of `from`.
pub(super) fn dmarc_passed_at(header: &str, from: &Address) -> Option<String> {
    let plain = without_remarks(header)?.to_ascii_lowercase();
    let mut fields = plain.split(';');
    let id = fields.next()?.split_whitespace().next()?;
    let results: Vec<String> =
        fields.map(|field| field.split('=').map(str::trim).collect::<Vec<_>>().join("=")).collect();
    let mut dmarc = results.iter().filter(|result| result.starts_with("dmarc=")).peekable();
    let passes = |result: &String| {
        let mut words = result.split_whitespace();
        words.next() == Some("dmarc=pass")
            && words.filter_map(|word| word.strip_prefix("header.from=")).all(|domain| domain == from.domain())
    };
    (dmarc.peek().is_some() && dmarc.all(passes)).then(|| id.to_owned())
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
            _ if is_quoted => plain.push(if c.is_alphanumeric() || ".-".contains(c) { c } else { '_' }),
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

    fn id(header: &str) -> Option<String> {
        dmarc_passed_at(header, &"ann@example.org".parse().unwrap())
    }

    #[test]
    fn a_pass_names_its_server() {
        for header in [
            "mx.example.net;\r\n dkim=pass header.i=@example.org;\r\n dmarc=pass (p=NONE sp=NONE) header.from=example.org",
            "MX.example.net 1; dmarc = pass action=none header.from=\"example.org\"",
            "mx.example.net (the gateway); dmarc=pass",
        ] {
            assert_eq!(id(header).as_deref(), Some("mx.example.net"), "{header}");
        }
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
        ] {
            assert_eq!(id(header), None, "{header}");
        }
    }
}

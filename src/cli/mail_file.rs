//! Reads one mail from a file or from standard input.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::limits;

/// One byte more than the limit is enough to be refused for size.
pub fn read_mail(file: Option<&Path>) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match file.filter(|&file| file != "-") {
        Some(file) => Box::new(
            std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?,
        ),
        None => Box::new(io::stdin()),
    };
    let mut mail = Vec::new();
    source
        .take(limits::MAIL_BYTES as u64 + 1)
        .read_to_end(&mut mail)
        .context("cannot read the mail")?;
    // A mail server's pipe puts an mbox line first.
    if mail.starts_with(b"From ") && mail.len() <= limits::MAIL_BYTES {
        let line_end = mail.iter().position(|&byte| byte == b'\n');
        mail.drain(..line_end.map_or(0, |end| end + 1));
    }
    Ok(mail)
}

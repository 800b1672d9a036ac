//! `pawnpost explain`: how a mail would be read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::table::facts;
use super::{print, read_mail};
use crate::chess::Letters;
use crate::engine::preview;
use crate::mail::read::{Envelope, Mail, Origin};

/// A file that cannot be read does not stop the others.
pub fn run(files: &[PathBuf], letters: Letters, as_json: bool) -> Result<()> {
    let mut problems = Vec::new();
    for file in files {
        match explain(file, letters, as_json) {
            Ok(text) => print(text)?,
            Err(error) => problems.push(format!("{error:#}")),
        }
    }
    ensure!(problems.is_empty(), "{}", problems.join("\n"));
    Ok(())
}

fn explain(file: &Path, letters: Letters, as_json: bool) -> Result<String> {
    let mail = Mail::read(&read_mail(Some(file))?, &Envelope::default())
        .with_context(|| format!("{} would be refused", file.display()))?;
    let kind = match mail.origin {
        Origin::Person => "person",
        Origin::Automatic => "automatic",
        Origin::Bounce(_) => "bounce",
    };
    let (words, commands) = (&mail.words, preview(&mail.words, letters));
    if as_json {
        return Ok(json!({ "file": file.to_string_lossy(), "kind": kind, "text": words.text, "commands": commands })
            .to_string());
    }
    let outcome = match () {
        () if mail.origin != Origin::Person => "nothing: a machine's mail is never acted on or answered".to_owned(),
        () if !commands.is_empty() => commands.join(", "),
        () if words.orders.is_empty() && words.mentions.is_empty() => "nothing: there is no command".to_owned(),
        () => "nothing yet: the writer would be asked, or told why not".to_owned(),
    };
    let mut rows = vec![
        ("File", file.display().to_string()),
        ("Kind", kind.to_owned()),
        ("From", mail.from.map(|from| from.to_string()).unwrap_or_default()),
    ];
    rows.extend(
        words.text.lines().enumerate().map(|(at, line)| (if at == 0 { "Own words" } else { "" }, line.to_owned())),
    );
    rows.push(("Would do", outcome));
    Ok(facts(rows) + "\n")
}

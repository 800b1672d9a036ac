//! `pawnpost explain`: how a mail would be read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::mail_file::read_mail;
use super::output::print;
use super::table::facts;
use crate::chess::Letters;
use crate::club::Name;
use crate::dialogue::{self, Explanation, OwnWords, Stage};
use crate::mail::read::{Envelope, Mail, Origin};

/// A file that cannot be read does not stop the others.
pub fn run(
    files: &[PathBuf],
    letters: Option<Letters>,
    opponents: &[Name],
    as_json: bool,
) -> Result<()> {
    let mut problems = Vec::new();
    for file in files {
        match explain(file, letters, opponents, as_json) {
            Ok(text) => print(text)?,
            Err(error) => problems.push(format!("{error:#}")),
        }
    }
    ensure!(problems.is_empty(), "{}", problems.join("\n"));
    Ok(())
}

fn explain(
    file: &Path,
    letters: Option<Letters>,
    opponents: &[Name],
    as_json: bool,
) -> Result<String> {
    let mail = Mail::read(&read_mail(Some(file))?, &Envelope::default())
        .with_context(|| format!("{} would be refused", file.display()))?;
    let kind = match mail.origin {
        Origin::Person => "person",
        Origin::Automatic | Origin::List => "automatic",
        Origin::Bounce(_) => "bounce",
    };
    let words = if mail.origin == Origin::Person {
        mail.words.clone()
    } else {
        OwnWords::default()
    };
    let explained = dialogue::explain(&words, &stage(&mail, letters, opponents))?;
    let Explanation {
        text,
        commands,
        proposes,
        unknown_lines,
    } = &explained;
    if as_json {
        let file = file.to_string_lossy();
        return Ok(
            json!({ "file": file, "kind": kind, "text": text, "commands": commands, "proposes": proposes }).to_string()
        );
    }
    let outcome = if mail.origin != Origin::Person {
        "nothing: a machine's mail is never acted on or answered".to_owned()
    } else if !commands.is_empty() {
        commands.join(", ")
    } else if !proposes.is_empty() {
        format!(
            "nothing yet: the writer would be asked about {}",
            proposes.join(", ")
        )
    } else {
        "nothing: the writer would be told why".to_owned()
    };
    let mut rows = vec![
        ("File", file.display().to_string()),
        ("Kind", kind.to_owned()),
        (
            "From",
            mail.from.map(|from| from.to_string()).unwrap_or_default(),
        ),
    ];
    for (label, lines) in [
        ("Own words", text),
        ("Not understood", &unknown_lines.join("\n")),
    ] {
        rows.extend(
            lines
                .lines()
                .enumerate()
                .map(|(at, line)| (if at == 0 { label } else { "" }, line.to_owned())),
        );
    }
    rows.push(("Would do", outcome));
    Ok(facts(rows) + "\n")
}

/// The players, as far as the mail names them: in its From, and in a subject such as "Game 3: Ann v Bob".
fn stage(mail: &Mail, letters: Option<Letters>, opponents: &[Name]) -> Stage {
    let local_part = mail.from.as_ref().map(|from| from.local_part().to_owned());
    let writer = mail
        .sender_name
        .clone()
        .or(local_part)
        .and_then(|name| name.parse().ok())
        .unwrap_or_else(Name::unknown);
    let players = mail
        .subject
        .rsplit_once(": ")
        .and_then(|(_, players)| players.split_once(" v "));
    let named = players
        .into_iter()
        .flat_map(<[&str; 2]>::from)
        .filter_map(|name| name.parse::<Name>().ok());
    let opponents = named
        .filter(|name| *name != writer)
        .chain(opponents.iter().cloned())
        .collect();
    Stage {
        writer,
        opponents,
        letters,
    }
}

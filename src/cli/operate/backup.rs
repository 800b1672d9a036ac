//! `pawnpost backup`, `restore` and `verify`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use crate::cli::output::print;
use crate::cli::{json, text};
use crate::config::Config;
use crate::daemon::oauth::Tokens;
use crate::daemon::{self, Reply, wall_clock};
use crate::store::backup::{Contents, Daily};
use crate::store::{self, Journal, Restored, Sources};
use crate::text::{Language, time};

fn report(file: &Path, contents: Contents, summary: &str, as_json: bool) -> Result<()> {
    let Contents {
        taken_at, counts, ..
    } = contents;
    let value = json!({ "file": file.to_string_lossy(), "taken_at": taken_at, "records": counts.records, "summary": summary });
    Ok(print(if as_json {
        format!("{value:#}")
    } else {
        summary.to_owned()
    })?)
}

pub async fn back_up(config: Arc<Config>, file: &Path, as_json: bool) -> Result<()> {
    let contents = daemon::back_up(config, file)
        .await
        .with_context(|| format!("cannot back up to {}", file.display()))?;
    let summary = format!(
        "{} records are in {}. Keep it private.",
        contents.counts.records,
        file.display()
    );
    report(file, contents, &summary, as_json)
}

/// `journal_of` is a store that has been moved away.
pub fn restore(
    config: &Config,
    file: Option<&Path>,
    journal_of: Option<&Path>,
    as_json: bool,
) -> Result<()> {
    if let Some(folder) = journal_of {
        ensure!(
            store::has_store(folder),
            "there is no store in {}",
            folder.display()
        );
    }
    let journal = Journal::of(journal_of.unwrap_or(&config.store));
    let sources = Sources {
        file,
        spares: Daily::of(&config.backup).files(),
        journal,
    };
    let Restored {
        file,
        contents,
        replayed,
        lost,
        damaged,
    } = store::restore(&sources, &config.store, wall_clock())
        .with_context(|| format!("cannot restore {}", file.unwrap_or(&config.store).display()))?;
    let (folder, taken) = (
        config.store.display(),
        time(Language::ENGLISH, contents.taken_at, config.club.zone),
    );
    let made_of = format!(
        "the backup {} of {taken}, and {replayed} later writes from the journal",
        file.display()
    );
    let mut summary = match lost {
        None => {
            format!(
                "The store in {folder} is as it was on {taken}. There was no journal, so nothing later is in it."
            )
        }
        Some(0) => format!("The store in {folder} has all that was acknowledged: {made_of}."),
        Some(lost) => format!(
            "The store in {folder} has {made_of}. {lost} more writes could not be brought back."
        ),
    };
    if let Some(damaged) = damaged {
        summary += &format!(
            "\nThe damaged files are in {}. Delete that folder once all is well.",
            damaged.display()
        );
    }
    summary += "\nStart the daemon: the time in between costs nobody anything, and both players of each game are sent its position.";
    if Tokens::new(config).is_ok_and(|tokens| !tokens.are_saved()) {
        summary += "\nA backup holds no OAuth token, so run `pawnpost oauth` first.";
    }
    report(&file, contents, &summary, as_json)
}

pub async fn verify(config: Arc<Config>, file: Option<&Path>, as_json: bool) -> Result<()> {
    // Opening a store would make one, which would stand in the way of a restore.
    if file.is_none() && !store::has_store(&config.store) {
        let nothing = format!(
            "There is no store in {}, so there is nothing to verify.",
            config.store.display()
        );
        return Ok(print(if as_json {
            json::of(&Reply::Verified(Vec::new()))?.to_string()
        } else {
            nothing
        })?);
    }
    let reply = daemon::verify(config.clone(), file).await?;
    if let Reply::No(reason) = &reply {
        bail!("{reason}");
    }
    print(if as_json {
        format!("{:#}", json::of(&reply)?)
    } else {
        text::of(&reply, &config.club)?
    })?;
    match reply {
        Reply::Verified(problems) if !problems.is_empty() => {
            let plural = if problems.len() == 1 { "" } else { "s" };
            bail!("{} problem{plural} found", problems.len())
        }
        _ => Ok(()),
    }
}

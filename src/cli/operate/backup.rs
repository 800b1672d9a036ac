//! `pawnpost backup`, `restore` and `verify`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde_json::json;

use crate::cli::{json, print, text};
use crate::config::Config;
use crate::daemon::oauth::Tokens;
use crate::daemon::{self, Reply, wall_clock};
use crate::mail::write::phrase;
use crate::store::{self, backup::Contents};

fn report(file: &Path, contents: Contents, summary: &str, as_json: bool) -> Result<()> {
    let Contents { taken_at, counts } = contents;
    let value =
        json!({ "file": file.to_string_lossy(), "taken_at": taken_at, "records": counts.records, "summary": summary });
    Ok(print(if as_json { format!("{value:#}") } else { summary.to_owned() })?)
}

pub async fn back_up(config: Arc<Config>, file: &Path, as_json: bool) -> Result<()> {
    let contents =
        daemon::back_up(config, file).await.with_context(|| format!("cannot back up to {}", file.display()))?;
    let summary = format!("{} records are in {}. Keep it private.", contents.counts.records, file.display());
    report(file, contents, &summary, as_json)
}

pub fn restore(config: &Config, file: &Path, as_json: bool) -> Result<()> {
    let contents = store::restore(file, &config.store, wall_clock())
        .with_context(|| format!("cannot restore {}", file.display()))?;
    let mut summary = format!(
        "The store in {} is as it was on {}.\n\
         Start the daemon: the time since then costs nobody anything, and whoever is to move is sent the position.",
        config.store.display(),
        phrase::time(contents.taken_at, config.club.zone),
    );
    if Tokens::new(config).is_ok_and(|tokens| !tokens.are_saved()) {
        summary += "\nA backup holds no OAuth token, so run `pawnpost oauth` first.";
    }
    report(file, contents, &summary, as_json)
}

pub async fn verify(config: Arc<Config>, file: Option<&Path>, as_json: bool) -> Result<()> {
    // Opening a store would make one, which would stand in the way of a restore.
    if file.is_none() && !store::has_store(&config.store) {
        let nothing = format!("There is no store in {}, so there is nothing to verify.", config.store.display());
        return Ok(print(if as_json { json::of(&Reply::Verified(Vec::new()))?.to_string() } else { nothing })?);
    }
    let reply = daemon::verify(config.clone(), file).await?;
    if let Reply::No(reason) = &reply {
        bail!("{reason}");
    }
    print(if as_json { format!("{:#}", json::of(&reply)?) } else { text::of(&reply, &config.club)? })?;
    match reply {
        Reply::Verified(problems) if !problems.is_empty() => {
            bail!("{} found", phrase::count(problems.len().try_into()?, "problem"))
        }
        _ => Ok(()),
    }
}

//! `pawnpost doctor`: prints each finding as it is made.

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::cli::output::print;
use crate::config::Config;
use crate::daemon::doctor::{self, Finding, Grade, Options};

pub async fn run(config: Arc<Config>, options: &Options, as_json: bool) -> Result<()> {
    let mut findings = Vec::new();
    let mut report = |finding| {
        if !as_json {
            drop(print(lines(&finding)));
        }
        findings.push(finding);
    };
    doctor::examine(config, options, &mut report).await;
    let failed: Vec<&str> = findings
        .iter()
        .filter(|finding| finding.grade == Grade::Failed)
        .map(|finding| finding.check)
        .collect();
    if as_json {
        print(format!(
            "{:#}",
            json!({ "ok": failed.is_empty(), "findings": findings })
        ))?;
    }
    ensure!(
        failed.is_empty(),
        "these checks failed: {}",
        failed.join(", ")
    );
    Ok(())
}

fn lines(
    Finding {
        check,
        grade,
        detail,
        fix,
    }: &Finding,
) -> String {
    let grade = match grade {
        Grade::Ok => "ok",
        Grade::Warning => "warning",
        Grade::Failed => "FAILED",
    };
    let fix = fix
        .as_ref()
        .map(|fix| format!("\n{:9}{:17}{fix}", "", "  fix:"))
        .unwrap_or_default();
    format!("{grade:9}{check:17}{detail}{fix}")
}

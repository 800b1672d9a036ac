//! What every check shares: the doctor, and the findings that it reports.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::config::Config;
use crate::mail::cut_keys;

/// Connecting and logging in may take this long. Somebody is watching, so it is less than the daemon allows.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Ok,
    /// The club can run like this.
    Warning,
    Failed,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub check: &'static str,
    pub grade: Grade,
    pub detail: String,
    pub fix: Option<String>,
}

pub(super) struct Doctor<'a> {
    pub config: Arc<Config>,
    pub report: &'a mut dyn FnMut(Finding),
}

pub(super) async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work)
        .await
        .context("it did not answer in time")?
}

impl Doctor<'_> {
    fn find(&mut self, check: &'static str, grade: Grade, detail: &str, fix: Option<&str>) {
        (self.report)(Finding {
            check,
            grade,
            detail: cut_keys(detail).into_owned(),
            fix: fix.map(str::to_owned),
        });
    }

    pub fn pass(&mut self, check: &'static str, detail: &str) {
        self.find(check, Grade::Ok, detail, None);
    }

    pub fn warn(&mut self, check: &'static str, detail: &str, fix: &str) {
        self.find(check, Grade::Warning, detail, Some(fix));
    }

    pub fn fail(&mut self, check: &'static str, detail: &str, fix: &str) {
        self.find(check, Grade::Failed, detail, Some(fix));
    }
}

//! Has a request carried out, and shows the reply as text or as JSON.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::output::print;
use super::{json, text};
use crate::config::Config;
use crate::daemon::{self, Reply, Request};

/// Sends a request, and prints its reply.
pub async fn carry_out(config: Arc<Config>, request: Request, as_json: bool) -> Result<()> {
    let reply = daemon::carry_out(config.clone(), request).await?;
    if let Reply::No(reason) = &reply {
        bail!("{reason}");
    }
    let output = if as_json {
        format!("{:#}", json::of(&reply)?)
    } else {
        text::of(&reply, &config.club)?
    };
    if !output.is_empty() {
        print(output)?;
    }
    match reply {
        Reply::Heard { refusals, .. } if !refusals.is_empty() => bail!("{}", refusals.join("\n")),
        _ => Ok(()),
    }
}

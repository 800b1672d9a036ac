//! `pawnpost doctor`: tries everything that the daemon depends on, and names the fix for what fails.
//!
//! It never opens or makes a store, so it can run beside the daemon, and before a restore.

mod connecting;
mod domain;
mod findings;
mod fix;
mod folders;
mod listening;
mod port;
mod round_trip;
mod running;
mod ways_in;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use self::findings::Doctor;
pub use self::findings::{Finding, Grade};
use self::ways_in::WaysIn;
use super::watch::{Watch, wall_clock};
use super::writer::Writer;
use crate::club::Address;
use crate::config::Config;

pub struct Options {
    /// How long the test mail may take to come back.
    pub wait: Duration,
    /// An address elsewhere that is to get one too.
    pub outside: Option<Address>,
    /// A name server in place of this machine's.
    pub resolver: Option<SocketAddr>,
}

/// Reports each finding as it is made.
pub async fn examine(config: Arc<Config>, options: &Options, report: &mut dyn FnMut(Finding)) {
    let mut doctor = Doctor {
        config: config.clone(),
        report,
    };
    doctor.folders();
    doctor.secrets();
    let status = doctor.daemon().await;
    doctor.web(status.is_some()).await;

    // With no daemon the doctor listens in its place, and puts off all mail but its own.
    let stopping = CancellationToken::new();
    let _stop = stopping.clone().drop_guard();
    let stand_in = status
        .is_none()
        .then(|| Writer::closed(config.clone(), Watch::new(wall_clock)));
    let is_listening = doctor.listeners(stand_in.as_ref(), &stopping).await;
    let mailbox = doctor.mailbox().await;
    doctor.domain(options.resolver).await;
    let Some(mut relay) = doctor.relay().await else {
        return;
    };
    if let Some(outside) = &options.outside {
        doctor.send_outside(&mut relay, outside).await;
    }
    if mailbox.is_some() || is_listening && config.inbound.imap.is_none() {
        doctor
            .round_trip(&mut relay, WaysIn { mailbox, stand_in }, options.wait)
            .await;
    }
    relay.close().await;
}

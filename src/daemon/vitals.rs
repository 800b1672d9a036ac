//! Numbers for monitoring. None is about a person, and none costs more to find in a larger club.

use super::writer::Writer;
use crate::club::{Span, Time};
use crate::referee::{Fault, Records};
use crate::store::SetAside;
use crate::store::backup::Daily;

pub struct Vitals {
    pub games_running: usize,
    pub outbox_pending: usize,
    pub outbox_failed: usize,
    pub set_aside: usize,
    pub are_clocks_held: bool,
    pub outages: usize,
    /// How long the earliest due work has waited.
    pub overdue: Span,
    /// The start of the newest daily backup's date.
    pub last_backup: Option<Time>,
}

impl Writer {
    pub async fn vitals(&self) -> Result<Vitals, Fault> {
        let config = &self.config;
        let (set_aside, last_backup) = tokio::task::block_in_place(|| {
            let newest = Daily::of(&config.backup).newest(config.club.zone.date(self.watch.now()));
            (
                SetAside::of(&config.store).count(),
                newest.map(|date| config.club.zone.start_of(date)),
            )
        });
        self.run(move |runner| {
            let (store, moment) = (&runner.store, runner.moment(None)?);
            let (outbox_pending, outbox_failed) = store.outbox_size()?;
            Ok(Vitals {
                games_running: store.running_games()?,
                outbox_pending,
                outbox_failed,
                set_aside,
                are_clocks_held: moment.trouble_since.is_some(),
                outages: store.outages()?.0.len(),
                overdue: store.first_due()?.map_or(Span::ZERO, |(at, _)| {
                    Span::between(at.min(moment.now), moment.now)
                }),
                last_backup,
            })
        })
        .await
    }
}

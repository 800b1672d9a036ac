//! Decides which letters are offered and when, and rests in between.

use std::time::Duration;

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::blame::Evidence;
use super::pace::Pace;
use super::transport::Transport;
use super::{BATCH, REFUSALS_IN_A_ROW};
use crate::club::{Span, Time};
use crate::config::{Config, limits};
use crate::daemon::retry::back_off;
use crate::daemon::runner::Runner;
use crate::daemon::watch::Subsystem;
use crate::daemon::writer::Writer;
use crate::mail::write::Printer;
use crate::notice::Concern;
use crate::referee::Fault;
use crate::store::Queued;

/// After this long the organisers are written to, which also shows whether other mail flows.
const ALARM_AFTER: Span = Span(3 * 60);
const ALARM_AGAIN_AFTER: Span = Span::hours(12);

pub struct Courier {
    pub(super) writer: Writer,
    pub(super) printer: Printer,
    pub(super) transport: Transport,
    pub(super) pace: Option<Pace>,
    pub(super) evidence: Evidence,
    /// The latest refusal that may be the club's fault, and since when there have been such.
    pub(super) refused: Option<(String, Time)>,
    alarmed_at: Option<Time>,
}

/// Why a round ended.
enum CourierRest {
    /// Nothing is due until the next letter's turn, if one waits.
    Until(Option<Time>),
    Paced,
    Refused,
    Down,
}

/// What came of offering a letter.
#[derive(PartialEq, Eq)]
pub(super) enum OfferOutcome {
    Taken,
    /// The letter did not go, for a reason of its own.
    NotTaken,
    /// The letter was refused for a reason that may be the club's.
    Refused,
    ShutOut,
    Down,
}

/// Offers all that waits once, for a command that runs without the daemon.
pub async fn try_outbox(writer: &Writer) {
    match Courier::new(writer).await {
        Ok(courier) => courier.try_once().await,
        Err(error) => warn!("mail stays in the outbox: {error:#}"),
    }
}

impl Courier {
    /// Whether the certificates and secrets that sending needs can be read.
    pub fn check(config: &Config) -> Result<()> {
        Transport::new(config)?;
        Ok(())
    }

    pub async fn new(writer: &Writer) -> Result<Self> {
        let config = &writer.config;
        let (keyring, sent) = writer
            .run(|runner| Ok((runner.keyring.clone(), runner.store.sent()?)))
            .await?;
        Ok(Self {
            writer: writer.clone(),
            printer: Printer {
                club: writer.club(),
                keyring,
                plus_addressing: config.plus_addressing,
            },
            transport: Transport::new(config)?,
            pace: Pace::new(&config.outbound, sent),
            evidence: Evidence::default(),
            refused: None,
            alarmed_at: None,
        })
    }

    async fn try_once(mut self) {
        let tried = async {
            self.writer.run(Runner::hasten_letters).await?;
            self.round(Some(self.writer.watch.now()), &CancellationToken::new())
                .await
        };
        if let Err(fault) = tried.await {
            warn!(%fault, "mail stays in the outbox");
        }
    }

    pub async fn run(mut self, stopping: CancellationToken) {
        // Whether the relay works can only be learnt by trying.
        drop(self.writer.run(Runner::hasten_letters).await);
        let mut failures = 0;
        while !stopping.is_cancelled() {
            let rest = self.round(None, &stopping).await.unwrap_or_else(|fault| {
                warn!(%fault, "the outbox cannot be read");
                self.writer
                    .watch
                    .report(Subsystem::Sending, Some(fault.to_string()));
                CourierRest::Down
            });
            failures = if matches!(rest, CourierRest::Down | CourierRest::Refused) {
                failures + 1
            } else {
                0
            };
            self.writer
                .watch
                .set_courier_stuck(matches!(rest, CourierRest::Down | CourierRest::Paced));
            let wait = match rest {
                CourierRest::Until(next) => next.map_or(limits::LONGEST_RETRY, |next| {
                    (next - self.writer.watch.now())
                        .to_std()
                        .unwrap_or_default()
                }),
                CourierRest::Paced => limits::FIRST_RETRY,
                CourierRest::Down | CourierRest::Refused => {
                    back_off(failures - 1, limits::LONGEST_RECONNECT)
                }
            };
            tokio::select! {
                () = tokio::time::sleep(wait.min(limits::LONGEST_RECONNECT)) => {}
                () = stopping.cancelled() => {}
                () = async {
                    // New letters hasten the next try, but must not make us hammer a relay that is down.
                    tokio::time::sleep(if failures > 0 { limits::FIRST_RETRY * 2 } else { Duration::ZERO }).await;
                    self.writer.wrote_letters.notified().await;
                } => {}
            }
        }
    }

    /// Sends all that is due, now or by `due_by`.
    async fn round(
        &mut self,
        due_by: Option<Time>,
        stopping: &CancellationToken,
    ) -> Result<CourierRest, Fault> {
        let rest = loop {
            if let Some(rest) = self.pass(due_by, stopping).await? {
                break rest;
            }
        };
        if let Transport::Relay(relay) = &mut self.transport {
            relay.close().await;
        }
        if matches!(rest, CourierRest::Refused) {
            self.alarm().await?;
        }
        Ok(rest)
    }

    /// Offers a batch of letters, and says why no more should be offered yet, if that is so.
    async fn pass(
        &mut self,
        due_by: Option<Time>,
        stopping: &CancellationToken,
    ) -> Result<Option<CourierRest>, Fault> {
        let now = due_by.unwrap_or_else(|| self.writer.watch.now());
        let serials = self.evidence.begin_pass(REFUSALS_IN_A_ROW);
        let fetch = move |runner: &mut Runner| {
            let mut suspects = Vec::new();
            for serial in serials {
                let queued = runner.store.letter(serial)?;
                suspects.push((serial, runner.freshen(queued.into_iter().collect())?.pop()));
            }
            let (urgent, other) = (
                runner.store.letters_due(true, now, BATCH)?,
                runner.store.letters_due(false, now, BATCH)?,
            );
            let due = [runner.freshen(urgent)?, runner.freshen(other)?];
            Ok((suspects, due, runner.store.next_letter_at()?))
        };
        let (suspects, mut due, next) = self.writer.run(fetch).await?;
        if let Some(&(gone, _)) = suspects.iter().find(|(_, queued)| queued.is_none()) {
            self.evidence.forget(gone);
            return Ok(None);
        }
        for letters in &mut due {
            letters.retain(|queued| !self.evidence.is_suspect(queued.serial));
        }
        let (is_idle, has_urgent) = (due.iter().all(Vec::is_empty), !due[0].is_empty());
        let letters = self.choose(
            suspects
                .into_iter()
                .filter_map(|(_, queued)| queued)
                .collect(),
            due,
        );
        if letters.is_empty() {
            let is_paced = !is_idle || self.evidence.blames_the_club();
            self.report(
                has_urgent.then(|| {
                    "urgent mail is waiting for the provider's limit on sending".to_owned()
                }),
            );
            return Ok(Some(if is_paced {
                CourierRest::Paced
            } else {
                CourierRest::Until(next)
            }));
        }

        let (mut refusals, mut has_learnt) = (0, false);
        for queued in letters {
            if stopping.is_cancelled() {
                return Ok(Some(CourierRest::Down));
            }
            let was_suspect = self.evidence.is_suspect(queued.serial);
            match self.offer(queued).await? {
                OfferOutcome::Down => return Ok(Some(CourierRest::Down)),
                OfferOutcome::ShutOut => return Ok(Some(CourierRest::Refused)),
                OfferOutcome::Taken if was_suspect => {
                    // The relay has relented, so all that waits can go, in the order in which it was written.
                    self.writer.run(Runner::hasten_letters).await?;
                    return Ok(None);
                }
                OfferOutcome::Taken | OfferOutcome::NotTaken => (refusals, has_learnt) = (0, true),
                OfferOutcome::Refused => refusals += usize::from(!was_suspect),
            }
            if refusals == REFUSALS_IN_A_ROW {
                break;
            }
        }
        self.report(None);
        if !has_learnt || refusals == REFUSALS_IN_A_ROW {
            return Ok(Some(CourierRest::Refused));
        }
        Ok(None)
    }

    /// Suspects go first. Then urgent letters where not all can go; otherwise in the order in which they were written.
    fn choose(
        &self,
        mut suspects: Vec<Queued>,
        [mut urgent, mut other]: [Vec<Queued>; 2],
    ) -> Vec<Queued> {
        if let Some(pace) = &self.pace {
            let now = self.writer.watch.now();
            // A suspect that is taken ends the pass, so the rest of the allowance is left for the others.
            suspects.retain(|_| pace.allowance(true, now) > 0);
            urgent.truncate(pace.allowance(true, now));
            other.truncate(pace.allowance(false, now).saturating_sub(urgent.len()));
        }
        urgent.append(&mut other);
        urgent.sort_by_key(|queued| queued.serial);
        urgent.truncate(BATCH);
        suspects.append(&mut urgent);
        suspects
    }

    /// A refusal that may be the club's fault comes before any `other` trouble.
    fn report(&mut self, other: Option<String>) {
        self.refused.take_if(|_| !self.evidence.blames_the_club());
        let refused = self
            .refused
            .as_ref()
            .map(|(reason, _)| format!("the relay does not take our mail: {reason}"));
        self.writer
            .watch
            .report(Subsystem::Sending, refused.or(other));
    }

    async fn alarm(&mut self) -> Result<(), Fault> {
        let now = self.writer.watch.now();
        let Some((reason, _)) = self
            .refused
            .clone()
            .filter(|&(_, since)| now >= since + ALARM_AFTER)
        else {
            return Ok(());
        };
        if self
            .alarmed_at
            .is_some_and(|at| (at..at + ALARM_AGAIN_AFTER).contains(&now))
        {
            return Ok(());
        }
        self.alarmed_at = Some(now);
        self.writer
            .run(|runner| runner.alarm_unless_waiting(Concern::MailRefused { reason }))
            .await
    }
}

//! Empties the outbox. Every letter goes at least once, or ends in the visible state of having failed.
//!
//! While the fault may be the club's, no letter is given up, and the trouble stops the clocks (C10).

mod blame;
mod maildir;
mod outcome;
mod pace;
pub(super) mod relay;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tracing::{debug, warn};

pub use self::blame::{Blame, Evidence};
pub use self::outcome::Refusal;
use self::pace::Pace;
use self::relay::Relay;
use super::retry::back_off;
use super::runner::{Runner, contain};
use super::watch::Part;
use super::writer::Writer;
use crate::club::{Span, Time};
use crate::config::{Config, Destination, limits};
use crate::mail::cut_keys;
use crate::mail::write::Printer;
use crate::referee::{Concern, Fault};
use crate::store::Queued;

const BATCH: usize = 64;
/// A relay that refuses so many letters in a row is left alone for a while.
pub const REFUSALS_IN_A_ROW: usize = 3;
/// After this long the organisers are written to, which also shows whether other mail flows.
const ALARM_AFTER: Span = Span(3 * 60);
const ALARM_AGAIN_AFTER: Span = Span::hours(12);

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The relay cannot be reached, so no mail can go.
    #[error("{0}")]
    Down(String),
    /// It answers, but refuses the greeting or the login.
    #[error("{0}")]
    ShutOut(String),
    #[error("{}", .refusal.reason)]
    Refused {
        refusal: Refusal,
        is_of_address: bool,
    },
    /// The letter cannot be put into words.
    #[error("{0}")]
    Broken(String),
}

enum Transport {
    Maildir(PathBuf),
    Relay(Box<Relay>),
}

pub struct Courier {
    writer: Writer,
    printer: Printer,
    transport: Transport,
    pace: Option<Pace>,
    evidence: Evidence,
    /// The latest refusal that may be the club's fault, and since when there have been such.
    refused: Option<(String, Time)>,
    alarmed_at: Option<Time>,
}

/// Why a round ended.
enum Rest {
    /// Until the next letter's turn, if one waits.
    Until(Option<Time>),
    Paced,
    Refused,
    Down,
}

/// What came of offering a letter.
#[derive(PartialEq, Eq)]
enum Offer {
    Taken,
    /// For a reason of its own.
    NotTaken,
    /// For a reason that may be the club's.
    Refused,
    ShutOut,
    Down,
}

impl Transport {
    fn new(config: &Config) -> Result<Self> {
        Ok(match &config.outbound.url {
            Destination::Maildir(folder) => Self::Maildir(folder.clone()),
            Destination::Relay(server) => Self::Relay(Box::new(Relay::new(config, server)?)),
        })
    }
}

impl Courier {
    /// Whether the certificates and secrets that sending needs can be read.
    pub fn check(config: &Config) -> Result<()> {
        Transport::new(config).map(drop)
    }

    pub async fn new(writer: &Writer) -> Result<Self> {
        let config = &writer.config;
        let (keyring, sent) = writer
            .run(|runner| Ok((runner.keyring.clone(), runner.store.sent()?)))
            .await?;
        Ok(Self {
            writer: writer.clone(),
            printer: Printer {
                club: config.club.clone(),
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

    pub async fn try_once(mut self) {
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
                    .report(Part::Sending, Some(fault.to_string()));
                Rest::Down
            });
            failures = if matches!(rest, Rest::Down | Rest::Refused) {
                failures + 1
            } else {
                0
            };
            self.writer
                .watch
                .set_courier_stuck(matches!(rest, Rest::Down | Rest::Paced));
            let wait = match rest {
                Rest::Until(next) => next.map_or(limits::LONGEST_RETRY, |next| {
                    (next - self.writer.watch.now())
                        .to_std()
                        .unwrap_or_default()
                }),
                Rest::Paced => limits::FIRST_RETRY,
                Rest::Down | Rest::Refused => back_off(failures - 1, limits::LONGEST_RECONNECT),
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
    ) -> Result<Rest, Fault> {
        let rest = loop {
            if let Some(rest) = self.pass(due_by, stopping).await? {
                break rest;
            }
        };
        if let Transport::Relay(relay) = &mut self.transport {
            relay.close().await;
        }
        if matches!(rest, Rest::Refused) {
            self.alarm().await?;
        }
        Ok(rest)
    }

    /// Offers a batch of letters, and says why no more should be offered yet, if that is so.
    async fn pass(
        &mut self,
        due_by: Option<Time>,
        stopping: &CancellationToken,
    ) -> Result<Option<Rest>, Fault> {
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
        due.iter_mut()
            .for_each(|letters| letters.retain(|queued| !self.evidence.is_suspect(queued.serial)));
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
                Rest::Paced
            } else {
                Rest::Until(next)
            }));
        }

        let (mut refusals, mut has_learnt) = (0, false);
        for queued in letters {
            if stopping.is_cancelled() {
                return Ok(Some(Rest::Down));
            }
            let was_suspect = self.evidence.is_suspect(queued.serial);
            match self.offer(queued).await? {
                Offer::Down => return Ok(Some(Rest::Down)),
                Offer::ShutOut => return Ok(Some(Rest::Refused)),
                Offer::Taken if was_suspect => {
                    // The relay has relented, so all that waits can go, in the order in which it was written.
                    return self.writer.run(Runner::hasten_letters).await.map(|()| None);
                }
                Offer::Taken | Offer::NotTaken => (refusals, has_learnt) = (0, true),
                Offer::Refused => refusals += usize::from(!was_suspect),
            }
            if refusals == REFUSALS_IN_A_ROW {
                break;
            }
        }
        self.report(None);
        Ok((!has_learnt || refusals == REFUSALS_IN_A_ROW).then_some(Rest::Refused))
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
        suspects
            .into_iter()
            .chain(urgent.into_iter().take(BATCH))
            .collect()
    }

    /// A refusal that may be the club's fault comes before any `other` trouble.
    fn report(&mut self, other: Option<String>) {
        self.refused.take_if(|_| !self.evidence.blames_the_club());
        let refused = self
            .refused
            .as_ref()
            .map(|(reason, _)| format!("the relay does not take our mail: {reason}"));
        self.writer.watch.report(Part::Sending, refused.or(other));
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

    async fn send(&mut self, queued: &Queued) -> Result<(), Failure> {
        let printed = contain(|| {
            self.printer
                .print(queued.serial, &queued.letter)
                .map_err(|error| Fault::Bug(error.to_string()))
        });
        let message = printed.map_err(|fault| Failure::Broken(fault.to_string()))?;
        match &mut self.transport {
            Transport::Relay(relay) => relay.send(&queued.letter.to.address, &message).await,
            Transport::Maildir(folder) => {
                tokio::task::block_in_place(|| maildir::deliver(folder, queued, &message)).map_err(
                    |error| {
                        Failure::Down(format!(
                            "cannot write to the Maildir {}: {error}",
                            folder.display()
                        ))
                    },
                )
            }
        }
    }

    /// What happened is queued for the writer without waiting: the next fetch is queued behind it.
    async fn offer(&mut self, queued: Queued) -> Result<Offer, Fault> {
        let outcome = self.send(&queued).await;
        let (now, serial, to) = (
            self.writer.watch.now(),
            queued.serial,
            queued.letter.to.address.clone(),
        );
        self.writer.traffic.note_sending(outcome.is_ok());
        match outcome {
            Ok(()) => {
                debug!(serial, %to, kind = %queued.letter.kind(), "a mail was sent");
                self.evidence.note_taken(&queued);
                if let Some(pace) = &mut self.pace {
                    pace.note(now);
                    let sent = pace.sent.clone();
                    drop(self.writer.run(move |runner| {
                        runner
                            .store
                            .write(|transaction| transaction.set_sent(&sent))
                    }));
                }
                drop(self.writer.run(move |runner| runner.note_sent(&queued)));
                Ok(Offer::Taken)
            }
            Err(Failure::Down(reason)) => {
                self.report_no_relay(&reason);
                Ok(Offer::Down)
            }
            Err(Failure::ShutOut(reason)) => {
                let reason = self.report_no_relay(&reason);
                self.writer
                    .run(|runner| runner.note_shut_out(reason))
                    .await?;
                Ok(Offer::ShutOut)
            }
            Err(Failure::Broken(reason)) => {
                warn!(serial, %to, reason, "a mail can never go");
                self.evidence.forget(serial);
                drop(
                    self.writer
                        .run(move |runner| runner.note_broken(&queued, reason)),
                );
                Ok(Offer::NotTaken)
            }
            Err(Failure::Refused {
                refusal,
                is_of_address,
            }) => {
                let refusal = Refusal {
                    reason: cut_keys(&refusal.reason).into_owned(),
                    ..refusal
                };
                let takes_other_address =
                    is_of_address && self.takes_other_address(&queued).await?;
                let blame = self.evidence.note_refused(&queued, takes_other_address);
                warn!(serial, %to, reason = refusal.reason, ?blame, "a mail did not go");
                if blame == Blame::Club {
                    let since = self.refused.take().map_or(now, |(_, since)| since);
                    self.refused = Some((refusal.reason.clone(), since));
                }
                drop(
                    self.writer
                        .run(move |runner| runner.note_refused(&queued, &refusal, blame)),
                );
                Ok(if blame == Blame::Club {
                    Offer::Refused
                } else {
                    Offer::NotTaken
                })
            }
        }
    }

    /// Gives the reason back without any key in it.
    fn report_no_relay(&self, reason: &str) -> String {
        let reason = cut_keys(reason).into_owned();
        warn!(reason, "mail cannot be sent, and stays in the outbox");
        self.writer
            .watch
            .report(Part::Sending, Some(reason.clone()));
        reason
    }

    /// Whether the relay would take mail for another address, and then still refuses this one. Nothing is sent.
    async fn takes_other_address(&mut self, queued: &Queued) -> Result<bool, Fault> {
        let Transport::Relay(relay) = &mut self.transport else {
            return Ok(false);
        };
        let refused = &queued.letter.to.address;
        let other = self.writer.run({
            let refused = refused.clone();
            move |runner| runner.address_other_than(&refused)
        });
        Ok(relay.would_take(&other.await?).await == Some(true)
            && relay.would_take(refused).await == Some(false))
    }
}

impl Writer {
    /// Has each warning offered to the relay before a rehearsal's time moves on, so that a refusal counts (C11).
    /// Says whether that is worth doing again.
    pub(super) async fn let_warnings_go(&self) -> Result<bool, Fault> {
        const PATIENCE: Duration = Duration::from_secs(10);
        if !matches!(self.config.outbound.url, Destination::Relay(_)) {
            return Ok(false);
        }
        let began = Instant::now();
        while self.run(Runner::has_untried_warning).await? {
            if self.watch.has_trouble(Part::Daemon) {
                super::command::try_outbox(self).await;
                return Ok(!self.run(Runner::has_untried_warning).await?);
            } else if self.watch.is_courier_stuck() || began.elapsed() > PATIENCE {
                return Ok(false);
            }
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        Ok(true)
    }
}

//! Empties the outbox. Every letter goes at least once, or ends in the visible state of having failed.
//!
//! While the fault is on the club's side, no letter is ever given up, and the trouble stops the clocks (C10).

mod maildir;
mod pace;
pub(super) mod relay;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tracing::{debug, warn};

use self::pace::Pace;
use self::relay::Relay;
use super::referee::{Referee, contain};
use super::retry::back_off;
use super::watch::Part;
use super::writer::Writer;
use crate::club::Time;
use crate::config::limits::span;
use crate::config::{Config, Destination, limits};
use crate::engine::Fault;
use crate::mail::cut_keys;
use crate::mail::write::Printer;
use crate::store::{Attempts, Queued};

const BATCH: usize = 64;
/// After this many failures in a row that may be the relay's, it is taken to be down.
const UNSURE_IN_A_ROW: u32 = 3;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// No mail can go.
    #[error("{0}")]
    Down(String),
    /// It may be the relay's fault or this letter's. It is the letter's once another has gone.
    #[error("{reason}")]
    Unsure { reason: String, is_final: bool },
    /// The recipient's server says later.
    #[error("{0}")]
    Deferred(String),
    /// The recipient's server says never.
    #[error("{0}")]
    Rejected(String),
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
    last_success: Option<Time>,
    /// Why letters are not going, for as long as that may be the club's fault.
    trouble: Option<String>,
    unsure_in_a_row: u32,
}

/// Why a round ended.
enum Rest {
    /// Until the next letter's turn, if one waits.
    Until(Option<Time>),
    Paced,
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
        let (keyring, sent) = writer.run(|referee| Ok((referee.keyring.clone(), referee.store.sent()?))).await?;
        Ok(Self {
            writer: writer.clone(),
            printer: Printer { club: config.club.clone(), keyring, plus_addressing: config.plus_addressing },
            transport: Transport::new(config)?,
            pace: Pace::new(&config.outbound, sent),
            last_success: None,
            trouble: None,
            unsure_in_a_row: 0,
        })
    }

    pub async fn try_once(mut self) {
        let tried = async {
            self.writer.run(Referee::hasten_letters).await?;
            self.round(Some(self.writer.watch.now()), &CancellationToken::new()).await
        };
        if let Err(fault) = tried.await {
            warn!(%fault, "mail stays in the outbox");
        }
    }

    pub async fn run(mut self, stopping: CancellationToken) {
        // Whether the relay works can only be learnt by trying.
        drop(self.writer.run(Referee::hasten_letters).await);
        let mut failures = 0;
        while !stopping.is_cancelled() {
            let rest = self.round(None, &stopping).await.unwrap_or_else(|fault| {
                warn!(%fault, "the outbox cannot be read");
                self.set_trouble(Some(fault.to_string()));
                Rest::Down
            });
            failures = if matches!(rest, Rest::Down) { failures + 1 } else { 0 };
            let wait = match rest {
                Rest::Until(next) => next.map_or(limits::LONGEST_RETRY, |next| {
                    (next - self.writer.watch.now()).to_std().unwrap_or_default()
                }),
                Rest::Paced => limits::FIRST_RETRY,
                Rest::Down => back_off(failures - 1, limits::LONGEST_RECONNECT),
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
    async fn round(&mut self, due_by: Option<Time>, stopping: &CancellationToken) -> Result<Rest, Fault> {
        let rest = 'round: loop {
            let now = due_by.unwrap_or_else(|| self.writer.watch.now());
            let fetch = move |referee: &mut Referee| {
                let store = &referee.store;
                Ok((
                    store.letters_due(true, now, BATCH)?,
                    store.letters_due(false, now, BATCH)?,
                    store.next_letter_at()?,
                ))
            };
            let (urgent, other, next) = self.writer.run(fetch).await?;
            if urgent.is_empty() && other.is_empty() {
                self.set_trouble(next.and(self.trouble.clone()));
                break Rest::Until(next);
            }
            let has_urgent = !urgent.is_empty();
            let letters = self.choose(urgent, other);
            if letters.is_empty() {
                self.set_trouble(
                    has_urgent.then(|| "urgent mail is waiting for the provider's limit on sending".to_owned()),
                );
                break Rest::Paced;
            }
            for queued in letters {
                if stopping.is_cancelled() || !self.deliver(queued).await {
                    break 'round Rest::Down;
                }
            }
        };
        if let Transport::Relay(relay) = &mut self.transport {
            relay.close().await;
        }
        Ok(rest)
    }

    /// Urgent letters first where not all can go; otherwise in the order in which they were written.
    fn choose(&self, mut urgent: Vec<Queued>, mut other: Vec<Queued>) -> Vec<Queued> {
        if let Some(pace) = &self.pace {
            let now = self.writer.watch.now();
            urgent.truncate(pace.allowance(true, now));
            other.truncate(pace.allowance(false, now).saturating_sub(urgent.len()));
        }
        urgent.append(&mut other);
        urgent.sort_by_key(|queued| queued.serial);
        urgent.truncate(BATCH);
        urgent
    }

    fn set_trouble(&mut self, trouble: Option<String>) {
        self.trouble.clone_from(&trouble);
        self.writer.watch.report(Part::Sending, trouble);
    }

    async fn send(&mut self, queued: &Queued) -> Result<(), Failure> {
        let printed = contain(|| {
            self.printer.print(queued.serial, &queued.letter).map_err(|error| Fault::Bug(error.to_string()))
        });
        let message = printed.map_err(|fault| Failure::Broken(fault.to_string()))?;
        match &mut self.transport {
            Transport::Relay(relay) => relay.send(&queued.letter.to.address, &message).await,
            Transport::Maildir(folder) => tokio::task::block_in_place(|| maildir::deliver(folder, queued, &message))
                .map_err(|error| Failure::Down(format!("cannot write to the Maildir {}: {error}", folder.display()))),
        }
    }

    /// Tries one letter, and says whether the next is worth trying.
    ///
    /// What happened is queued for the writer without waiting: the next fetch is queued behind it.
    async fn deliver(&mut self, queued: Queued) -> bool {
        let outcome = self.send(&queued).await;
        let (now, serial) = (self.writer.watch.now(), queued.serial);
        self.writer.traffic.note_sending(outcome.is_ok());
        let Err(failure) = outcome else {
            debug!(serial, to = %queued.letter.to.address, kind = %queued.letter.kind(), "a mail was sent");
            (self.last_success, self.unsure_in_a_row) = (Some(now), 0);
            self.set_trouble(None);
            let sent = self.pace.as_mut().map(|pace| {
                pace.note(now);
                pace.sent.clone()
            });
            drop(self.writer.run(move |referee| referee.note_sent(&queued, sent.as_deref())));
            return true;
        };

        let (count, first_at) =
            queued.attempts.as_ref().map_or((0, now), |attempts| (attempts.count, attempts.first_at));
        let has_other_gone = count > 0 && self.last_success.is_some_and(|at| at >= first_at);
        let later = |longest| Some(now + span(back_off(count, longest)));
        let patiently = || later(limits::LONGEST_RETRY).filter(|_| now < first_at + span(limits::GIVE_UP_AFTER));
        let blames_address = !matches!(failure, Failure::Broken(_));
        let (reason, retry_at, is_ours) = match failure {
            Failure::Down(reason) => {
                let reason = cut_keys(&reason).into_owned();
                warn!(reason, "mail cannot be sent, and stays in the outbox");
                self.set_trouble(Some(reason));
                return false;
            }
            Failure::Unsure { reason, .. } if !has_other_gone => (reason, later(limits::LONGEST_RECONNECT), true),
            Failure::Unsure { reason, is_final: false } | Failure::Deferred(reason) => (reason, patiently(), false),
            Failure::Unsure { reason, .. } | Failure::Rejected(reason) | Failure::Broken(reason) => {
                (reason, None, false)
            }
        };
        let last_error = cut_keys(&reason).into_owned();
        warn!(serial, to = %queued.letter.to.address, reason = last_error, retry_at = retry_at.map(|at| at.to_string()), "a mail did not go");
        self.unsure_in_a_row = if is_ours { self.unsure_in_a_row + 1 } else { 0 };
        self.set_trouble(is_ours.then(|| format!("the relay does not take our mail: {last_error}")));
        let attempts = Attempts { count: count + 1, first_at, last_error, retry_at };
        drop(self.writer.run(move |referee| referee.note_unsent(&queued, attempts, blames_address)));
        self.unsure_in_a_row < UNSURE_IN_A_ROW
    }
}

impl Referee {
    /// Makes every waiting letter's turn come now.
    fn hasten_letters(&mut self) -> Result<(), Fault> {
        let now = self.watch.now();
        if self.store.has_letters_after(now)? {
            let letters = self.store.outbox()?;
            self.store.write(|transaction| {
                let waiting = letters
                    .into_iter()
                    .filter(|queued| !queued.has_failed())
                    .filter_map(|queued| Some((queued.serial, queued.attempts?)));
                waiting.into_iter().try_for_each(|(serial, attempts)| {
                    transaction.set_attempts(serial, Some(Attempts { retry_at: Some(now), ..attempts }))
                })
            })?;
        }
        Ok(())
    }

    /// Only a letter that had been refused clears its address: a relay takes mail that bounces later, too.
    fn note_sent(&mut self, queued: &Queued, sent: Option<&[(Time, u32)]>) -> Result<(), Fault> {
        self.store.write(|transaction| {
            transaction.dequeue(queued.serial)?;
            sent.map_or(Ok(()), |sent| transaction.set_sent(sent))
        })?;
        if queued.attempts.is_some() {
            self.decide(|session| session.note_working(queued.letter.to.member, &queued.letter.to.address))?;
        }
        Ok(())
    }

    /// The organisers hear of an address that has refused a letter, or has put one off for long.
    fn note_unsent(&mut self, queued: &Queued, attempts: Attempts, blames_address: bool) -> Result<(), Fault> {
        let is_failing =
            attempts.retry_at.is_none_or(|retry_at| retry_at > attempts.first_at + span(limits::REPORT_AFTER));
        let (to, reason) = (&queued.letter.to, attempts.last_error.clone());
        self.store.write(|transaction| transaction.set_attempts(queued.serial, Some(attempts)))?;
        if is_failing && blames_address && !self.watch.has_trouble(Part::Sending) {
            self.decide(|session| session.note_failing(to.member, &to.address, &reason))?;
        }
        Ok(())
    }
}

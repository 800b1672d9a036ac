//! Decides which letters are offered and when, and rests in between.

use std::collections::{HashMap, HashSet, VecDeque};

use anyhow::Result;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::REFUSALS_IN_A_ROW;
use super::batch::Wanted;
use super::blame::Evidence;
use super::findings::{Findings, Halt};
use super::lanes::Lanes;
use super::pace::Pace;
use super::put_off::PutOff;
use crate::club::{Address, Span, Time};
use crate::config::Config;
use crate::daemon::retry::back_off;
use crate::daemon::runner::Runner;
use crate::daemon::watch::Subsystem;
use crate::daemon::writer::Writer;
use crate::limits;
use crate::mail::Keyring;
use crate::mail::write::Printer;
use crate::notice::{Concern, Priority};
use crate::referee::Fault;
use crate::store::Queued;

/// A queue of so many letters goes in a rush.
const RUSH_FROM: usize = 8;
/// After this long the organisers are written to, which also shows whether other mail flows.
const ALARM_AFTER: Span = Span(3 * 60);
const ALARM_AGAIN_AFTER: Span = Span::hours(12);

pub struct Courier {
    pub(super) writer: Writer,
    keyring: Keyring,
    pub(super) lanes: Lanes,
    pub(super) pace: Option<Pace>,
    pub(super) evidence: Evidence,
    pub(super) findings: Findings,
    pub(super) put_off: PutOff,
    /// A letter has been taken in this round.
    pub(super) has_sent: bool,
    /// The letters that wait behind one to the same address, which is slow or has been put off.
    behind: HashMap<u64, Address>,
    /// Shows whether letters have been written since the last batch.
    written: watch::Receiver<()>,
    /// This round has met a long queue.
    is_rushing: bool,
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
        Lanes::new(config)?;
        Ok(())
    }

    pub async fn new(writer: &Writer) -> Result<Self> {
        let config = &writer.config;
        let (keyring, sent) = writer
            .run(|runner| Ok((runner.keyring.clone(), runner.store.sent()?)))
            .await?;
        Ok(Self {
            writer: writer.clone(),
            keyring,
            lanes: Lanes::new(config)?,
            findings: Findings::default(),
            put_off: PutOff::default(),
            has_sent: false,
            behind: HashMap::new(),
            written: writer.changed.subscribe(),
            is_rushing: false,
            pace: Pace::new(&config.outbound, sent),
            evidence: Evidence::default(),
            refused: None,
            alarmed_at: None,
        })
    }

    async fn try_once(mut self) {
        let tried = async {
            while self.writer.run(Runner::continue_mailing).await? {}
            self.writer.run(Runner::hasten_letters).await?;
            let (now, never) = (self.writer.watch.now(), CancellationToken::new());
            loop {
                let rest = self.round(Some(now), &never).await?;
                let is_over = self.lanes.is_idle()
                    || matches!(rest, CourierRest::Down | CourierRest::Refused);
                self.await_answers().await;
                if is_over {
                    return Ok::<(), Fault>(());
                }
            }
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
            if std::mem::take(&mut self.has_sent) {
                failures = 0;
            }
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
                () = sleep(wait.min(limits::LONGEST_RECONNECT)) => {}
                () = stopping.cancelled() => {}
                answer = self.lanes.next_answer() => self.note_answer(answer),
                () = async {
                    // New letters hasten the next try, but must not make us hammer a relay that is down.
                    if failures > 0 {
                        sleep(limits::FIRST_RETRY * 2).await;
                    }
                    self.writer.wrote_letters.notified().await;
                } => {}
            }
        }
        self.await_answers().await;
    }

    async fn await_answers(&mut self) {
        while !self.lanes.is_idle() {
            let answer = self.lanes.next_answer().await;
            self.note_answer(answer);
        }
    }

    /// Sends all that is due, now or by `due_by`. Slow letters may still be on their way at the end.
    async fn round(
        &mut self,
        due_by: Option<Time>,
        stopping: &CancellationToken,
    ) -> Result<CourierRest, Fault> {
        let rest = loop {
            if let Some(rest) = self.judge().await? {
                break rest;
            }
            if stopping.is_cancelled() {
                break CourierRest::Down;
            }
            if let Some(rest) = self.pass(due_by, stopping).await? {
                break rest;
            }
        };
        self.is_rushing = false;
        self.lanes.rest(matches!(rest, CourierRest::Until(_))).await;
        if matches!(rest, CourierRest::Refused) {
            self.alarm().await?;
        }
        Ok(rest)
    }

    /// Says why no more should be offered yet, if the relay's latest answers show that.
    async fn judge(&mut self) -> Result<Option<CourierRest>, Fault> {
        let findings = std::mem::take(&mut self.findings);
        match findings.halt {
            Some(Halt::Down) => return Ok(Some(CourierRest::Down)),
            Some(Halt::Refused) if !findings.has_refusal => return Ok(Some(CourierRest::Refused)),
            // All that waits can go, in the order in which it was written.
            Some(Halt::Relented) => self.writer.run(Runner::hasten_letters).await?,
            _ => {}
        }
        if findings.has_learnt || findings.has_refusal {
            self.report(None);
        }
        let is_refused =
            findings.halt == Some(Halt::Refused) || findings.has_refusal && !findings.has_learnt;
        Ok(is_refused.then_some(CourierRest::Refused))
    }

    /// Offers a batch of letters. If there are none, it says when there may be.
    async fn pass(
        &mut self,
        due_by: Option<Time>,
        stopping: &CancellationToken,
    ) -> Result<Option<CourierRest>, Fault> {
        let now = due_by.unwrap_or_else(|| self.writer.watch.now());
        let wanted = self.wanted(now);
        self.written.mark_unchanged();
        let mut batch = self.writer.run(move |runner| runner.batch(&wanted)).await?;
        if !batch.gone.is_empty() {
            batch
                .gone
                .iter()
                .for_each(|&gone| self.evidence.forget(gone));
            return Ok(None);
        }
        self.is_rushing |= batch.letters.len() >= RUSH_FROM;
        if !self.is_rushing {
            batch.letters.sort_by_key(|queued| queued.serial);
        }
        let hand: VecDeque<Queued> = batch.suspects.into_iter().chain(batch.letters).collect();
        if !hand.is_empty() || batch.has_dropped {
            stopping.run_until_cancelled(self.offer_all(hand)).await;
            return Ok(None);
        }
        if let Some(until) = self.lanes.patient_until() {
            tokio::select! {
                answer = self.lanes.next_answer() => self.note_answer(answer),
                _ = self.written.changed() => {}
                () = sleep_until(until) => {}
            }
            return Ok(None);
        }
        // While a letter is on its way, nothing shows yet that the relay works.
        if self.lanes.is_idle() || batch.has_urgent {
            let paced = "urgent mail is waiting for the provider's limit on sending";
            self.report(batch.has_urgent.then(|| paced.to_owned()));
        }
        let is_paced =
            batch.next_turn.is_some_and(|turn| turn <= now) || self.evidence.blames_the_club();
        Ok(Some(if is_paced {
            CourierRest::Paced
        } else {
            CourierRest::Until(batch.next_turn)
        }))
    }

    fn wanted(&mut self, now: Time) -> Wanted {
        self.behind.retain(|&serial, address| {
            self.lanes.is_sending_to(address)
                || self.put_off.keeps_back(address, serial, &self.writer.watch)
        });
        let mut passed_over: HashSet<u64> =
            self.lanes.letters().map(|queued| queued.serial).collect();
        passed_over.extend(self.behind.keys());
        let allowance = self.allowance(true).zip(self.allowance(false));
        let mut suspects = self.evidence.begin_pass(REFUSALS_IN_A_ROW);
        // A suspect that is taken ends the pass, so the rest of the allowance is left for the others.
        suspects.retain(|serial| {
            !passed_over.contains(serial) && allowance.is_none_or(|(left, _)| left > 0)
        });
        passed_over.extend(self.evidence.suspects());
        Wanted {
            now,
            suspects,
            passed_over,
            allowance,
        }
    }

    /// No letter overtakes one to the same address. It stops early for more pressing letters, or at a [`Halt`].
    async fn offer_all(&mut self, mut hand: VecDeque<Queued>) {
        let behind = self.first_behind();
        while self.findings.halt.is_none() {
            let is_rushed = self.is_rushing && !self.evidence.blames_the_club();
            let is_free = |queued: &Queued| {
                let address = &queued.letter.to.address;
                behind
                    .get(address)
                    .is_none_or(|&first| queued.serial < first)
                    && !self.lanes.is_sending_to(address)
                    && !self
                        .put_off
                        .keeps_back(address, queued.serial, &self.writer.watch)
            };
            let next = hand.iter().position(is_free);
            let gives_way = next.is_none_or(|at| hand[at].letter.priority() == Priority::Other);
            if is_rushed
                && (hand.is_empty() || gives_way && self.written.has_changed().unwrap_or(false))
            {
                break;
            }
            match (next, self.lanes.patient_until()) {
                (Some(_), _) if !self.lanes.has_room() => self.await_room().await,
                (Some(_), None) if self.allowance(true) == Some(0) => break,
                (Some(at), patience) if is_rushed || patience.is_none() => {
                    if let Some(queued) = hand.remove(at) {
                        self.lanes
                            .start(&self.writer, self.printer(), queued, is_rushed);
                    }
                }
                (_, Some(until)) => {
                    if let Ok(answer) = timeout_at(until, self.lanes.next_answer()).await {
                        self.note_answer(answer);
                    }
                }
                (_, None) => {
                    let left = hand
                        .into_iter()
                        .map(|queued| (queued.serial, queued.letter.to.address));
                    self.behind.extend(left);
                    break;
                }
            }
        }
    }

    /// For each address, the earliest letter that waits behind another.
    fn first_behind(&self) -> HashMap<Address, u64> {
        let mut firsts = HashMap::new();
        for (&serial, address) in &self.behind {
            let first = firsts.entry(address.clone()).or_insert(serial);
            *first = serial.min(*first);
        }
        firsts
    }

    /// Waits a moment for an answer. Mail that cannot go for want of one is a trouble, which stops the clocks (C10).
    async fn await_room(&mut self) {
        match timeout(limits::FIRST_RETRY, self.lanes.next_answer()).await {
            Ok(answer) => self.note_answer(answer),
            Err(_) if self.lanes.is_blocked() => {
                self.report(Some("the relay does not answer".to_owned()));
            }
            Err(_) => {}
        }
    }

    /// How many more letters may go now, if there is a limit.
    fn allowance(&self, is_urgent: bool) -> Option<usize> {
        let allowance = self
            .pace
            .as_ref()?
            .allowance(is_urgent, self.writer.watch.now());
        Some(allowance.saturating_sub(self.lanes.letters().len()))
    }

    fn printer(&self) -> Printer {
        Printer {
            club: self.writer.club(),
            keyring: self.keyring.clone(),
            plus_addressing: self.writer.config.plus_addressing,
        }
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

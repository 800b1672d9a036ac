//! The letters that are on their way to the relay, each on a connection of its own and each to a different address.
//!
//! A few letters go one after the other, since the order of the relay's replies shows whose fault a refusal is. The
//! next starts early only if the last is slow. A long queue goes in a rush, on all connections at once.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::task::{Id, JoinSet};
use tokio::time::Instant;

use super::failure::SendFailure;
use super::offer::{Answer, Offer};
use super::transport::Transport;
use crate::club::Address;
use crate::config::Config;
use crate::daemon::writer::Writer;
use crate::mail::write::Printer;
use crate::store::Queued;

/// How long a letter waits for the one before it, outside a rush.
const PATIENCE: Duration = Duration::from_millis(500);
/// A letter that has had no answer for this long is taken to hang, and no longer counts against the connections.
const HANGS_AFTER: Duration = Duration::from_secs(5);
/// How many connections may be open beyond the configured number, for letters that hang.
const SPARE: usize = 8;

pub struct Lanes {
    /// Each new connection is made from this one, which is never used itself.
    pattern: Transport,
    idle: Vec<Transport>,
    tasks: JoinSet<(Answer, Transport)>,
    trips: HashMap<Id, Trip>,
    most: usize,
    /// The relay has objected while several connections were open, so there is only one until all is sent.
    is_narrowed: bool,
}

/// One letter's way to the relay.
pub struct Trip {
    pub queued: Arc<Queued>,
    pub began: Instant,
    pub is_rushed: bool,
    /// Another connection has been open beside its own.
    pub had_company: bool,
    /// A letter that was offered later has been taken.
    pub is_overtaken: bool,
}

impl Lanes {
    pub fn new(config: &Config) -> Result<Self> {
        Ok(Self {
            pattern: Transport::new(config)?,
            idle: Vec::new(),
            tasks: JoinSet::new(),
            trips: HashMap::new(),
            most: config.outbound.connections.get().into(),
            is_narrowed: false,
        })
    }

    pub fn letters(&self) -> impl ExactSizeIterator<Item = &Queued> {
        self.trips.values().map(|trip| &*trip.queued)
    }

    pub fn is_idle(&self) -> bool {
        self.trips.is_empty()
    }

    pub fn is_sending_to(&self, address: &Address) -> bool {
        self.letters()
            .any(|queued| queued.letter.to.address == *address)
    }

    pub fn has_room(&self) -> bool {
        if self.is_narrowed || self.most == 1 {
            return self.is_idle();
        }
        self.trips.len() < self.most + self.hanging().min(SPARE)
    }

    /// Whether there is no room, and every letter that is on its way hangs.
    pub fn is_blocked(&self) -> bool {
        !self.has_room() && self.hanging() == self.trips.len()
    }

    fn hanging(&self) -> usize {
        let hangs = |trip: &&Trip| trip.began.elapsed() >= HANGS_AFTER;
        self.trips.values().filter(hangs).count()
    }

    /// Until when the latest letter is waited for. None if no letter is on its way, or all are slow.
    pub fn patient_until(&self) -> Option<Instant> {
        let until = self.trips.values().map(|trip| trip.began).max()? + PATIENCE;
        (Instant::now() < until).then_some(until)
    }

    pub fn narrow(&mut self) {
        self.is_narrowed = true;
        self.idle.truncate(1);
    }

    pub fn start(&mut self, writer: &Writer, printer: Printer, queued: Queued, is_rushed: bool) {
        let queued = Arc::new(queued);
        let offer = Offer {
            writer: writer.clone(),
            printer,
            transport: self.idle.pop().unwrap_or_else(|| self.pattern.another()),
            queued: queued.clone(),
        };
        let trip = Trip {
            queued,
            began: Instant::now(),
            is_rushed,
            had_company: !self.is_idle() || !self.idle.is_empty(),
            is_overtaken: false,
        };
        for other in self.trips.values_mut() {
            other.had_company = true;
        }
        self.trips.insert(self.tasks.spawn(offer.make()).id(), trip);
    }

    /// Waits for a letter's answer, which is for ever if none is on its way. It can be cancelled with no loss.
    pub async fn next_answer(&mut self) -> (Trip, Answer) {
        loop {
            let (id, answer) = match self.tasks.join_next_with_id().await {
                None => std::future::pending().await,
                Some(Ok((id, (answer, transport)))) => {
                    let is_unusable = matches!(
                        answer.outcome,
                        Err(SendFailure::Down(_) | SendFailure::ShutOut(_))
                    );
                    self.idle.extend((!is_unusable).then_some(transport));
                    (id, answer)
                }
                Some(Err(error)) => {
                    let answer = Answer {
                        outcome: Err(SendFailure::Down(format!("sending has failed: {error}"))),
                        takes_other_address: false,
                    };
                    (error.id(), answer)
                }
            };
            if let Some(trip) = self.trips.remove(&id) {
                for earlier in self
                    .trips
                    .values_mut()
                    .filter(|other| other.began < trip.began)
                {
                    earlier.is_overtaken |= answer.outcome.is_ok();
                }
                return (trip, answer);
            }
        }
    }

    /// Hangs up the connections that are not in use. With nothing left to send, all may be tried again next time.
    pub async fn rest(&mut self, is_all_sent: bool) {
        self.is_narrowed &= !is_all_sent;
        for mut transport in std::mem::take(&mut self.idle) {
            transport.close().await;
        }
    }
}

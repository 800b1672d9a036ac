//! Offers one letter, and notes what came of it.

use anyhow::Result;
use tracing::{debug, warn};

use super::blame::Blame;
use super::courier::{Courier, OfferOutcome};
use super::failure::{RelayRefusal, SendFailure};
use super::transport::Transport;
use crate::daemon::runner::contain;
use crate::daemon::watch::Subsystem;
use crate::mail::cut_keys;
use crate::referee::Fault;
use crate::store::Queued;

impl Courier {
    /// What happened is queued for the writer without waiting: the next fetch is queued behind it.
    pub(super) async fn offer(&mut self, queued: Queued) -> Result<OfferOutcome, Fault> {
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
                Ok(OfferOutcome::Taken)
            }
            Err(SendFailure::Down(reason)) => {
                self.report_no_relay(&reason);
                Ok(OfferOutcome::Down)
            }
            Err(SendFailure::ShutOut(reason)) => {
                let reason = self.report_no_relay(&reason);
                self.writer
                    .run(|runner| runner.note_shut_out(reason))
                    .await?;
                Ok(OfferOutcome::ShutOut)
            }
            Err(SendFailure::Broken(reason)) => {
                warn!(serial, %to, reason, "a mail can never go");
                self.evidence.forget(serial);
                drop(
                    self.writer
                        .run(move |runner| runner.note_broken(&queued, reason)),
                );
                Ok(OfferOutcome::NotTaken)
            }
            Err(SendFailure::Refused {
                refusal,
                is_of_address,
            }) => {
                let refusal = RelayRefusal {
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
                    OfferOutcome::Refused
                } else {
                    OfferOutcome::NotTaken
                })
            }
        }
    }

    async fn send(&mut self, queued: &Queued) -> Result<(), SendFailure> {
        self.printer.club = self.writer.club();
        let printed = contain(|| {
            self.printer
                .print(queued.serial, &queued.letter)
                .map_err(|error| Fault::Bug(error.to_string()))
        });
        let message = printed.map_err(|fault| SendFailure::Broken(fault.to_string()))?;
        self.transport.send(queued, &message).await
    }

    /// Gives the reason back without any key in it.
    fn report_no_relay(&self, reason: &str) -> String {
        let reason = cut_keys(reason).into_owned();
        warn!(reason, "mail cannot be sent, and stays in the outbox");
        self.writer
            .watch
            .report(Subsystem::Sending, Some(reason.clone()));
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

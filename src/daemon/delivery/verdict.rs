//! Notes the relay's answer to a letter, and what it means for the letters that follow.

use tracing::{debug, warn};

use super::REFUSALS_IN_A_ROW;
use super::blame::Blame;
use super::courier::Courier;
use super::failure::{RelayRefusal, SendFailure};
use super::findings::Halt;
use super::lanes::Trip;
use super::offer::Answer;
use crate::daemon::watch::Subsystem;
use crate::limits;
use crate::mail::cut_keys;

impl Courier {
    /// What happened is queued for the writer without waiting: the next batch is queued behind it.
    pub(super) fn note_answer(&mut self, (trip, answer): (Trip, Answer)) {
        let (serial, to) = (trip.queued.serial, &trip.queued.letter.to.address);
        self.writer.traffic.note_sending(answer.outcome.is_ok());
        match answer.outcome {
            Ok(()) => self.note_taken(trip),
            Err(SendFailure::Down(reason) | SendFailure::ShutOut(reason)) if trip.had_company => {
                debug!(reason = %cut_keys(&reason), "mail goes on one connection for now");
                self.lanes.narrow();
                self.findings.halt.get_or_insert(Halt::Crowded);
            }
            Err(SendFailure::Down(reason)) => {
                self.report_no_relay(&reason);
                self.findings.halt = Some(Halt::Down);
            }
            Err(SendFailure::ShutOut(reason)) => {
                let reason = self.report_no_relay(&reason);
                drop(self.writer.run(|runner| runner.note_shut_out(reason)));
                self.findings.halt = Some(Halt::Refused);
            }
            Err(SendFailure::Broken(reason)) => {
                warn!(serial, %to, reason, "a mail can never go");
                self.evidence.forget(serial);
                drop(
                    self.writer
                        .run(move |runner| runner.note_broken(&trip.queued, reason)),
                );
                self.findings.learn();
            }
            Err(SendFailure::Refused { refusal, .. }) => {
                self.note_refused(trip, &refusal, answer.takes_other_address)
            }
        }
    }

    fn note_taken(&mut self, trip: Trip) {
        let queued = trip.queued;
        debug!(serial = queued.serial, to = %queued.letter.to.address, kind = %queued.letter.kind(), "a mail was sent");
        if self.evidence.is_suspect(queued.serial) {
            self.findings.halt = Some(Halt::Relented);
        }
        if trip.is_rushed {
            self.evidence.note_taken_in_a_rush(&queued);
        } else {
            self.evidence.note_taken(&queued);
        }
        self.findings.learn();
        self.has_sent = true;
        self.put_off.forget(&queued.letter.to.address);
        if let Some(pace) = &mut self.pace {
            pace.note(self.writer.watch.now());
            let sent = pace.sent.clone();
            drop(self.writer.run(move |runner| {
                runner
                    .store
                    .write(|transaction| transaction.set_sent(&sent))
            }));
        }
        drop(self.writer.run(move |runner| runner.note_sent(&queued)));
    }

    fn note_refused(&mut self, trip: Trip, refusal: &RelayRefusal, takes_other_address: bool) {
        let (queued, now) = (trip.queued, self.writer.watch.now());
        let refusal = RelayRefusal {
            reason: cut_keys(&refusal.reason).into_owned(),
            is_final: refusal.is_final,
        };
        if trip.is_overtaken && trip.began.elapsed() >= limits::REPLY_TIME {
            self.evidence.note_overtaken(&queued.letter.to.address);
        }
        if !refusal.is_final {
            self.put_off.note(&queued.letter.to.address, queued.serial);
        }
        let was_suspect = self.evidence.is_suspect(queued.serial);
        let blame = self.evidence.note_refused(&queued, takes_other_address);
        warn!(serial = queued.serial, to = %queued.letter.to.address, reason = refusal.reason, ?blame, "a mail did not go");
        if blame == Blame::Club {
            let since = self.refused.take().map_or(now, |(_, since)| since);
            self.refused = Some((refusal.reason.clone(), since));
            if trip.is_rushed {
                self.lanes.narrow();
            }
            self.findings.has_refusal = true;
            self.findings.refusals_in_a_row += usize::from(!was_suspect);
            if self.findings.refusals_in_a_row >= REFUSALS_IN_A_ROW {
                self.findings.halt = Some(Halt::Refused);
            }
        } else {
            self.findings.learn();
        }
        drop(
            self.writer
                .run(move |runner| runner.note_refused(&queued, &refusal, blame)),
        );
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
}

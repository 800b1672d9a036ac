//! The relay, which takes the club's letters, refuses them or sends them back (C10, C11).

use super::event::PlannedEvent;
use super::ledger::StepCause;
use super::state::Simulation;
use super::trouble::Trouble;
use crate::club::Span;
use crate::daemon::delivery::{REFUSALS_IN_A_ROW, RelayRefusal};
use crate::daemon::post::Door;
use crate::daemon::watch::Subsystem;
use crate::mail::read::{Envelope, Mail};
use crate::store::Queued;

impl Simulation {
    /// Offers all that waits, the suspects first, until nothing more goes.
    pub(super) fn send_letters(&mut self) {
        if matches!(self.trouble, Some(Trouble::RelayDown { .. })) {
            return;
        }
        let mut has_any_gone = true;
        while std::mem::take(&mut has_any_gone) {
            let mut letters = self.club.runner.store.outbox().unwrap().letters;
            let mut suspects = self.evidence.begin_pass(usize::MAX);
            for gone in suspects.extract_if(.., |&mut serial| {
                letters.iter().all(|queued| queued.serial != serial)
            }) {
                self.evidence.forget(gone);
            }
            suspects.truncate(REFUSALS_IN_A_ROW);
            letters.retain(|own| {
                !own.has_failed()
                    && (suspects.contains(&own.serial) || !self.evidence.is_suspect(own.serial))
            });
            letters.sort_by_key(|queued| !suspects.contains(&queued.serial));
            for queued in letters {
                has_any_gone |= self.offer(queued);
                // What the referee makes of a letter's fate is a step like any other.
                self.ledger.review(
                    &self.club.runner.store,
                    StepCause::HourlyJob,
                    self.club.runner.watch.now(),
                );
            }
        }
        let trouble = self
            .evidence
            .blames_the_club()
            .then(|| "the relay refuses our mail".to_owned());
        self.club.runner.watch.report(Subsystem::Sending, trouble);
    }

    fn offer(&mut self, queued: Queued) -> bool {
        let to = &queued.letter.to.address;
        let is_final = match &self.trouble {
            Some(Trouble::RelayRefuses { taken }) => (!self.dice.chance(*taken)).then_some(true),
            Some(Trouble::AddressRefused { address, is_final }) => {
                (address == to).then_some(*is_final)
            }
            _ => None,
        };
        if let Some(is_final) = is_final {
            let (refusal, blame) = (
                RelayRefusal {
                    reason: "no".to_owned(),
                    is_final,
                },
                self.evidence.note_refused(&queued, false),
            );
            self.club
                .runner
                .note_refused(&queued, &refusal, blame)
                .unwrap();
            return false;
        }
        self.evidence.note_taken(&queued);
        self.club.runner.note_sent(&queued).unwrap();
        if matches!(&self.trouble, Some(Trouble::AddressBounces(address)) if address == to) {
            let key = self.club.runner.keyring.key_of(&queued.letter).spell();
            let raw = self.club.compose(
                "MAILER-DAEMON@example.org",
                "To: chess@club.example\n",
                &format!("It failed.\n\n{key}"),
            );
            let delay = self.dice.within(Span::MINUTE * 30);
            self.plan(delay, PlannedEvent::Bounce(raw));
        } else {
            self.hand_over(queued);
        }
        true
    }

    pub(super) fn take_bounce(&mut self, raw: &str) {
        self.note("a bounce");
        self.ledger.count("bounces");
        let (mail, runner) = (
            Mail::read(raw.as_bytes(), &Envelope::default()).unwrap(),
            &mut self.club.runner,
        );
        runner.take(&mail, Door::Smtp, runner.watch.now()).unwrap();
        self.check(StepCause::HourlyJob);
    }
}

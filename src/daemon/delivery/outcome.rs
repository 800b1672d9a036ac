//! What the referee makes of a letter that has gone, has not, or is taken out of the outbox by hand.

use std::mem::discriminant;

use super::blame::Blame;
use super::failure::RelayRefusal;
use crate::club::{Address, Span, Time};
use crate::daemon::retry::back_off;
use crate::daemon::runner::Runner;
use crate::daemon::{Done, OutboxAction, Reply};
use crate::limits::{self, span};
use crate::notice::{Concern, Effects, Exchange, Kind, Notice, Priority, fates};
use crate::referee::{Fault, Records, unless_unreadable};
use std::collections::HashSet;

use crate::store::{Attempts, Queued};

/// No outage is shorter (C10).
const STALE_AFTER: Span = Span(5 * 60);

impl Runner {
    /// What follows from a letter's fate. A record that cannot be read must not keep that fate from being stored.
    fn consequences(
        &self,
        think: impl FnOnce(&mut Exchange<'_>) -> Result<(), Fault>,
    ) -> Result<Effects, Fault> {
        match self
            .moment(None)
            .and_then(|moment| self.consider(moment, think))
        {
            Err(Fault::Bug(problem)) => {
                tracing::error!(problem, "nothing could be done about a letter's fate");
                Ok(Effects::default())
            }
            considered => Ok(considered?.1),
        }
    }

    /// The letters as they are to go now. A warning that the game has overtaken while it waited is dropped, and so
    /// is a letter to an address that has been replaced.
    pub fn freshen(&mut self, letters: Vec<Queued>) -> Result<Vec<Queued>, Fault> {
        let (moment, mut fresh) = (self.moment(None)?, Vec::new());
        for mut queued in letters {
            let has_waited =
                !moment.is_rehearsal && moment.now > queued.letter.written_at + STALE_AFTER;
            let update = |exchange: &mut Exchange<'_>| {
                let (tx, letter) = (exchange.tx(), &mut queued.letter);
                Ok(fates::is_still_addressed(tx, letter)?
                    && (!has_waited || fates::bring_up_to_date(tx, letter)?))
            };
            if unless_unreadable(self.consider(moment, update))?
                .is_some_and(|(is_wanted, _)| !is_wanted)
            {
                self.drop_letter(&queued)?;
            } else {
                fresh.push(queued);
            }
        }
        Ok(fresh)
    }

    /// C11: a rehearsal has no real outages, so there a relay that turns us away has refused every waiting letter.
    pub(super) fn note_shut_out(&mut self, reason: String) -> Result<(), Fault> {
        if !self.moment(None)?.is_rehearsal {
            return Ok(());
        }
        let refusal = RelayRefusal {
            reason,
            is_final: false,
        };
        for queued in self
            .store
            .outbox()?
            .letters
            .iter()
            .filter(|queued| queued.attempts.is_none())
        {
            self.note_refused(queued, &refusal, Blame::Club)?;
        }
        Ok(())
    }

    pub fn note_sent(&mut self, queued: &Queued) -> Result<(), Fault> {
        let letter = &queued.letter;
        let effects = self.consequences(|exchange| {
            // Only a letter that had been refused clears its address: a relay takes mail that bounces later, too.
            if queued.attempts.is_some() {
                fates::address_working(exchange, letter.to.member, &letter.to.address)?;
            }
            fates::taken(exchange, letter)
        })?;
        self.store.write(|transaction| {
            transaction.dequeue_as_read(queued)?;
            transaction.apply(effects)
        })
    }

    /// No letter is given up while the fault may be the club's, or while a deadline in it matters.
    pub fn note_refused(
        &mut self,
        queued: &Queued,
        refusal: &RelayRefusal,
        blame: Blame,
    ) -> Result<(), Fault> {
        let (letter, now, moment) = (&queued.letter, self.watch.now(), self.moment(None)?);
        let is_singled_out = blame != Blame::Club;
        // Its patience is counted from when the fault stopped being ours.
        let earlier = queued
            .attempts
            .as_ref()
            .filter(|attempts| attempts.is_singled_out == is_singled_out);
        let (count, first_at) =
            earlier.map_or((0, now), |attempts| (attempts.count, attempts.first_at));
        let is_hopeless = match blame {
            Blame::Club => false,
            Blame::Address if refusal.is_final => true,
            Blame::Address | Blame::Recipient => now >= first_at + span(limits::GIVE_UP_AFTER),
        };
        let is_needed = || {
            self.consider(moment, |exchange| {
                fates::is_still_needed(exchange.tx(), letter)
            })
            .map_or(true, |(is, _)| is)
        };
        let longest = if is_singled_out {
            limits::LONGEST_RETRY
        } else {
            limits::LONGEST_RECONNECT
        };
        let retry_at = (!is_hopeless || is_needed()).then(|| now + span(back_off(count, longest)));
        let is_failing =
            is_singled_out && (refusal.is_final || now >= first_at + span(limits::REPORT_AFTER));
        let effects = self.consequences(|exchange| {
            if is_failing {
                fates::address_failing(
                    exchange,
                    letter.to.member,
                    &letter.to.address,
                    &refusal.reason,
                )?;
            }
            // The club's fault stops every clock, except in a rehearsal.
            if is_singled_out || moment.is_rehearsal {
                fates::not_taken(exchange, letter)
            } else {
                Ok(())
            }
        })?;
        let attempts = Attempts {
            count: count + 1,
            first_at,
            last_error: refusal.reason.clone(),
            retry_at,
            is_singled_out,
        };
        self.store.write(|transaction| {
            transaction.set_attempts(queued.serial, Some(attempts))?;
            transaction.apply(effects)
        })
    }

    /// Marks as failed a letter that cannot be put into words, and so can never go.
    pub(super) fn note_broken(&mut self, queued: &Queued, reason: String) -> Result<(), Fault> {
        let first_at = self.watch.now();
        let attempts = Attempts {
            count: 1,
            first_at,
            last_error: reason,
            retry_at: None,
            is_singled_out: false,
        };
        let effects = self.consequences(|exchange| fates::not_taken(exchange, &queued.letter))?;
        self.store.write(|transaction| {
            transaction.set_attempts(queued.serial, Some(attempts))?;
            transaction.apply(effects)
        })
    }

    /// Makes every waiting letter's turn come now.
    pub(in crate::daemon) fn hasten_letters(&mut self) -> Result<(), Fault> {
        let now = self.watch.now();
        if !self.store.has_letters_after(now)? {
            return Ok(());
        }
        let letters = self.store.outbox()?.letters;
        self.store.write(|transaction| {
            for Queued {
                serial, attempts, ..
            } in letters
            {
                if let Some(attempts) = attempts.filter(|attempts| attempts.retry_at > Some(now)) {
                    transaction.set_attempts(
                        serial,
                        Some(Attempts {
                            retry_at: Some(now),
                            ..attempts
                        }),
                    )?;
                }
            }
            Ok(())
        })
    }

    /// Writes to the organisers, unless the same is still waiting to go.
    pub(in crate::daemon) fn alarm_unless_waiting(
        &mut self,
        concern: Concern,
    ) -> Result<(), Fault> {
        let is_same = |queued: &Queued| matches!(&queued.letter.notice, Notice::Attention(own) if discriminant(own) == discriminant(&concern));
        if self
            .store
            .outbox()?
            .letters
            .iter()
            .any(|queued| !queued.has_failed() && is_same(queued))
        {
            return Ok(());
        }
        self.decide(|exchange| exchange.tell_organisers(&Notice::Attention(concern)))
    }

    /// An address that the relay should take, to compare with one that it has refused.
    pub(super) fn address_other_than(&self, refused: &Address) -> Result<Address, Fault> {
        let mut members = self.store.members()?;
        members.retain(|member| member.is_active() && member.failing.is_empty());
        members.sort_by_key(|member| !member.organiser);
        let mut addresses = members
            .into_iter()
            .filter_map(|member| member.addresses.into_iter().next());
        Ok(addresses
            .find(|address| address != refused)
            .unwrap_or_else(|| self.config.club.address.clone()))
    }

    /// Whether a letter that a clock may depend on has not been offered to the relay yet.
    pub(super) fn has_untried_warning(&mut self) -> Result<bool, Fault> {
        let untried = self.store.letters_due(
            &[Priority::Urgent],
            Time::UNIX_EPOCH,
            super::BATCH,
            &HashSet::new(),
        )?;
        let is_warning =
            |queued: &Queued| matches!(queued.letter.kind(), Kind::Warning | Kind::YourMove);
        Ok(untried.len() == super::BATCH || untried.iter().any(is_warning))
    }

    /// Retries or drops one letter, or with no `serial` all that have failed.
    pub(in crate::daemon) fn change_outbox(
        &mut self,
        action: OutboxAction,
        serial: Option<u64>,
    ) -> Result<Reply, Fault> {
        let mut outbox = self.store.outbox()?;
        let mails = |count: usize, verb: &str| {
            let noun = if count == 1 { "mail" } else { "mails" };
            format!("{count} {noun} {verb}.")
        };
        let done = |count, verb| {
            let summary = mails(count, verb);
            Reply::Done(Done { id: None, summary })
        };
        outbox
            .letters
            .retain(|queued| serial.map_or(queued.has_failed(), |serial| serial == queued.serial));
        match (serial.filter(|_| outbox.letters.is_empty()), action) {
            (Some(serial), _) if !outbox.unreadable.contains(&serial) => Ok(Reply::No(format!(
                "There is no mail {serial} in the outbox."
            ))),
            (Some(serial), OutboxAction::Retry) => Ok(Reply::No(format!(
                "The record of mail {serial} cannot be read, so it can only be dropped."
            ))),
            (Some(serial), OutboxAction::Drop) => self
                .store
                .write(|transaction| transaction.discard(serial))
                .map(|()| done(1, "dropped")),
            (None, OutboxAction::Retry) => {
                let count = outbox.letters.len();
                let wanted = self.freshen(outbox.letters)?;
                for queued in &wanted {
                    self.retry_letter(queued)?;
                }
                let mut summary = mails(wanted.len(), "queued again");
                if wanted.len() < count {
                    let why = "dropped, as out of date or for an address that has been replaced";
                    summary = format!("{summary} {}", mails(count - wanted.len(), why));
                }
                Ok(Reply::Done(Done { id: None, summary }))
            }
            (None, OutboxAction::Drop) => {
                for queued in &outbox.letters {
                    self.drop_letter(queued)?;
                }
                Ok(done(outbox.letters.len(), "dropped"))
            }
        }
    }

    /// Its attempts are counted afresh, but it stays known as a letter that had been refused.
    fn retry_letter(&mut self, queued: &Queued) -> Result<(), Fault> {
        let now = self.watch.now();
        let afresh = |attempts| Attempts {
            count: 0,
            first_at: now,
            retry_at: Some(now),
            ..attempts
        };
        self.store.write(|transaction| {
            transaction.set_attempts(queued.serial, queued.attempts.clone().map(afresh))
        })
    }

    fn drop_letter(&mut self, queued: &Queued) -> Result<(), Fault> {
        let effects = self.consequences(|exchange| fates::dropped(exchange, &queued.letter))?;
        self.store.write(|transaction| {
            transaction
                .dequeue(queued.serial)
                .and_then(|_| transaction.apply(effects))
        })
    }
}

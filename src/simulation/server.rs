//! The daemon's running, and what goes wrong with it (C10).

use chrono::{DurationRound, TimeDelta};

use super::event::PlannedEvent;
use super::ledger::StepCause;
use super::state::Simulation;
use super::trouble::Trouble;
use crate::club::{Address, Span, Time};
use crate::daemon::post::Door;
use crate::daemon::runner::Work;
use crate::referee::Records;

impl Simulation {
    /// When the hourly job next runs, in true time. The jobs that would find nothing due are skipped.
    pub(super) fn next_hourly_job(&self) -> Option<Time> {
        let runner = &self.club.runner;
        let (due, _) = runner
            .store
            .first_due()
            .unwrap()
            .filter(|_| runner.watch.is_working())?;
        let shown = runner.watch.now();
        let tick = due
            .max(shown + Span::SECOND)
            .duration_round_up(TimeDelta::hours(1))
            .unwrap();
        Some(self.now + Span::between(shown, tick))
    }

    pub(super) fn pass_time_until(&mut self, at: Time) {
        self.club.idle(Span::between(self.now, at));
        self.now = at;
    }

    pub(super) fn hourly_job(&mut self) {
        self.note("the hourly job");
        let runner = &mut self.club.runner;
        runner.pulse().unwrap();
        let expected = if runner.watch.is_working() {
            Work::Done
        } else {
            Work::Held
        };
        assert_eq!(runner.work(usize::MAX).unwrap(), expected);
        self.check(StepCause::HourlyJob);
    }

    pub(super) fn begin_trouble(&mut self) {
        let length = self
            .dice
            .span(&[(2, "8m"), (4, "8h"), (3, "3d"), (1, "12d")]);
        let error = self.dice.span(&[(1, "10m"), (2, "10h"), (1, "5d")]);
        let members = self.club.runner.store.members().unwrap();
        let addresses: Vec<Address> = members
            .into_iter()
            .flat_map(|member| member.addresses)
            .collect();
        let address = addresses
            [usize::try_from(self.dice.below(addresses.len().try_into().unwrap())).unwrap()]
        .clone();
        let kind = self.dice.below(12);
        // Nothing is at stake in a short fault of one address, and a wrong year is soon noticed.
        let length = match kind {
            7..=10 => self.dice.within(Span::days(30)),
            11 => self.dice.within(Span::HOUR),
            _ => length,
        };
        let (name, trouble) = match kind {
            0 | 1 => (
                "stops",
                Trouble::Stopped {
                    until: self.now + length,
                },
            ),
            2 => (
                "relay outages",
                Trouble::RelayDown {
                    clock_error: error * -self.dice.below(2),
                },
            ),
            3 => (
                "mailbox outages",
                Trouble::MailboxDown { unread: Vec::new() },
            ),
            4 => ("clocks ahead", Trouble::WrongClock(error)),
            5 => ("clocks behind", Trouble::WrongClock(Span::ZERO - error)),
            6 => (
                "relays refusing",
                Trouble::RelayRefuses {
                    taken: self.dice.weighted(&[(1, 0), (1, 10)]),
                },
            ),
            7 | 8 => (
                "addresses refused",
                Trouble::AddressRefused {
                    address,
                    is_final: kind == 8,
                },
            ),
            9 | 10 => ("addresses bouncing", Trouble::AddressBounces(address)),
            _ => ("clocks a year ahead", Trouble::WrongClock(Span::days(365))),
        };
        self.note(format_args!("trouble for {length}, counted among {name}"));
        self.ledger.count(name);
        self.club.jump(trouble.clock_error());
        if let Some(part) = trouble.part() {
            self.club.runner.watch.report(part, Some(name.to_owned()));
            self.ledger.begin_outage(self.club.now());
        }
        self.trouble = Some(trouble);
        self.hourly_job();
        self.plan(length, PlannedEvent::Recovery);
    }

    pub(super) fn recover(&mut self) {
        self.note("the trouble ends");
        let trouble = self.trouble.take().expect("only trouble plans a recovery");
        self.club.jump(Span::ZERO - trouble.clock_error());
        match &trouble {
            Trouble::Stopped { .. } => {
                self.club.reopen();
                self.audit();
            }
            Trouble::MailboxDown { unread } => {
                for (arrived, mail) in unread.iter() {
                    self.take(mail, Door::Imap, *arrived);
                }
            }
            Trouble::WrongClock(_) => self.check(StepCause::HourlyJob),
            _ => self.send_letters(),
        }
        if let Some(part) = trouble.part() {
            self.club.runner.watch.report(part, None);
            self.ledger.end_outage(self.club.now());
        }
        self.hourly_job();
        let calm = self.dice.span(&[(1, "6h"), (4, "30d")]);
        self.plan(calm, PlannedEvent::Trouble);
    }
}

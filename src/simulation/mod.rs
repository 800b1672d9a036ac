//! Years of a club under faults, from a seed. `docs/testing.md` says how to run more and how to replay one.
//!
//! Members know only the letters that reach them, and answer in real mail. The post delays, repeats and reorders
//! it; the daemon stops, loses its relay or mailbox, and has its clock set wrong; the relay refuses or
//! bounces mail. After each step the club's
//! invariants are checked, and the [`ledger`] wants an explanation for whatever has changed.

mod damage;
mod dice;
mod event;
mod ledger;
mod mail;
mod members;
mod organiser;
mod post;
mod relay;
mod server;
mod state;
mod trouble;

use std::env;
use std::ops::Range;

use self::event::PlannedEvent;
use self::state::Simulation;
use crate::club::Span;

impl Simulation {
    fn run(seed: u64, days: i64) -> Self {
        let mut simulation = Self::new(seed);
        simulation.found_club();
        simulation.plan(Span::DAY, PlannedEvent::Whim);
        simulation.plan(Span::days(3), PlannedEvent::Trouble);
        let end = simulation.now + Span::days(days);
        while simulation.now < end {
            simulation.go_on();
        }
        simulation.audit();
        simulation
    }

    fn go_on(&mut self) {
        let lot = self.dice.below(i64::MAX).unsigned_abs();
        self.club.runner.lots = Box::new(move || lot);
        let (&(at, _), _) = self.agenda.first_key_value().expect("whims never end");
        if let Some(tick) = self.next_hourly_job().filter(|&tick| tick <= at) {
            self.pass_time_until(tick);
            return self.hourly_job();
        }
        self.pass_time_until(at);
        match self.agenda.pop_first().unwrap().1 {
            PlannedEvent::Reading(letter) => self.read(&letter),
            PlannedEvent::Whim => self.follow_whim(),
            PlannedEvent::Arrival(mail) => self.arrive(mail),
            PlannedEvent::Bounce(raw) => self.take_bounce(&raw),
            PlannedEvent::Duty(duty) => self.do_duty(duty),
            PlannedEvent::Trouble => self.begin_trouble(),
            PlannedEvent::Recovery => self.recover(),
        }
    }
}

fn setting<T: std::str::FromStr>(name: &str, default: T) -> T {
    env::var(name).map_or(default, |text| {
        text.parse()
            .unwrap_or_else(|_| panic!("{name} is not a number"))
    })
}

fn seeds() -> Range<u64> {
    let first = setting("PAWNPOST_SEED", 1);
    first..first + setting("PAWNPOST_SEEDS", 1)
}

#[test]
fn a_club_under_faults_keeps_its_promises() {
    for seed in seeds() {
        let days = setting("PAWNPOST_DAYS", 120);
        let simulation = Simulation::run(seed, days);
        let counts = &simulation.ledger.counts;
        println!(
            "seed {seed}, {days} days, {} steps: {counts:?}",
            simulation.trace.len()
        );
        // A club in which nothing happens keeps every promise.
        assert!(
            days < 100
                || ["moves", "duplicates", "warnings"]
                    .iter()
                    .all(|name| counts.contains_key(name))
        );
    }
}

#[test]
fn a_seed_gives_the_same_history_each_time() {
    let [first, again, other] = [7, 7, 8].map(|seed| Simulation::run(seed, 10).trace.clone());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

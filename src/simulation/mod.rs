//! Years of a club under faults, from a seed. `docs/testing.md` says how to run more and how to replay one.
//!
//! Members know only the letters that reach them, and answer in real mail. The post delays, repeats and reorders
//! it; the daemon stops, loses its relay or mailbox, and has its clock set wrong; the relay refuses or
//! bounces mail. After each step the club's
//! invariants are checked, and the [`Ledger`] wants an explanation for whatever has changed.

mod damage;
mod dice;
mod ledger;
mod members;
mod organiser;
mod post;
mod relay;
mod server;

use std::collections::BTreeMap;
use std::ops::Range;
use std::{env, thread};

use self::dice::Dice;
use self::ledger::{Cause, Ledger};
use self::members::Memory;
use self::organiser::Duty;
use self::post::{Incoming, Outgoing};
use self::server::Trouble;
use crate::club::{Span, Time};
use crate::daemon::delivery::Evidence;
use crate::referee::Session;
use crate::scenarios::Club;

enum Event {
    /// A member gets round to a letter.
    Reading(Box<Outgoing>),
    /// A member writes unprompted.
    Whim,
    /// A mail reaches the club's mail system.
    Arrival(Box<Incoming>),
    Bounce(String),
    Duty(Duty),
    Trouble,
    Recovery,
}

struct Simulation {
    seed: u64,
    dice: Dice,
    club: Club,
    /// True time. The club's clock may show another.
    now: Time,
    /// By time, and then in the order of planning.
    agenda: BTreeMap<(Time, u64), Event>,
    planned: u64,
    trouble: Option<Trouble>,
    evidence: Evidence,
    memory: Memory,
    ledger: Ledger,
    /// A line for each step.
    trace: Vec<String>,
}

impl Simulation {
    fn run(seed: u64, days: i64) -> Self {
        let club = Club::with("");
        let mut simulation = Self {
            seed,
            dice: Dice::new(seed),
            now: club.now(),
            club,
            agenda: BTreeMap::new(),
            planned: 0,
            trouble: None,
            evidence: Evidence::default(),
            memory: Memory::default(),
            ledger: Ledger::default(),
            trace: Vec::new(),
        };
        simulation.found_club();
        simulation.plan(Span::DAY, Event::Whim);
        simulation.plan(Span::days(3), Event::Trouble);
        let end = simulation.now + Span::days(days);
        while simulation.now < end {
            simulation.go_on();
        }
        simulation.audit();
        simulation
    }

    fn plan(&mut self, after: Span, event: Event) {
        self.planned += 1;
        self.agenda.insert((self.now + after, self.planned), event);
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
            Event::Reading(letter) => self.read(&letter),
            Event::Whim => self.follow_whim(),
            Event::Arrival(mail) => self.arrive(mail),
            Event::Bounce(raw) => self.take_bounce(&raw),
            Event::Duty(duty) => self.do_duty(duty),
            Event::Trouble => self.begin_trouble(),
            Event::Recovery => self.recover(),
        }
    }

    fn note(&mut self, what: impl std::fmt::Display) {
        self.trace
            .push(format!("{} {what}", self.club.now().format("%F %T")));
    }

    /// Ends a step: checks what it did, and then lets its letters go.
    fn check(&mut self, cause: Cause<'_>) {
        let runner = &self.club.runner;
        let changed = self.ledger.review(&runner.store, cause, runner.watch.now());
        let due = runner.store.due_times().unwrap();
        let check = |session: &mut Session<'_>| {
            Ok([session.broken_with(changed)?, session.late_tasks(&due)?].concat())
        };
        assert_eq!(
            runner
                .consider(runner.moment(None).unwrap(), check)
                .unwrap()
                .0,
            [""; 0]
        );
        self.send_letters();
    }

    /// The checks that read the whole store.
    fn audit(&self) {
        assert_eq!(self.club.audit(), [""; 0]);
        self.ledger.compare(&self.club.runner.store);
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        if thread::panicking() {
            let shown = if env::var_os("PAWNPOST_TRACE").is_some() {
                usize::MAX
            } else {
                40
            };
            eprintln!(
                "{}",
                self.trace[self.trace.len().saturating_sub(shown)..].join("\n")
            );
            eprintln!(
                "Replay with PAWNPOST_SEED={} and the same PAWNPOST_DAYS.",
                self.seed
            );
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

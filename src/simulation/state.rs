//! The state of a simulation, to which the members, the organiser, the post, the relay and the server each add steps.

use std::collections::BTreeMap;
use std::{env, thread};

use super::dice::Dice;
use super::event::PlannedEvent;
use super::ledger::{Ledger, StepCause};
use super::mail::ClubLetter;
use super::trouble::Trouble;
use crate::club::{GameId, MemberId, Span, Time};
use crate::daemon::delivery::Evidence;
use crate::notice::Exchange;
use crate::referee::GameAction;
use crate::scenarios::TestClub;

pub struct Simulation {
    seed: u64,
    pub dice: Dice,
    pub club: TestClub,
    /// True time. The club's clock may show another.
    pub now: Time,
    /// What is to happen, by time and then in the order of planning.
    pub agenda: BTreeMap<(Time, u64), PlannedEvent>,
    pub planned: u64,
    pub trouble: Option<Trouble>,
    pub evidence: Evidence,
    pub memory: MemberMemory,
    pub ledger: Ledger,
    /// A line for each step.
    pub trace: Vec<String>,
}

/// What the members remember.
#[derive(Default)]
pub struct MemberMemory {
    pub last_letter: BTreeMap<MemberId, ClubLetter>,
    /// The latest position that each has seen of each game.
    pub seen: BTreeMap<(MemberId, GameId), u16>,
    /// All that each has asked for in a game.
    pub meant: BTreeMap<(MemberId, GameId), Vec<GameAction>>,
}

impl Simulation {
    pub fn new(seed: u64) -> Self {
        let club = TestClub::with("");
        Self {
            seed,
            dice: Dice::new(seed),
            now: club.now(),
            club,
            agenda: BTreeMap::new(),
            planned: 0,
            trouble: None,
            evidence: Evidence::default(),
            memory: MemberMemory::default(),
            ledger: Ledger::default(),
            trace: Vec::new(),
        }
    }

    pub fn plan(&mut self, after: Span, event: PlannedEvent) {
        self.planned += 1;
        self.agenda.insert((self.now + after, self.planned), event);
    }

    pub fn note(&mut self, what: impl std::fmt::Display) {
        self.trace
            .push(format!("{} {what}", self.club.now().format("%F %T")));
    }

    /// Ends a step: checks what it did, and then lets its letters go.
    pub fn check(&mut self, cause: StepCause<'_>) {
        let runner = &self.club.runner;
        let changed = self.ledger.review(&runner.store, cause, runner.watch.now());
        let due = runner.store.due_times().unwrap();
        let check = |exchange: &mut Exchange<'_>| {
            let auditor = crate::daemon::audit::Auditor {
                tx: exchange.tx(),
                records: exchange.records(),
            };
            Ok([auditor.broken_with(changed)?, auditor.late_tasks(&due)?].concat())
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
    pub fn audit(&self) {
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

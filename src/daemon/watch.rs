//! The wall clock, and what the daemon's tasks know of its health (C9, C10).

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use chrono::{SubsecRound, Utc};
use tokio::sync::Notify;

use crate::club::Time;

/// Something that must work for the clocks to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subsystem {
    Daemon,
    Mailbox,
    Listener,
    Sending,
    Records,
}

/// Something that needs a person, but need not stop the clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    Records,
    Backup,
}

#[derive(Clone)]
pub struct Watch(Arc<WatchInner>);

struct WatchInner {
    wall_clock: Box<dyn Fn() -> Time + Send + Sync>,
    state: Mutex<WatchState>,
    recovered: Notify,
}

#[derive(Default)]
struct WatchState {
    troubles: BTreeMap<Subsystem, String>,
    alarms: BTreeMap<Alarm, String>,
    /// How many mails arrived at each instant and are still on their way to the writer.
    in_flight: BTreeMap<Time, usize>,
    mailbox_read_until: Option<Time>,
    is_courier_stuck: bool,
    advanced_at: Option<Instant>,
}

/// A mail's time of arrival. No clock is judged beyond it while this lives.
pub struct Stamp {
    pub at: Time,
    watch: Watch,
}

pub fn wall_clock() -> Time {
    Utc::now().trunc_subsecs(0)
}

impl Watch {
    /// It starts as a command without the daemon finds things: down.
    pub fn new(wall_clock: impl Fn() -> Time + Send + Sync + 'static) -> Self {
        let state = WatchState {
            troubles: [(Subsystem::Daemon, "the daemon is not running".to_owned())].into(),
            ..WatchState::default()
        };
        Self(Arc::new(WatchInner {
            wall_clock: Box::new(wall_clock),
            state: Mutex::new(state),
            recovered: Notify::new(),
        }))
    }

    fn state(&self) -> MutexGuard<'_, WatchState> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Time {
        (self.0.wall_clock)()
    }

    pub fn report(&self, part: Subsystem, trouble: Option<String>) {
        let mut state = self.state();
        if let Some(trouble) = trouble {
            state.troubles.insert(part, trouble);
        } else if state.troubles.remove(&part).is_some() && state.troubles.is_empty() {
            self.0.recovered.notify_one();
        }
    }

    pub fn has_trouble(&self, part: Subsystem) -> bool {
        self.state().troubles.contains_key(&part)
    }

    /// Raises or clears an alarm, and says whether it has only now been raised.
    pub fn set_alarm(&self, alarm: Alarm, problem: Option<String>) -> bool {
        let alarms = &mut self.state().alarms;
        let was_raised = alarms.remove(&alarm).is_some();
        let Some(problem) = problem else { return false };
        alarms.insert(alarm, problem);
        !was_raised
    }

    pub fn has_alarm(&self, alarm: Alarm) -> bool {
        self.state().alarms.contains_key(&alarm)
    }

    /// Describes every trouble and every alarm.
    pub fn troubles(&self) -> Vec<String> {
        let state = self.state();
        state
            .troubles
            .values()
            .chain(state.alarms.values())
            .cloned()
            .collect()
    }

    pub fn is_working(&self) -> bool {
        self.state().troubles.is_empty()
    }

    /// Waits until the last trouble has ended.
    pub async fn recovered(&self) {
        self.0.recovered.notified().await;
    }

    /// The courier is stuck while no letter can be offered, since the relay is down or the provider's limit is reached.
    pub fn set_courier_stuck(&self, is_stuck: bool) {
        self.state().is_courier_stuck = is_stuck;
    }

    pub fn is_courier_stuck(&self) -> bool {
        self.state().is_courier_stuck
    }

    /// A rehearsal's time is about to move on, so no letter should wait for a moment to pass.
    pub fn note_advance(&self) {
        self.state().advanced_at = Some(Instant::now());
    }

    pub fn has_advanced_since(&self, instant: Instant) -> bool {
        self.state().advanced_at >= Some(instant)
    }

    pub fn stamp(&self) -> Stamp {
        let mut state = self.state();
        let at = self.now();
        *state.in_flight.entry(at).or_default() += 1;
        Stamp {
            at,
            watch: self.clone(),
        }
    }

    pub fn set_mailbox_read_until(&self, time: Time) {
        self.state().mailbox_read_until = Some(time);
    }

    /// C9: the instant before which all mail has been read.
    pub fn read_until(&self, now: Time) -> Time {
        let state = self.state();
        let mut until = now;
        if let Some(&earliest) = state.in_flight.keys().next() {
            until = until.min(earliest);
        }
        if let Some(read_until) = state.mailbox_read_until {
            until = until.min(read_until);
        }
        until
    }
}

impl Drop for Stamp {
    fn drop(&mut self) {
        self.watch.state().in_flight.retain(|&at, count| {
            *count -= usize::from(at == self.at);
            *count > 0
        });
    }
}

//! The move that is being thought about, and what its player has been told of it.

use serde::{Deserialize, Serialize};

use super::adjudication::Adjudication;
use crate::club::{Pause, Span, Time, Warning};

/// The move that is being thought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub began: Time,
    /// C5: the player has said that this move will take long.
    pub announced: bool,
    /// Time in which this game alone stood still.
    pub stoppages: Vec<Pause>,
    /// M2: when a move arrived that we have asked about. A loss or a penalty waits for the answer.
    pub questioned_at: Option<Time>,
    pub warning: Warning,
    /// C8: when the player was last sent the deadline after an absence.
    pub resent_at: Option<Time>,
    /// The alerts that have been sent, each with the thinking time at which it fell due. One whose threshold
    /// has moved since is owed again.
    pub told: Vec<(Alert, Span)>,
    pub take_back: Option<TakeBack>,
    /// V8: leave has been booked by itself for this move.
    pub has_had_auto_leave: bool,
    pub adjudication: Option<Adjudication>,
}

/// G4: the opponent has asked to take back the move before this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TakeBack {
    Asked,
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    /// C8: the penalty is near.
    EarlyWarning,
    /// C6: the penalty has been taken.
    Penalty,
    /// C7: the move has taken very long.
    Reminder,
    /// C8: the deadline is near.
    FinalWarning,
}

impl Turn {
    pub fn new(began: Time) -> Self {
        Self {
            began,
            announced: false,
            stoppages: Vec::new(),
            questioned_at: None,
            warning: Warning::NoneYet,
            resent_at: None,
            told: Vec::new(),
            take_back: None,
            has_had_auto_leave: false,
            adjudication: None,
        }
    }

    /// All the times in which this game alone stands still.
    pub fn standstills(&self) -> impl Iterator<Item = Pause> {
        let adjudicated = self.adjudication.as_ref().map(|own| Pause {
            from: own.since,
            until: Pause::OPEN,
        });
        self.stoppages
            .iter()
            .copied()
            .chain(self.warning.hold())
            .chain(adjudicated)
    }

    pub fn was_told(&self, alert: Alert) -> bool {
        self.told.iter().any(|&(told, _)| told == alert)
    }

    pub fn note_told(&mut self, alerts: impl IntoIterator<Item = (Alert, Span)>) {
        self.told.extend(alerts);
    }

    /// C11: lets a clock that has stood still for want of a warning run again from `now`.
    pub fn end_hold(&mut self, now: Time, warning: Warning) {
        self.stoppages
            .extend(self.warning.hold().map(|hold| Pause { until: now, ..hold }));
        self.warning = warning;
    }

    /// Every instant in it that was the present when it was noted.
    pub(super) fn times(&mut self) -> impl Iterator<Item = &mut Time> {
        let of_warning = match &mut self.warning {
            Warning::Waiting { due_at } | Warning::Taken { due_at } => vec![due_at],
            Warning::Missed {
                due_at,
                reported_at,
            } => vec![due_at, reported_at],
            Warning::NoneYet | Warning::NotNeeded => Vec::new(),
        };
        let of_stoppages = self
            .stoppages
            .iter_mut()
            .flat_map(|pause| [&mut pause.from, &mut pause.until]);
        let own = [
            Some(&mut self.began),
            self.questioned_at.as_mut(),
            self.resent_at.as_mut(),
        ]
        .into_iter()
        .flatten();
        own.chain(of_warning)
            .chain(of_stoppages.filter(|time| **time != Pause::OPEN))
    }

    /// Forgets the alerts beyond `spent`, after thinking time was given back.
    pub fn rewind(&mut self, spent: Span) {
        self.told.retain(|&(_, threshold)| threshold <= spent);
    }
}

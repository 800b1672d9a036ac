//! K7 and H2: a match's way to elimination, through its warnings, its deadline and the days of grace.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::TournamentEvent;

use super::pairing::Cause;
use crate::club::{Date, Member, Play, Progress, Span, Time, Tournament, Verdict};
use crate::referee::{Fault, Person, Session, Task};

/// A match that is announced with less than this left…
const TOO_SHORT: TimeDelta = TimeDelta::days(2);
/// …gets this long.
const FAIR: TimeDelta = TimeDelta::days(7);

/// What one look at all of a tournament's deadlines gathers.
pub(super) struct Watch {
    judged_until: Option<Time>,
    /// The matches that have reached each step, by step and deadline, for the organisers.
    risks: BTreeMap<(usize, Date), Vec<[Person; 2]>>,
    next_due: Option<Time>,
}

impl Watch {
    pub(super) fn new(cause: Cause) -> Self {
        let judged_until = if let Cause::Clock(until) = cause {
            Some(until)
        } else {
            None
        };
        Self {
            judged_until,
            risks: BTreeMap::new(),
            next_due: None,
        }
    }
}

impl Session<'_> {
    /// Nobody is put out for a match that they learnt of too late to play.
    pub(super) fn fair_deadline(&self, deadline: Date) -> Date {
        let today = self.club.zone.date(self.moment.now);
        if deadline < today + TOO_SHORT {
            today + FAIR
        } else {
            deadline
        }
    }

    /// When each warning falls due, then the deadline itself, and then the end of the days of grace.
    fn steps_towards(&self, deadline: Date) -> Vec<Time> {
        let (rules, end) = (&self.club.rules.knockout, self.calendar().end_of(deadline));
        let warnings = rules.warning_days.iter().map(|&days| {
            self.club
                .zone
                .end_of(deadline - TimeDelta::days(days.into()))
        });
        warnings
            .chain([
                end,
                self.outages
                    .postpone(end + Span::days(rules.grace_days.into())),
            ])
            .collect()
    }

    /// The warnings that a mail sent now makes needless.
    pub(super) fn steps_passed(&self, deadline: Date) -> usize {
        let warnings = self.club.rules.knockout.warning_days.len();
        self.steps_towards(deadline)
            .into_iter()
            .take(warnings)
            .filter(|&at| at <= self.moment.now)
            .count()
    }

    fn deadline_event(
        &self,
        play: Play,
        step: usize,
        deadline: Date,
        matches: Vec<[Person; 2]>,
    ) -> TournamentEvent {
        match self.steps_towards(deadline).last() {
            Some(&until) if step >= self.club.rules.knockout.warning_days.len() => {
                TournamentEvent::Expired {
                    play,
                    matches,
                    deadline,
                    until,
                }
            }
            _ => TournamentEvent::Warning {
                play,
                matches,
                deadline,
            },
        }
    }

    /// Warns, and in the end eliminates. A report that waits to be settled holds everything.
    pub(super) fn watch_deadline(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        standing: &Progress<'_>,
        watch: &mut Watch,
    ) -> Result<Option<Verdict>, Fault> {
        let own = &mut tournament.matches[fixture];
        let (Some(deadline), Some(pairing), Some(players), false) = (
            own.deadline,
            &mut own.pairing,
            standing.players(),
            standing.has_pending(),
        ) else {
            return Ok(None);
        };
        let (steps, judged_until) = (self.steps_towards(deadline), watch.judged_until);
        // The days of grace are for acting on the notice, so the end never comes in the same breath.
        let most = if pairing.steps_done + 1 < steps.len() {
            steps.len() - 1
        } else {
            steps.len()
        };
        let reached = steps
            .iter()
            .filter(|&&at| judged_until.is_some_and(|until| at <= until))
            .count()
            .min(most);
        if reached == steps.len() {
            return Ok(Some(Verdict::Unplayed));
        }
        let is_news = reached > pairing.steps_done;
        pairing.steps_done = pairing.steps_done.max(reached);
        let due = steps
            .get(pairing.steps_done)
            .map(|&at| judged_until.map_or(at, |until| at.max(until + Span::SECOND)));
        watch.next_due = watch.next_due.into_iter().chain(due).min();
        if is_news {
            let people = self.people(players)?;
            let event =
                self.deadline_event(tournament.play, reached - 1, deadline, vec![people.clone()]);
            self.tell_tournament(&players, tournament, &event)?;
            watch
                .risks
                .entry((reached - 1, deadline))
                .or_default()
                .push(people);
        }
        Ok(None)
    }

    /// The organisers get one mail for all the matches that share a step.
    pub(super) fn end_watch(&mut self, tournament: &Tournament, watch: Watch) -> Result<(), Fault> {
        self.changes
            .due
            .insert(Task::Tournament(tournament.id), watch.next_due);
        if watch.risks.is_empty() {
            return Ok(());
        }
        let organisers: Vec<Member> = self
            .members()?
            .into_iter()
            .filter(|member| member.organiser)
            .collect();
        for ((step, deadline), matches) in watch.risks {
            // One whose own match is the only one has been told as a player.
            let is_told = |id| {
                matches
                    .iter()
                    .all(|players| players.iter().any(|player| player.id == id))
            };
            let readers: Vec<_> = organisers
                .iter()
                .map(|member| member.id)
                .filter(|&id| !is_told(id))
                .collect();
            self.tell_tournament(
                &readers,
                tournament,
                &self.deadline_event(tournament.play, step, deadline, matches),
            )?;
        }
        Ok(())
    }
}

//! K7 and H2: a match's way to elimination, through its warnings, its deadline and the days of grace.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use crate::club::{
    CompetitionId, Date, Match, MatchId, MatchState, MemberId, Span, Time, Tournament,
};
use crate::referee::fault::Fault;
use crate::referee::{Event, Risk, Task, TournamentEvent, Tx, games};

/// A match that is announced with less than this left gets [`FAIR`] instead.
const TOO_SHORT: TimeDelta = TimeDelta::days(2);
pub(super) const FAIR: TimeDelta = TimeDelta::days(7);

/// One look at all of a tournament's deadlines.
pub struct DeadlineCheck {
    /// Only the hourly job judges deadlines, and it does so up to this instant.
    judged_until: Option<Time>,
    /// The matches that have reached a new step, by step and deadline.
    risks: BTreeMap<(usize, Date), Vec<[MemberId; 2]>>,
    next_due: Option<Time>,
}

/// Nobody is put out for a match that they learnt of too late to play.
pub(super) fn fair_deadline(tx: &Tx<'_>, deadline: Date) -> Date {
    let today = tx.club().zone.date(tx.now());
    if deadline < today + TOO_SHORT {
        today + FAIR
    } else {
        deadline
    }
}

/// When each warning falls due.
fn warnings(tx: &Tx<'_>, deadline: Date) -> Vec<Time> {
    let club = tx.club();
    club.rules
        .knockout
        .warning_days
        .iter()
        .map(|&days| club.zone.end_of(deadline - TimeDelta::days(days.into())))
        .collect()
}

pub fn end_of_grace(tx: &Tx<'_>, deadline: Date) -> Time {
    let grace = Span::days(tx.club().rules.knockout.grace_days.into());
    tx.outages()
        .postpone(tx.calendar().end_of(deadline) + grace)
}

/// How many warnings are needless for players who learn of a deadline now.
pub(super) fn steps_passed(tx: &Tx<'_>, deadline: Date) -> usize {
    warnings(tx, deadline)
        .into_iter()
        .filter(|&at| at <= tx.now())
        .count()
}

/// Whether a match that has taken so many steps is past its deadline.
pub(super) fn is_past_deadline(tx: &Tx<'_>, steps_done: usize) -> bool {
    steps_done > tx.club().rules.knockout.warning_days.len()
}

impl DeadlineCheck {
    pub fn new(judged_until: Option<Time>) -> Self {
        Self {
            judged_until,
            risks: BTreeMap::new(),
            next_due: None,
        }
    }

    /// Notes a step that a match has reached, and says whether it was the last. A report that waits holds everything.
    pub fn is_out_of_time(&mut self, tx: &Tx<'_>, own: &mut Match, state: &MatchState<'_>) -> bool {
        let (Some(deadline), Some(pairing), Some(players)) =
            (own.deadline, &mut own.pairing, state.players())
        else {
            return false;
        };
        if state.has_pending() {
            return false;
        }
        let mut steps = warnings(tx, deadline);
        steps.extend([tx.calendar().end_of(deadline), end_of_grace(tx, deadline)]);
        let mut reached = steps
            .iter()
            .filter(|&&at| Some(at) <= self.judged_until)
            .count();
        // The days of grace are for acting on the notice, so the end never comes in the same breath.
        if !is_past_deadline(tx, pairing.steps_done) {
            reached = reached.min(steps.len() - 1);
        }
        if reached == steps.len() {
            return true;
        }
        if reached > pairing.steps_done {
            pairing.steps_done = reached;
            self.risks
                .entry((reached, deadline))
                .or_default()
                .push(players);
        }
        if let Some(&next) = steps.get(pairing.steps_done) {
            let due = self
                .judged_until
                .map_or(next, |until| next.max(until + Span::SECOND));
            self.next_due = Some(self.next_due.map_or(due, |earlier| earlier.min(due)));
        }
        false
    }

    /// E4: a game is adjudicated by itself, so only a match that never got one can run out of time.
    pub fn has_missed_the_end(&mut self, tx: &Tx<'_>, own: &Match) -> bool {
        let has_game = own
            .pairing
            .as_ref()
            .is_some_and(|pairing| !pairing.games.is_empty());
        let Some(end) = own
            .deadline
            .filter(|_| !has_game)
            .map(|date| tx.calendar().end_of(date))
        else {
            return false;
        };
        let has_come = Some(end) <= self.judged_until;
        if !has_come {
            self.next_due = Some(self.next_due.map_or(end, |earlier| earlier.min(end)));
        }
        has_come
    }

    pub fn finish(self, tx: &mut Tx<'_>, id: CompetitionId) {
        tx.set_due(Task::Tournament(id), self.next_due);
        for ((steps_done, deadline), matches) in self.risks {
            let risk = if is_past_deadline(tx, steps_done) {
                Risk::DeadlinePassed {
                    until: end_of_grace(tx, deadline),
                }
            } else {
                Risk::DeadlineNear
            };
            tx.emit(Event::Tournament(
                id,
                TournamentEvent::AtRisk {
                    matches,
                    deadline,
                    risk,
                },
            ));
        }
    }
}

/// Gives the whole tournament an end date, and with it every match that is still open.
pub(super) fn set_end(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    date: Date,
) -> Result<(), Fault> {
    tournament.setup.ends = Some(date);
    let results = tx.results(tournament.id)?;
    for state in tournament
        .states(&results, tx.calendar())
        .iter()
        .filter(|state| !state.is_over())
    {
        give_until(tx, tournament, state.id, date)?;
    }
    Ok(())
}

/// Moves a match's deadline, unless it has longer already.
pub(super) fn give_until(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    id: MatchId,
    date: Date,
) -> Result<(), Fault> {
    let (adjudicates, own) = (tournament.adjudicates(), &mut tournament[id]);
    if own.deadline >= Some(date) {
        return Ok(());
    }
    own.deadline = Some(date);
    if let Some(pairing) = &mut own.pairing {
        pairing.steps_done = steps_passed(tx, date);
        for &game in pairing.games.iter().filter(|_| adjudicates) {
            games::move_end(tx, game, date)?;
        }
    }
    Ok(())
}

//! C2 to C8: the clock of the player to move.
//!
//! Nothing counts down. Every rule is a threshold of thinking time on the present move, and [`Pauses`] turns
//! a threshold into an instant. The deadline that is shown and the one that is enforced both come from
//! [`Clock::deadline`].

use crate::club::{Alert, ClockRules, Mark, Pauses, Span, Time, TimeControl, Turn, Warning};

#[derive(Clone, Debug)]
pub struct Clock {
    rules: ClockRules,
    rate: TimeControl,
    /// The time that was left when the move began, with any that was given since.
    budget: Span,
    turn: Turn,
    pauses: Pauses,
}

/// M2: the thinking time within which a `yes` is free.
const TIME_TO_ANSWER: Span = Span::hours(48);
const BLITZ_TIME_TO_ANSWER: Span = Span::hours(4);

fn days(days: u16) -> Span {
    Span::days(days.into())
}

impl Clock {
    pub(super) fn new(
        rules: ClockRules,
        rate: TimeControl,
        budget: Span,
        turn: &Turn,
        pauses: &Pauses,
    ) -> Self {
        let pauses = pauses.with(turn.standstills());
        Self {
            rules,
            rate,
            budget,
            turn: turn.clone(),
            pauses,
        }
    }

    /// The thinking time used on this move.
    pub fn spent(&self, at: Time) -> Span {
        self.pauses.thinking(self.turn.began, at)
    }

    /// The thinking time beyond which C6 takes its penalty, if it can on this move.
    fn penalty_after(&self) -> Option<Span> {
        let limit = days(self.rules.long_move_days);
        (self.needs_notice() && self.budget > limit && self.rules.penalty_days > 0).then_some(limit)
    }

    /// C5: whether a long move would need a notice that has not been given.
    fn needs_notice(&self) -> bool {
        self.rate.penalises_long_moves() && !self.turn.announced
    }

    /// C6: the penalty for a move that took `spent`.
    pub fn penalty(&self, spent: Span) -> Span {
        if self.penalty_after().is_some_and(|limit| spent > limit) {
            days(self.rules.penalty_days)
        } else {
            Span::ZERO
        }
    }

    /// The most thinking time that this move can take and still be in time, a coming penalty included.
    pub fn limit(&self) -> Span {
        self.penalty_after()
            .map_or(self.rate.longest_move(self.budget), |limit| {
                limit.max(self.budget - days(self.rules.penalty_days))
            })
    }

    /// C4.
    pub fn is_overdue(&self, at: Time) -> bool {
        self.spent(at) > self.limit()
    }

    /// Whether the game is lost, which an overdue one is not while the loss waits for an answer.
    pub fn is_lost(&self, at: Time) -> bool {
        self.spent(at) >= self.enforced(self.limit() + Span::SECOND)
    }

    /// M2: the thinking time up to which a move that was sent at `sent_at` can be confirmed at no cost.
    fn free_until(&self, sent_at: Time) -> Span {
        self.spent(sent_at)
            + if self.rate == TimeControl::BLITZ {
                BLITZ_TIME_TO_ANSWER
            } else {
                TIME_TO_ANSWER
            }
    }

    /// M2: the thinking time at which a loss or a penalty that falls due at `threshold` takes effect.
    fn enforced(&self, threshold: Span) -> Span {
        match self.turn.questioned_at {
            Some(sent_at) if self.spent(sent_at) < threshold => {
                threshold.max(self.free_until(sent_at) + Span::SECOND)
            }
            _ => threshold,
        }
    }

    /// M2: whether a move that was sent at `sent_at` and confirmed at `at` costs only the time up to the first.
    pub fn is_confirmed_in_time(&self, sent_at: Time, at: Time) -> bool {
        self.spent(at) <= self.free_until(sent_at)
    }

    /// M2: the last instant for such a confirmation.
    pub fn confirmation_deadline(&self, sent_at: Time) -> Option<Time> {
        self.last_instant(
            self.free_until(sent_at)
                .min(self.enforced(self.limit() + Span::SECOND) - Span::SECOND),
        )
    }

    /// M2: whether a penalty has waited for an answer on this move, so that nothing waits a second time.
    pub fn has_waited(&self, at: Time) -> bool {
        self.turn
            .questioned_at
            .zip(self.penalty_after())
            .is_some_and(|(sent_at, limit)| {
                self.spent(sent_at) <= limit && limit < self.spent(at).min(self.free_until(sent_at))
            })
    }

    /// C6: the penalty that has taken effect on a move which is still to be made.
    pub fn penalty_so_far(&self, at: Time) -> Span {
        let is_waiting = self
            .penalty_after()
            .is_some_and(|limit| self.spent(at) < self.enforced(limit + Span::SECOND));
        if is_waiting {
            Span::ZERO
        } else {
            self.penalty(self.spent(at))
        }
    }

    /// The last instant at which no more than `thinking` has been used.
    fn last_instant(&self, thinking: Span) -> Option<Time> {
        self.pauses
            .reaches(self.turn.began, thinking + Span::SECOND)
            .map(|first_beyond| first_beyond - Span::SECOND)
    }

    /// The last instant at which the player is in time; none while they are suspended with no end.
    pub fn deadline(&self) -> Option<Time> {
        self.last_instant(self.limit())
    }

    /// The last instant for a move that escapes a penalty which is still to come.
    pub fn penalty_deadline(&self, at: Time) -> Option<Time> {
        self.penalty_after()
            .filter(|&limit| self.spent(at) <= limit)
            .and_then(|limit| self.last_instant(limit))
    }

    /// C5.
    pub fn can_announce(&self, at: Time) -> bool {
        !self.rate.penalises_long_moves() || self.spent(at) <= days(self.rules.notice_by_day)
    }

    /// The last instant for the notice of C5, while that notice would still spare a penalty.
    pub fn notice_deadline(&self, at: Time) -> Option<Time> {
        self.penalty_after().filter(|_| self.can_announce(at))?;
        self.last_instant(days(self.rules.notice_by_day))
    }

    /// The thinking time until the next penalty or the loss; negative if one lies between `since` and `at`.
    pub fn margin(&self, since: Span, at: Time) -> Span {
        self.penalty_after()
            .filter(|&limit| since <= limit)
            .unwrap_or(self.limit())
            - self.spent(at)
    }

    /// C6: the mark of a penalised move.
    pub fn penalty_mark(&self) -> Mark {
        let left = (self.budget - days(self.rules.long_move_days)).whole_days();
        let days = self.rules.penalty_days;
        Mark::Penalty {
            days,
            days_left: left - i64::from(days),
        }
    }

    /// C8: how long before the deadline the last warning goes.
    pub fn final_notice(&self) -> Span {
        let ClockRules {
            blitz_final_warning_hours,
            final_warning_hours,
            ..
        } = self.rules;
        Span::hours(
            if self.rate == TimeControl::BLITZ {
                blitz_final_warning_hours
            } else {
                final_warning_hours
            }
            .into(),
        )
    }

    /// The thinking time at which that warning falls due; none for a move that began with less time than that.
    fn final_warning_after(&self) -> Option<Span> {
        Some(self.limit() - self.final_notice()).filter(|&after| after > Span::ZERO)
    }

    /// The first instant at which `thinking` has been used.
    pub fn reaches(&self, thinking: Span) -> Option<Time> {
        self.pauses.reaches(self.turn.began, thinking)
    }

    /// When this move has taken so long that its player may have gone silent, under a short control.
    pub fn early_silence_at(&self) -> Option<Time> {
        self.reaches(self.rate.shorter_silence()?)
    }

    /// C11: where no warning is owed, the your-move mail stands for it.
    pub fn warning(&self) -> Warning {
        match self.turn.warning {
            Warning::NoneYet if self.final_warning_after().is_none() => Warning::Waiting {
                due_at: self.turn.began,
            },
            warning => warning,
        }
    }

    /// C8: when the final warning fell due, if the game would be lost at `at` though none has been written.
    pub fn unwritten_warning(&self, at: Time) -> Option<Time> {
        let is_skipped = self.is_lost(at) && !self.turn.was_told(Alert::FinalWarning);
        self.reaches(self.final_warning_after().filter(|_| is_skipped)?)
    }

    /// C11: when a warning fell due that is still in the outbox, if what it warns of has come by `at`.
    pub fn overtaken_warning(&self, at: Time) -> Option<Time> {
        let Warning::Waiting { due_at } = self.warning() else {
            return None;
        };
        (self.margin(self.spent(due_at), at) < Span::ZERO).then_some(due_at)
    }

    /// The alerts of this move that have not been sent, each with the thinking time at which it falls due.
    fn unsent(&self) -> impl Iterator<Item = (Alert, Span)> {
        let rules = self.rules;
        let announced = self.turn.announced;
        let can_run_long = self.needs_notice() && self.budget >= days(rules.long_move_days);
        let reminder = days(if announced {
            rules.reminder_days_with_notice
        } else {
            rules.reminder_days
        });
        let thresholds = [
            (
                Alert::EarlyWarning,
                can_run_long.then_some(days(rules.early_warning_days)),
            ),
            (
                Alert::Penalty,
                self.penalty_after().map(|limit| limit + Span::SECOND),
            ),
            (Alert::Reminder, Some(reminder)),
            (Alert::FinalWarning, self.final_warning_after()),
        ];
        thresholds
            .into_iter()
            .filter_map(|(alert, at)| Some((alert, at?)))
            .filter(|alert| !self.turn.told.contains(alert))
    }

    fn falls_due(&self, alert: Alert, threshold: Span) -> Span {
        if alert == Alert::Penalty {
            self.enforced(threshold)
        } else {
            threshold
        }
    }

    pub fn alerts_due(&self, at: Time) -> Vec<(Alert, Span)> {
        let spent = self.spent(at);
        self.unsent()
            .filter(|&(alert, threshold)| self.falls_due(alert, threshold) <= spent)
            .collect()
    }

    /// When the referee must next look at this game: for an alert, or for the loss.
    pub fn next_due(&self) -> Option<Time> {
        let alerts = self
            .unsent()
            .map(|(alert, threshold)| self.falls_due(alert, threshold));
        self.reaches(alerts.fold(self.enforced(self.limit() + Span::SECOND), Span::min))
    }
}

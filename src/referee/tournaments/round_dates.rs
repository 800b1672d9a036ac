//! E8: the dates of the rounds of a Swiss.

use chrono::TimeDelta;

use super::checks::rounds_of;
use super::deadlines::set_end;
use super::event::EventStep;
use crate::club::{Play, Tournament, spread};
use crate::referee::event::Event;
use crate::referee::refusal::Error;
use crate::referee::tx::Tx;

/// A game of the last round at the board can still be played for this long.
const TIME_TO_FINISH: TimeDelta = TimeDelta::days(14);
/// A round by email has at least this long.
const SHORTEST_BY_EMAIL: TimeDelta = TimeDelta::days(14);

/// Gives every round from one on a date that is still to come, and moves the end date if they have overtaken it.
pub(super) fn settle_dates(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    from: usize,
) -> Result<(), Error> {
    let (today, play, planned_end) = (
        tx.today(),
        tournament.play,
        tournament.setup.end_date(tx.today()),
    );
    let swiss = rounds_of(tournament)?;
    let (mut earliest, step) = match play {
        Play::Board => (today, TimeDelta::days(swiss.every_days.into())),
        Play::Email => (today + SHORTEST_BY_EMAIL, SHORTEST_BY_EMAIL),
    };
    if play == Play::Email && swiss.dates.is_empty() {
        swiss.dates = spread(today, planned_end, swiss.count);
    }
    for round in from..swiss.count {
        let first_free = if round == from {
            earliest
        } else {
            earliest - step + TimeDelta::days(1)
        };
        match (swiss.dates.get(round).copied(), play) {
            (None, _) => swiss.dates.push(earliest),
            (Some(date), Play::Board) => swiss.dates[round] = swiss.night_from(date, first_free),
            (Some(date), Play::Email) if date < first_free => swiss.dates[round] = earliest,
            (Some(_), Play::Email) => {}
        }
        earliest = swiss.dates[round] + step;
    }
    let last = swiss.dates.last().copied().unwrap_or(today);
    match tournament.setup.ends {
        Some(ends) if ends >= last => Ok(()),
        None if tournament.setup.span_days.is_some() && planned_end >= last => {
            Ok(set_end(tx, tournament, planned_end)?)
        }
        ends => {
            let date = match play {
                Play::Board => last + TIME_TO_FINISH,
                Play::Email => last,
            };
            // Games that are running have been given the earlier date.
            if ends.is_some() && from > 0 && play == Play::Email {
                let event = EventStep::EndMoved(date).into();
                tx.emit(Event::Tournament(tournament.id, event));
            }
            Ok(set_end(tx, tournament, date)?)
        }
    }
}

//! What follows from how a tournament stands, beyond its own matches.

use chrono::{NaiveTime, TimeDelta};

use super::event::EventStep;
use crate::club::{CompetitionId, MatchState, Play, RoundStage, Span, Time, Tournament};
use crate::referee::event::Event;
use crate::referee::fault::Fault;
use crate::referee::tx::Tx;

/// E8: so many days before a round at the board, the players are asked, and then the pairings are made.
const ASKED_DAYS_BEFORE: i64 = 4;
const ASKED_AT_HOUR: i64 = 9;
const PAIRED_AT_HOUR: i64 = 18;
/// Pairings that wait are sent to the organisers again on the round's date, and then at this interval.
const REMINDED_EVERY: TimeDelta = TimeDelta::days(3);

/// E3: the open list whose class is the next above that of a section.
pub(super) fn next_class(all: &[Tournament], section: &Tournament) -> Option<CompetitionId> {
    let own = all
        .iter()
        .find(|list| Some(list.id) == section.setup.from_list)?
        .setup
        .list?
        .class;
    let open = all.iter().filter(|list| list.winners.is_none());
    let classes = open.filter_map(|list| Some((list.setup.list?.class.lowest, list.id)));
    classes
        .filter(|&(lowest, _)| own.highest.is_some() && lowest > own.lowest)
        .min()
        .map(|(_, id)| id)
}

pub(super) fn promote(tx: &mut Tx<'_>, section: &Tournament) -> Result<(), Fault> {
    if section.setup.from_list.is_some()
        && let Some(list) = next_class(&tx.tournaments()?, section)
    {
        for &winner in section.winners.iter().flatten() {
            tx.emit(Event::Tournament(
                section.id,
                EventStep::Promoted { winner, list }.into(),
            ));
        }
    }
    Ok(())
}

/// E7: the other captain hears when the match starts, and whenever its score changes. Its end is told to everybody.
pub(super) fn tell_score(tx: &mut Tx<'_>, tournament: &mut Tournament, states: &[MatchState<'_>]) {
    if tournament.setup.teams.is_none() || !tournament.is_drawn() {
        return;
    }
    let score = tournament.team_score(&tournament.scorecards(states));
    if let Some(teams) = &mut tournament.setup.teams
        && std::mem::replace(&mut teams.told_score, score) != score
        && tournament.winners.is_none()
    {
        tx.emit(Event::Tournament(tournament.id, EventStep::Scored.into()));
    }
}

/// E8: when the next step towards a Swiss's next round is due. While it waits for an organiser, that is a reminder.
pub(super) fn next_step_at(
    tx: &Tx<'_>,
    tournament: &Tournament,
    states: &[MatchState<'_>],
) -> Option<Time> {
    let (swiss, round) = (tournament.setup.swiss.as_ref()?, tournament.next_round()?);
    let last_round = round.checked_sub(1)?;
    let before = |days, hour| {
        let date = *swiss.dates.get(round)? - TimeDelta::days(days);
        Some(
            tx.club()
                .zone
                .at(date, NaiveTime::MIN + TimeDelta::hours(hour)),
        )
    };
    match (&swiss.stage, tournament.play) {
        (RoundStage::Proposed(_) | RoundStage::Stuck(_), play) => {
            let (told_at, zone) = (swiss.told_at.unwrap_or(Time::UNIX_EPOCH), tx.club().zone);
            let on_the_day =
                before(0, ASKED_AT_HOUR).filter(|&at| play == Play::Board && told_at < at);
            let hour = NaiveTime::MIN + TimeDelta::hours(ASKED_AT_HOUR);
            on_the_day.or(Some(zone.at(zone.date(told_at) + REMINDED_EVERY, hour)))
        }
        (RoundStage::Waiting, Play::Board) => before(ASKED_DAYS_BEFORE, ASKED_AT_HOUR),
        (RoundStage::Asked(at), _) => before(1, PAIRED_AT_HOUR).max(Some(*at + Span::DAY)),
        (RoundStage::Waiting, Play::Email) => {
            let is_running = states
                .iter()
                .any(|state| !state.is_over() && tournament[state.id].round == last_round);
            if is_running {
                Some(tx.calendar().end_of(*swiss.dates.get(last_round)?))
            } else {
                Some(Time::UNIX_EPOCH)
            }
        }
    }
}

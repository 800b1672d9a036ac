//! D1, D2: the weekly digest, which organisers always get, and other members while any competition is going on.

use chrono::{Datelike, NaiveTime, TimeDelta};

use super::excerpt::{self, Extent, LadderCutter};
use super::mailing::MailingContents;
use crate::club::{
    Club, GameResult, Ladder, MemberId, ResultState, Span, Time, Tournament, TournamentKind,
};
use crate::notice::{Digest, DigestState, Exchange, Notice, attention};
use crate::referee::{Fault, Task, TournamentView, Tx, invitations, members, results, views};

/// More results would bury the rest of the digest.
const LATEST_RESULTS: usize = 30;

/// The competitions that are going on, from which each reader's part is cut.
struct Competitions {
    ladder: Option<LadderCutter>,
    tournaments: Vec<(Tournament, TournamentView)>,
}

fn state(exchange: &Exchange<'_>) -> Result<Option<DigestState>, Fault> {
    match &exchange.pending.effects.digest {
        Some(state) => Ok(Some(state.clone())),
        None => exchange.records.digest(),
    }
}

/// Starts the digests, unless they are going already. `order` is that of a ladder which has just begun.
pub fn begin(exchange: &mut Exchange<'_>, order: Option<Vec<MemberId>>) -> Result<(), Fault> {
    let known = state(exchange)?;
    if known.is_some() && order.is_none() {
        return Ok(());
    }
    let state = known.unwrap_or(DigestState {
        since: exchange.tx.now(),
        order: Vec::new(),
    });
    let due = next_after(exchange.tx.club(), state.since);
    exchange.tx.set_due(Task::Digest, Some(due));
    exchange.pending.effects.digest = Some(DigestState {
        order: order.unwrap_or(state.order),
        ..state
    });
    Ok(())
}

/// Redates a digest that a system clock which was ahead has dated.
pub fn take_back_the_future(exchange: &mut Exchange<'_>) -> Result<(), Fault> {
    let now = exchange.tx.now();
    if let Some(state) = state(exchange)?.filter(|state| state.since > now) {
        exchange.pending.effects.digest = Some(DigestState {
            since: now,
            ..state
        });
    }
    Ok(())
}

/// The first set day and hour after an instant. It is worked out in local time, so it keeps to the wall clock.
fn next_after(club: &Club, time: Time) -> Time {
    let (zone, rules) = (club.zone, club.rules.digest);
    let date =
        zone.date(time) + TimeDelta::days(rules.day.days_since(zone.date(time).weekday()).into());
    let on = |date| zone.at(date, NaiveTime::MIN + TimeDelta::hours(rules.hour.into()));
    if on(date) > time {
        on(date)
    } else {
        on(date + TimeDelta::days(7))
    }
}

/// The hourly job's look at the digest.
pub fn review(exchange: &mut Exchange<'_>, until: Time) -> Result<(), Fault> {
    let Some(mut state) = state(exchange)? else {
        exchange.tx.set_due(Task::Digest, None);
        return Ok(());
    };
    let club = exchange.tx.club();
    if next_after(club, state.since) <= until {
        state = DigestState {
            order: send_all(exchange, &state)?,
            since: exchange.tx.now(),
        };
        exchange.pending.effects.digest = Some(state.clone());
    }
    // It is looked at daily, so that a change of day in the configuration is followed.
    exchange.tx.set_due(
        Task::Digest,
        Some(next_after(club, state.since).min(until + Span::DAY)),
    );
    Ok(())
}

/// Returns the order of the ladder that the next digest shows movement from.
fn send_all(exchange: &mut Exchange<'_>, last: &DigestState) -> Result<Vec<MemberId>, Fault> {
    let tx = &exchange.tx;
    let current = competitions(tx, last, &counted_since(last, &results::recent(tx)?))?;
    let is_for_all = current.ladder.is_some() || !current.tournaments.is_empty();
    let mut members = members::active(tx)?;
    members.retain(|member| !member.preferences.no_digest && (is_for_all || member.organiser));
    let readers: Vec<MemberId> = members.iter().map(|member| member.id).collect();
    exchange.send_to_all(&readers, MailingContents::Digest(last.clone()))?;
    Ok(current.ladder.map_or(Vec::new(), |ladder| ladder.order()))
}

fn counted_since(last: &DigestState, results: &[GameResult]) -> Vec<GameResult> {
    let is_fresh = |result: &&GameResult| matches!(result.state, ResultState::Counted { at } if at >= last.since);
    results.iter().filter(is_fresh).cloned().collect()
}

pub(super) fn write(
    exchange: &mut Exchange<'_>,
    last: &DigestState,
    readers: &[MemberId],
) -> Result<(), Fault> {
    let mut unconfirmed = results::recent(&exchange.tx)?;
    let fresh = counted_since(last, &unconfirmed);
    unconfirmed.retain(|result| result.state == ResultState::Waiting);
    let current = competitions(&exchange.tx, last, &fresh)?;
    let fresh = views::results(&exchange.tx, &fresh)?;
    let invitations = invitations::standing(&exchange.tx)?;
    let mut for_organisers = None;
    for &id in readers {
        let tx = &exchange.tx;
        let is_organiser = tx.member(id)?.organiser;
        if is_organiser && for_organisers.is_none() {
            for_organisers = Some(attention::gather(exchange)?);
        }
        let waiting = unconfirmed
            .iter()
            .filter(|result| result.encounter.involves(id) && result.reporter != Some(id));
        let inviters = invitations
            .iter()
            .filter(|invitation| invitation.awaits(id));
        let mut shown = Vec::new();
        for (index, result) in fresh.iter().enumerate() {
            if index + LATEST_RESULTS >= fresh.len()
                || result.players.iter().any(|player| player.id == id)
            {
                shown.push(result.clone());
            }
        }
        let ladder = current.ladder.as_ref();
        let tournaments = current
            .tournaments
            .iter()
            .filter(|(own, _)| views::concerns(own, id));
        let digest = Digest {
            games: views::game_lines(tx, id)?,
            results_left_out: fresh.len() - shown.len(),
            results: shown,
            challenged_by: inviters
                .map(|invitation| tx.person(invitation.from))
                .collect::<Result<_, _>>()?,
            to_confirm: views::results(tx, waiting)?,
            attention: for_organisers.clone().filter(|_| is_organiser),
            ladder: ladder.map(|ladder| ladder.for_reader(id, Extent::Short)),
            tournaments: tournaments
                .map(|(_, view)| excerpt::tournament(view, id))
                .collect(),
        };
        exchange.send(id, Notice::Digest(Box::new(digest)))?;
    }
    Ok(())
}

fn competitions(
    tx: &Tx<'_>,
    last: &DigestState,
    fresh: &[GameResult],
) -> Result<Competitions, Fault> {
    let mut current = tx.tournaments()?;
    current.retain(|tournament| {
        tournament.winners.is_none()
            || fresh
                .iter()
                .any(|result| result.competition == tournament.id)
    });
    let is_current = |season: &Ladder| {
        season.is_running()
            || current
                .iter()
                .any(|tournament| tournament.kind == TournamentKind::PlayOff(season.id))
    };
    let season = tx.ladders()?.pop().filter(is_current);

    let ladder = season.map(|season| views::ladder(tx, season)).transpose()?;
    Ok(Competitions {
        ladder: ladder.map(|view| LadderCutter::new(view, &last.order)),
        tournaments: current
            .into_iter()
            .map(|own| views::tournament(tx, &own).map(|view| (own, excerpt::under_way(view))))
            .collect::<Result<_, _>>()?,
    })
}

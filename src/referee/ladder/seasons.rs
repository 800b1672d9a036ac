//! L2, L11: starting a season, and ending it with the play-off.

use chrono::{NaiveTime, TimeDelta};

use super::challenges::lapse_challenges;
use super::records::{by_id, field, open_season, order, running};
use crate::club::{
    CompetitionId, Date, Dates, Ladder, Member, MemberId, Play, Time, TimeControl, order_by_rating,
};
use crate::referee::event::ClubEvent;
use crate::referee::{
    AdminError, CompetitionError, Error, Event, Fault, LadderEvent, Task, Tx, games, members,
    tournaments,
};
use std::collections::HashSet;

/// How an organiser wants a season to begin.
#[derive(Debug)]
pub struct SeasonPlan {
    /// A season that is running is to be ended for it.
    pub is_new_season: bool,
    /// It takes all eligible members, and not only those who have entered.
    pub everyone: bool,
    pub seeding: Seeding,
    pub play: Option<Play>,
    pub rate: Option<TimeControl>,
}

/// Who stands at the top. All others follow by rating.
#[derive(Debug, PartialEq, Eq)]
pub enum Seeding {
    ByRating,
    LastSeason,
    Given(Vec<Member>),
}

/// A season that has just begun.
#[derive(Debug)]
pub struct SeasonStart {
    pub season: u32,
    /// The players from the top. There are at least two.
    pub players: Vec<Member>,
    /// L1: those who lack membership or an address.
    pub left_out: Vec<Member>,
}

pub fn start_season(tx: &mut Tx<'_>, plan: &SeasonPlan) -> Result<SeasonStart, Error> {
    let last = tx
        .ladders()?
        .pop()
        .filter(|ladder| ladder.started_on.is_some());
    let (mut ladder, entered) = match last {
        Some(last) if plan.is_new_season || last.ended_on.is_some() => end_season(tx, last)?,
        Some(_) => return Err(CompetitionError::LadderStarted.into()),
        None if plan.is_new_season || plan.seeding == Seeding::LastSeason => {
            return Err(CompetitionError::NoEarlierSeason.into());
        }
        None => {
            let first = open_season(tx)?;
            let entered = first.first_order.clone();
            (first, entered)
        }
    };
    ladder.play = plan.play.unwrap_or(ladder.play);
    ladder.rate = plan.rate.unwrap_or(ladder.rate);
    ladder.rate = games::check_rate(tx, ladder.rate)?;

    // A player who keeps a rung from before is only inactive without membership (L3).
    let had_rung: HashSet<MemberId> = entered.iter().copied().collect();
    let keeps_rung = |member: &Member| match plan.seeding {
        Seeding::ByRating => false,
        Seeding::LastSeason => had_rung.contains(&member.id),
        Seeding::Given(_) => !plan.everyone,
    };
    let is_eligible = |member: &Member| {
        members::check_can_play(tx, member, ladder.play).is_ok()
            && (keeps_rung(member) || members::check_membership(tx, member).is_ok())
    };
    let (players, left_out): (Vec<Member>, Vec<Member>) = candidates(tx, plan, &entered)?
        .into_iter()
        .partition(is_eligible);
    if players.len() < 2 {
        return Err(CompetitionError::TooFewPlayers(players.len()).into());
    }

    ladder.first_order = players.iter().map(|member| member.id).collect();
    ladder.started_on = Some(tx.today());
    let season = ladder.season;
    tx.emit(Event::Ladder(ladder.id, LadderEvent::Started));
    tx.put_ladder(ladder);
    Ok(SeasonStart {
        season,
        players,
        left_out,
    })
}

/// All who would have a rung if they were eligible, from the top.
fn candidates(tx: &Tx<'_>, plan: &SeasonPlan, entered: &[MemberId]) -> Result<Vec<Member>, Fault> {
    let mut players = match &plan.seeding {
        Seeding::ByRating => Vec::new(),
        Seeding::LastSeason => entered
            .iter()
            .map(|&id| tx.member(id))
            .collect::<Result<_, _>>()?,
        Seeding::Given(players) => players.clone(),
    };
    let mut others = members::active(tx)?;
    let seeded: HashSet<MemberId> = players.iter().map(|member| member.id).collect();
    let entered: HashSet<MemberId> = entered.iter().copied().collect();
    others.retain(|member| {
        !seeded.contains(&member.id) && (plan.everyone || entered.contains(&member.id))
    });
    for id in order_by_rating(others) {
        players.push(tx.member(id)?);
    }
    Ok(players)
}

/// Closes a season, and returns the next with the last order.
fn end_season(tx: &mut Tx<'_>, mut last: Ladder) -> Result<(Ladder, Vec<MemberId>), Error> {
    lapse_challenges(tx, |_| true)?;
    let id = CompetitionId(tx.next_id(|counters| &mut counters.competition)?);
    let (today, now) = (tx.today(), tx.now());
    let mut next = Ladder {
        play: last.play,
        closed: last.closed.clone(),
        pauses: last.pauses.clone(),
        ..Ladder::new(id, last.season + 1, last.rate)
    };
    next.closed.retain(|dates| dates.last >= today);
    next.pauses.retain(|(_, pause)| pause.contains(now));
    let order = order(tx, &last)?;
    last.ended_on.get_or_insert(today);
    tx.put_ladder(last);
    Ok((next, order))
}

/// L5: these dates do not count towards the lapse of a challenge.
pub fn close_club(tx: &mut Tx<'_>, dates: Dates) -> Result<(), Error> {
    if dates.last < dates.first {
        return Err(AdminError::BadDates.into());
    }
    let mut ladder = open_season(tx)?;
    ladder.closed.push(dates);
    tx.emit(Event::Club(ClubEvent::Closed(dates)));
    tx.put_ladder(ladder);
    Ok(())
}

pub fn set_play_off(tx: &mut Tx<'_>, date: Date) -> Result<(), Error> {
    let ladder = running(tx)?;
    tx.set_due(Task::PlayOff(ladder.id), Some(play_off_at(tx, date)));
    tx.put_ladder(Ladder {
        play_off_on: Some(date),
        ..ladder
    });
    Ok(())
}

fn play_off_at(tx: &Tx<'_>, date: Date) -> Time {
    tx.club()
        .zone
        .at(date, NaiveTime::MIN + TimeDelta::hours(9))
}

/// The hourly job's look at a season. On the day of the play-off, second plays third, and first plays the winner.
pub fn review(tx: &mut Tx<'_>, id: CompetitionId, until: Time) -> Result<(), Error> {
    tx.set_due(Task::PlayOff(id), None);
    let Some(mut ladder) = by_id(tx, id)?.filter(Ladder::is_running) else {
        return Ok(());
    };
    let Some(due) = ladder.play_off_on.map(|date| play_off_at(tx, date)) else {
        return Ok(());
    };
    if due > until {
        tx.set_due(Task::PlayOff(id), Some(due));
        return Ok(());
    }
    lapse_challenges(tx, |_| true)?;
    ladder.ended_on = Some(tx.today());
    tx.put_ladder(ladder.clone());

    let field = field(tx, ladder)?;
    let mut qualifiers = field.order();
    qualifiers.retain(|&member| {
        field.games(member).count() >= tx.club().rules.ladder.play_off_games.into()
    });
    qualifiers.truncate(3);
    if qualifiers.is_empty() {
        tx.emit(Event::Ladder(id, LadderEvent::NoPlayOff));
        return Ok(());
    }
    tournaments::start_play_off(tx, &field.ladder, qualifiers)
}

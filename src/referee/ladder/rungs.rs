//! Getting on the ladder, off it, and pausing.

use super::challenges::lapse_challenges;
use super::records::{check_on_ladder, open_season, order, running};
use crate::club::{
    Date, Encounter, Ladder, MOST_BACKDATED, MemberId, Pause, Placing, ResultId, Title,
};
use crate::referee::{
    CompetitionError, CompetitionRefusal, Error, Event, Fault, LadderEvent, Tx, members,
};

/// L1, L2: puts a member at the bottom, unless an organiser names a rung.
pub fn enter(tx: &mut Tx<'_>, id: MemberId, rung: Option<usize>) -> Result<(), Error> {
    let (member, ladder) = (tx.member(id)?, open_season(tx)?);
    members::check_can_play(tx, &member, ladder.play)?;
    let order = order(tx, &ladder)?;
    let is_on = order.contains(&id);
    match rung {
        Some(_) if ladder.started_on.is_none() => {
            return Err(CompetitionError::LadderNotStarted.into());
        }
        Some(rung) if rung == 0 || rung > order.len() + usize::from(!is_on) => {
            return Err(CompetitionError::NoSuchRung(order.len()).into());
        }
        None if is_on => {
            return Err(CompetitionRefusal::AlreadyIn {
                who: member.public_name(),
                competition: Title::Ladder,
            }
            .into());
        }
        _ if !is_on => members::check_membership(tx, &member)?,
        _ => {}
    }
    let event = if ladder.started_on.is_some() {
        LadderEvent::Placed(id)
    } else {
        LadderEvent::Entered(id)
    };
    tx.emit(Event::Ladder(ladder.id, event));
    Ok(place(tx, ladder, id, Some(rung.unwrap_or(usize::MAX)))?)
}

pub fn remove(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Error> {
    let mut ladder = open_season(tx)?;
    check_on_ladder(tx, &ladder, member)?;
    lapse_challenges(tx, |challenge| challenge.involves(member))?;
    ladder
        .pauses
        .retain(|&(paused, pause)| paused != member || pause.until != Pause::OPEN);
    tx.emit(Event::Ladder(ladder.id, LadderEvent::Removed(member)));
    Ok(place(tx, ladder, member, None)?)
}

/// Takes a member who has left the club off the ladder, if they are on it.
pub fn forget(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Error> {
    match tx.ladders()?.pop() {
        Some(ladder) if ladder.ended_on.is_none() && order(tx, &ladder)?.contains(&member) => {
            remove(tx, member)
        }
        _ => Ok(()),
    }
}

/// Gives a member who is back the rung that they had, if their leaving on that date took them off this ladder.
pub fn restore(tx: &mut Tx<'_>, member: MemberId, left_on: Date) -> Result<(), Error> {
    let Some(ladder) = tx.ladders()?.pop().filter(Ladder::is_running) else {
        return Ok(());
    };
    let Some(rung) = ladder.rung_given_up(member, left_on, &tx.results(ladder.id)?) else {
        return Ok(());
    };
    tx.emit(Event::Ladder(ladder.id, LadderEvent::Placed(member)));
    Ok(place(tx, ladder, member, Some(rung))?)
}

/// E5: moves a season's start, or its players' joining, back to a game of the days just before. Says whether it has.
pub fn backdate(tx: &mut Tx<'_>, played: Encounter) -> Result<bool, Fault> {
    let Some(before) = tx.ladders()?.pop().filter(Ladder::is_running) else {
        return Ok(false);
    };
    let (mut ladder, date) = (before.clone(), played.date);
    let is_just_after = |later: Date| date < later && later <= date + MOST_BACKDATED;
    if ladder.season == 1 && ladder.started_on.is_some_and(is_just_after) {
        ladder.started_on = Some(date);
    }
    for player in played.players {
        let joining = ladder.placings.iter_mut().find(|own| own.member == player);
        if let Some(joining) = joining.filter(|own| is_just_after(own.date))
            && !before.first_order.contains(&player)
        {
            (joining.date, joining.after) = (date, ResultId(0));
        }
    }
    let has_moved = ladder != before;
    tx.put_ladder(ladder);
    Ok(has_moved)
}

/// Puts a member on a rung, or with none takes them off.
fn place(
    tx: &mut Tx<'_>,
    mut ladder: Ladder,
    member: MemberId,
    rung: Option<usize>,
) -> Result<(), Fault> {
    if ladder.started_on.is_some() {
        ladder.placings.push(Placing {
            member,
            rung,
            date: tx.today(),
            after: ResultId(tx.counters()?.result),
        });
    } else {
        ladder.first_order.retain(|&other| other != member);
        if rung.is_some() {
            ladder.first_order.push(member);
        }
    }
    tx.put_ladder(ladder);
    Ok(())
}

/// L3: a member who has paused keeps their rung, and is passed over.
pub fn pause(tx: &mut Tx<'_>, member: MemberId, is_paused: bool) -> Result<(), Error> {
    let (mut ladder, now) = (running(tx)?, tx.arrived());
    check_on_ladder(tx, &ladder, member)?;
    if !is_paused {
        for (paused, pause) in &mut ladder.pauses {
            if *paused == member && pause.contains(now) {
                pause.until = now;
            }
        }
        ladder.pauses.retain(|(_, pause)| pause.from < pause.until);
    } else if !ladder.is_paused(member, now) {
        ladder.pauses.push((
            member,
            Pause {
                from: now,
                until: Pause::OPEN,
            },
        ));
        lapse_challenges(tx, |challenge| {
            challenge.involves(member) && !challenge.is_accepted
        })?;
    }
    let event = if is_paused {
        LadderEvent::Paused(member)
    } else {
        LadderEvent::Resumed(member)
    };
    tx.emit(Event::Ladder(ladder.id, event));
    tx.put_ladder(ladder);
    Ok(())
}

//! C10: correcting the outages, by an organiser's hand or after the system clock has been ahead.

use crate::club::{Game, GameId, Invitation, Outage, Outages, Pause, Span};
use crate::referee::{AdminError, Error, Fault, GameEvent, Tx, games, invitations, members};

/// Takes out the outage with a number, counted from 1, and puts one in. Either can be left out.
///
/// Nobody comes near a penalty or a loss by this (C8). It returns the games that keep the time for that reason.
pub fn correct(
    tx: &mut Tx<'_>,
    number: Option<usize>,
    outage: Option<Outage>,
) -> Result<Vec<GameId>, Error> {
    let (mut outages, now) = (tx.past_outages()?, tx.now());
    if outage.is_some_and(|outage| {
        outage.until > now || Outage::new(outage.from, outage.until).is_none()
    }) {
        return Err(AdminError::BadOutage.into());
    }
    let (mut place, mut removed) = (outages.0.len(), None);
    if let Some(number) = number {
        if !(1..=outages.0.len()).contains(&number) {
            return Err(AdminError::NoSuchOutage(number).into());
        }
        place = number - 1;
        removed = Some(outages.0.remove(place).pause());
    }
    if let Some(outage) = outage {
        outages.0.insert(place, outage);
    }

    let mut clocks = Vec::new();
    for game in all_running(tx)? {
        clocks.push((games::clock(tx, &game)?, game));
    }
    tx.put_outages(outages);
    let mut spared = Vec::new();
    for (before, mut game) in clocks {
        let (spent, after) = (before.spent(now), games::clock(tx, &game)?);
        if after.spent(now) > spent && after.margin(spent, now) < after.final_notice() {
            game.turn.stoppages.extend(removed.map(|pause| Pause {
                until: pause.until.min(now),
                ..pause
            }));
            spared.push(game.id);
        }
        if games::clock(tx, &game)?.deadline() < before.deadline() {
            games::publish(tx, &game, GameEvent::Redated)?;
        } else {
            games::save(tx, &game)?;
        }
    }
    Ok(spared)
}

/// The system clock has come back from a time that lay ahead. All that it dated is dated now, and the time in
/// between is an outage.
pub fn take_back_the_future(tx: &mut Tx<'_>) -> Result<(), Fault> {
    let now = tx.now();
    let ended = |outage: &Outage| Outage::new(outage.from, outage.until.min(now));
    tx.put_outages(Outages(
        tx.past_outages()?.0.iter().filter_map(ended).collect(),
    ));
    for mut game in all_running(tx)? {
        game.date_no_later_than(now);
        games::publish(tx, &game, GameEvent::Redated)?;
    }
    for mut member in tx.members()? {
        member.daily_mail_at = member.daily_mail_at.map(|at| at.min(now + Span::DAY));
        members::save(tx, member);
    }
    for invitation in tx.invitations()? {
        if invitation.since > now {
            invitations::save(
                tx,
                Invitation {
                    since: now,
                    ..invitation
                },
            )?;
        }
    }
    Ok(())
}

fn all_running(tx: &Tx<'_>) -> Result<Vec<Game>, Fault> {
    let mut all = Vec::new();
    for member in tx.members()? {
        all.extend(games::waiting_for(tx, member.id)?);
    }
    Ok(all)
}

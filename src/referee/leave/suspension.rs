//! V7: an organiser stops the clocks of a member who is ill, from a date that may be past.

use super::booking::announce;
use crate::chess::Side;
use crate::club::{Date, Ending, Game, GameId, Member, Pause, Standing};
use crate::referee::{AdminError, Error, Fault, LeaveEvent, Reason, Ruling, Tx, games, members};

/// What a suspension has done.
#[derive(Debug)]
pub struct Suspension {
    pub from: Date,
    pub until: Option<Date>,
    pub reliefs: Vec<Relief>,
}

/// What has been taken back in a game, since its clock should have stood still.
#[derive(Clone, Copy, Debug)]
pub enum Relief {
    Loss(GameId),
    Penalty(GameId),
}

/// `until` is the last date, if that is known. `reason` is what the players of a reopened game are told.
pub fn suspend(
    tx: &mut Tx<'_>,
    mut member: Member,
    from: Date,
    until: Option<Date>,
    reason: Option<&str>,
) -> Result<Suspension, Error> {
    if !member.is_active() {
        return Err(AdminError::HasLeft(member.name).into());
    }
    if until.is_some_and(|until| until < from) {
        return Err(AdminError::BadDates.into());
    }
    let (zone, now) = (tx.club().zone, tx.now());
    let pause = Pause {
        from: zone.start_of(from),
        until: until.map_or(Pause::OPEN, |until| zone.end_of(until)),
    };
    let mut before = Vec::new();
    for game in games::all_of(tx, member.id)? {
        let penalties = game.penalties(&games::clock(tx, &game)?, now);
        before.push((game, penalties));
    }
    member.suspensions.push(pause);
    members::save(tx, member.clone());

    let mut reliefs = Vec::new();
    for (game, penalties) in before {
        let was_lost = !game.is_running();
        let Some(game) = give_back(tx, game, &member, pause)? else {
            continue;
        };
        if was_lost {
            let reason = match reason {
                Some(words) => games::given_reason(words)?,
                None => Reason::Suspended {
                    name: member.public_name(),
                    from,
                },
            };
            games::rule(tx, &game, Ruling::Reinstated, reason)?;
            reliefs.push(Relief::Loss(game.id));
            continue;
        }
        games::save(tx, &game)?;
        if game.penalties(&games::clock(tx, &game)?, now) < penalties {
            reliefs.push(Relief::Penalty(game.id));
        }
    }
    announce(tx, member.id, LeaveEvent::Suspended { from, until })?;
    Ok(Suspension {
        from,
        until,
        reliefs,
    })
}

/// The game with the member's time since the pause given back; none if it is over and stays so.
fn give_back(
    tx: &Tx<'_>,
    mut game: Game,
    member: &Member,
    pause: Pause,
) -> Result<Option<Game>, Fault> {
    let now = tx.now();
    let Some(side) = game.side_of(member.id) else {
        return Ok(None);
    };
    let end = game.end;
    if let Some(end) = end {
        if end.ending != Ending::Time || game.mover() != member.id || end.at < pause.from {
            return Ok(None);
        }
        // Nobody was thinking while the game was over.
        game.turn.stoppages.push(Pause {
            from: end.at,
            until: now,
        });
        game.end = None;
        game.last_event = now;
    }
    game.recount(side, &games::pauses(tx, member, game.rate));
    let clock = games::clock(tx, &game)?;
    game.turn.rewind(clock.spent(now));
    let is_saved = clock.spent(now) < clock.limit();
    Ok((end.is_none() || is_saved).then_some(game))
}

/// Ends a suspension, or brings a retired member back.
pub fn resume(tx: &mut Tx<'_>, before: &Member) -> Result<(), Error> {
    let (id, now) = (before.id, tx.now());
    let mut member = Member {
        standing: Standing::Active,
        ..before.clone()
    };
    member.suspensions.retain(|pause| pause.from <= now);
    member.resume(now);
    if member == *before {
        return Err(AdminError::NotSuspended(member.name).into());
    }
    members::save(tx, member);
    for mut game in games::running(tx, id)? {
        let opponent = game.players[if game.players.white == id {
            Side::Black
        } else {
            Side::White
        }];
        if tx.member(opponent)?.is_active() {
            for pause in game
                .turn
                .stoppages
                .iter_mut()
                .filter(|pause| pause.until == Pause::OPEN)
            {
                pause.until = now;
            }
        }
        games::save(tx, &game)?;
    }
    Ok(announce(tx, id, LeaveEvent::Resumed)?)
}

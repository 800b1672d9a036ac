//! `play anyone`: invites the members who are nearest in strength, one after another.

use super::event::InvitationEvent;
use super::records::{close, open, save, standing, start_friendly};
use crate::club::{Invitation, MemberId, Play, TimeControl};
use crate::referee::event::Event;
use crate::referee::fault::Fault;
use crate::referee::ratings::RatingList;
use crate::referee::refusal::{Error, Refusal};
use crate::referee::tx::Tx;
use crate::referee::{games, members};

/// Two who both ask for anybody are paired if their ratings are no further apart than this.
const NEAR: u32 = 300;
/// So that one request does not write to the whole club.
const MOST_ASKED: u16 = 5;

pub fn seek(
    tx: &mut Tx<'_>,
    member: MemberId,
    rate: TimeControl,
    is_unrated: bool,
) -> Result<(), Error> {
    members::check_can_play(tx, &tx.member(member)?, Play::Email)?;
    let rate = games::check_rate(tx, rate)?;
    let mut seeks = standing(tx)?;
    seeks.retain(|own| own.passed_over.is_some());
    if let Some(own) = seeks.iter().find(|own| own.from == member) {
        return Err(Refusal::AlreadyInvited(tx.person(own.to)?).into());
    }
    seeks.retain(|own| own.rate == Some(rate) && own.is_unrated == is_unrated);
    let candidates = by_nearness(tx, member)?;
    let is_near = |other| {
        candidates
            .iter()
            .any(|&(distance, own)| own == other && distance <= NEAR)
    };
    if let Some(&found) = seeks
        .iter()
        .find(|own| own.to == member || is_near(own.from))
    {
        close(tx, found.id);
        if found.to != member {
            tx.emit(Event::Invitation(
                found,
                InvitationEvent::Withdrawn { by: found.from },
            ));
        }
        return start_friendly(
            tx,
            &Invitation {
                to: member,
                ..found
            },
        );
    }
    let &(_, nearest) = candidates.first().ok_or(Refusal::NobodyToPlay)?;
    Ok(ask(tx, [member, nearest], rate, is_unrated, 0)?)
}

/// After an invitation that has come to nothing, if its sender had asked for anybody.
pub(super) fn ask_next(tx: &mut Tx<'_>, last: &Invitation) -> Result<(), Fault> {
    let (Some(rate), Some(passed_over)) = (last.rate, last.passed_over.map(|count| count + 1))
    else {
        return Ok(());
    };
    match by_nearness(tx, last.from)?.get(usize::from(passed_over)) {
        Some(&(_, next)) if passed_over < MOST_ASKED && next != last.to => {
            ask(tx, [last.from, next], rate, last.is_unrated, passed_over)
        }
        _ => Ok(()),
    }
}

fn ask(
    tx: &mut Tx<'_>,
    [from, to]: [MemberId; 2],
    rate: TimeControl,
    is_unrated: bool,
    passed_over: u16,
) -> Result<(), Fault> {
    let invitation = Invitation {
        is_unrated,
        passed_over: Some(passed_over),
        ..open(tx, from, to, Some(rate), None)?
    };
    save(tx, invitation)?;
    tx.emit(Event::Invitation(invitation, InvitationEvent::Made));
    Ok(())
}

/// Those who are free to play a member, each with the distance between their ratings, the nearest first.
fn by_nearness(tx: &Tx<'_>, member: MemberId) -> Result<Vec<(u32, MemberId)>, Fault> {
    let mut busy = tx.opponents_of(member)?;
    busy.extend(
        standing(tx)?
            .iter()
            .filter(|own| own.involves(member))
            .map(|own| own.other(member)),
    );
    let list = RatingList::replay(tx)?;
    let own = list.of(&tx.member(member)?).rating();
    let mut free = Vec::new();
    for other in members::active(tx)? {
        let is_away = other.is_away(tx.now());
        if other.id != member
            && !busy.contains(&other.id)
            && !is_away
            && other.failing.is_empty()
            && !members::addresses(tx, &other)?.is_empty()
        {
            free.push((list.of(&other).rating().abs_diff(own), other.id));
        }
    }
    free.sort_unstable();
    Ok(free)
}

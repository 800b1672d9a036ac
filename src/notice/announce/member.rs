//! Who hears of a member's own affairs, of their leave, and of invitations.

use crate::club::{Date, Invitation, MemberId, Title};
use crate::intent::Questions;
use crate::notice::{Erasure, Exchange, Notice};
use crate::referee::{
    Fault, InvitationEvent, LeaveEvent, MemberEvent, Tx, games, invitations, tournaments, views,
};

pub fn announce(
    exchange: &mut Exchange<'_>,
    id: MemberId,
    event: MemberEvent,
) -> Result<(), Fault> {
    match event {
        MemberEvent::PreferencesChanged => {
            // Several changes in one go need only the last receipt.
            let letters = &mut exchange.pending.effects.letters;
            letters.retain(|letter| letter.to.member != id || letter.notice != Notice::Preferences);
            exchange.send(id, Notice::Preferences)
        }
        MemberEvent::KeysRenewed => {
            exchange.change_questions(id, |questions| questions.open.clear())?;
            exchange.send(id, Notice::KeysRenewed)?;
            exchange.resend_games(id)
        }
        MemberEvent::MembershipEnding => {
            exchange.send(id, Notice::Renewal(exchange.tx.member(id)?.membership))
        }
        MemberEvent::Said { to, words } => {
            for (reader, other) in [(id, to), (to, id)] {
                let (other, words) = (exchange.tx.person(other)?, words.clone());
                exchange.send(
                    reader,
                    Notice::Said {
                        other,
                        words,
                        is_own: reader == id,
                    },
                )?;
            }
            Ok(())
        }
        MemberEvent::Erased(member) => {
            let (erasure, mut office) = (Erasure::of(&member), exchange.office()?);
            office.strangers.retain(|own| !erasure.takes_stranger(own));
            exchange.pending.effects.office = Some(office);
            exchange.pending.effects.erasures.push(erasure);
            Ok(())
        }
    }
}

pub fn announce_leave(
    exchange: &mut Exchange<'_>,
    id: MemberId,
    event: LeaveEvent,
) -> Result<(), Fault> {
    let tx = &exchange.tx;
    let notice = Notice::OwnLeave {
        event,
        left: views::leave(tx, &tx.member(id)?).left.into_iter().collect(),
        games: views::game_lines(tx, id)?,
        fixed: deadlines_to_mind(tx, id, event)?,
    };
    exchange.send(id, notice)?;
    tell_opponents(exchange, id, event)?;
    match event {
        LeaveEvent::Resumed => exchange.resend_games(id),
        LeaveEvent::Retired => {
            exchange.pending.effects.silenced.push(id);
            exchange.change_questions(id, Questions::clear)
        }
        _ => Ok(()),
    }
}

/// K7: the next deadline in each tournament, and any other that falls within the leave.
fn deadlines_to_mind(
    tx: &Tx<'_>,
    id: MemberId,
    event: LeaveEvent,
) -> Result<Vec<(Title, Date)>, Fault> {
    let is_covered = |date| matches!(event, LeaveEvent::Booked(dates) | LeaveEvent::Extended(dates) | LeaveEvent::Automatic(dates) if dates.contains(date));
    let mut deadlines = tournaments::deadlines_of(tx, id)?;
    deadlines.dedup_by(|later, first| later.0 == first.0 && !is_covered(later.1));
    Ok(deadlines)
}

/// V5: there is one mail for each opponent, however many games they share.
pub fn tell_opponents(
    exchange: &mut Exchange<'_>,
    id: MemberId,
    event: LeaveEvent,
) -> Result<(), Fault> {
    let who = exchange.tx.person(id)?;
    for opponent in games::present_opponents(&exchange.tx, id)? {
        let mut games = views::game_lines(&exchange.tx, opponent.id)?;
        games.retain(|line| line.opponent.id == id);
        exchange.send(
            opponent.id,
            Notice::OpponentLeave {
                who: who.clone(),
                event,
                games,
            },
        )?;
    }
    Ok(())
}

pub fn announce_invitation(
    exchange: &mut Exchange<'_>,
    invitation: Invitation,
    event: InvitationEvent,
) -> Result<(), Fault> {
    let readers: &[MemberId] = match event {
        InvitationEvent::Unanswered => &[invitation.from],
        InvitationEvent::Declined => &[invitation.to, invitation.from],
        _ => &[invitation.from, invitation.to],
    };
    let lapses_at = invitations::lapses_at(&exchange.tx, &invitation)?;
    for &reader in readers {
        let other = exchange.tx.person(invitation.other(reader))?;
        let reach = views::reach(&exchange.tx, reader, other.id)?;
        exchange.send(
            reader,
            Notice::Invitation {
                invitation,
                other,
                event,
                lapses_at,
                reach,
            },
        )?;
    }
    Ok(())
}

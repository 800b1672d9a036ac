//! Reading and writing members.

use chrono::{NaiveTime, TimeDelta};

use crate::club::{Address, Contact, Member, MemberId, Time};
use crate::referee::{Event, Fault, MemberEvent, Task, Tx};

/// The club's own members who have not left.
pub fn active(tx: &Tx<'_>) -> Result<Vec<Member>, Fault> {
    Ok(active_with_guests(tx)?
        .into_iter()
        .filter(|member| !member.is_guest())
        .collect())
}

pub fn active_with_guests(tx: &Tx<'_>) -> Result<Vec<Member>, Fault> {
    Ok(tx
        .members()?
        .into_iter()
        .filter(Member::is_active)
        .collect())
}

/// The addresses that speak for a member, the usual one first. With none, the member cannot play by email.
pub fn addresses(tx: &Tx<'_>, member: &Member) -> Result<Vec<Address>, Fault> {
    match member.contact {
        Some(Contact::Member(contact)) if member.is_active() && member.addresses.is_empty() => {
            let contact = tx.member(contact)?;
            Ok(if contact.is_active() {
                contact.addresses
            } else {
                Vec::new()
            })
        }
        _ => Ok(member.own_senders()),
    }
}

/// Writes a member, and when the hourly job must next look at them.
pub fn save(tx: &mut Tx<'_>, member: Member) {
    let times = [renewal_reminder_at(tx, &member), member.daily_mail_at];
    tx.set_due(Task::Member(member.id), times.into_iter().flatten().min());
    tx.put_member(member);
}

/// There is no such time if there is nothing to remind of, or it is too late.
fn renewal_reminder_at(tx: &Tx<'_>, member: &Member) -> Option<Time> {
    let expires = member.membership.expires?;
    if !member.is_active() || member.reminded_of == Some(expires) || expires < tx.today() {
        return None;
    }
    let date = expires.checked_sub_signed(TimeDelta::days(
        tx.club().rules.renewal_reminder_days.into(),
    ))?;
    Some(
        tx.club()
            .zone
            .at(date, NaiveTime::MIN + TimeDelta::hours(9)),
    )
}

/// The hourly job's look at a membership.
pub fn review(tx: &mut Tx<'_>, id: MemberId, until: Time) -> Result<(), Fault> {
    let mut member = tx.member(id)?;
    if renewal_reminder_at(tx, &member).is_some_and(|at| at <= until) {
        member.reminded_of = member.membership.expires;
        tx.emit(Event::Member(id, MemberEvent::MembershipEnding));
    }
    save(tx, member);
    Ok(())
}

//! Adding members, and changing what is known of them.

use std::collections::BTreeMap;

use super::access::revoke_passes;
use super::records::{addresses, save};
use crate::club::{Date, Member, MemberId, Name, Phone, Preferences, Rating, RatingKind, names};
use crate::referee::{AdminError, Error, Event, Fault, Identifier, MemberEvent, Tx, games};

/// A member with a new id and no details. Nothing is kept unless it is given to [`update`].
pub fn blank(tx: &mut Tx<'_>, name: Name) -> Result<Member, Fault> {
    let id = MemberId(tx.next_id(|counters| &mut counters.member)?);
    Ok(Member {
        key_generation: tx.counters()?.first_key_generation,
        ..Member::new(id, name)
    })
}

/// Gives a member new details, and returns them as they are kept.
pub fn update(tx: &mut Tx<'_>, before: &Member, mut member: Member) -> Result<Member, Error> {
    let (old_addresses, new_addresses) = (addresses(tx, before)?, addresses(tx, &member)?);
    for address in new_addresses
        .iter()
        .chain(&member.addresses)
        .chain(&member.guardian)
    {
        if tx.club().address.receives(address.as_str()) {
            return Err(AdminError::ClubAddress(address.clone()).into());
        }
    }
    check_distinct(tx, &member)?;
    if new_addresses.is_empty()
        && !old_addresses.is_empty()
        && !games::running(tx, member.id)?.is_empty()
    {
        return Err(AdminError::NeedsAddress(member.name).into());
    }
    member
        .failing
        .retain(|failing| new_addresses.contains(&failing.address));
    mark_shared_short_name(tx, &mut member)?;
    save(tx, member.clone());
    if old_addresses
        .iter()
        .any(|address| !new_addresses.contains(address))
    {
        revoke_passes(tx, member.id)?;
    }
    Ok(member)
}

/// The other members who have the same name.
pub fn namesakes(tx: &Tx<'_>, member: &Member) -> Result<Vec<Member>, Fault> {
    let name = names::words(member.name.as_str());
    let mut others = tx.members_with([Identifier::name(member.name.as_str())])?;
    others.retain(|other| other.id != member.id && names::words(other.name.as_str()) == name);
    Ok(others)
}

/// Notes it in each of them if others have this member's short name, so that they can be told apart in public.
fn mark_shared_short_name(tx: &mut Tx<'_>, member: &mut Member) -> Result<(), Fault> {
    let short = member.short_name();
    let words = names::words(short.as_str());
    let mut alike = tx.members_with([Identifier::name(short.as_str())])?;
    alike.retain(|other| {
        other.id != member.id && names::words(other.short_name().as_str()) == words
    });
    member.shares_short_name = !alike.is_empty();
    for mut other in alike.into_iter().filter(|other| !other.shares_short_name) {
        other.shares_short_name = true;
        save(tx, other);
    }
    Ok(())
}

/// Refuses a member who cannot be told from another.
fn check_distinct(tx: &Tx<'_>, member: &Member) -> Result<(), Error> {
    if let Some(code) = member.ecf_code.clone() {
        let others = tx.members_with([Identifier::Code(code.clone())])?;
        if let Some(other) = others
            .into_iter()
            .find(|other| other.id != member.id && other.ecf_code == member.ecf_code)
        {
            return Err(AdminError::CodeTaken {
                name: other.name,
                code,
            }
            .into());
        }
    }
    for other in namesakes(tx, member)? {
        let have_own_addresses = !member.addresses.is_empty()
            && !other.addresses.is_empty()
            && !member
                .addresses
                .iter()
                .any(|address| other.addresses.contains(address));
        let have_own_codes = member.ecf_code.is_some() && other.ecf_code.is_some();
        if !have_own_addresses && !have_own_codes {
            return Err(AdminError::NameTaken(other.name).into());
        }
    }
    Ok(())
}

pub fn prefer(
    tx: &mut Tx<'_>,
    id: MemberId,
    change: impl FnOnce(&mut Preferences),
) -> Result<(), Error> {
    let mut member = tx.member(id)?;
    change(&mut member.preferences);
    save(tx, member);
    tx.emit(Event::Member(id, MemberEvent::PreferencesChanged));
    Ok(())
}

pub fn set_phone(tx: &mut Tx<'_>, id: MemberId, phone: Option<Phone>) -> Result<(), Error> {
    save(
        tx,
        Member {
            phone,
            ..tx.member(id)?
        },
    );
    tx.emit(Event::Member(id, MemberEvent::PreferencesChanged));
    Ok(())
}

/// Takes a member's ratings from the list for a month, in which 0 is unrated. An older list never overwrites a newer.
pub fn rate(
    tx: &mut Tx<'_>,
    id: MemberId,
    listed: &BTreeMap<RatingKind, u16>,
    month: Date,
) -> Result<Member, Fault> {
    let mut member = tx.member(id)?;
    for (&kind, &value) in listed {
        if member
            .ratings
            .get(&kind)
            .is_some_and(|rating| rating.month > month)
        {
            continue;
        }
        if value == 0 {
            member.ratings.remove(&kind);
        } else {
            member.ratings.insert(kind, Rating { value, month });
        }
    }
    save(tx, member.clone());
    Ok(member)
}

//! An organiser's instructions for members.

use crate::club::{Member, MemberId, Name, Rating, Setting, junior};
use crate::dialogue::lookup;
use crate::intent::{
    Clearable, Difference, Fact, GameHeading, LooseDate, MemberEdit, MemberFact, NewMember,
    Performed,
};
use crate::notice::Exchange;
use crate::referee::{AdminError, Departure, Error, Relief, Suspension, Tx, leave, members};
use crate::text;

fn performed(id: MemberId, facts: Vec<MemberFact>) -> Performed {
    Performed {
        id: Some(id.0),
        facts: facts.into_iter().map(Fact::Member).collect(),
    }
}

pub fn add(exchange: &mut Exchange<'_>, new: &NewMember) -> Result<Performed, Error> {
    let name = name_of_newcomer(new)?;
    let blank = exchange.act(|tx| members::blank(tx, name.clone()))?;
    let member = apply_edit(exchange, &blank, &new.details)?;
    exchange.announce_address(&member, &[], true)?;
    let mut facts = vec![MemberFact::Added {
        name,
        id: member.id,
        details: Difference::between(&blank, &member),
    }];
    if !members::namesakes(exchange.tx(), &member)?.is_empty() {
        facts.push(MemberFact::HasNamesake);
    }
    Ok(performed(member.id, facts))
}

/// A name that hints at a junior is asked about, and a junior's loses the hint.
fn name_of_newcomer(new: &NewMember) -> Result<Name, AdminError> {
    let name = new.name.as_str();
    match new
        .details
        .junior
        .or(new.details.guardian.as_ref().map(|_| true))
    {
        Some(true) => Ok(junior::without_mark(name)
            .parse()
            .unwrap_or_else(|_| new.name.clone())),
        None if junior::is_hinted(name) => Err(AdminError::MayBeJunior(name.to_owned())),
        _ => Ok(new.name.clone()),
    }
}

pub fn edit(
    exchange: &mut Exchange<'_>,
    name: &str,
    edit: &MemberEdit,
) -> Result<Performed, Error> {
    let before = lookup::member(exchange.tx(), name)?;
    let was_reached = members::addresses(exchange.tx(), &before)?;
    let member = apply_edit(exchange, &before, edit)?;
    exchange.announce_address(&member, &was_reached, true)?;
    let differences = Difference::between(&before, &member);
    Ok(performed(
        member.id,
        vec![MemberFact::Edited {
            name: before.name,
            differences,
        }],
    ))
}

/// Changes a member's details, and tells nobody.
pub fn apply_edit(
    exchange: &mut Exchange<'_>,
    before: &Member,
    edit: &MemberEdit,
) -> Result<Member, Error> {
    let (tx, mut member) = (exchange.tx(), before.clone());
    for detail in &edit.cleared {
        match detail {
            Clearable::Addresses => member.addresses.clear(),
            Clearable::Phone => member.phone = None,
            Clearable::Guest => member.guest_from = None,
            Clearable::Guardian => member.guardian = None,
            Clearable::EcfCode => member.ecf_code = None,
            Clearable::Membership => member.membership.tier = None,
            Clearable::Expires => member.membership.expires = None,
        }
    }
    member.name = edit.name.clone().unwrap_or(member.name);
    member.surname = edit.surname.clone().or(member.surname);
    edit_addresses(&mut member, edit)?;
    if let Some(text) = &edit.contact {
        member.contact = lookup::contact(tx, member.id, text)?;
    }
    member.junior = edit
        .junior
        .unwrap_or(member.junior || edit.guardian.is_some());
    member.guardian = edit
        .guardian
        .clone()
        .or(member.guardian)
        .filter(|_| member.junior);
    member.organiser = edit.organiser.unwrap_or(member.organiser);
    member.ecf_code = edit.ecf_code.clone().or(member.ecf_code);
    member.phone = edit.phone.clone().or(member.phone);
    member.guest_from = edit.guest_from.clone().or(member.guest_from);
    member.preferences.zone = edit.zone.or(member.preferences.zone);
    let month = tx.club().zone.month(tx.now());
    for (&kind, &value) in &edit.ratings {
        if value == 0 {
            member.ratings.remove(&kind);
        } else if member
            .ratings
            .get(&kind)
            .is_none_or(|rating| rating.value != value)
        {
            member.ratings.insert(kind, Rating { value, month });
        }
    }
    member.membership.tier = edit.tier.or(member.membership.tier);
    member.membership.expires = edit.expires.or(member.membership.expires);
    member.preferences.language = edit.language.or(member.preferences.language);
    // A roster that is read back gives everybody the letters that they have, which is no choice.
    let letters = text::letters_of(tx.club(), member.preferences);
    if let Some(other) = edit.letters.filter(|&own| own != letters) {
        member.preferences.set(Setting::Pieces(other));
    }
    member.preferences.confirm_moves = edit
        .confirm_moves
        .unwrap_or(member.preferences.confirm_moves);
    exchange.act(|tx| members::update(tx, before, member))
}

fn edit_addresses(member: &mut Member, edit: &MemberEdit) -> Result<(), AdminError> {
    let addresses = &mut member.addresses;
    if let Some(address) = edit
        .remove_addresses
        .iter()
        .find(|address| !addresses.contains(address))
    {
        return Err(AdminError::NoSuchAddress {
            name: member.name.clone(),
            address: address.clone(),
        });
    }
    if let Some(address) = &edit.address {
        // One of the member's other addresses changes places with the first; a new one replaces it.
        match addresses.iter().position(|known| known == address) {
            Some(at) => addresses.swap(0, at),
            None if addresses.is_empty() => addresses.push(address.clone()),
            None => addresses[0] = address.clone(),
        }
    }
    for address in &edit.add_addresses {
        if !addresses.contains(address) {
            addresses.push(address.clone());
        }
    }
    addresses.retain(|address| !edit.remove_addresses.contains(address));
    Ok(())
}

pub fn renew_keys(exchange: &mut Exchange<'_>, name: &str) -> Result<Performed, Error> {
    let member = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| members::renew_keys(tx, member.id))?;
    Ok(performed(
        member.id,
        vec![MemberFact::KeysRenewed(member.name)],
    ))
}

pub fn suspend(
    exchange: &mut Exchange<'_>,
    name: &str,
    from: LooseDate,
    until: Option<LooseDate>,
    reason: Option<&str>,
) -> Result<Performed, Error> {
    let member = lookup::member(exchange.tx(), name)?;
    let (today, order) = (exchange.tx().today(), exchange.tx().club().date_order);
    let from = from.nearest(today, order).ok_or(AdminError::BadDates)?;
    let until = until
        .map(|until| until.ending(from, today, order).ok_or(AdminError::BadDates))
        .transpose()?;
    let suspension = exchange.act(|tx| leave::suspend(tx, member.clone(), from, until, reason))?;
    Ok(performed(member.id, of_suspension(member.name, suspension)))
}

fn of_suspension(name: Name, suspension: Suspension) -> Vec<MemberFact> {
    let Suspension {
        from,
        until,
        reliefs,
    } = suspension;
    let mut facts = vec![MemberFact::Suspended { name, from, until }];
    for relief in reliefs {
        facts.push(match relief {
            Relief::Loss(game) => MemberFact::LossTakenBack(game),
            Relief::Penalty(game) => MemberFact::PenaltyTakenBack(game),
        });
    }
    facts
}

pub fn resume(exchange: &mut Exchange<'_>, name: &str) -> Result<Performed, Error> {
    let member = lookup::member(exchange.tx(), name)?;
    exchange.act(|tx| members::bring_back(tx, &member))?;
    Ok(performed(member.id, vec![MemberFact::Resumed(member.name)]))
}

pub fn retire(exchange: &mut Exchange<'_>, name: &str) -> Result<Performed, Error> {
    let member = lookup::member(exchange.tx(), name)?;
    let departure = exchange.act(|tx| members::retire(tx, member.clone()))?;
    of_departure(
        exchange.tx(),
        member.id,
        MemberFact::Retired(member.name),
        departure,
    )
}

pub fn erase(exchange: &mut Exchange<'_>, name: &str) -> Result<Performed, Error> {
    let member = lookup::member(exchange.tx(), name)?;
    let departure = exchange.act(|tx| members::erase(tx, member.clone()))?;
    let erased = MemberFact::Erased {
        alias: member.erased().name,
        name: member.name,
    };
    of_departure(exchange.tx(), member.id, erased, departure)
}

fn of_departure(
    tx: &Tx<'_>,
    id: MemberId,
    first: MemberFact,
    departure: Departure,
) -> Result<Performed, Error> {
    let mut facts = vec![first];
    for game in &departure.unsettled {
        facts.push(MemberFact::Unsettled(GameHeading::of(tx, game)?));
    }
    for (dependant, suspension) in departure.dependants {
        facts.push(MemberFact::NeedsContact(dependant.name.clone()));
        if let Some(suspension) = suspension {
            facts.extend(of_suspension(dependant.name, suspension));
        }
    }
    Ok(performed(id, facts))
}

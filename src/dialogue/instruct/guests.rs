//! E7: makes guests of the other club's players, from a list as their captain has sent it.

use std::collections::BTreeSet;

use super::guest_list;
use super::member::apply_edit;
use super::tournament::{performed, undrawn};
use crate::club::{Member, MemberId, Name, names};
use crate::dialogue::lookup;
use crate::intent::{
    Difference, Fact, MemberEdit, MemberFact, NewMember, Performed, TournamentFact,
};
use crate::limits;
use crate::notice::Exchange;
use crate::referee::{CompetitionError, Error, Identifier, members, tournaments};

pub fn add(exchange: &mut Exchange<'_>, event: &str, list: &str) -> Result<Performed, Error> {
    let event = undrawn(exchange.tx(), event)?;
    let club = event
        .setup
        .teams
        .ok_or_else(|| CompetitionError::NotMatch(event.title.clone()))?
        .against;
    if list.trim().is_empty() || list.lines().count() > limits::GUEST_LINES {
        return Err(CompetitionError::BadGuest(1, String::new()).into());
    }
    let (mut ids, mut facts) = (Vec::new(), Vec::new());
    for new in guest_list::read(list)? {
        let guest = find_or_add(exchange, new, &club)?;
        facts.push(Fact::Member(MemberFact::Added {
            name: guest.name.clone(),
            id: guest.id,
            details: Difference::from_blank(&guest),
        }));
        ids.push(guest.id);
    }
    exchange.act(|tx| tournaments::enter_all(tx, event.id, &ids))?;
    let mut performed = performed(
        event.id,
        event.title,
        TournamentFact::GuestsEntered {
            count: ids.len(),
            play: event.play,
        },
    );
    performed.facts.splice(..0, facts);
    Ok(performed)
}

/// Somebody whom the club knows, or else a name with an address.
pub fn captain(exchange: &mut Exchange<'_>, text: &str, club: &Name) -> Result<MemberId, Error> {
    match guest_list::read_guest(text) {
        Some(new) => Ok(find_or_add(exchange, new, club)?.id),
        None => Ok(lookup::member(exchange.tx(), text)?.id),
    }
}

/// A guest from an earlier match is not made again.
fn find_or_add(exchange: &mut Exchange<'_>, new: NewMember, club: &Name) -> Result<Member, Error> {
    // One list may have the surname first, and another last.
    let words = |name: &Name| BTreeSet::from_iter(names::words(name.as_str()));
    let mut known = exchange
        .tx()
        .members_with(new.details.address.clone().map(Identifier::Address))?;
    known.retain(|own| own.is_guest() && own.is_active() && words(&own.name) == words(&new.name));
    let before = match known.pop() {
        Some(guest) => guest,
        None => exchange.act(|tx| members::blank(tx, new.name))?,
    };
    apply_edit(
        exchange,
        &before,
        &MemberEdit {
            guest_from: Some(club.clone()),
            ..new.details
        },
    )
}

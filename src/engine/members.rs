//! Adding members and changing their details.

use std::collections::BTreeMap;

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::{AdminError, Done, Error, GameEvent, Notice, Questions, Session};
use crate::chess::Letters;
use crate::club::{Address, Member, MemberId, Name, Rating, RatingKind, Tier, names};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewMember {
    pub name: Name,
    pub details: MemberEdit,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MemberEdit {
    pub name: Option<Name>,
    /// Takes the place of the address that notices go to.
    pub address: Option<Address>,
    pub add_addresses: Vec<Address>,
    pub remove_addresses: Vec<Address>,
    pub organiser: Option<bool>,
    /// 0 removes a rating.
    pub ratings: BTreeMap<RatingKind, u16>,
    pub tier: Option<Tier>,
    pub letters: Option<Letters>,
    pub confirm_moves: Option<bool>,
}

impl Session<'_> {
    pub(super) fn add_member(&mut self, new: &NewMember) -> Result<Done, Error> {
        let id = MemberId(self.next_id(|counters| &mut counters.member)?);
        let mut member = Member::new(id, new.name.clone());
        self.apply(&mut member, &MemberEdit { name: Some(new.name.clone()), ..new.details.clone() })?;
        self.put_member(member);
        self.send(id, Notice::Welcome)?;
        Ok(Done { id: Some(id.0), summary: format!("{} is added as member {id}.", new.name) })
    }

    pub(super) fn edit_member(&mut self, before: &Member, edit: &MemberEdit) -> Result<Done, Error> {
        let mut member = before.clone();
        self.apply(&mut member, edit)?;
        if member.addresses.is_empty() && !self.running_games(member.id)?.is_empty() {
            return Err(AdminError::NeedsAddress(member.name).into());
        }
        let summary = format!("{} is {}.", member.name, if member == *before { "unchanged" } else { "updated" });
        let (id, has_moved) = (member.id, member.addresses.first() != before.addresses.first());
        self.put_member(member);
        if has_moved {
            self.send(id, if before.addresses.is_empty() { Notice::Welcome } else { Notice::AddressChanged })?;
            self.resend_games(id)?;
        }
        Ok(Done { id: Some(id.0), summary })
    }

    fn apply(&self, member: &mut Member, edit: &MemberEdit) -> Result<(), Error> {
        if let Some(name) = &edit.name {
            let is_namesake = |other: &Member| {
                other.id != member.id && names::words(other.name.as_str()) == names::words(name.as_str())
            };
            if let Some(other) = self.members()?.into_iter().find(is_namesake) {
                return Err(AdminError::NameTaken(other.name).into());
            }
            member.name = name.clone();
        }
        self.apply_addresses(member, edit)?;
        let month = self.today().with_day(1).unwrap_or(self.today());
        for (&kind, &value) in &edit.ratings {
            if value == 0 {
                member.ratings.remove(&kind);
            } else if member.ratings.get(&kind).is_none_or(|rating| rating.value != value) {
                member.ratings.insert(kind, Rating { value, month });
            }
        }
        member.organiser = edit.organiser.unwrap_or(member.organiser);
        member.membership.tier = edit.tier.or(member.membership.tier);
        member.preferences.letters = edit.letters.unwrap_or(member.preferences.letters);
        member.preferences.confirm_moves = edit.confirm_moves.unwrap_or(member.preferences.confirm_moves);
        Ok(())
    }

    fn apply_addresses(&self, member: &mut Member, edit: &MemberEdit) -> Result<(), AdminError> {
        if let Some(own) =
            edit.address.iter().chain(&edit.add_addresses).find(|address| self.club.address.receives(address.as_str()))
        {
            return Err(AdminError::ClubAddress(own.clone()));
        }
        if let Some(address) = edit.remove_addresses.iter().find(|address| !member.addresses.contains(address)) {
            return Err(AdminError::NoSuchAddress { name: member.name.clone(), address: address.clone() });
        }
        let addresses = &mut member.addresses;
        if let Some(address) = &edit.address {
            // One of the member's other addresses changes places with the first; a new one replaces it.
            match addresses.iter().position(|known| known == address) {
                Some(at) => addresses.swap(0, at),
                None => drop(addresses.splice(..addresses.len().min(1), [address.clone()])),
            }
        }
        for address in &edit.add_addresses {
            if !addresses.contains(address) {
                addresses.push(address.clone());
            }
        }
        addresses.retain(|address| !edit.remove_addresses.contains(address));
        member.failing.retain(|failing| member.addresses.contains(&failing.address));
        Ok(())
    }

    pub(super) fn renew_keys(&mut self, mut member: Member) -> Result<Done, Error> {
        let (id, summary) =
            (member.id, format!("{} has new keys; those in earlier mails no longer count.", member.name));
        member.key_generation += 1;
        self.put_member(member);
        self.changes.questions.insert(id, Questions::default());
        self.send(id, Notice::KeysRenewed)?;
        self.resend_games(id)?;
        Ok(Done { id: Some(id.0), summary })
    }

    /// Gives the member a fresh mail to reply to in each game that waits for them.
    pub(super) fn resend_games(&mut self, id: MemberId) -> Result<(), Error> {
        for game in self.running_games(id)?.iter().filter(|game| game.waits_for(id)) {
            self.tell(id, game, GameEvent::Resent)?;
        }
        Ok(())
    }
}

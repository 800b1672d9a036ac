//! Adding members and changing their details.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::directory::Detail;
use super::{AdminError, Done, Error, GameEvent, Notice, Session};
use crate::chess::Letters;
use crate::club::{
    Address, Contact, Date, EcfCode, Member, MemberId, Name, Rating, RatingKind, Tier, names,
};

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
    pub surname: Option<String>,
    /// Takes the place of the address that notices go to.
    pub address: Option<Address>,
    pub add_addresses: Vec<Address>,
    pub remove_addresses: Vec<Address>,
    /// A member, `NAME <ADDRESS>`, or `none`.
    pub contact: Option<String>,
    pub junior: Option<bool>,
    pub guardian: Option<Address>,
    pub organiser: Option<bool>,
    pub ecf_code: Option<EcfCode>,
    /// 0 removes a rating.
    pub ratings: BTreeMap<RatingKind, u16>,
    pub tier: Option<Tier>,
    pub expires: Option<Date>,
    pub letters: Option<Letters>,
    pub confirm_moves: Option<bool>,
}

impl Session<'_> {
    pub(super) fn add_member(&mut self, new: &NewMember, welcome: bool) -> Result<Done, Error> {
        let id = MemberId(self.next_id(|counters| &mut counters.member)?);
        let blank = Member {
            key_generation: self.counters()?.first_key_generation,
            ..Member::new(id, new.name.clone())
        };
        let member = self.edited(&blank, &new.details)?;
        let mut summary = format!("{} is added as member {id}", new.name);
        summary += &differences(&blank, &member)
            .iter()
            .map(|difference| format!(", {difference}"))
            .collect::<String>();
        summary += if self.check_distinct(&member)? {
            ". Another member has the same name."
        } else {
            "."
        };
        self.put_member(member);
        if welcome {
            self.send(id, Notice::Welcome)?;
        }
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    pub(super) fn edit_member(
        &mut self,
        before: &Member,
        edit: &MemberEdit,
        welcome: bool,
    ) -> Result<Done, Error> {
        let member = self.edited(before, edit)?;
        self.check_distinct(&member)?;
        let (id, was_reached, is_reached) =
            (member.id, self.senders(before)?, self.senders(&member)?);
        if is_reached.is_empty() && !was_reached.is_empty() && !self.running_games(id)?.is_empty() {
            return Err(AdminError::NeedsAddress(member.name).into());
        }
        let differences = differences(before, &member);
        let summary = if differences.is_empty() {
            format!("{} is unchanged.", before.name)
        } else {
            format!("{}: {}.", before.name, differences.join(", "))
        };
        self.put_member(member.clone());
        if was_reached
            .iter()
            .any(|address| !is_reached.contains(address))
        {
            self.revoke_passes(id)?;
        }
        self.announce_address(&member, &was_reached, welcome)?;
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    /// Writes to a member whose mail now goes somewhere new. What waits for the old address is dropped.
    pub(super) fn announce_address(
        &mut self,
        member: &Member,
        was_reached: &[Address],
        welcome: bool,
    ) -> Result<(), Error> {
        if self.senders(member)?.first() == was_reached.first() {
            return Ok(());
        }
        if !was_reached.is_empty() {
            self.changes.silenced.push(member.id);

            self.send(member.id, Notice::AddressChanged)?;
        } else if welcome {
            self.send(member.id, Notice::Welcome)?;
        }
        self.resend_games(member.id)
    }

    /// Refuses a member who cannot be told from another, and says whether they have a namesake.
    fn check_distinct(&self, member: &Member) -> Result<bool, Error> {
        let name = names::words(member.name.as_str());
        let mut has_namesake = false;
        let details = member
            .ecf_code
            .clone()
            .map(Detail::Code)
            .into_iter()
            .chain([Detail::name(member.name.as_str())]);
        for other in self
            .members_with(details)?
            .into_iter()
            .filter(|other| other.id != member.id)
        {
            if let Some(code) = other
                .ecf_code
                .clone()
                .filter(|code| member.ecf_code.as_ref() == Some(code))
            {
                return Err(AdminError::CodeTaken {
                    name: other.name,
                    code,
                }
                .into());
            }
            if names::words(other.name.as_str()) == name {
                let has_own_address = !member.addresses.is_empty()
                    && !member
                        .addresses
                        .iter()
                        .any(|address| other.addresses.contains(address));
                let has_own_code = member.ecf_code.is_some() && other.ecf_code.is_some();
                if !(has_own_code || has_own_address && !other.addresses.is_empty()) {
                    return Err(AdminError::NameTaken(other.name).into());
                }
                has_namesake = true;
            }
        }
        Ok(has_namesake)
    }

    fn edited(&self, before: &Member, edit: &MemberEdit) -> Result<Member, Error> {
        let mut member = before.clone();
        member.name = edit.name.clone().unwrap_or(member.name);
        member.surname = edit.surname.clone().or(member.surname);
        self.edit_addresses(&mut member, edit)?;
        if let Some(text) = &edit.contact {
            member.contact = self.contact(member.id, text)?;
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
        let month = self.club.zone.month(self.moment.now);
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
        member.preferences.letters = edit.letters.unwrap_or(member.preferences.letters);
        member.preferences.confirm_moves = edit
            .confirm_moves
            .unwrap_or(member.preferences.confirm_moves);
        let senders = self.senders(&member)?;
        member
            .failing
            .retain(|failing| senders.contains(&failing.address));
        match senders
            .iter()
            .chain(&member.addresses)
            .chain(&member.guardian)
            .find(|address| self.club.address.receives(address.as_str()))
        {
            Some(own) => Err(AdminError::ClubAddress(own.clone()).into()),
            None => Ok(member),
        }
    }

    fn edit_addresses(&self, member: &mut Member, edit: &MemberEdit) -> Result<(), AdminError> {
        if let Some(address) = edit
            .remove_addresses
            .iter()
            .find(|address| !member.addresses.contains(address))
        {
            return Err(AdminError::NoSuchAddress {
                name: member.name.clone(),
                address: address.clone(),
            });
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
        Ok(())
    }

    fn contact(&self, of: MemberId, text: &str) -> Result<Option<Contact>, Error> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        let possible = |mut members: Vec<Member>| {
            members.retain(|member| {
                member.is_active() && member.id != of && !member.addresses.is_empty()
            });
            members
        };
        let Some((name, address)) =
            Address::with_name(text).map(|(name, address)| (name.parse::<Name>().ok(), address))
        else {
            let mut members = possible(self.members_with([Detail::name(text)])?);
            if members
                .iter()
                .all(|member| names::words(member.name.as_str()) != names::words(text))
            {
                members = possible(self.members()?);
            }
            return match names::find(&members, text).len() {
                0 => Err(AdminError::BadContact(text.to_owned()).into()),
                _ => Ok(Some(Contact::Member(
                    super::session::pick_member(&members, text)?.id,
                ))),
            };
        };
        let mut members = possible(self.members_with([Detail::Address(address.clone())])?);
        members.retain(|member| member.addresses.contains(&address));
        let named = name.as_ref().map_or_else(
            || members.iter().collect(),
            |name| names::find(&members, name.as_str()),
        );
        Ok(Some(if let [only] = named[..] {
            Contact::Member(only.id)
        } else {
            Contact::Outside { name, address }
        }))
    }

    pub(super) fn renew_keys(&mut self, mut member: Member) -> Result<Done, Error> {
        let (id, summary) = (
            member.id,
            format!(
                "{} has new keys; those in earlier mails no longer count.",
                member.name
            ),
        );
        member.key_generation += 1;
        self.put_member(member);
        self.change_questions(id, |questions| questions.open.clear())?;
        self.send(id, Notice::KeysRenewed)?;
        self.resend_games(id)?;
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    /// Gives the member a fresh mail to reply to in each game that waits for them.
    pub(super) fn resend_games(&mut self, id: MemberId) -> Result<(), Error> {
        for game in self
            .running_games(id)?
            .iter()
            .filter(|game| game.waits_for(id))
        {
            self.tell(id, game, GameEvent::Resent)?;
        }
        Ok(())
    }
}

/// Each detail that differs, as "standard 1650 (was 1600)".
pub(super) fn differences(before: &Member, after: &Member) -> Vec<String> {
    let differs = |((label, was), (_, is)): ((String, String), (String, String))| match (
        was.as_str(),
        is.as_str(),
    ) {
        _ if was == is => None,
        ("" | "no", "yes") => Some(label),
        ("", _) => Some(format!("{label} {is}")),
        (_, "") => Some(format!("no {label} (was {was})")),
        _ => Some(format!("{label} {is} (was {was})")),
    };
    details(before)
        .into_iter()
        .zip(details(after))
        .filter_map(differs)
        .collect()
}

fn details(member: &Member) -> Vec<(String, String)> {
    fn text(values: impl IntoIterator<Item = impl ToString>) -> String {
        values
            .into_iter()
            .map(|value| value.to_string())
            .collect::<Vec<_>>()
            .join(" and ")
    }
    let flag = |is_set| if is_set { "yes" } else { "no" }.to_owned();
    let plain = [
        ("name", member.name.to_string()),
        ("address", text(&member.addresses)),
        ("contact", text(&member.contact)),
        ("junior", flag(member.junior)),
        ("guardian", text(&member.guardian)),
        ("organiser", flag(member.organiser)),
        ("ECF code", text(&member.ecf_code)),
        ("membership", text(member.membership.tier)),
        ("expiry", text(member.membership.expires)),
        (
            "piece letters",
            member.preferences.letters.name().to_owned(),
        ),
        ("confirms moves", flag(member.preferences.confirm_moves)),
    ];
    let ratings = RatingKind::ALL.map(|kind| {
        (
            kind.to_string(),
            text(member.ratings.get(&kind).map(|rating| rating.value)),
        )
    });
    plain
        .into_iter()
        .map(|(label, value)| (label.to_owned(), value))
        .chain(ratings)
        .collect()
}

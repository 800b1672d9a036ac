//! Where a member's mail goes: to their own address, or to a contact, and for a junior to the guardian too.

use super::{Capacity, Fault, Letter, Notice, Recipient, Session};
use crate::club::{Address, Contact, Member, MemberId};

impl Session<'_> {
    /// The addresses that speak for a member. Notices go to the first.
    pub fn senders(&self, member: &Member) -> Result<Vec<Address>, Fault> {
        match member.contact {
            Some(Contact::Member(contact)) if member.is_active() && member.addresses.is_empty() => {
                let contact = self.member(contact)?;
                Ok(if contact.is_active() {
                    contact.addresses
                } else {
                    Vec::new()
                })
            }
            _ => Ok(member.own_senders()),
        }
    }

    /// Queues a notice: to the address that wrote if it is an answer, otherwise to the member's first.
    pub fn send(&mut self, to: MemberId, notice: Notice) -> Result<(), Fault> {
        let member = self.member(to)?;
        let senders = self.senders(&member)?;
        let author = self
            .author
            .as_ref()
            .filter(|(author, _)| *author == to)
            .and_then(|(_, address)| address.as_ref());
        let author = author.filter(|address| senders.contains(address));
        let Some(address) = author.or(senders.first()) else {
            return Ok(());
        };
        let capacity = if member.addresses.is_empty() {
            Capacity::Contact
        } else if self
            .records
            .members_at(address)?
            .iter()
            .any(|&owner| owner != to)
        {
            Capacity::Shared
        } else {
            Capacity::Own
        };
        let recipient = |address: &Address, capacity| Recipient {
            member: to,
            name: member.name.clone(),
            address: address.clone(),
            key_generation: member.key_generation,
            preferences: member.preferences,
            is_organiser: member.organiser,
            capacity,
        };
        let guardian = member
            .guardian
            .as_ref()
            .filter(|&guardian| member.junior && guardian != address);
        let written_at = self.moment.now;
        let copy = guardian.map(|guardian| Letter {
            to: recipient(guardian, Capacity::Guardian),
            is_answer: false,
            is_last_answer: false,
            written_at,
            notice: notice.clone(),
        });
        self.changes.letters.push(Letter {
            to: recipient(address, capacity),
            is_answer: author.is_some(),
            is_last_answer: false,
            written_at,
            notice,
        });
        self.changes.letters.extend(copy);
        Ok(())
    }

    /// Writes to every organiser but the author, and says whether there was one.
    pub(super) fn tell_organisers(&mut self, notice: &Notice) -> Result<bool, Fault> {
        self.tell_organisers_but(self.author.as_ref().map(|&(author, _)| author), |_| {
            notice.clone()
        })
    }

    pub(super) fn tell_organisers_but(
        &mut self,
        author: Option<MemberId>,
        notice: impl Fn(MemberId) -> Notice,
    ) -> Result<bool, Fault> {
        let before = self.changes.letters.len();
        for organiser in self
            .members()?
            .iter()
            .filter(|member| member.organiser && Some(member.id) != author)
        {
            self.send(organiser.id, notice(organiser.id))?;
        }
        Ok(self.changes.letters.len() > before)
    }
}

//! Where a member's mail goes: to their own address, or to a contact, and for a junior to the guardian too.

use super::club_news::Offering;
use crate::club::{Address, Game, Member, MemberId};
use crate::notice::{Capacity, Exchange, GameNews, Letter, Notice, Recipient};
use crate::referee::{Fault, games, members, views};

impl Exchange<'_> {
    /// Queues a notice: to the address that wrote if it is an answer, otherwise to the member's first.
    pub fn send(&mut self, to: MemberId, notice: Notice) -> Result<(), Fault> {
        let member = self.tx.member(to)?;
        let addresses = members::addresses(&self.tx, &member)?;
        let answered = match &self.author {
            Some((author, Some(address))) if *author == to && addresses.contains(address) => {
                Some(address)
            }
            _ => None,
        };
        let Some(address) = answered.or(addresses.first()) else {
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
        let phone = member
            .phone
            .clone()
            .filter(|_| matches!(notice, Notice::Preferences));
        let letter = |address: &Address, capacity, notice| Letter {
            to: Recipient {
                member: to,
                name: member.name.clone(),
                address: address.clone(),
                key_generation: member.key_generation,
                preferences: member.preferences,
                is_organiser: member.organiser,
                phone: phone.clone(),
                capacity,
            },
            is_answer: answered.is_some() && capacity != Capacity::Guardian,
            is_last_answer: false,
            written_at: self.tx.now(),
            notice,
        };
        // A guardian's copy has no keys, so that of a pass would have nothing in it.
        let guardian = member.guardian.as_ref().filter(|&guardian| {
            member.junior && guardian != address && !matches!(notice, Notice::Pass { .. })
        });
        let copy = guardian.map(|guardian| letter(guardian, Capacity::Guardian, notice.clone()));
        let original = letter(address, capacity, notice);
        self.pending.effects.letters.push(original);
        self.pending.effects.letters.extend(copy);
        Ok(())
    }

    pub(super) fn send_each(&mut self, readers: &[MemberId], notice: &Notice) -> Result<(), Fault> {
        for &reader in readers {
            self.send(reader, notice.clone())?;
        }
        Ok(())
    }

    /// Writes to a member about one of their games.
    pub(super) fn send_about(
        &mut self,
        reader: MemberId,
        game: &Game,
        event: GameNews,
    ) -> Result<(), Fault> {
        // M2: each warning repeats the open question.
        let question = match event {
            GameNews::Alert(_) => self.open_question(reader, game)?.map(Box::new),
            _ => None,
        };
        let view = Box::new(views::own_game(&self.tx, game, reader)?);
        self.send(
            reader,
            Notice::Game {
                view,
                event,
                question,
            },
        )
    }

    /// The organisers whom mail can reach, apart from one member.
    pub fn organisers_but(&self, left_out: Option<MemberId>) -> Result<Vec<MemberId>, Fault> {
        let mut organisers = Vec::new();
        for member in self.tx.members()? {
            if member.organiser
                && Some(member.id) != left_out
                && !members::addresses(&self.tx, &member)?.is_empty()
            {
                organisers.push(member.id);
            }
        }
        Ok(organisers)
    }

    /// Writes to every organiser but the author.
    pub fn tell_organisers(&mut self, notice: &Notice) -> Result<(), Fault> {
        let author = self.author.as_ref().map(|&(author, _)| author);
        self.send_each(&self.organisers_but(author)?, notice)
    }

    /// Writes to a member whose mail now goes somewhere new. What waits for the old address is dropped.
    ///
    /// `was_reached` are the addresses that spoke for them before. One who had none is welcomed if `welcome` is set.
    pub fn announce_address(
        &mut self,
        member: &Member,
        was_reached: &[Address],
        welcome: bool,
    ) -> Result<(), Fault> {
        if members::addresses(&self.tx, member)?.first() == was_reached.first() {
            return Ok(());
        }
        if !was_reached.is_empty() {
            self.pending.effects.silenced.push(member.id);
            self.send(member.id, Notice::AddressChanged)?;
        } else if welcome && !member.is_guest() {
            self.send(member.id, Notice::Welcome(Offering::of(&self.tx)?))?;
        }
        self.resend_games(member.id)
    }

    /// Tells a member at each of their addresses that one has been added, so that an impostor is noticed.
    pub fn announce_added_address(
        &mut self,
        member: &Member,
        added: &Address,
    ) -> Result<(), Fault> {
        let author = self.author.take();
        for address in &member.addresses {
            self.note_author(member.id, Some(address));
            self.send(member.id, Notice::AddressAdded(added.clone()))?;
        }
        self.author = author;
        Ok(())
    }

    /// Gives the member a fresh mail to reply to in each game that waits for them.
    pub(super) fn resend_games(&mut self, id: MemberId) -> Result<(), Fault> {
        for game in games::waiting_for(&self.tx, id)? {
            self.send_about(id, &game, GameNews::Resent)?;
        }
        Ok(())
    }
}

//! Mail as mail: whose it is, and what to do when it goes astray.

use super::{About, Concern, Fault, GameEvent, Notice, Person, Session};
use crate::club::{Address, Failing, MemberId, Time};

impl Session<'_> {
    /// Says whose input this is, and from which of their addresses it came. Answers go there.
    pub fn note_author(&mut self, member: MemberId, address: Option<&Address>) {
        self.author = Some((member, address.cloned()));
    }

    /// What the history is to say of this input. `secret_lines` are counted from 0.
    pub fn note_words(&mut self, text: &str, secret_lines: &[usize]) {
        (self.summary, self.secret_lines) = (Some(text.to_owned()), secret_lines.to_vec());
    }

    pub(super) fn add_to_summary(&mut self, line: String) {
        self.summary = Some(
            self.summary
                .take()
                .into_iter()
                .chain([line])
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }

    /// The members whose mail may come from an address.
    pub fn members_at(&self, address: &Address) -> Result<Vec<MemberId>, Fault> {
        self.records.members_at(address)
    }

    /// The members whom a mail of ours was about.
    pub fn people_in(&self, about: About) -> Result<Vec<MemberId>, Fault> {
        Ok(match about {
            About::Club => Vec::new(),
            About::Game { id, .. } => self
                .records
                .game(id)?
                .iter()
                .flat_map(|game| [game.players.white, game.players.black])
                .collect(),
            About::Invitation(id) => {
                let invitations = self
                    .invitations()?
                    .into_iter()
                    .filter(|invitation| invitation.id == id);
                invitations
                    .flat_map(|invitation| [invitation.from, invitation.to])
                    .collect()
            }
            About::Result(id) => self
                .records
                .result(id)?
                .iter()
                .flat_map(|result| result.play.players)
                .collect(),
        })
    }

    /// Tells every member, once, that their mail is now read word by word.
    pub fn announce_new_reading(&mut self) -> Result<(), Fault> {
        self.summary = Some("The members were told how their mail is now read".to_owned());
        for member in self.active_members()? {
            self.send(member.id, Notice::ReadingChanged)?;
            // C8: the end of leave used not to be in the schedule.
            self.reschedule(member.id)?;
        }
        Ok(())
    }

    /// Marks an address as failing, and tells the organisers the first time.
    pub fn note_failing(
        &mut self,
        id: MemberId,
        address: &Address,
        reason: &str,
    ) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if !self.senders(&member)?.contains(address)
            || member
                .failing
                .iter()
                .any(|failing| failing.address == *address)
        {
            return Ok(());
        }
        let failing = Failing {
            address: address.clone(),
            since: self.moment.now,
            reason: reason.to_owned(),
        };
        member.failing.push(failing.clone());
        let concern = Concern::FailingAddress {
            member: Person::in_full(&member),
            failing,
            games: self.game_lines(id)?,
        };
        self.put_member(member);
        self.author = Some((id, None));
        self.add_to_summary(format!("Mail to {address} failed: {reason}"));
        self.tell_organisers(&Notice::Attention(concern)).map(drop)
    }

    /// Takes the mark off an address that mail has reached, or come from.
    pub fn note_working(&mut self, id: MemberId, address: &Address) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if member
            .failing
            .iter()
            .any(|failing| failing.address == *address)
        {
            member.failing.retain(|failing| failing.address != *address);
            self.put_member(member);
        }
        Ok(())
    }

    /// Puts a remark into a member's history, and does nothing else.
    pub fn remark(&mut self, member: MemberId, remark: &str) {
        self.author = Some((member, None));
        self.summary = Some(format!("({remark})"));
    }

    /// Tells the organisers of something that is about the club as a whole.
    pub fn raise(&mut self, concern: Concern) -> Result<(), Fault> {
        self.tell_organisers(&Notice::Attention(concern)).map(drop)
    }

    /// Shows a member each of their games, since either player may have moved after the backup was taken.
    pub fn note_restored(&mut self, member: MemberId) -> Result<(), Fault> {
        for game in self.running_games(member)? {
            self.tell(member, &game, GameEvent::Restored)?;
        }
        if !self.changes.letters.is_empty() {
            self.summary = Some("The club's records were restored from a backup".to_owned());
        }
        Ok(())
    }

    /// It may be a move, so its writer's clocks stand still until they write again.
    pub fn note_unfetched(&mut self, from: Option<&Address>, arrived: Time) -> Result<(), Fault> {
        let date = self.club.zone.date(arrived);
        self.note_set_aside(
            from,
            None,
            &format!("the club's mailbox, where it came on {date}, will not hand it over"),
        )?;
        for owner in from
            .map(|from| self.records.members_at(from))
            .transpose()?
            .unwrap_or_default()
        {
            self.hold_games(owner, arrived.min(self.moment.now))?;
        }
        Ok(())
    }

    /// Tells the organisers of a mail that could not be handled, and its writer if that is a member.
    pub fn note_set_aside(
        &mut self,
        from: Option<&Address>,
        file: Option<String>,
        reason: &str,
    ) -> Result<(), Fault> {
        let owner = from
            .map(|from| self.records.members_at(from))
            .transpose()?
            .and_then(|owners| owners.first().copied());
        if let Some(owner) = owner {
            self.author = Some((owner, from.cloned()));
            self.send(
                owner,
                Notice::SetAside {
                    reason: reason.to_owned(),
                },
            )?;
            // It may have been meant to stop a move.
            self.stop_and_ask(owner, |_| true)?;
            self.author = Some((owner, None));
        }
        self.summary = Some(format!("A mail was set aside: {reason}"));
        self.tell_organisers(&Notice::Attention(Concern::SetAside {
            from: from.cloned(),
            file,
            reason: reason.to_owned(),
        }))
        .map(drop)
    }
}

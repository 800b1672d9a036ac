//! Mail as mail: whose it is, and what to do when it goes astray.

use super::{Concern, Fault, GameEvent, Message, Notice, Person, Proof, Session, Topic, Verdict, Words};
use crate::club::{Address, Failing, MemberId};

impl Session<'_> {
    /// Takes a person's mail. `keys` are the genuine keys in it, the most telling first, and `is_vouched` says
    /// that the club's provider has checked the sender. There is no verdict on a stranger's mail.
    pub fn receive(
        &mut self,
        from: &Address,
        keys: &[(MemberId, Topic)],
        is_vouched: bool,
        words: &Words,
    ) -> Result<Option<Verdict>, Fault> {
        let owners = self.records.members_at(from)?;
        let message =
            |member, proof, topic| Message { member, address: Some(from.clone()), proof, topic, words: words.clone() };
        let speaks_for = |&(member, _): &(MemberId, Topic)| Ok(self.senders(&self.member(member)?)?.contains(from));
        let is_own = keys.iter().map(speaks_for).collect::<Result<Vec<bool>, Fault>>()?;
        if let Some((&(member, topic), _)) = keys.iter().zip(is_own).find(|&(_, is_own)| is_own) {
            return self.hear(&message(member, if is_vouched { Proof::Provider } else { Proof::Key }, topic)).map(Some);
        }
        if let Some(&(member, topic)) = keys.first() {
            self.summary = Some(format!("A reply came from {from}, which is not this member's address"));
            self.send(
                member,
                Notice::KeyElsewhere { from: from.clone(), view: self.view_of(topic.about.game(), member)? },
            )?;
        }
        // An answer to somebody else's mail was hardly meant for the writer's own game.
        let proof = if is_vouched && keys.is_empty() && owners.len() == 1 { Proof::Provider } else { Proof::None };
        let mut messages: Vec<Message> =
            owners.into_iter().map(|member| message(member, proof, Topic::default())).collect();
        if messages.len() > 1 {
            messages = self.likely_authors(messages)?;
        }
        let mut verdict = None;
        for message in &messages {
            verdict = Some(self.hear(message)?);
        }
        Ok(verdict)
    }

    /// Of the members who share an address, those for whom a mail with no key makes sense. Each of them is
    /// asked, by name.
    fn likely_authors(&mut self, messages: Vec<Message>) -> Result<Vec<Message>, Fault> {
        let mut likely = Vec::new();
        for message in &messages {
            let verdict = self.rehearse(|session| session.hear(message))?;
            if verdict.refusals.is_empty() && !verdict.is_unread {
                likely.push(message.clone());
            }
        }
        let is_prose = messages.first().is_some_and(|message| message.words.orders.is_empty());
        Ok(if likely.is_empty() {
            messages.into_iter().take(if is_prose { 1 } else { usize::MAX }).collect()
        } else {
            likely
        })
    }

    /// Marks an address as failing, and tells the organisers the first time.
    pub fn note_failing(&mut self, id: MemberId, address: &Address, reason: &str) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if !self.senders(&member)?.contains(address) || member.failing.iter().any(|failing| failing.address == *address)
        {
            return Ok(());
        }
        let failing = Failing { address: address.clone(), since: self.moment.now, reason: reason.to_owned() };
        member.failing.push(failing.clone());
        let concern =
            Concern::FailingAddress { member: Person::in_full(&member), failing, games: self.game_lines(id)? };
        self.put_member(member);
        self.author = Some((id, None));
        self.summary = Some(format!("Mail to {address} failed: {reason}"));
        self.tell_organisers(&Notice::Attention(concern)).map(drop)
    }

    /// Takes the mark off an address that mail has reached, or come from.
    pub fn note_working(&mut self, id: MemberId, address: &Address) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if member.failing.iter().any(|failing| failing.address == *address) {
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

    /// Shows a member each game that waits for them, since they may have moved in it after the backup was taken.
    pub fn note_restored(&mut self, member: MemberId) -> Result<(), Fault> {
        for game in self.running_games(member)?.iter().filter(|game| game.waits_for(member)) {
            self.tell(member, game, GameEvent::Restored)?;
        }
        if !self.changes.letters.is_empty() {
            self.summary = Some("The club's records were restored from a backup".to_owned());
        }
        Ok(())
    }

    /// Tells the organisers of a mail that could not be handled, and its writer if that is a member.
    pub fn note_set_aside(&mut self, from: Option<&Address>, file: Option<String>, reason: &str) -> Result<(), Fault> {
        let owner =
            from.map(|from| self.records.members_at(from)).transpose()?.and_then(|owners| owners.first().copied());
        if let Some(owner) = owner {
            self.author = Some((owner, from.cloned()));
            self.send(owner, Notice::SetAside { reason: reason.to_owned() })?;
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

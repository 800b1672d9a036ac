//! The referee's handling of one incoming mail: once only, from whom, and within the caps on answers.

use tracing::{debug, info, warn};

use super::referee::Referee;
use crate::club::{Address, MemberId, Time};
use crate::config::limits;
use crate::dialogue::{self, Incoming, MoveQuestion, Verdict};
use crate::engine::{Changes, Fault, Kind, Letter, Moment, Records, Session, Topic};
use crate::mail::read::{Mail, Origin};
use crate::store::mark_age;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Smtp,
    Lmtp,
    Imap,
    Ingest,
}

/// What became of a mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Taken {
    Read,
    Duplicate,
    Stranger,
    Machine,
    SetAside,
}

impl Taken {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Read => "The mail was read.",
            Self::Duplicate => "This mail has been seen before, so nothing was done.",
            Self::Stranger => "The mail is not from a member's address, so nothing was done.",
            Self::Machine => "The mail is a machine's, so it was not acted on.",
            Self::SetAside => "The mail could not be handled, and was set aside.",
        }
    }
}

impl Referee {
    pub fn take(&mut self, mail: &Mail, door: Door, arrived: Time) -> Result<Taken, Fault> {
        let moment = self.moment(Some(arrived))?;
        let keys = self.genuine_keys(mail)?;
        let forgotten = self.store.forgotten()?;
        // A mailbox that has been renumbered is read again from the start.
        if door == Door::Imap && forgotten.is_some_and(|forgotten| arrived <= forgotten.until) {
            return Ok(Taken::Duplicate);
        }
        let may_be_forgotten = forgotten.zip(mail.date).is_some_and(|(forgotten, date)| forgotten.may_include(date));
        let from = match (&mail.origin, &mail.from) {
            (Origin::Person, Some(from)) => from,
            // The club's own address may be a group. Other lists that it is on are none of our business.
            (Origin::List, Some(from)) if mail.is_addressed_to(&self.config.club.address) => from,
            (Origin::Person, None) => return Ok(Taken::Stranger),
            (Origin::Automatic | Origin::List, _) => return self.take_automatic(mail, arrived),
            (Origin::Bounce(failures), _) if failures.is_empty() => return self.take_automatic(mail, arrived),
            (Origin::Bounce(_), _) => return self.take_bounce(mail, &keys, may_be_forgotten),
        };
        // Only behind the club's own provider can its header be believed.
        let provider = self.config.inbound.authserv_id.as_ref().filter(|_| matches!(door, Door::Imap | Door::Lmtp));
        let is_vouched = provider.is_some_and(|id| {
            [moment.arrived, arrived].into_iter().any(|at| mail.is_vouched(id, &self.config.club.address, at))
        });

        // A forger who guesses a Message-ID must not be able to use it up.
        let proven = format!("{}+", mail.identity);
        let own = if is_vouched || !keys.is_empty() { &proven } else { &mail.identity };
        let fingerprint = mail.fingerprint();
        let (mark, acted) = (&format!("{own}/{fingerprint}"), format!("{proven}/acted"));
        // Format 1 marked a mail by its Message-ID alone.
        for seen in [mark, &format!("{proven}/{fingerprint}"), own, &proven] {
            if self.store.has_seen(seen)? {
                debug!(%from, "a mail came again");
                return Ok(Taken::Duplicate);
            }
        }
        // A mail whose mark may have been pruned is not ignored, since only its writer's clock may be wrong. Nor is
        // one with other words under the id of a mail that was acted on, though it may be a copy that has been altered.
        let may_be_repeating = may_be_forgotten || self.store.has_seen(&acted)?;
        let incoming = Incoming { from, keys: &keys, is_vouched, may_be_repeating, words: &mail.words };
        let (verdict, changes) = self.consider(moment, |session| dialogue::receive(session, &incoming))?;
        let sender = match (&verdict, keys.first()) {
            (Some(_), _) => from.to_string(),
            (None, Some((member, _))) => format!("key of {member}"),
            (None, None) => {
                info!(%from, "a stranger's mail is ignored");
                // A mailbox can be read again after this stranger has joined.
                if door == Door::Imap {
                    self.commit(&[mark], mail.date, "", Changes::default(), &Verdict::default())?;
                }
                return Ok(Taken::Stranger);
            }
        };
        let taken = if verdict.is_some() { Taken::Read } else { Taken::Stranger };
        info!(%from, ?door, changed = changes.is_effective(), notices = changes.letters.len(), "a mail was read");
        let verdict = verdict.unwrap_or_default();
        let marks = [Some(mark.as_str()), verdict.has_acted.then_some(&acted)];
        self.commit(&marks.into_iter().flatten().collect::<Vec<_>>(), mail.date, &sender, changes, &verdict)?;
        Ok(taken)
    }

    fn genuine_keys(&self, mail: &Mail) -> Result<Vec<(MemberId, Topic)>, Fault> {
        let mut genuine: Vec<(MemberId, Topic)> = Vec::new();
        for key in &mail.keys {
            if genuine.iter().all(|&(known, _)| known != key.member())
                && let Some(member) = self.store.member(key.member())?
                && member.is_active()
                && let Some(topic) = self.keyring.check(key, member.key_generation)
            {
                genuine.push((member.id, topic));
            }
        }
        Ok(genuine)
    }

    fn take_automatic(&mut self, mail: &Mail, arrived: Time) -> Result<Taken, Fault> {
        self.note_ignored(
            mail,
            arrived,
            "A mail came that looked automatic, like an out-of-office reply. It was not acted on.",
        )?;
        Ok(Taken::Machine)
    }

    /// Lets a member's history show that a mail came from their address, and why nothing followed.
    pub fn note_ignored(&mut self, mail: &Mail, arrived: Time, remark: &str) -> Result<(), Fault> {
        let owners = mail.from.as_ref().map(|from| self.store.members_at(from)).transpose()?.unwrap_or_default();
        for owner in owners {
            // The mail's own mark stays free, for a copy that can be read.
            let mark = format!("{}-{owner}", mail.identity);
            if !self.store.has_seen(&mark)? {
                let changes = self.remark(self.moment(Some(arrived))?, owner, remark)?;
                self.commit(&[&mark], mail.date, "", changes, &Verdict::default())?;
            }
        }
        Ok(())
    }

    /// Changes that only add to a member's history.
    pub(super) fn remark(&self, moment: Moment, member: MemberId, remark: &str) -> Result<Changes, Fault> {
        let think = |session: &mut Session<'_>| {
            session.remark(member, remark);
            Ok(())
        };
        Ok(self.consider(moment, think)?.1)
    }

    /// A key in a bounce shows that it is about a mail which we really sent to that member.
    fn take_bounce(&mut self, mail: &Mail, keys: &[(MemberId, Topic)], is_old: bool) -> Result<Taken, Fault> {
        let Origin::Bounce(failures) = &mail.origin else { return Ok(Taken::Machine) };
        if keys.is_empty() || is_old || self.store.has_seen(&mail.identity)? {
            return Ok(Taken::Machine);
        }
        let ((), changes) = self.consider(self.moment(None)?, |session| {
            let mut pairs = keys.iter().flat_map(|&(member, _)| failures.iter().map(move |failure| (member, failure)));
            pairs.try_for_each(|(member, failure)| session.note_failing(member, &failure.address, &failure.reason))
        })?;
        self.commit(&[&mail.identity], mail.date, "", changes, &Verdict::default())?;
        Ok(Taken::Machine)
    }

    /// Notes a mail that could not be handled. `file` is where it is kept, unless it stays in the mailbox.
    pub fn take_unhandled(
        &mut self,
        mark: &str,
        from: Option<&Address>,
        file: Option<String>,
        reason: &str,
    ) -> Result<Taken, Fault> {
        if self.store.has_seen(mark)? {
            return Ok(Taken::Duplicate);
        }
        let is_member =
            from.map(|from| self.store.members_at(from)).transpose()?.is_some_and(|owners| !owners.is_empty());
        if !is_member && file.is_none() {
            return Ok(Taken::Stranger);
        }
        warn!(from = from.map(Address::as_str), file, reason, "a mail was set aside");
        let ((), changes) = self.consider(self.moment(None)?, |session| session.note_set_aside(from, file, reason))?;
        self.commit(
            &[mark],
            None,
            from.filter(|_| is_member).map_or("strangers", Address::as_str),
            changes,
            &Verdict::default(),
        )?;
        Ok(Taken::SetAside)
    }

    /// Writes a mail's seen-marks and effects together.
    ///
    /// A mail that changed nothing is answered only within the caps. Since nothing can be changed for ever,
    /// this ends every loop, whatever headers the other side sets.
    pub(super) fn commit(
        &mut self,
        marks: &[&str],
        date: Option<Time>,
        sender: &str,
        mut changes: Changes,
        verdict: &Verdict,
    ) -> Result<(), Fault> {
        let now = self.watch.now();
        let mut tallies = Vec::new();
        if changes.is_effective() && verdict.has_confirmed {
            // The question led somewhere, so it is not held against the sender.
            for name in [sender, "all"] {
                let mut tally = self.store.tally(name, now)?;
                tally.count = tally.count.saturating_sub(1);
                tallies.push((name, tally));
            }
        } else if !changes.is_effective()
            && !changes.letters.is_empty()
            && verdict.move_question != Some(MoveQuestion::New)
        {
            let (mut own, mut all) = (self.store.tally(sender, now)?, self.store.tally("all", now)?);
            let answers = changes.letters.iter().filter(|letter| letter.is_answer).fold(0, |count, _| count + 1).max(1);
            let had_room = own.count < limits::ANSWERS_PER_SENDER && all.count < limits::ANSWERS_IN_ALL;
            own.count = own.count.saturating_add(answers);
            if !had_room {
                warn!(sender, "answers are capped for today");
                let is_spared = |letter: &Letter| match letter.kind() {
                    Kind::Question => verdict.move_question.is_some(),
                    kind => matches!(kind, Kind::Message | Kind::Forwarded),
                };
                changes.withhold(|letter| !is_spared(letter) || own.count > limits::MESSAGES_PER_SENDER);
                let is_answered = changes.letters.iter().any(|letter| letter.is_answer);
                if let Some(entry) = changes.entry.as_mut().filter(|_| !is_answered) {
                    entry.text += "\n(Not answered: the day's cap on answers had been reached.)";
                }
            } else {
                all.count += answers;
                // M5: the silence that follows must not come unannounced.
                let last = changes.letters.iter_mut().rfind(|letter| letter.is_answer);
                if let Some(last) = last.filter(|_| own.count >= limits::ANSWERS_PER_SENDER) {
                    last.is_last_answer = true;
                }
            }
            tallies = vec![(sender, own), ("all", all)];
        }
        self.store.write(|transaction| {
            tallies.into_iter().try_for_each(|(name, tally)| transaction.set_tally(name, tally))?;
            marks.iter().try_for_each(|mark| transaction.mark_seen(mark, mark_age(date, now)))?;
            transaction.apply(changes)
        })
    }
}

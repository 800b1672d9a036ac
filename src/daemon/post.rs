//! The referee's handling of one incoming mail: once only, from whom, and within the caps on answers.

use tracing::{debug, info, warn};

use super::runner::Runner;
use crate::club::{Address, MemberId, Time};
use crate::config::limits;
use crate::dialogue::{self, Asked, Incoming, Verdict};
use crate::mail::read::{Mail, Origin};
use crate::referee::{About, Changes, Fault, Kind, Letter, Moment, Records, Session, Topic};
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

impl Runner {
    pub fn take(&mut self, mail: &Mail, door: Door, arrived: Time) -> Result<Taken, Fault> {
        let moment = self.moment(Some(arrived))?;
        let keys = self.genuine_keys(mail)?;
        let forgotten = self.store.forgotten()?;
        // A mailbox that has been renumbered is read again from the start.
        if door == Door::Imap && forgotten.is_some_and(|forgotten| arrived <= forgotten.until) {
            return Ok(Taken::Duplicate);
        }
        // A mailbox may get other mail too, which only a key shows to be ours.
        if door == Door::Imap && keys.is_empty() && !mail.is_addressed_to(&self.config.club.address)
        {
            return Ok(Taken::Stranger);
        }
        let may_be_forgotten = forgotten
            .zip(mail.date)
            .is_some_and(|(forgotten, date)| forgotten.may_include(date));
        let from = match (&mail.origin, &mail.from) {
            (Origin::Person, Some(from)) => from,
            // The club's own address may be a group. Other lists that it is on are none of our business.
            (Origin::List, Some(from)) if mail.is_addressed_to(&self.config.club.address) => from,
            (Origin::Person, None) => return Ok(Taken::Stranger),
            (Origin::Automatic | Origin::Bounce(_), _) if !keys.is_empty() && !may_be_forgotten => {
                return self.take_returned(mail, &keys, arrived);
            }
            (Origin::Automatic | Origin::List | Origin::Bounce(_), _) => {
                return self.take_automatic(mail, arrived);
            }
        };
        // Only behind the club's own provider can its header be believed.
        let provider = self
            .config
            .inbound
            .authserv_id
            .as_ref()
            .filter(|_| matches!(door, Door::Imap | Door::Lmtp));
        let is_vouched = provider.is_some_and(|id| {
            [moment.arrived, arrived]
                .into_iter()
                .any(|at| mail.is_vouched(id, &self.config.club.address, at))
        });

        // A forger who guesses a Message-ID must not be able to use it up.
        let proven = format!("{}+", mail.identity);
        let own = if is_vouched || !keys.is_empty() {
            &proven
        } else {
            &mail.identity
        };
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
        let incoming = Incoming {
            from,
            keys: &keys,
            is_vouched,
            may_be_repeating,
            words: &mail.words,
        };
        let (verdict, changes) =
            self.consider(moment, |session| dialogue::receive(session, &incoming))?;
        let sender = match (&verdict, keys.first()) {
            (Some(_), _) => from.to_string(),
            (None, Some((member, _))) => format!("key of {member}"),
            (None, None) => {
                info!(%from, "a stranger's mail is ignored");
                // A mailbox can be read again after this stranger has joined.
                if door == Door::Imap {
                    self.commit(
                        &[mark],
                        mail.date,
                        "",
                        Changes::default(),
                        &Verdict::default(),
                    )?;
                }
                return Ok(Taken::Stranger);
            }
        };
        let taken = if verdict.is_some() {
            Taken::Read
        } else {
            Taken::Stranger
        };
        info!(%from, ?door, changed = changes.is_effective(), notices = changes.letters.len(), "a mail was read");
        let verdict = verdict.unwrap_or_default();
        let marks = [Some(mark.as_str()), verdict.has_acted.then_some(&acted)];
        self.commit(
            &marks.into_iter().flatten().collect::<Vec<_>>(),
            mail.date,
            &sender,
            changes,
            &verdict,
        )?;
        Ok(taken)
    }

    fn genuine_keys(&self, mail: &Mail) -> Result<Vec<(MemberId, Topic)>, Fault> {
        let mut genuine: Vec<(MemberId, Topic)> = Vec::new();
        for key in &mail.keys {
            if genuine.iter().all(|&(known, _)| known != key.member())
                && let Some(member) = self.store.member(key.member())?
                && member.is_active()
                && let Some(mut topic) = self.keyring.check(key, member.key_generation)
            {
                if let About::Game { id, revision } = &mut topic.about {
                    match (
                        self.store
                            .game(*id)?
                            .filter(|game| game.side_of(member.id).is_some()),
                        key.fingerprint(),
                    ) {
                        (Some(game), Some(fingerprint)) => {
                            *revision = game.revision_with(fingerprint)
                        }
                        (Some(_), None) => {}
                        // A restore has lost the game. The key still shows whose reply it is, and no more.
                        (None, _) => topic = Topic::default(),
                    }
                }
                genuine.push((member.id, topic));
            }
        }
        Ok(genuine)
    }

    pub(super) fn take_automatic(&mut self, mail: &Mail, arrived: Time) -> Result<Taken, Fault> {
        self.note_ignored(
            mail,
            arrived,
            "A mail came that looked automatic, like an out-of-office reply. It was not acted on.",
        )?;
        Ok(Taken::Machine)
    }

    /// Lets a member's history show that a mail came from their address, and why nothing followed.
    pub fn note_ignored(&mut self, mail: &Mail, arrived: Time, remark: &str) -> Result<(), Fault> {
        let owners = mail
            .from
            .as_ref()
            .map(|from| self.store.members_at(from))
            .transpose()?
            .unwrap_or_default();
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
    pub(super) fn remark(
        &self,
        moment: Moment,
        member: MemberId,
        remark: &str,
    ) -> Result<Changes, Fault> {
        let think = |session: &mut Session<'_>| {
            session.remark(member, remark);
            Ok(())
        };
        Ok(self.consider(moment, think)?.1)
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
        let is_member = from
            .map(|from| self.store.members_at(from))
            .transpose()?
            .is_some_and(|owners| !owners.is_empty());
        if !is_member && file.is_none() {
            return Ok(Taken::Stranger);
        }
        warn!(
            from = from.map(Address::as_str),
            file, reason, "a mail was set aside"
        );
        let ((), changes) = self.consider(self.moment(None)?, |session| {
            session.note_set_aside(from, file, reason)
        })?;
        self.commit(
            &[mark],
            None,
            from.filter(|_| is_member)
                .map_or("strangers", Address::as_str),
            changes,
            &Verdict::default(),
        )?;
        Ok(Taken::SetAside)
    }

    /// Notes a mail that the mailbox does not hand over. It has no mark, since it may come yet.
    pub fn take_unfetched(&mut self, headers: Option<&Mail>, arrived: Time) -> Result<(), Fault> {
        if let Some(headers) = headers
            .filter(|headers| matches!(headers.origin, Origin::Automatic | Origin::Bounce(_)))
        {
            return self.take(headers, Door::Imap, arrived).map(drop);
        }
        self.decide(|session| {
            session.note_unfetched(headers.and_then(|headers| headers.from.as_ref()), arrived)
        })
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
            && verdict.asked != Some(Asked::NewMove)
        {
            let (mut own, mut all) = (
                self.store.tally(sender, now)?,
                self.store.tally("all", now)?,
            );
            let answers = changes
                .letters
                .iter()
                .filter(|letter| letter.is_answer)
                .fold(0, |count, _| count + 1)
                .max(1);
            let had_room =
                own.count < limits::ANSWERS_PER_SENDER && all.count < limits::ANSWERS_IN_ALL;
            own.count = own.count.saturating_add(answers);
            if !had_room {
                warn!(sender, "answers are capped for today");
                let is_spared = |letter: &Letter| match letter.kind() {
                    Kind::Question => verdict.asked.is_some(),
                    kind => matches!(kind, Kind::Message | Kind::Forwarded),
                };
                changes.withhold(|letter| {
                    !is_spared(letter) || own.count > limits::MESSAGES_PER_SENDER
                });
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
            tallies
                .into_iter()
                .try_for_each(|(name, tally)| transaction.set_tally(name, tally))?;
            marks
                .iter()
                .try_for_each(|mark| transaction.mark_seen(mark, mark_age(date, now)))?;
            transaction.apply(changes)
        })
    }
}

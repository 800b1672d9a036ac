//! Takes in one mail: once only, with whatever shows whose it is.

use tracing::{debug, info, warn};

use super::runner::Runner;
use crate::club::{Address, MemberId, Time};
use crate::notice::{About, Effects, MailRecords, Note, SetAsideCause, Topic};
use crate::referee::{Fault, Records};

use crate::dialogue::caps::AnswerCounts;
use crate::dialogue::{self, Hearing, Incoming, unheard};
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

        let incoming = Incoming {
            from,
            sender_name: mail.sender_name.as_deref(),
            keys: &keys,
            is_vouched,
            may_be_forgotten,
            has_used_id: self.store.has_seen(&acted)?,
            words: &mail.words,
        };
        let (hearing, effects) =
            self.consider(moment, |exchange| dialogue::receive(exchange, &incoming))?;
        let sender = match (&hearing, keys.first()) {
            (Some(_), _) => from.to_string(),
            (None, Some((member, _))) => format!("key of {member}"),
            (None, None) => {
                info!(%from, "a stranger's mail is kept for the organisers");
                self.commit_uncapped(mark, mail.date, effects)?;
                return Ok(Taken::Stranger);
            }
        };
        let taken = if hearing.is_some() {
            Taken::Read
        } else {
            Taken::Stranger
        };
        info!(%from, ?door, changed = effects.changes.is_effective(), notices = effects.letters.len(), "a mail was read");
        let hearing = hearing.unwrap_or_default();
        let marks = [Some(mark.as_str()), hearing.has_acted.then_some(&acted)];
        self.commit(
            &marks.into_iter().flatten().collect::<Vec<_>>(),
            mail.date,
            &sender,
            effects,
            &hearing,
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
        self.note_ignored(mail, arrived, &Note::Automatic)?;
        Ok(Taken::Machine)
    }

    /// Lets a member's history show that a mail came from their address, and why nothing followed.
    pub fn note_ignored(&mut self, mail: &Mail, arrived: Time, note: &Note) -> Result<(), Fault> {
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
                let ((), effects) = self.consider(self.moment(Some(arrived))?, |exchange| {
                    exchange.note_author(owner, None);
                    exchange.note(note.clone());
                    Ok(())
                })?;
                self.commit(&[&mark], mail.date, "", effects, &Hearing::default())?;
            }
        }
        Ok(())
    }

    /// Notes a mail that could not be handled. `file` is where it is kept, unless it stays in the mailbox.
    pub fn take_unhandled(
        &mut self,
        mark: &str,
        from: Option<&Address>,
        file: Option<String>,
        cause: SetAsideCause,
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
            file,
            ?cause,
            "a mail was set aside"
        );
        let ((), effects) = self.consider(self.moment(None)?, |exchange| {
            unheard::set_aside(exchange, from, file, cause)
        })?;
        self.commit(
            &[mark],
            None,
            from.filter(|_| is_member)
                .map_or("strangers", Address::as_str),
            effects,
            &Hearing::default(),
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
        self.decide(|exchange| {
            unheard::unfetched(
                exchange,
                headers.and_then(|headers| headers.from.as_ref()),
                arrived,
            )
        })
    }

    /// For a stranger's mail. It has no answer, and the organisers' mail about it has a limit of its own.
    fn commit_uncapped(
        &mut self,
        mark: &str,
        date: Option<Time>,
        effects: Effects,
    ) -> Result<(), Fault> {
        let age = mark_age(date, self.watch.now());
        self.store.write(|transaction| {
            transaction.mark_seen(mark, age)?;
            transaction.apply(effects)
        })
    }

    /// Writes a mail's seen-marks and effects together, with its answers kept within the caps for `sender`.
    pub(super) fn commit(
        &mut self,
        marks: &[&str],
        date: Option<Time>,
        sender: &str,
        mut effects: Effects,
        hearing: &Hearing,
    ) -> Result<(), Fault> {
        let now = self.watch.now();
        let (own, all) = (
            self.store.tally(sender, now)?,
            self.store.tally("all", now)?,
        );
        let before = AnswerCounts {
            to_sender: own.count,
            in_all: all.count,
        };
        let after = before.after(hearing, &mut effects);
        if before.is_capped(hearing) && after.to_sender > before.to_sender {
            warn!(sender, "answers are capped for today");
        }
        self.store.write(|transaction| {
            if after != before {
                transaction.set_tally(sender, own.with_count(after.to_sender))?;
                transaction.set_tally("all", all.with_count(after.in_all))?;
            }
            for mark in marks {
                transaction.mark_seen(mark, mark_age(date, now))?;
            }
            transaction.apply(effects)
        })
    }
}

//! One pass over the mailbox: lists what is new in the inbox and the junk folders, and handles it in the order in which
//! it was received. The cursors are saved after the pass; if a pass is cut short, the seen-marks stop any repeat.
//!
//! A mail that is not handed over holds up no other, and is never skipped in silence.

use anyhow::{Result, ensure};
use tracing::warn;

use super::session::{CommandRefused, ImapSession, Listed};
use crate::club::Span;
use crate::daemon::intake::NotTaken;
use crate::daemon::post::Door;
use crate::daemon::retry::back_off;
use crate::daemon::writer::Writer;
use crate::limits::{self, span};
use crate::mail::read::{Envelope, Mail, Origin};
use crate::notice::{MailRecords, SetAsideCause, Unreadable};
use crate::referee::Fault;
use crate::store::{Cursor, Mailbox, Unfetched};

/// A mail can show up a little after the time that it bears, and the server's clock may differ from ours.
pub const LAG: Span = Span::MINUTE;
/// After so many failures to fetch a mail, people are told.
const TRIES: u32 = 3;

pub struct MailboxPass<'a> {
    pub writer: &'a Writer,
    pub session: &'a mut ImapSession,
    pub mailbox: &'a mut Mailbox,
}

struct FoundMail {
    folder: String,
    uid_validity: u32,
    listed: Listed,
}

impl FoundMail {
    fn is(&self, mail: &Unfetched) -> bool {
        (&self.folder, self.uid_validity, self.listed.uid)
            == (&mail.folder, mail.uid_validity, mail.uid)
    }
}

impl MailboxPass<'_> {
    pub async fn run(&mut self, folders: &[String]) -> Result<()> {
        let saved = self.mailbox.clone();
        let (mut cursors, mut news, mut again) = (saved.cursors.clone(), Vec::new(), Vec::new());
        self.mailbox
            .unfetched
            .retain(|mail| folders.contains(&mail.folder));
        for name in folders {
            let folder = self.session.examine(name).await?;
            let found = |listed| FoundMail {
                folder: name.clone(),
                uid_validity: folder.uid_validity,
                listed,
            };
            let cursor = cursors
                .get(name)
                .filter(|cursor| cursor.uid_validity == folder.uid_validity);
            // With no cursor to go by, only the date tells what was there before the first start.
            let (last_uid, from) = cursor.map_or((0, saved.since + Span::SECOND), |cursor| {
                (cursor.last_uid, saved.since - LAG)
            });
            let listed = self.session.newer(folder, last_uid).await?;
            let last_uid = listed.iter().map(|mail| mail.uid).fold(last_uid, u32::max);
            cursors.insert(
                name.clone(),
                Cursor {
                    uid_validity: folder.uid_validity,
                    last_uid,
                },
            );
            news.extend(
                listed
                    .into_iter()
                    .filter(|mail| mail.received_at >= from)
                    .map(found),
            );
            again.extend(
                self.unfetched_in(name, folder.uid_validity)
                    .await?
                    .into_iter()
                    .map(found),
            );
        }
        news.retain(|found| !self.mailbox.unfetched.iter().any(|mail| found.is(mail)));
        news.sort_by_key(|found| (found.listed.received_at, found.listed.uid));

        let mut examined = folders.last().cloned();
        // Those that have failed come last, since asking for one may make the server hang up.
        for found in news.into_iter().chain(again) {
            if examined.replace(found.folder.clone()).as_ref() != Some(&found.folder) {
                let uid_validity = self.session.examine(&found.folder).await?.uid_validity;
                ensure!(
                    uid_validity == found.uid_validity,
                    "{} was renumbered while it was being read",
                    found.folder
                );
            }
            self.take(&found).await?;
        }
        self.mailbox.cursors = cursors;
        if *self.mailbox != saved {
            self.save().await?;
        }
        Ok(())
    }

    /// C10: why the mailbox may hold a member's mail that nobody knows of.
    pub fn trouble(&self) -> Option<String> {
        let mail = self
            .mailbox
            .unfetched
            .iter()
            .find(|mail| mail.failures < TRIES || mail.is_unexplained)?;
        Some(format!(
            "the mailbox does not hand over mail {} in {}; if it is junk, delete it",
            mail.uid, mail.folder
        ))
    }

    async fn save(&mut self) -> Result<(), Fault> {
        let mailbox = self.mailbox.clone();
        self.writer
            .run(move |runner| {
                runner
                    .store
                    .write(|transaction| transaction.set_mailbox(&mailbox))
            })
            .await
    }

    /// The mails in the examined folder that are to be asked for again now. Those that have gone are forgotten.
    async fn unfetched_in(&mut self, name: &str, uid_validity: u32) -> Result<Vec<Listed>> {
        let (now, mut due) = (self.writer.watch.now(), Vec::new());
        for mail in self
            .mailbox
            .unfetched
            .clone()
            .into_iter()
            .filter(|mail| mail.folder == name)
        {
            let listed = self.session.list(&mail.uid.to_string()).await?;
            match listed
                .into_iter()
                .find(|listed| listed.uid == mail.uid && mail.uid_validity == uid_validity)
            {
                // A time that is far off was set by a wrong clock.
                Some(_)
                    if (now + Span::SECOND..=now + span(limits::LONGEST_RETRY))
                        .contains(&mail.retry_at) => {}
                Some(listed) => due.push(listed),
                None => self.mailbox.unfetched.retain(|other| *other != mail),
            }
        }
        Ok(due)
    }

    async fn take(&mut self, found: &FoundMail) -> Result<()> {
        let Some(raw) = self.fetch(found, None).await? else {
            return Ok(());
        };
        if let Some(headers) = Mail::read_headers(&raw, &Envelope::default())
            && self.may_be_ours(&headers).await?
            && !self.take_body(found, headers).await?
        {
            return Ok(());
        }
        self.mailbox.unfetched.retain(|mail| !found.is(mail));
        Ok(())
    }

    /// The club may be in Bcc or under another spelling, and a reply's key may be only in its body.
    async fn may_be_ours(&mut self, headers: &Mail) -> Result<bool, Fault> {
        let is_returned = matches!(headers.origin, Origin::Bounce(_));
        // Every subject of ours has a tag in brackets.
        let may_be_a_reply = headers.subject.contains('[') || headers.to.is_empty();
        Ok(self.is_plainly_ours(headers)
            || is_returned
            || may_be_a_reply && self.is_from_member(headers).await?)
    }

    fn is_plainly_ours(&self, headers: &Mail) -> bool {
        headers.is_addressed_to(&self.writer.config.club.address) || !headers.keys.is_empty()
    }

    async fn is_from_member(&mut self, headers: &Mail) -> Result<bool, Fault> {
        let Some(from) = headers.from.clone() else {
            return Ok(false);
        };
        self.writer
            .run(move |runner| Ok(!runner.store.members_at(&from)?.is_empty()))
            .await
    }

    /// Fetches and handles the whole mail, and says whether it has been dealt with.
    async fn take_body(&mut self, found: &FoundMail, headers: Mail) -> Result<bool> {
        let reason = if found.listed.size > limits::MAIL_BYTES {
            Unreadable::TooLarge
        } else {
            let Some(raw) = self.fetch(found, Some(&headers)).await? else {
                return Ok(false);
            };
            let arrived = found.listed.received_at.min(self.writer.watch.now());
            match self
                .writer
                .receive(&raw, &Envelope::default(), Door::Imap, arrived)
                .await
            {
                Ok(_) => return Ok(true),
                Err(NotTaken::Unreadable(reason)) => reason,
                Err(NotTaken::Fault(fault)) => return Err(fault.into()),
            }
        };
        if self.is_plainly_ours(&headers) {
            // There is no sending server left to refuse it to, so its writer is told by mail.
            let (from, reason) = (
                headers.from.filter(|_| headers.origin == Origin::Person),
                SetAsideCause::Unreadable(reason),
            );
            self.writer
                .run(move |runner| {
                    runner.take_unhandled(&headers.identity, from.as_ref(), None, reason)
                })
                .await?;
        }
        Ok(true)
    }

    /// A mail's headers, or all of it once those are known. None if the server keeps it back, which has been noted.
    async fn fetch(
        &mut self,
        found: &FoundMail,
        headers: Option<&Mail>,
    ) -> Result<Option<Vec<u8>>> {
        let fetched = self
            .session
            .peek(
                found.listed.uid,
                if headers.is_some() { "" } else { "HEADER" },
            )
            .await;
        if let Ok(Some(bytes)) = fetched {
            for mail in &mut self.mailbox.unfetched {
                mail.is_unexplained = false;
            }
            return Ok(Some(bytes));
        }
        self.note_failure(found, headers).await?;
        match fetched {
            Err(error) if !error.is::<CommandRefused>() => Err(error),
            _ => Ok(None),
        }
    }

    async fn note_failure(
        &mut self,
        found: &FoundMail,
        headers: Option<&Mail>,
    ) -> Result<(), Fault> {
        let now = self.writer.watch.now();
        let earlier = self
            .mailbox
            .unfetched
            .extract_if(.., |mail| found.is(mail))
            .last();
        let failures = earlier.as_ref().map_or(0, |mail| mail.failures);
        warn!(
            folder = found.folder,
            uid = found.listed.uid,
            "the mailbox does not hand over a mail"
        );
        let is_strangers = match headers {
            Some(headers) => headers.keys.is_empty() && !self.is_from_member(headers).await?,
            None => false,
        };
        if failures + 1 == TRIES && !is_strangers {
            let (headers, arrived) = (headers.cloned(), found.listed.received_at.min(now));
            self.writer
                .run(move |runner| runner.take_unfetched(headers.as_ref(), arrived))
                .await?;
        }
        self.mailbox.unfetched.push(Unfetched {
            folder: found.folder.clone(),
            uid_validity: found.uid_validity,
            uid: found.listed.uid,
            failures: failures + 1,
            // It grows faster than the wait to reconnect, so that some passes get by without this mail.
            retry_at: now + span(back_off(failures.saturating_mul(2), limits::LONGEST_RETRY)),
            is_unexplained: earlier.map_or(headers.is_none(), |mail| mail.is_unexplained),
        });
        self.save().await
    }
}

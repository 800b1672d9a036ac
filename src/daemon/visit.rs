//! What the web pages and chess programs ask of the writer.

use super::Reply;
use super::runner::Runner;
pub use super::watch::Stamp;
use super::writer::Writer;
use crate::club::{Address, MemberId, Name, Time};
use crate::daemon::Done;
use crate::dialogue::{self, Author, Message, Proof, Words, outsiders};
use crate::intent::Instruction;
use crate::mail::Keyring;
use crate::notice::{Exchange, Notice, Topic};
use crate::referee::{Fault, Refusal};
use crate::text::{self, Language, say};
use std::collections::HashSet;

/// What a form that is sent a second time is answered with.
pub fn done_already(language: Language) -> String {
    say!(language, "page-done-already")
}

impl Writer {
    /// Reads the club. Whatever the exchange is told to do is thrown away.
    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.run(|runner| Ok(runner.consider(runner.moment(None)?, read)?.0))
            .await
    }

    /// The keyring, and whether the store is a rehearsal.
    pub async fn keyring(&self) -> Result<(Keyring, bool), Fault> {
        self.run(|runner| {
            Ok((
                runner.keyring.clone(),
                runner.store.rehearsal_time()?.is_some(),
            ))
        })
        .await
    }

    /// For a rehearsal, whose mail goes to a folder.
    pub async fn outbox_emptied(&self) -> Result<(), Fault> {
        while self
            .run(|runner| runner.store.next_letter_at(&HashSet::new()))
            .await?
            .is_some()
        {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
        Ok(())
    }

    pub fn wall_clock(&self) -> Time {
        self.watch.now()
    }

    /// C9: the instant that a request counts from. No clock is judged past it while this lives.
    pub fn stamp(&self) -> Stamp {
        self.watch.stamp()
    }

    /// What an organiser's words would do, as a question by mail would put it; or why they would do nothing.
    pub async fn preview(
        &self,
        member: MemberId,
        words: Words,
    ) -> Result<Result<String, String>, Fault> {
        self.run(move |runner| {
            let message = Message {
                author: Author::direct(member, Proof::Key, Topic::default()),
                words,
            };
            let (hearing, effects) = runner.consider(runner.moment(None)?, |exchange| {
                dialogue::hear(exchange, &message)
            })?;
            let (club, language) = (&*runner.club()?, Language::ENGLISH.for_page());
            let question = effects
                .letters
                .iter()
                .find(|letter| matches!(letter.notice, Notice::Question(_)));
            let reason = hearing
                .refusals
                .first()
                .map_or(&Refusal::Unclear, |refused| &refused.refusal);
            Ok(question
                .map(|letter| text::headline(language, club, letter))
                .transpose()?
                .flatten()
                .ok_or_else(|| text::explain(language, club, reason, None)))
        })
        .await
    }

    pub async fn ask_to_join(
        &self,
        name: Name,
        address: Address,
        words: String,
        is_junior: bool,
    ) -> Result<(), Fault> {
        self.run(move |runner| {
            runner.decide(|exchange| {
                outsiders::ask_to_join(exchange, name, &address, &words, is_junior)
            })
        })
        .await
    }

    pub async fn has_granted(&self, member: MemberId, once: Option<u64>) -> Result<bool, Fault> {
        self.run(move |runner| runner.has_granted(member, once))
            .await
    }

    /// Carries out all of the instructions, or none.
    pub async fn administer(
        &self,
        organiser: MemberId,
        instructions: Vec<Instruction>,
        once: Option<u64>,
    ) -> Result<Reply, Fault> {
        self.run(move |runner| runner.administer(organiser, &instructions, once))
            .await
    }
}

pub(super) fn mark(member: MemberId, once: Option<u64>) -> String {
    format!(
        "web/{member}/{}",
        once.map(|once| once.to_string()).unwrap_or_default()
    )
}

impl Runner {
    pub(super) fn has_granted(&self, member: MemberId, once: Option<u64>) -> Result<bool, Fault> {
        Ok(once.is_some() && self.store.has_seen(&mark(member, once))?)
    }

    fn administer(
        &mut self,
        organiser: MemberId,
        instructions: &[Instruction],
        once: Option<u64>,
    ) -> Result<Reply, Fault> {
        let done = |summary| Reply::Done(Done { id: None, summary });
        if self.has_granted(organiser, once)? {
            return Ok(done(done_already(Language::ENGLISH)));
        }
        let (outcomes, effects) = self.consider(self.moment(None)?, |exchange| {
            let carry_out = |own| dialogue::instruct(exchange, Some(organiser), own);
            instructions
                .iter()
                .map(carry_out)
                .collect::<Result<Vec<_>, Fault>>()
        })?;
        let (language, mut facts) = (Language::ENGLISH.for_page(), Vec::new());
        for outcome in outcomes {
            match outcome {
                Ok(performed) => facts.extend(performed.facts),
                Err(refusal) => {
                    return Ok(Reply::No(text::explain(
                        language,
                        &*self.club()?,
                        &refusal,
                        None,
                    )));
                }
            }
        }
        let now = self.watch.now();
        self.store.write(|transaction| {
            transaction.mark_seen(&mark(organiser, once), now)?;
            transaction.apply(effects)
        })?;
        Ok(done(text::facts(language, &facts)))
    }
}

//! What the web pages and chess programs ask of the writer.

use super::Reply;
use super::runner::Runner;
pub use super::watch::Stamp;
use super::writer::Writer;
use crate::club::{MemberId, Time};
use crate::daemon::Done;
use crate::dialogue::Refused;
use crate::intent::{Instruction, Intent};
use crate::notice::{About, Exchange, Letter, Notice, Topic};
use crate::referee::{Fault, Records, Refusal, views};

use crate::dialogue::{self, Author, Message, Order, Proof, Words};
use crate::mail::Keyring;
use crate::text::{self, Language, say};

/// What a member who has signed in asks for.
pub enum MemberRequest {
    Words(About, Words),
    /// A button has been pressed. The words are for the history.
    Button(Intent, String),
    /// To the question of this number, by its mailed link.
    Answer(u16, Order),
}

/// How a request went.
#[derive(Default)]
pub struct Feedback {
    /// The gist of each mail that it sent to the member.
    pub news: Vec<String>,
    /// Each with its explanation.
    pub refusals: Vec<(Refusal, String)>,
    pub has_changed: bool,
}

/// What a form that is sent a second time is answered with.
pub fn done_already() -> String {
    say!(Language::OF_CLUB, "page-done-already")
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
            .run(|runner| runner.store.next_letter_at())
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

    /// `once` stands for a form and its values. If it has been granted before, nothing is done.
    pub async fn grant(
        &self,
        member: MemberId,
        request: MemberRequest,
        once: Option<u64>,
        stamp: &Stamp,
    ) -> Result<Feedback, Fault> {
        let arrived = stamp.at;
        self.run(move |runner| runner.grant(member, request, once, arrived))
            .await
    }

    /// What a member's words would do, as a question by mail would put it; or why they would do nothing.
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
            let club = &runner.config.club;
            let question = effects
                .letters
                .iter()
                .find(|letter| matches!(letter.notice, Notice::Question(_)));
            let reason = hearing
                .refusals
                .first()
                .map_or(&Refusal::Unclear, |refused| &refused.refusal);
            Ok(question
                .map(|letter| text::headline(Language::OF_CLUB, club, letter))
                .transpose()?
                .flatten()
                .ok_or_else(|| text::explain(Language::OF_CLUB, club, reason, None)))
        })
        .await
    }

    pub async fn has_granted(&self, member: MemberId, once: Option<u64>) -> Result<bool, Fault> {
        self.run(move |runner| runner.has_granted(member, once))
            .await
    }

    pub async fn administer(
        &self,
        organiser: MemberId,
        admin: Instruction,
        once: Option<u64>,
    ) -> Result<Reply, Fault> {
        self.run(move |runner| runner.administer(organiser, &admin, once))
            .await
    }
}

fn mark(member: MemberId, once: Option<u64>) -> String {
    format!(
        "web/{member}/{}",
        once.map(|once| once.to_string()).unwrap_or_default()
    )
}

impl Runner {
    fn has_granted(&self, member: MemberId, once: Option<u64>) -> Result<bool, Fault> {
        Ok(once.is_some() && self.store.has_seen(&mark(member, once))?)
    }

    fn administer(
        &mut self,
        organiser: MemberId,
        admin: &Instruction,
        once: Option<u64>,
    ) -> Result<Reply, Fault> {
        if self.has_granted(organiser, once)? {
            return Ok(Reply::Done(Done {
                id: None,
                summary: done_already(),
            }));
        }
        match self.consider(self.moment(None)?, |exchange| {
            dialogue::instruct(exchange, Some(organiser), admin)
        })? {
            (Err(refusal), _) => Ok(Reply::No(text::explain(
                Language::OF_CLUB,
                &self.config.club,
                &refusal,
                None,
            ))),
            (Ok(done), effects) => {
                let now = self.watch.now();
                self.store.write(|transaction| {
                    transaction
                        .mark_seen(&mark(organiser, once), now)
                        .and_then(|()| transaction.apply(effects))
                })?;
                Ok(Reply::Done(done.into()))
            }
        }
    }

    fn grant(
        &mut self,
        member: MemberId,
        request: MemberRequest,
        once: Option<u64>,
        arrived: Time,
    ) -> Result<Feedback, Fault> {
        if self.has_granted(member, once)? {
            return Ok(Feedback {
                news: vec![done_already()],
                ..Feedback::default()
            });
        }
        let ((hearing, shown), mut effects) =
            self.consider(self.moment(Some(arrived))?, |exchange| {
                let message = |proof, topic, words| Message {
                    author: Author::direct(member, proof, topic),
                    words,
                };
                let hearing = match request {
                    MemberRequest::Button(intent, typed) => {
                        dialogue::press(exchange, member, &intent, &typed)?
                    }
                    MemberRequest::Words(about, words) => dialogue::hear(
                        exchange,
                        &message(
                            Proof::Operator,
                            Topic {
                                about,
                                question: None,
                            },
                            words,
                        ),
                    )?,
                    MemberRequest::Answer(number, order) => {
                        let topic = Topic {
                            about: About::Club,
                            question: Some(number),
                        };
                        dialogue::hear(
                            exchange,
                            &message(Proof::Key, topic, Words::of_button(order)),
                        )?
                    }
                };
                let view = |refused: &Refused| {
                    Ok(refused
                        .game
                        .map(|game| views::game_by_id(exchange.tx(), game, None))
                        .transpose()?
                        .flatten())
                };
                let shown = hearing
                    .refusals
                    .iter()
                    .map(view)
                    .collect::<Result<Vec<_>, Fault>>()?;
                Ok((hearing, shown))
            })?;
        // Its sender is told of a refusal at once. A program cannot be told that only a part was left out.
        let (is_refusal, is_effective) = (
            |letter: &Letter| matches!(letter.notice, Notice::Refused { .. }),
            effects.changes.is_effective(),
        );
        effects.withhold(|letter| is_refusal(letter) && !is_effective);
        let (club, mut news) = (&self.config.club, Vec::new());
        for letter in effects
            .letters
            .iter()
            .filter(|letter| letter.to.member == member && !is_refusal(letter))
        {
            news.extend(text::headline(Language::OF_CLUB, club, letter)?);
        }
        news.dedup();
        let preferences = self
            .store
            .member(member)?
            .map(|member| member.preferences)
            .unwrap_or_default();
        let explained = |(refused, view): (&Refused, Option<_>)| {
            let reason = text::explain_in(
                Language::OF_CLUB,
                club,
                preferences,
                &refused.refusal,
                view.as_ref(),
            );
            let is_line = matches!(refused.refusal, Refusal::Condition(_));
            (
                refused.refusal.clone(),
                if is_line {
                    say!(
                        Language::OF_CLUB,
                        "page-line-not-kept",
                        line = refused.typed,
                        reason
                    )
                } else {
                    reason
                },
            )
        };
        let feedback = Feedback {
            news,
            refusals: hearing.refusals.iter().zip(shown).map(explained).collect(),
            has_changed: is_effective,
        };
        // A form that was refused is refused again, and never taken for one that was done.
        self.commit(
            &[&mark(
                member,
                once.filter(|_| feedback.refusals.is_empty() || is_effective),
            )],
            None,
            &format!("pages of {member}"),
            effects,
            &hearing,
        )?;
        Ok(feedback)
    }
}

//! What a member asks for from a page or a chess program: doing it, or only seeing how it would go.

use super::runner::Runner;
use super::visit::{done_already, mark};
use super::watch::Stamp;
use super::writer::Writer;
use crate::club::{MemberId, Time};
use crate::dialogue::{self, Author, Hearing, Message, Order, Proof, Refused, Words};
use crate::intent::{Consequence, Intent};
use crate::notice::{About, Effects, Exchange, Letter, Notice, Topic};
use crate::referee::{Fault, Refusal, views};
use crate::text::{self, Language, say};

#[derive(Clone)]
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
    pub consequences: Vec<Consequence>,
    /// Each with its explanation.
    pub refusals: Vec<(Refusal, String)>,
    pub has_changed: bool,
}

impl Writer {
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

    /// How a request would go. Nothing is done.
    pub async fn try_out(
        &self,
        member: MemberId,
        request: MemberRequest,
    ) -> Result<Feedback, Fault> {
        self.run(move |runner| Ok(runner.weigh(member, request, None)?.0))
            .await
    }
}

impl Runner {
    fn grant(
        &mut self,
        member: MemberId,
        request: MemberRequest,
        once: Option<u64>,
        arrived: Time,
    ) -> Result<Feedback, Fault> {
        if self.has_granted(member, once)? {
            return Ok(Feedback {
                news: vec![done_already(self.page_language(member)?)],
                ..Feedback::default()
            });
        }
        let (feedback, hearing, effects) = self.weigh(member, request, Some(arrived))?;
        // A form that was refused is refused again, and never taken for one that was done.
        let once = once.filter(|_| feedback.refusals.is_empty() || feedback.has_changed);
        let sender = format!("pages of {member}");
        self.commit(&[&mark(member, once)], None, &sender, effects, &hearing)?;
        Ok(feedback)
    }

    fn page_language(&self, member: MemberId) -> Result<Language, Fault> {
        let (language, _) = self.consider(self.moment(None)?, |exchange| {
            let tx = exchange.tx();
            Ok(Language::of_member(
                tx.club(),
                tx.member(member)?.preferences,
            ))
        })?;
        Ok(language.for_page())
    }

    fn weigh(
        &self,
        member: MemberId,
        request: MemberRequest,
        arrived: Option<Time>,
    ) -> Result<(Feedback, Hearing, Effects), Fault> {
        let ((hearing, consequences, refusals), mut effects) =
            self.consider(self.moment(arrived)?, |exchange| {
                let (hearing, consequences) =
                    exchange.with_consequences(|exchange| hear(exchange, member, request))?;
                let refusals = hearing
                    .refusals
                    .iter()
                    .map(|own| explain(exchange, member, own));
                let refusals = refusals.collect::<Result<_, Fault>>()?;
                Ok((hearing, consequences, refusals))
            })?;
        // Its sender is told of a refusal at once. A program cannot be told that only a part was left out.
        let is_refusal = |letter: &Letter| matches!(letter.notice, Notice::Refused { .. });
        let has_changed = effects.changes.is_effective();
        effects.withhold(|letter| is_refusal(letter) && !has_changed);
        let mut news = Vec::new();
        for letter in &effects.letters {
            if letter.to.member == member && !is_refusal(letter) {
                let club = self.club()?;
                let language = Language::of_member(&club, letter.to.preferences).for_page();
                news.extend(text::headline(language, &club, letter)?);
            }
        }
        news.dedup();
        let feedback = Feedback {
            news,
            consequences,
            refusals,
            has_changed,
        };
        Ok((feedback, hearing, effects))
    }
}

fn hear(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    request: MemberRequest,
) -> Result<Hearing, Fault> {
    let (proof, about, question, words) = match request {
        MemberRequest::Button(intent, typed) => {
            return dialogue::press(exchange, member, &intent, &typed);
        }
        MemberRequest::Words(about, words) => (Proof::Operator, about, None, words),
        MemberRequest::Answer(number, order) => (
            Proof::Key,
            About::Club,
            Some(number),
            Words::of_button(order),
        ),
    };
    let author = Author::direct(member, proof, Topic { about, question });
    dialogue::hear(exchange, &Message { author, words })
}

fn explain(
    exchange: &Exchange<'_>,
    member: MemberId,
    refused: &Refused,
) -> Result<(Refusal, String), Fault> {
    let (tx, refusal) = (exchange.tx(), &refused.refusal);
    let view = match refused.game {
        Some(game) => views::game_by_id(tx, game, None)?,
        None => None,
    };
    let preferences = tx.member(member)?.preferences;
    let language = Language::of_member(tx.club(), preferences).for_page();
    let mut reason = text::explain_in(language, tx.club(), preferences, refusal, view.as_ref());
    if matches!(refusal, Refusal::Condition(_)) {
        reason = say!(language, "page-line-not-kept", line = refused.typed, reason);
    }
    Ok((refusal.clone(), reason))
}

//! The caps on answers.
//!
//! A mail that changed nothing is answered only so often in a day. Since nothing can be changed for ever, this ends
//! every loop, whatever headers the other side sets.

use super::message::{Asked, Hearing};
use crate::club::{Address, MemberId, Purpose};
use crate::intent::Enquiry;
use crate::limits;
use crate::notice::{Effects, Exchange, Kind, Letter, Note, enquiries};
use crate::referee::{Error, Fault};

/// How many answers have gone today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnswerCounts {
    pub to_sender: u32,
    pub in_all: u32,
}

impl AnswerCounts {
    pub fn is_capped(self, hearing: &Hearing) -> bool {
        self.to_sender >= most_answers(hearing) || self.in_all >= limits::ANSWERS_IN_ALL
    }

    /// Takes out of a mail's effects the letters that are beyond the caps, and returns the new counts.
    pub fn after(self, hearing: &Hearing, effects: &mut Effects) -> Self {
        if effects.changes.is_effective() {
            // A question that has led somewhere is not held against the sender.
            let refund = u32::from(hearing.has_confirmed);
            return Self {
                to_sender: self.to_sender.saturating_sub(refund),
                in_all: self.in_all.saturating_sub(refund),
            };
        }
        if effects.letters.is_empty() || hearing.asked == Some(Asked::NewMove) {
            return self;
        }
        let answers = effects
            .letters
            .iter()
            .filter(|letter| letter.is_answer)
            .count();
        let answers = u32::try_from(answers.max(1)).unwrap_or(u32::MAX);
        let to_sender = self.to_sender.saturating_add(answers);
        if self.is_capped(hearing) {
            withhold(effects, hearing, to_sender);
            return Self { to_sender, ..self };
        }
        // M5: the silence that follows must not come unannounced.
        if to_sender >= most_answers(hearing)
            && let Some(last) = effects.letters.iter_mut().rfind(|letter| letter.is_answer)
        {
            last.is_last_answer = true;
        }
        Self {
            to_sender,
            in_all: self.in_all.saturating_add(answers),
        }
    }
}

/// An organiser with a sheet of results may need many tries.
fn most_answers(hearing: &Hearing) -> u32 {
    if hearing.is_from_organiser {
        limits::MESSAGES_PER_SENDER
    } else {
        limits::ANSWERS_PER_SENDER
    }
}

/// Questions that matter, and words for other people, have a higher cap of their own.
fn withhold(effects: &mut Effects, hearing: &Hearing, to_sender: u32) {
    let is_spared = |letter: &Letter| match letter.kind() {
        Kind::Question => hearing.asked.is_some(),
        kind => matches!(kind, Kind::Message | Kind::Forwarded),
    };
    effects.withhold(|letter| !is_spared(letter) || to_sender > limits::MESSAGES_PER_SENDER);
    if let Some(entry) = &mut effects.entry
        && !effects.letters.iter().any(|letter| letter.is_answer)
    {
        entry.notes.push(Note::Unanswered);
    }
}

/// Mails a link to sign in that somebody has asked for on the website, unless too many have gone today.
///
/// Links have a count of their own, so that a stranger's asking uses up nothing that a member's mail needs.
pub fn send_link(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    address: &Address,
    sent_today: u32,
) -> Result<bool, Fault> {
    if sent_today >= limits::ANSWERS_PER_SENDER {
        return Ok(false);
    }
    exchange.note_author(member, Some(address));
    exchange.note(Note::LinkAsked);
    enquiries::answer(
        exchange,
        member,
        Enquiry::Pass {
            purpose: Purpose::Login,
            renew: false,
        },
    )
    .map_err(Error::into_fault)?;
    Ok(true)
}

//! The forms that have come lately, by which a second tap is told from a second thought.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use axum::body::Bytes;
use axum::http::Response;
use tokio::sync::watch;

use crate::limits;

const MOST_SENDINGS: usize = 2_000;

/// An answer that can be given more than once.
pub type KeptAnswer = Response<Bytes>;

/// The oldest first.
#[derive(Default)]
pub struct Sendings(Mutex<VecDeque<Sending>>);

struct Sending {
    sender: u64,
    page: PageEdits,
    digest: u64,
    /// Let go once it can no longer be given again.
    answer: Option<Awaited>,
    answered_at: Option<Instant>,
}

/// A page as it was shown once, and the boxes that a sending has changed on it.
#[derive(Default)]
pub struct PageEdits {
    pub id: u64,
    pub changed: Vec<String>,
}

#[derive(Clone)]
pub struct Awaited(watch::Receiver<Option<KeptAnswer>>);

/// The duty to act on a form, and then to [`Sendings::settle`] it.
pub struct Turn {
    answer: watch::Sender<Option<KeptAnswer>>,
    /// The same form with the same values has been acted on before, and another since.
    pub is_sent_anew: bool,
    /// The boxes that were changed when its page was sent from before.
    pub changed_before: Vec<String>,
}

pub enum Arrival {
    First(Turn),
    /// The same as its sender's last, which may still be under way.
    Repeat(Awaited),
}

impl Awaited {
    /// None if the handler has panicked.
    pub async fn answer(mut self) -> Option<KeptAnswer> {
        self.0.wait_for(Option::is_some).await.ok()?.clone()
    }
}

impl Sendings {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Sending>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `digest` covers the form's address, the page that it was on, and its values.
    pub fn arrive(&self, sender: u64, page: PageEdits, digest: u64, now: Instant) -> Arrival {
        let mut all = self.lock();
        for old in all.iter_mut() {
            let is_stale = |at| now.duration_since(at) > limits::SECOND_TAP_WITHIN;
            if old.answered_at.is_some_and(is_stale) {
                old.answer = None;
            }
        }
        let was_sent = all.iter().any(|old| old.digest == digest);
        let same_page = all.iter().filter(|old| old.page.id == page.id);
        let changed_before = same_page.flat_map(|old| old.page.changed.clone()).collect();
        let last = all.iter_mut().rfind(|old| old.sender == sender);
        let is_as_last = last.as_ref().is_some_and(|last| last.digest == digest);
        match last {
            Some(Sending {
                answer: Some(answer),
                ..
            }) if is_as_last => return Arrival::Repeat(answer.clone()),
            Some(last) if last.answered_at.is_some() => last.answer = None,
            _ => {}
        }
        if all.len() == MOST_SENDINGS {
            all.pop_front();
        }
        let (answer, awaited) = watch::channel(None);
        all.push_back(Sending {
            sender,
            page,
            digest,
            answer: Some(Awaited(awaited)),
            answered_at: None,
        });
        Arrival::First(Turn {
            answer,
            is_sent_anew: was_sent && !is_as_last,
            changed_before,
        })
    }

    /// A form that did nothing is forgotten, so that it can be tried again.
    pub fn settle(&self, turn: &Turn, answer: KeptAnswer, is_done: bool, now: Instant) {
        let (mut all, own) = (self.lock(), turn.answer.subscribe());
        let is_own = |sending: &Sending| {
            let awaited = sending.answer.as_ref();
            awaited.is_some_and(|awaited| awaited.0.same_channel(&own))
        };
        match all.iter().rposition(is_own) {
            Some(at) if is_done => all[at].answered_at = Some(now),
            Some(at) => drop(all.remove(at)),
            None => {}
        }
        turn.answer.send_replace(Some(answer));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: u64 = 1;
    const BOB: u64 = 2;

    /// Whether it was sent anew; none for a repeat.
    fn send(all: &Sendings, sender: u64, digest: u64, now: Instant) -> Option<bool> {
        let Arrival::First(turn) = all.arrive(sender, PageEdits::default(), digest, now) else {
            return None;
        };
        all.settle(&turn, KeptAnswer::default(), true, now);
        Some(turn.is_sent_anew)
    }

    #[test]
    fn only_the_senders_last_form_can_be_repeated() {
        let (all, now) = (Sendings::default(), Instant::now());
        let sent = [(ANN, 10), (BOB, 20), (ANN, 10), (ANN, 11), (ANN, 10)];
        assert_eq!(
            sent.map(|(sender, digest)| send(&all, sender, digest, now)),
            [Some(false), Some(false), None, Some(false), Some(true)]
        );
    }

    #[test]
    fn an_answer_is_not_given_again_for_long() {
        let (all, now) = (Sendings::default(), Instant::now());
        send(&all, ANN, 10, now);
        let later = now + limits::SECOND_TAP_WITHIN * 2;
        assert_eq!(send(&all, ANN, 10, later), Some(false));
    }

    #[tokio::test]
    async fn a_repeat_shares_a_refusal_that_it_waited_for_and_a_later_one_is_tried_again() {
        let (all, now) = (Sendings::default(), Instant::now());
        let (Arrival::First(turn), Arrival::Repeat(awaited)) = (
            all.arrive(ANN, PageEdits::default(), 10, now),
            all.arrive(ANN, PageEdits::default(), 10, now),
        ) else {
            panic!("the second was not held back");
        };
        all.settle(&turn, KeptAnswer::new("no".into()), false, now);
        assert_eq!(awaited.answer().await.unwrap().body(), "no");
        assert_eq!(send(&all, ANN, 10, now), Some(false));
    }
}

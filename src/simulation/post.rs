//! Mail between the club and its members, which is delayed, repeated, and so reordered.

use super::event::PlannedEvent;
use super::ledger::StepCause;
use super::mail::{ClubLetter, MemberMail};
use super::state::Simulation;
use super::trouble::Trouble;
use crate::club::{Span, Time};
use crate::daemon::post::Door;
use crate::mail::read::{Envelope, Mail};
use crate::notice::{Kind, Letter, Notice};
use crate::referee::Action;
use crate::scenarios::club::SentMail;
use crate::store::Queued;
use crate::text::{self, Language};

/// Drawing a board costs more than all the rest of a step, so only so many letters in a hundred are printed.
const PRINTED: u32 = 4;
const TRANSIT: [(u32, &str); 3] = [(85, "1m"), (10, "3h"), (5, "4d")];

impl Simulation {
    /// Gives its reader a letter that has reached their mailbox. No other counts in the ledger.
    pub(super) fn hand_over(&mut self, queued: Queued) {
        self.ledger
            .note_arrived(&queued.letter, self.club.runner.watch.now());
        let printed = self.dice.chance(PRINTED).then(|| self.print(&queued));
        let outgoing = ClubLetter {
            letter: queued.letter,
            printed,
        };
        for _ in 0..self.copies() {
            let delay = self.dice.span(&TRANSIT) + self.time_to_answer(&outgoing.letter);
            self.plan(delay, PlannedEvent::Reading(Box::new(outgoing.clone())));
        }
    }

    /// The ledger takes a letter's deadline from its data, so the words must give the same.
    fn print(&self, queued: &Queued) -> SentMail {
        let mail = self.club.print(queued);
        let view = queued
            .letter
            .notice
            .game()
            .filter(|_| matches!(queued.letter.kind(), Kind::YourMove | Kind::Warning));
        if let Some(deadline) = view.and_then(|view| view.deadline) {
            mail.says(&text::time(
                Language::ENGLISH,
                deadline,
                self.club.runner.config.club.zone,
            ));
        }
        mail
    }

    fn copies(&mut self) -> u32 {
        self.dice.weighted(&[(90, 1), (8, 2), (2, 3)])
    }

    pub(super) fn reply(&mut self, to: &ClubLetter, words: &str, meaning: Option<&Action>) {
        let (headers, quote) = match &to.printed {
            Some(mail) => (
                mail.reply_headers(),
                format!("\n\nOn Monday, Test Club wrote:\n{}", mail.quoted()),
            ),
            None => {
                let key = self.club.runner.keyring.key_of(&to.letter).spell();
                (
                    format!("To: chess+{key}@club.example\nSubject: Re: Chess\n"),
                    String::new(),
                )
            }
        };
        self.post(&to.letter, &headers, words, &quote, meaning);
    }

    /// A new mail from the reader of a letter. It has no key, so it must do nothing before a `yes`.
    pub(super) fn write_afresh(&mut self, reader_of: &Letter, words: &str) {
        self.post(
            reader_of,
            "To: chess@club.example\nSubject: Chess\n",
            words,
            "",
            None,
        );
    }

    fn post(
        &mut self,
        reader_of: &Letter,
        headers: &str,
        words: &str,
        quote: &str,
        meaning: Option<&Action>,
    ) {
        let is_direct = matches!(reader_of.notice, Notice::Game { .. });
        // An impatient member sends the same words again, as another mail.
        for _ in 0..self.dice.weighted(&[(95, 1), (5, 2)]) {
            let raw = self.club.compose(
                reader_of.to.address.as_str(),
                headers,
                &format!("{words}{quote}"),
            );
            let (number, author, words) = (self.planned, reader_of.to.member, words.to_owned());
            let mail = MemberMail {
                number,
                author,
                meaning: meaning.cloned(),
                is_direct,
                words,
                raw,
            };
            for _ in 0..self.copies() {
                let delay = self.dice.span(&TRANSIT);
                self.plan(delay, PlannedEvent::Arrival(Box::new(mail.clone())));
            }
        }
    }

    pub(super) fn arrive(&mut self, mail: Box<MemberMail>) {
        let arrived = self.club.runner.watch.now();
        match &mut self.trouble {
            Some(Trouble::Stopped { until }) => {
                let retry = Span::between(self.now, *until) + self.dice.within(Span::hours(4));
                self.plan(retry, PlannedEvent::Arrival(mail));
            }
            Some(Trouble::MailboxDown { unread }) => unread.push((arrived, *mail)),
            _ => self.take(&mail, Door::Smtp, arrived),
        }
    }

    pub(super) fn take(&mut self, mail: &MemberMail, door: Door, arrived: Time) {
        self.note(format_args!(
            "mail {} from member {}: {:?}",
            mail.number, mail.author, mail.words
        ));
        let read = Mail::read(mail.raw.as_bytes(), &Envelope::default()).unwrap();
        let taken = self.club.runner.take(&read, door, arrived).unwrap();
        self.check(StepCause::Mail {
            mail,
            taken,
            arrived,
        });
    }
}

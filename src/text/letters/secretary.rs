//! Mails that hand an organiser a chore, with the reply that settles it.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::club::{Date, Name, Phone};
use crate::notice::{Stranger, Unplayed};
use crate::referee::{GameLine, Person};
use crate::text::competitions::title;
use crate::text::phrases::{paragraph, short_date};
use crate::text::say;

impl Pen<'_> {
    pub(super) fn strangers(self, senders: &[Stranger], left_out: usize) -> Document {
        let (language, count) = (self.language, senders.len());
        let mut document = self.document(say!(language, "strangers-subject"));
        document.headline(say!(language, "strangers", count));
        for sender in senders {
            self.stranger(&mut document, sender);
        }
        if left_out > 0 {
            document.callout(
                Tone::Urgent,
                say!(language, "strangers-left-out", count = left_out),
            );
        }
        document.aside(say!(language, "strangers-beware"));
        document
    }

    fn stranger(self, document: &mut Document, sender: &Stranger) {
        let (language, number, address) = (self.language, sender.number, &sender.address);
        let wants_to_join = sender.wants_to_join;
        document
            .heading(say!(language, "stranger-heading", number))
            .text(match &sender.name {
                Some(name) => say!(language, "stranger-named", name, address, wants_to_join),
                None => say!(language, "stranger-unnamed", address),
            });
        if !sender.words.is_empty() {
            document.quote(&sender.words);
        }
        let admit = match &sender.name {
            Some(_) => say!(language, "reply-admit", number),
            None => say!(language, "reply-admit-as", number),
        };
        let mut admit = vec![(admit, say!(language, "reply-admit-meaning"))];
        if sender.is_junior {
            document.text(say!(language, "stranger-is-junior"));
        } else if let Some(hint) = sender.junior_hint() {
            let is_named = sender.name.is_some();
            document.text(say!(language, "stranger-may-be-junior", hint));
            admit = vec![
                (
                    say!(language, "reply-admit-junior", number, is_named),
                    say!(language, "reply-admit-junior-meaning"),
                ),
                (
                    say!(language, "reply-admit-adult", number, is_named),
                    say!(language, "reply-admit-adult-meaning"),
                ),
            ];
        }
        let recognise = |name: &str| {
            (
                say!(language, "reply-recognise", number, name),
                say!(language, "reply-recognise-meaning"),
            )
        };
        match &sender.may_be {
            Some(member) => document
                .text(say!(language, "stranger-may-be", name = member.name))
                .replies([vec![recognise(member.name.as_str())], admit].concat()),
            None => document.replies([admit, vec![recognise("…")]].concat()),
        };
    }

    pub(super) fn silent(
        self,
        name: &Name,
        since: Date,
        phone: Option<&Phone>,
        games: &[GameLine],
    ) -> Document {
        let language = self.language;
        let mut document = self.document(say!(language, "silent-subject", name));
        let number = phone.map(|phone| say!(language, "silent-phone", phone));
        document
            .headline(say!(language, "silent", name, since = self.date(since)))
            .text(paragraph(
                [say!(language, "silent-why")].into_iter().chain(number),
            ))
            .push(self.game_list(games, false))
            .heading(say!(language, "replies-possible"))
            .replies([
                (
                    say!(language, "reply-suspend"),
                    say!(language, "reply-suspend-meaning"),
                ),
                (
                    say!(
                        language,
                        "reply-suspend-from",
                        name,
                        since = short_date(language, since)
                    ),
                    say!(language, "reply-suspend-from-meaning"),
                ),
            ]);
        document
    }

    pub(super) fn unplayed(self, unplayed: &[Unplayed]) -> Document {
        let language = self.language;
        let count: usize = unplayed.iter().map(|own| own.matches.len()).sum();
        let mut document = Document::new(
            say!(language, "tag-deadline"),
            say!(language, "unplayed-subject"),
        );
        document.headline(say!(language, "unfinished", count));
        for Unplayed {
            title: name,
            format,
            deadline,
            until,
            matches,
        } in unplayed
        {
            let row = |[one, other]: &[Person; 2]| {
                (
                    false,
                    vec![say!(
                        language,
                        "match-to-play",
                        one = one.name,
                        other = other.name
                    )],
                )
            };
            document.push(Block::Table {
                heading: vec![title(language, name)],
                rows: matches.iter().map(row).collect(),
            });
            let (count, is_past) = (
                matches.len(),
                self.club.zone.end_of(*deadline) <= self.letter.written_at,
            );
            let (deadline, until) = (self.date(*deadline), self.time(*until));
            let due = if is_past {
                say!(language, "unfinished-overdue", count, deadline)
            } else {
                say!(language, "unfinished-due", count, deadline)
            };
            let rest = [
                if is_past {
                    say!(language, "unfinished-consequence", format)
                } else {
                    say!(language, "unfinished-otherwise", format)
                },
                say!(language, "unfinished-grace", until),
            ];
            document.callout(
                if is_past { Tone::Urgent } else { Tone::Calm },
                paragraph([due].into_iter().chain(rest)),
            );
        }
        if let Some(first) = unplayed.first() {
            self.ways_to_rule(
                &mut document,
                &title(language, &first.title),
                &first.matches,
            );
        }
        document.aside(say!(language, "unplayed-weekly"));
        document
    }
}

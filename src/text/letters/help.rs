//! Mails that say how to use the club.

use super::document::{Document, Tone};
use super::pen::Pen;
use crate::notice::Offering;
use crate::text::catalogue::say;
use crate::text::phrases::or_list;
use crate::text::vocabulary::{Section, help};

impl Pen<'_> {
    pub(super) fn welcome(self, offering: &Offering) -> Document {
        let language = self.language;
        let mut document = self.document(say!(language, "welcome-subject"));
        document.headline(say!(
            language,
            "welcome",
            club = self.club.name,
            name = self.letter.to.name
        ));
        let mut replies = Vec::new();
        if offering.has_ladder {
            replies.push((
                say!(language, "reply-enter-ladder"),
                say!(language, "reply-enter-ladder-meaning"),
            ));
        }
        for name in &offering.open {
            replies.push((
                say!(language, "progress-enter", name),
                say!(language, "reply-enter-meaning"),
            ));
        }
        if !offering.is_by_email_only {
            document.text(say!(language, "welcome-at-the-board"));
            replies.push((
                say!(language, "reply-report"),
                say!(language, "reply-report-meaning"),
            ));
        }
        replies.extend([
            self.way_to_invite(),
            (
                say!(language, "reply-games"),
                say!(language, "reply-games-meaning"),
            ),
            (
                say!(language, "reply-help"),
                say!(language, "reply-help-meaning"),
            ),
        ]);
        document
            .text(say!(
                language,
                "welcome-how-it-works",
                is_all = offering.is_by_email_only
            ))
            .text(say!(language, "welcome-in-doubt"))
            .heading(say!(language, "welcome-replies"))
            .replies(replies)
            .aside(say!(
                language,
                "welcome-add-contact",
                address = self.club.address
            ));
        if self.club.has_public_website {
            document.aside(say!(self.language, "welcome-website"));
        }
        document
    }

    pub(super) fn way_to_invite(self) -> (String, String) {
        (
            say!(self.language, "reply-play"),
            say!(self.language, "reply-play-meaning"),
        )
    }

    pub(super) fn help(self) -> Document {
        let language = self.language;
        let title = say!(language, "help-title");
        let mut document = self.document(&title);
        document.headline(title).text(say!(language, "help-how"));
        let sections = [
            (Section::Game, say!(language, "help-game")),
            (Section::Leave, say!(language, "help-leave")),
            (Section::Friendly, say!(language, "help-friendly")),
            (Section::Competitions, say!(language, "help-competitions")),
            (Section::Results, say!(language, "help-results")),
            (Section::AnyTime, say!(language, "help-any-time")),
            (Section::Settings, say!(language, "help-settings")),
        ];
        let spell = |example: &str| example.replace("Nf3", &self.spell("Nf3"));
        for (section, title) in sections {
            let rows = help(language, section).map(|(example, meaning)| (spell(example), meaning));
            document.heading(title).replies(rows);
            if let Some(rule) = self.rule_under(section) {
                document.aside(rule);
            }
        }
        document.text(say!(language, "help-other-words"));
        if self.letter.to.is_organiser {
            document
                .heading(say!(language, "help-organisers"))
                .text(say!(language, "help-organisers-how"))
                .replies(help(language, Section::Organisers));
        }
        document
    }

    fn rule_under(self, section: Section) -> Option<String> {
        let (language, rules) = (self.language, &self.club.rules);
        match section {
            Section::Leave => Some(say!(
                language,
                "help-leave-allowance",
                days = rules.leave.dates_a_year,
                shortest = rules.leave.shortest
            )),
            Section::Friendly => Some(say!(
                language,
                "help-rates",
                rates = or_list(language, &rules.rates),
                last = rules
                    .rates
                    .last()
                    .map_or(0, |rate| rate.first_allowance().whole_days()),
                moves = rules.clock.moves_per_period,
                usual = rules.default_rate.first_allowance().whole_days()
            )),
            _ => None,
        }
    }

    pub(super) fn reading_changed(self) -> Document {
        let mut document = self.document(say!(self.language, "reading-subject"));
        document
            .headline(say!(self.language, "reading-changed"))
            .text(say!(self.language, "reading-why"));
        document.text(if self.letter.to.preferences.confirm_moves {
            say!(self.language, "reading-confirming")
        } else {
            say!(self.language, "reading-announcing")
        });
        document
            .callout(Tone::Urgent, say!(self.language, "reading-words-passed-on"))
            .text(say!(self.language, "reading-other-commands"))
            .replies([(
                say!(self.language, "reply-chat-off"),
                say!(self.language, "reply-chat-off-meaning"),
            )]);
        document
    }
}
